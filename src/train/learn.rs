//! The training loop. In each round the averaged nets play a batch of games while the learners study the games before.

use std::collections::VecDeque;
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use fastrand::Rng;
use rayon::prelude::*;

use super::learner::{Learner, randomise};
use super::self_play::{Labelled, Lessons, Ranking, play_game};
use super::{Outcome, read_nets, stream};
use crate::bot::chances::{Chances, possible_results, results_in};
use crate::bot::evaluator::Evaluator;
use crate::bot::inputs::Inputs;
use crate::bot::kernel::LANES;
use crate::bot::net_file::Format;
use crate::bot::nets::Nets;
use crate::rules::Variant;

const CHUNK: usize = 128;
const SCOUT_RANKINGS_A_CHUNK: usize = 8;
const SCOUT_CHUNKS_A_BATCH: usize = 32;
const WARM_UP_STEPS: f32 = 300.0;
const GAMES_REPLAYED: u32 = 6_000;
const ROUNDS_BETWEEN_REPORTS: u32 = 32;

/// Trains the nets of one game by self-play, or goes on with the run in the folder.
#[derive(clap::Args)]
pub struct Learn {
    /// shesh-besh, mahbousa or tawla-31
    pub variant: Variant,
    /// The folder for latest.net, the snapshots and curve.csv [default: runs/VARIANT]
    #[arg(long)]
    pub folder: Option<PathBuf>,
    /// Stop when the nets have learnt from this many games in all
    #[arg(long, default_value_t = 500_000)]
    pub games: u32,
    /// Stop after this long at the latest. The rate then falls by the clock too, so the run cannot be repeated exactly
    #[arg(long)]
    pub minutes: Option<f32>,
    /// The widths of the judge's hidden layers, for a new run
    #[arg(long, value_delimiter = ',', default_value = "256,256,128")]
    pub hidden: Vec<usize>,
    /// The width of the scout's hidden layer, for a new run
    #[arg(long, default_value_t = 64)]
    pub scout: usize,
    /// The learning rate at the first game. It falls in a straight line to a fiftieth at the last
    #[arg(long, default_value_t = 0.0015)]
    pub rate: f32,
    /// Examples in a batch
    #[arg(long, default_value_t = 2048, value_parser = clap::value_parser!(u32).range(CHUNK as i64..))]
    pub batch: u32,
    /// How many times an example is studied, on average
    #[arg(long, default_value_t = 8.0)]
    pub reuse: f32,
    /// Games in a round
    #[arg(long, default_value_t = 128, value_parser = clap::value_parser!(u32).range(1..))]
    pub round: u32,
    /// The same seed and settings give the same nets on the same processor
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl Learn {
    pub fn run(&self) -> Outcome {
        let folder = self.folder.clone().unwrap_or_else(|| PathBuf::from("runs").join(self.variant.name()));
        fs::create_dir_all(&folder)?;
        let latest = folder.join("latest.net");
        let mut nets = if latest.exists() { read_nets(&latest, self.variant)? } else { self.new_nets()? };
        let mut school = School::new(&nets, stream(self.seed, u64::MAX - u64::from(nets.games_trained)));
        let mut curve = OpenOptions::new().create(true).append(true).open(folder.join("curve.csv"))?;
        if curve.metadata()?.len() == 0 {
            writeln!(curve, "games,error")?;
        }
        let (began, first_game) = (Instant::now(), nets.games_trained);
        // A resumed run that studied its first few games alone would overfit to them, so it plays the last ones again.
        let replayed = first_game - (first_game / 2).min(GAMES_REPLAYED)..first_game;
        school.remember(self.play(&nets, replayed), first_game);
        let (mut fresh, mut positions, mut squared_error) = (0, 0, 0.0);
        let mut progress = self.progress(first_game, first_game, Duration::ZERO);
        for round in 1.. {
            let games = nets.games_trained..self.games.min(nets.games_trained.saturating_add(self.round));
            if progress >= 1.0 {
                break;
            }
            let rate = self.rate * (1.0 - 0.98 * progress);
            let ((), played) = rayon::join(
                || school.study((fresh as f32 * self.reuse) as usize, self.batch as usize, rate),
                || self.play(&nets, games.clone()),
            );
            fresh = played.iter().map(|lessons| lessons.labelled.len()).sum();
            positions += fresh;
            squared_error += played.iter().map(|lessons| lessons.squared_error).sum::<f32>();
            school.remember(played, games.end);
            (nets.judge, nets.scout) = (school.judge.average().clone(), school.scout.average().clone());
            nets.games_trained = games.end;

            if games.end.ilog2() > games.start.max(1).ilog2() && games.end >= 4_096 {
                fs::write(folder.join(format!("{}.net", games.end)), nets.to_bytes(Format::SixteenBits))?;
            }
            progress = self.progress(first_game, games.end, began.elapsed());
            if round % ROUNDS_BETWEEN_REPORTS == 0 || progress >= 1.0 {
                // Written aside and renamed, so that an interrupted run leaves a whole file.
                fs::write(latest.with_extension("part"), nets.to_bytes(Format::SixteenBits))?;
                fs::rename(latest.with_extension("part"), &latest)?;
                let error = (squared_error / positions as f32).sqrt();
                writeln!(curve, "{},{error:.5}", games.end)?;
                let pace = f64::from(games.end - first_game) / began.elapsed().as_secs_f64();
                let minutes = f64::from(self.games - games.end) / pace / 60.0;
                let allowed = self.minutes.map(|allowed| f64::from(allowed) - began.elapsed().as_secs_f64() / 60.0);
                let minutes = allowed.map_or(minutes, |allowed| minutes.min(allowed.max(0.0)));
                eprintln!(
                    "{} of {} games, error {error:.4}, {pace:.0} games/s, {minutes:.0} min left",
                    games.end, self.games
                );
                (positions, squared_error) = (0, 0.0);
            }
        }
        Ok(())
    }

    /// How far the whole training has come, from 0 to 1: by its games, or by the clock if that is further on.
    fn progress(&self, first_game: u32, games: u32, elapsed: Duration) -> f32 {
        let share = |games: u32| if games < self.games { games as f32 / self.games as f32 } else { 1.0 };
        let time_used = self.minutes.map_or(0.0, |minutes| elapsed.as_secs_f32() / 60.0 / minutes);
        share(games).max(share(first_game) + (1.0 - share(first_game)) * time_used)
    }

    /// Plays the games of these numbers, on every core.
    fn play(&self, nets: &Nets, games: Range<u32>) -> Vec<Lessons> {
        let play = |evaluator: &mut _, game: u32| play_game(evaluator, &mut stream(self.seed, game.into()));
        games.into_par_iter().map_init(|| Evaluator::new(nets), play).collect()
    }

    fn new_nets(&self) -> Outcome<Nets> {
        let widths = [&self.hidden[..], &[results_in(self.variant).next_multiple_of(LANES)]].concat();
        let mut nets = Nets::zeros(self.variant, &widths, self.scout)?;
        let mut rng = Rng::with_seed(self.seed);
        randomise(&mut nets.judge, &mut rng);
        randomise(&mut nets.scout, &mut rng);
        Ok(nets)
    }
}

/// The two learners and the recent games that they study.
struct School {
    variant: Variant,
    judge: Learner,
    scout: Learner,
    labelled: VecDeque<Labelled>,
    rankings: VecDeque<Ranking>,
    inputs: Inputs,
    rng: Rng,
    steps: u32,
}

impl School {
    fn new(nets: &Nets, rng: Rng) -> Self {
        Self {
            variant: nets.variant,
            judge: Learner::new(nets.judge.clone(), 1e-6),
            scout: Learner::new(nets.scout.clone(), 0.0),
            labelled: VecDeque::new(),
            rankings: VecDeque::new(),
            inputs: Inputs::new(),
            rng,
            steps: 0,
        }
    }

