//! Measures how often the coach has a reason for its best move, and how often each measure favours the better move.

use super::arena::sample_rolls;
use super::common::CommandResult;
use crate::bot::{Bot, Question};
use crate::coach::{Measure, Reason};
use crate::rules::Variant;

/// Prints the share of first hints that have no reason, among rolls that leave a choice.
#[derive(clap::Args)]
pub struct Reasons {
    /// shesh-besh, mahbousa or tawla-31
    pub variant: Variant,
    /// How many rolls, taken from games between middle levels
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub rolls: u32,
}

impl Reasons {
    pub fn run(&self) -> CommandResult {
        let variant = self.variant;
        let mut bot = Bot::new(variant)?;
        let (mut choices, mut unexplained) = (0, 0);
        let mut tallies = Measure::ALL.map(|measure| (measure, Tally::default()));
        for (position, dice) in sample_rolls(variant, self.rolls)? {
            let question = Question::open_play(variant, position, dice);
            let [best, second, ..] = &bot.rank(&question, 2, &mut || true)?[..] else { continue };
            let [best, second] = [&best.play.after, &second.play.after];
            let given = crate::coach::reason(variant, &position, best, second);
            choices += 1;
            unexplained += u32::from(given.is_none());
            // A measure is tallied only if no more important reason tells the two moves apart.
            let mut is_open = [given, crate::coach::reason(variant, &position, second, best)]
                .iter()
                .all(|reason| matches!(reason, None | Some(Reason::Count { .. })));
            for (measure, tally) in &mut tallies {
                let [for_best, for_second] = [[best, second], [second, best]]
                    .map(|results| is_open && measure.favours(variant, &position, results).is_some());
                is_open &= !(for_best || for_second);
                tally.given += u32::from(matches!(given, Some(Reason::Count { measure: it, .. }) if it == *measure));
                tally.for_best += u32::from(for_best);
                tally.for_second += u32::from(for_second);
            }
        }
        println!("count       given  favours the best  the second");
        for (measure, Tally { given, for_best, for_second }) in tallies {
            println!("{:<10} {given:>6} {for_best:>17} {for_second:>11}", format!("{measure:?}"));
        }
        println!("no reason in {unexplained} of {choices}: {:.1}%", 100.0 * unexplained as f32 / choices.max(1) as f32);
        Ok(())
    }
}

#[derive(Default)]
struct Tally {
    given: u32,
    for_best: u32,
    for_second: u32,
}
