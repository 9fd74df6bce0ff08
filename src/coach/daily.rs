//! The problem of the day: a roll whose natural play is clearly wrong. It follows from the date and the net alone.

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

/// What the natural play loses, in ordinary wins. Past this range it would not tempt anyone.
const CLEARLY_WRONG: Range<f32> = 0.08..0.25;
/// What any other than the best loses at least.
const ONLY_ANSWER: f32 = 0.035;
const OPENING_PIPS: u16 = 25;
/// Far more than it takes. Past them, any roll with a choice would do.
const MOST_ROLLS: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub question: Question,
    /// What the best play has over the natural one.
    pub reason: Option<Reason>,
}

impl Bot {
    /// Plays games against itself, on the day's dice, until such a roll comes up.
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

    /// A verdict judges whatever is played at full depth, so here no play that matters is left behind by a filter.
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

/// Why the natural play is wrong, if the roll makes a good problem: one right answer, in a game that is still open.
fn why_natural_play_fails(question: &Question, ranked: &[Candidate]) -> Option<Reason> {
    let &Question { variant, position, dice, .. } = question;
    let [best, second, _, ..] = ranked else { return None };
    let natural = Level::natural(variant, ranked)?;
    let loss = |other: &Candidate| (best.equity - other.equity) / f32::from(variant.facts().ordinary_win);
    let is_open = position.has_contact() && (0.15..0.85).contains(&best.chances.of_winning(1));
    let is_clear = CLEARLY_WRONG.contains(&loss(&natural)) && loss(second) >= ONLY_ANSWER;
    // Everyone looks first for two checkers that land together, as everyone knows the first few rolls.
    let is_obvious = matches!(*best.play.steps, [one, other] if one.to == other.to)
        || variant.set_up().mover.pips() < position.mover.pips().min(position.other.pips()) + OPENING_PIPS;
    (is_open && is_clear && !is_obvious && !dice?.is_double())
        .then(|| reason(variant, &position, &best.play.after, &natural.play.after))?
}
