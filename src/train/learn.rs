//! The training loop. In each round the averaged nets play a batch of games, while the trainer learns from earlier
//! games.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use fastrand::Rng;
use rayon::prelude::*;

use super::checkpoint::Checkpoint;
use super::common::{CommandResult, read_nets};
use super::exploiter::play_against;
use super::learner::randomise;
use super::self_play::{GameExamples, play_game};
use super::trainer::{CHUNK, Trainer, TrainerState};
use crate::bot::chances::results_in;
use crate::bot::evaluator::Evaluator;
use crate::bot::kernel::LANES;
use crate::bot::net_file::Format;
use crate::bot::nets::Nets;
use crate::bot::seeded_dice::rng_for;
use crate::rules::Variant;

const GAMES_REPLAYED: u32 = 3_000;
const ROUNDS_BETWEEN_REPORTS: u32 = 32;

/// Trains the nets of one game by self-play, or resumes the run in the folder.
#[derive(clap::Args)]
pub struct Learn {
    /// shesh-besh, mahbousa or tawla-31
    pub variant: Variant,
    /// The folder for latest.net, latest.state, the snapshots and curve.csv [default: runs/VARIANT]
    #[arg(long)]
    pub folder: Option<PathBuf>,
    /// Learn to beat these frozen nets, in place of self-play. The result is fit to play only them, at 0-ply
    #[arg(long, value_name = "NETS", requires = "folder")]
    pub against: Option<PathBuf>,
    /// Stop when the nets have learnt from this many games in all
    #[arg(long, default_value_t = 500_000)]
    pub games: u32,
    /// Stop after this long at the latest. The rate then falls by the clock too, so the run cannot be repeated exactly
    #[arg(long)]
    pub minutes: Option<f32>,
    /// The widths of the main net's hidden layers, for a new run
    #[arg(long, value_delimiter = ',', default_value = "256,256,128")]
    pub hidden: Vec<usize>,
    /// The width of the pruning net's hidden layer, for a new run
    #[arg(long = "scout", value_name = "WIDTH", default_value_t = 64)]
    pub pruning_width: usize,
    /// The learning rate at the first game. It falls in a straight line to a fiftieth at the last
    #[arg(long, default_value_t = 0.0015)]
    pub rate: f32,
    /// Turns in a batch
    #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u32).range(CHUNK as i64..))]
    pub batch: u32,
    /// How many times each turn is trained on, on average
    #[arg(long, default_value_t = 6.0)]
    pub reuse: f32,
    /// The weight of the differences between the errors of a roll's candidate plays, relative to the errors themselves
    #[arg(long, default_value_t = 25.0)]
    pub contrast: f32,
    /// Games in a round
    #[arg(long, default_value_t = 128, value_parser = clap::value_parser!(u32).range(1..))]
    pub round: u32,
    /// The same seed and settings give the same nets on the same processor
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl Learn {
    pub fn run(&self) -> CommandResult {
        let folder = self.folder.clone().unwrap_or_else(|| PathBuf::from("runs").join(self.variant.name()));
        fs::create_dir_all(&folder)?;
        let checkpoint = Checkpoint::in_folder(&folder);
        let frozen = self.against.as_ref().map(|path| read_nets(path, self.variant)).transpose()?;
        let mut nets = match checkpoint.nets.exists() {
            true => read_nets(&checkpoint.nets, self.variant)?,
            false => frozen.clone().map_or_else(|| self.new_nets(), Ok)?,
        };
        let state = checkpoint.read_state(&nets)?.unwrap_or_else(|| TrainerState::new(&nets));
        let rng = rng_for(self.seed, u64::MAX - u64::from(nets.games_trained));
        let mut trainer = Trainer::new(self.variant, state, self.contrast, rng);
        let mut curve = OpenOptions::new().create(true).append(true).open(folder.join("curve.csv"))?;
        if curve.metadata()?.len() == 0 {
            writeln!(curve, "games,error,loss")?;
        }
        let (began, first_game) = (Instant::now(), nets.games_trained);
        // A resumed run would overfit to its first few games, so it first refills the window by replaying the latest
        // game numbers.
        let replayed = first_game - (first_game / 2).min(GAMES_REPLAYED)..first_game;
        trainer.add_examples(self.play(&nets, frozen.as_ref(), replayed), first_game);
        let (mut fresh, mut turns, mut squared_error, mut loss) = (0, 0, 0.0, 0.0);
        let mut progress = self.progress(first_game, first_game, Duration::ZERO);
        for round in 1.. {
            let games = nets.games_trained..self.games.min(nets.games_trained.saturating_add(self.round));
            if progress >= 1.0 {
                break;
            }
            let rate = self.rate * (1.0 - 0.98 * progress);
            let ((), played) = rayon::join(
                || trainer.train((fresh as f32 * self.reuse) as usize, self.batch as usize, rate),
                || self.play(&nets, frozen.as_ref(), games.clone()),
            );
            fresh = played.iter().map(|examples| examples.candidates.len()).sum();
            turns += fresh;
            loss += played.iter().map(|examples| examples.loss).sum::<f32>();
            squared_error += played.iter().map(|examples| examples.squared_error).sum::<f32>();
            trainer.add_examples(played, games.end);
            trainer.copy_weights_to(&mut nets);
            nets.games_trained = games.end;

            if games.end.ilog2() > games.start.max(1).ilog2() && games.end >= 4_096 {
                fs::write(folder.join(format!("{}.net", games.end)), nets.to_bytes(Format::SixteenBits))?;
            }
            progress = self.progress(first_game, games.end, began.elapsed());
            if round % ROUNDS_BETWEEN_REPORTS == 0 || progress >= 1.0 {
                checkpoint.write(&nets, &trainer.state())?;
                let (error, mean_loss) = ((squared_error / turns as f32).sqrt(), loss / turns as f32);
                writeln!(curve, "{},{error:.5},{mean_loss:.6}", games.end)?;
                let pace = f64::from(games.end - first_game) / began.elapsed().as_secs_f64();
                let minutes = f64::from(self.games - games.end) / pace / 60.0;
                let allowed = self.minutes.map(|allowed| f64::from(allowed) - began.elapsed().as_secs_f64() / 60.0);
                let minutes = allowed.map_or(minutes, |allowed| minutes.min(allowed.max(0.0)));
                eprintln!(
                    "{} of {} games, error {error:.4}, loss {mean_loss:.5}, {pace:.0} games/s, {minutes:.0} min left",
                    games.end, self.games
                );
                (turns, squared_error, loss) = (0, 0.0, 0.0);
            }
        }
        Ok(())
    }

    /// The training's progress from 0 to 1: by games, or by the clock if that is further on.
    fn progress(&self, first_game: u32, games: u32, elapsed: Duration) -> f32 {
        let share = |games: u32| if games < self.games { games as f32 / self.games as f32 } else { 1.0 };
        let time_used = self.minutes.map_or(0.0, |minutes| elapsed.as_secs_f32() / 60.0 / minutes);
        share(games).max(share(first_game) + (1.0 - share(first_game)) * time_used)
    }

    /// Plays the games with these numbers, on every core.
    fn play(&self, nets: &Nets, frozen: Option<&Nets>, games: Range<u32>) -> Vec<GameExamples> {
        let play = |(own, frozen): &mut (Evaluator, Option<Evaluator>), game: u32| {
            let mut rng = rng_for(self.seed, game.into());
            match frozen {
                Some(frozen) => play_against(own, frozen, &mut rng),
                None => play_game(own, &mut rng),
            }
        };
        games.into_par_iter().map_init(|| (Evaluator::new(nets), frozen.map(Evaluator::new)), play).collect()
    }

    fn new_nets(&self) -> CommandResult<Nets> {
        let widths = [&self.hidden[..], &[results_in(self.variant).next_multiple_of(LANES)]].concat();
        let mut nets = Nets::zeros(self.variant, &widths, self.pruning_width)?;
        let mut rng = Rng::with_seed(self.seed);
        randomise(&mut nets.main_net, &mut rng);
        randomise(&mut nets.pruning_net, &mut rng);
        Ok(nets)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the nets, and how many steps their optimisers have taken. `between` is called at each stop but the last.
    fn tiny_run(name: &str, stops: &[u32], between: fn(&Checkpoint)) -> (Nets, u32) {
        let folder = std::env::temp_dir().join(format!("shesh-besh-{name}-{}", std::process::id()));
        let (variant, hidden, checkpoint) = (Variant::SheshBesh, vec![16], Checkpoint::in_folder(&folder));
        let mut learn = Learn {
            variant,
            folder: Some(folder.clone()),
            against: None,
            games: 0,
            minutes: None,
            hidden,
            pruning_width: 16,
            rate: 0.01,
            batch: 1024,
            reuse: 1.0,
            contrast: 1.0,
            round: 1,
            seed: 5,
        };
        for &games in stops {
            if learn.games > 0 {
                between(&checkpoint);
            }
            learn.games = games;
            learn.run().unwrap();
        }
        let nets = read_nets(&checkpoint.nets, variant).unwrap();
        let steps = checkpoint.read_state(&nets).unwrap().unwrap().steps;
        assert_eq!(fs::read_to_string(folder.join("curve.csv")).unwrap().lines().count(), 1 + stops.len());
        fs::remove_dir_all(folder).unwrap();
        (nets, steps)
    }

    #[test]
    fn a_run_is_fixed_by_its_seed_and_goes_on_where_it_stopped_with_its_optimisers() {
        let (first, steps) = tiny_run("first", &[2], |_| {});
        let (resumed, more_steps) = tiny_run("resumed", &[2, 4], |_| {});
        assert!(first == tiny_run("again", &[2], |_| {}).0);
        assert_eq!((first.games_trained, steps, resumed.games_trained, more_steps), (2, 1, 4, 2));
        assert!(first.main_net != resumed.main_net);
    }

    #[test]
    fn nets_that_are_put_in_a_runs_folder_start_with_fresh_optimisers() {
        let put_other_nets = |checkpoint: &Checkpoint| {
            let nets = read_nets(&checkpoint.nets, Variant::SheshBesh).unwrap();
            fs::write(&checkpoint.nets, nets.to_bytes(Format::EightBits)).unwrap();
        };
        assert_eq!(tiny_run("replaced", &[2, 4], put_other_nets).1, 1);
    }
}
