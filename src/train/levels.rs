//! Measures each weak level's errors, so that the levels can be kept the same when the net changes.

use std::path::PathBuf;

use super::arena::sample_rolls;
use super::common::{CommandResult, read_nets};
use crate::bot::search::Candidate;
use crate::bot::{Bot, Level, Question};
use crate::rules::Variant;

/// Prints the mean loss a move of each level that does not search, in ordinary wins, by the shipped net at 1-ply, and
/// how often it follows its habit where the best play has less of it.
#[derive(clap::Args)]
pub struct Levels {
    /// shesh-besh, mahbousa or tawla-31
    pub variant: Variant,
    /// How many rolls, taken from the net's games against itself
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub rolls: u32,
    /// The nets with which the levels play, instead of the shipped ones
    #[arg(long)]
    pub nets: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    loss: f32,
    /// The rolls with contact in which some play has more of the habit than the best, and those in which it was made.
    temptations: u32,
    followed: u32,
}

impl Levels {
    pub fn run(&self) -> CommandResult {
        let variant = self.variant;
        let mut reference = Bot::new(variant)?;
        let mut player = match &self.nets {
            Some(path) => Bot::with_nets(&read_nets(path, variant)?),
            None => Bot::new(variant)?,
        };
        let mut tallies: Vec<_> =
            Level::all().filter(|level| level.plies() == 0).map(|level| (level, Tally::default())).collect();
        for (position, dice) in sample_rolls(variant, self.rolls)? {
            let question = Question::open_play(variant, position, dice);
            let (evaluated, seen) =
                (reference.rank(&question, 1, &mut || true)?, player.rank(&question, 0, &mut || true)?);
            for (level, tally) in &mut tallies {
                let picked = level.pick(variant, &position, &seen);
                tally.loss += evaluated
                    .iter()
                    .find(|each| each.play.after == picked.play.after)
                    .map_or(0.0, |each| evaluated[0].equity - each.equity);
                if let Some(habit) = level.habit(variant).filter(|_| position.has_contact()) {
                    let has_more = |each: &Candidate| habit.shown_in(&each.play) > habit.shown_in(&seen[0].play);
                    tally.temptations += u32::from(seen.iter().any(has_more));
                    tally.followed += u32::from(has_more(&picked));
                }
            }
        }
        for (level, Tally { loss, temptations, followed }) in tallies {
            let mean = loss / self.rolls as f32 / f32::from(variant.facts().ordinary_win);
            let habit = level.habit(variant).map(|it| format!("{it:?} in {}%", 100 * followed / temptations.max(1)));
            println!("level {}  {mean:.5}  {}", level.number(), habit.unwrap_or_default());
        }
        Ok(())
    }
}
