//! Whether the computer takes a resignation for less than the usual price.

use super::{Bot, Question};
use crate::error::Result;
use crate::rules::{CHECKERS, CubeAction, Dice};

const PLIES: u8 = 1;
/// The net gives a little weight to results that will never happen, so the bot ignores a shortfall of this much of an
/// ordinary win.
const NEGLIGIBLE: f32 = 0.003;

impl Bot {
    /// Whether a win by `points`, before the cube, is worth at least as much as playing on.
    pub(crate) fn accepts_resignation(&mut self, question: &Question, mover_resigns: bool, points: u8) -> Result<bool> {
        let (payoffs, movers_equity) = (self.payoffs(question)?, self.movers_equity(question)?);
        let (payoffs, equity) =
            if mover_resigns { (payoffs.flipped(), -movers_equity) } else { (payoffs, movers_equity) };
        Ok(payoffs.of_winning(points.min(CHECKERS))
            >= equity - NEGLIGIBLE * f32::from(question.variant.facts().ordinary_win))
    }

    /// The equity of the side on turn, at any moment of its turn.
    fn movers_equity(&mut self, question: &Question) -> Result<f32> {
        let mut with_roll = |dice| -> Result<f32> {
            Ok(self.rank(&Question { dice: Some(dice), ..*question }, PLIES, &mut || true)?[0].equity)
        };
        if let Some(dice) = question.dice {
            return with_roll(dice);
        }
        let rolled = Dice::ALL.into_iter().map(|dice| Ok(dice.chance() * with_roll(dice)?)).sum::<Result<f32>>()?;
        let at = question.situation();
        if !at.is_offered && !at.rules.is_worth_doubling(at.match_score, at.cube, at.on_turn, &at.position) {
            return Ok(rolled);
        }
        let doubled = self.evaluate_cube(question, PLIES)?.1.equity(CubeAction::Double);
        Ok(if at.is_offered { doubled } else { doubled.max(rolled) })
    }
}