    /// Keeps a window of examples that widens as the labels settle.
    fn remember(&mut self, played: Vec<Lessons>, games_so_far: u32) {
        for lessons in played {
            self.labelled.extend(lessons.labelled);
            self.rankings.extend(lessons.rankings);
        }
        let window = (games_so_far as usize * 4).clamp(20_000, 1_500_000);
        self.labelled.drain(..self.labelled.len().saturating_sub(window));
        self.rankings.drain(..self.rankings.len().saturating_sub(window.min(100_000)));
    }

    fn study(&mut self, examples: usize, batch: usize, rate: f32) {
        for _ in 0..examples.div_ceil(batch) {
            self.steps += 1;
            let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
            (0..batch / CHUNK).for_each(|_| self.teach_judge());
            self.judge.step(batch, rate);
            if self.steps.is_multiple_of(2) && !self.rankings.is_empty() {
                (0..SCOUT_CHUNKS_A_BATCH).for_each(|_| self.teach_scout());
                self.scout.step(SCOUT_CHUNKS_A_BATCH * SCOUT_RANKINGS_A_CHUNK, 3.0 * rate);
            }
        }
    }

    /// Cross-entropy between the judge's chances and the label.
    fn teach_judge(&mut self) {
        let chunk: Vec<_> = (0..CHUNK).map(|_| &self.labelled[self.rng.usize(..self.labelled.len())]).collect();
        chunk.iter().for_each(|example| self.judge.push(self.inputs.set_all(self.variant, &example.position)));
        self.judge.learn_chunk(|outputs| {
            for (row, Labelled { position, chances }) in chunk.into_iter().enumerate() {
                let outputs = outputs.entries_mut(row);
                let estimate = Chances::from_logits(outputs, self.variant, position);
                outputs.fill(0.0);
                // A correction can take a label just below zero, and the logit would chase that for ever.
                let label = |result: usize| chances.0[result].max(0.0);
                let total: f32 = possible_results(self.variant, position).map(label).sum();
                for result in possible_results(self.variant, position) {
                    outputs[result] = total * estimate.0[result] - label(result);
                }
            }
        });
    }

