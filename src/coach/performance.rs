//! How well each side has played a whole match.

use serde::Serialize;

use super::review::Rating;
use crate::bot::Bot;
use crate::error::Result;
use crate::game::{Choice, Decision, Game};
use crate::rules::BySide;

/// One side's moves and cube decisions, added up. Equities are in units of the cube, and of an ordinary win.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Performance {
    /// All that its errors cost.
    pub loss: f32,
    /// Its unforced moves, and its cube decisions that were not obvious.
    pub decisions: u32,
    /// 500 times the mean loss of a decision, or 0 if it had none.
    pub pr: f32,
    /// How much better its rolls were than average ones.
    pub luck: f32,
}

impl Bot {
    /// Judges every decision of a match so far, at 2-ply.
    pub fn review(&mut self, game: &Game) -> Result<BySide<Performance>> {
        self.payoffs(&game.situation().into())?;
        let is_legal = |decision: &Decision| !matches!(decision.choice, Choice::IllegalMove(_));
        let mut ratings = BySide::<Rating>::default();
        for record in game.log().games() {
            for Decision { situation, choice } in record.decisions(game.rules()).filter(is_legal) {
                let verdict = self.verdict(&situation.into(), &choice.text())?;
                ratings[situation.decider()].add(verdict.loss, verdict.luck, verdict.is_forced);
            }
        }
        Ok(BySide::from_fn(|side| {
            let Rating { loss, decisions, pr, luck, .. } = ratings[side];
            Performance { loss, decisions, pr: pr.unwrap_or(0.0), luck }
        }))
    }
}
