//! Measures each weak level's errors, so that the levels can be kept the same when the net changes.

use std::path::PathBuf;

use super::arena::sample_rolls;
use super::common::{CommandResult, read_nets};
use crate::bot::{Bot, Level, Question};
use crate::rules::Variant;

/// Prints the mean loss a move of each level that does not search, in ordinary wins, by the shipped net at 1-ply.
#[derive(clap::Args)]
pub struct Levels {
    /// shesh-besh, mahbousa or tawla-31
    pub variant: Variant,
    /// How many rolls, taken from games between middle levels
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub rolls: u32,
    /// The nets with which the levels play, instead of the shipped ones
    #[arg(long)]
    pub nets: Option<PathBuf>,
}

impl Levels {
    pub fn run(&self) -> CommandResult {
        let variant = self.variant;
        let mut reference = Bot::new(variant)?;
        let mut player = match &self.nets {
            Some(path) => Bot::with_nets(&read_nets(path, variant)?),
            None => Bot::new(variant)?,
        };
        let mut losses: Vec<_> = Level::all().filter(|level| level.plies() == 0).map(|level| (level, 0.0)).collect();
        for (position, dice) in sample_rolls(variant, self.rolls)? {
            let question = Question::open_play(variant, position, dice);
            let (evaluated, seen) =
                (reference.rank(&question, 1, &mut || true)?, player.rank(&question, 0, &mut || true)?);
            for (level, loss) in &mut losses {
                let picked = level.pick(variant, &position, &seen).play.after;
                *loss += evaluated
                    .iter()
                    .find(|each| each.play.after == picked)
                    .map_or(0.0, |each| evaluated[0].equity - each.equity);
            }
        }
        for (level, loss) in losses {
            println!(
                "level {}  {:.4}",
                level.number(),
                loss / self.rolls as f32 / f32::from(variant.facts().ordinary_win)
            );
        }
        Ok(())
    }
}
