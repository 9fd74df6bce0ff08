//! The problem of the day: a roll whose natural play is clearly wrong. It depends only on the date and the net.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::reasons::{Reason, reason};
use super::review::PLIES;
use crate::bot::search::{Candidate, sort};
use crate::bot::{Bot, Level, Question};
use crate::error::Result;
use crate::game::DiceStream;
use crate::rules::{Dice, Variant};

/// Days since 1970, by the player's own calendar.
pub type Day = u32;

/// The equity that the natural play must lose, in ordinary wins. A play that loses more would tempt nobody.
const CLEARLY_WRONG: Range<f32> = 0.08..0.25;
/// The least equity that the second-best play must lose.
const ONLY_ANSWER: f32 = 0.035;
const OPENING_PIPS: u16 = 25;
/// A safety limit, far above what the search needs. After this many rolls, any roll with a choice is accepted.
const MOST_ROLLS: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub question: Question,
    /// Why the best play beats the natural one.
    pub reason: Option<Reason>,
}

impl Bot {
    /// Plays games against itself, with dice seeded by the day, until a roll makes a good problem.
    pub(crate) fn daily(&mut self, variant: Variant, day: Day) -> Result<Daily> {
        let mut stream = DiceStream::new(format!("{} {day}", variant.name()));
        let mut position = variant.set_up();
        let mut rolls = 0;
        loop {
            rolls += 1;
            let dice = Dice::new(stream.throw(), stream.throw());
            let question = Question::open_play(variant, position, dice);
            let ranked = self.rank(&question, 0, &mut || true)?;
            if why_natural_play_fails(&question, &ranked).is_some() || rolls > MOST_ROLLS {
                let deeper = self.rank_closely(&question, &ranked)?;
                let reason = why_natural_play_fails(&question, &deeper);
                if reason.is_some() || (rolls > MOST_ROLLS && deeper.len() > 1) {
                    return Ok(Daily { question, reason });
                }
            }
            let after = Level::DEFAULT.pick(variant, &position, &ranked).play.after;
            position = if variant.points_won(&after, false).is_some() { variant.set_up() } else { after };
        }
    }

    /// Re-ranks every plausible play at full depth, without the search's filters, since the player's answer is judged
    /// so too.
    pub(super) fn rank_closely(&mut self, question: &Question, ranked: &[Candidate]) -> Result<Vec<Candidate>> {
        let payoffs = self.payoffs(question)?;
        let floor = ranked[0].equity - CLEARLY_WRONG.end * f32::from(question.variant.facts().ordinary_win);
        let evaluate = |&each: &Candidate| {
            if each.equity < floor { each } else { self.search.evaluate(each.play, &payoffs, PLIES) }
        };
        let mut deeper: Vec<_> = ranked.iter().map(evaluate).collect();
        sort(&mut deeper);
        Ok(deeper)
    }
}

/// Returns why the natural play is wrong, if the roll makes a good problem: one right answer, in an undecided game.
fn why_natural_play_fails(question: &Question, ranked: &[Candidate]) -> Option<Reason> {
    let &Question { variant, position, dice, .. } = question;
    let [best, second, _, ..] = ranked else { return None };
    let natural = Level::natural(variant, ranked)?;
    let loss = |other: &Candidate| (best.equity - other.equity) / f32::from(variant.facts().ordinary_win);
    let is_open = position.has_contact() && (0.15..0.85).contains(&best.chances.of_winning(1));
    let is_clear = CLEARLY_WRONG.contains(&loss(&natural)) && loss(second) >= ONLY_ANSWER;
    // Making a point is the first play that anyone considers, and everyone knows the opening rolls.
    let is_obvious = matches!(*best.play.steps, [one, other] if one.to == other.to)
        || variant.set_up().mover.pips() < position.mover.pips().min(position.other.pips()) + OPENING_PIPS;
    (is_open && is_clear && !is_obvious && !dice?.is_double())
        .then(|| reason(variant, &position, &best.play.after, &natural.play.after))?
}