    /// Cross-entropy between a softmax of the scout's scores for a roll's plays and their deserved shares.
    fn teach_scout(&mut self) {
        let pick = |_| &self.rankings[self.rng.usize(..self.rankings.len())].0;
        let chunk: Vec<_> = (0..SCOUT_RANKINGS_A_CHUNK).map(pick).collect();
        chunk.iter().copied().flatten().for_each(|(after, _)| self.scout.push(self.inputs.set_board(after)));
        self.scout.learn_chunk(|outputs| {
            let mut first = 0;
            for plays in chunk {
                let scores: Vec<_> = (first..first + plays.len()).map(|row| outputs.entries(row)[0]).collect();
                let best = scores.iter().copied().fold(f32::MIN, f32::max);
                let weight = |score: f32| (score - best).max(-30.0).exp();
                let total: f32 = scores.iter().copied().map(weight).sum();
                for (row, (&score, (_, share))) in (first..).zip(scores.iter().zip(plays)) {
                    outputs.entries_mut(row).fill(0.0);
                    outputs.entries_mut(row)[0] = weight(score) / total - share;
                }
                first += plays.len();
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiny_run(name: &str, stops: &[u32]) -> Nets {
        let folder = std::env::temp_dir().join(format!("shesh-besh-{name}-{}", std::process::id()));
        let (variant, hidden) = (Variant::SheshBesh, vec![16]);
        let mut learn = Learn {
            variant,
            folder: Some(folder.clone()),
            games: 0,
            minutes: None,
            hidden,
            scout: 16,
            rate: 0.01,
            batch: 128,
            reuse: 1.0,
            round: 1,
            seed: 5,
        };
        for &games in stops {
            learn.games = games;
            learn.run().unwrap();
        }
        let nets = read_nets(&folder.join("latest.net"), variant).unwrap();
        assert_eq!(fs::read_to_string(folder.join("curve.csv")).unwrap().lines().count(), 1 + stops.len());
        fs::remove_dir_all(folder).unwrap();
        nets
    }

    #[test]
    fn a_run_is_fixed_by_its_seed_and_goes_on_where_it_stopped() {
        let (first, again, resumed) = (tiny_run("first", &[2]), tiny_run("again", &[2]), tiny_run("resumed", &[2, 4]));
        assert!(first == again);
        assert_eq!((first.games_trained, resumed.games_trained), (2, 4));
        assert!(first.judge != resumed.judge);
    }
}
