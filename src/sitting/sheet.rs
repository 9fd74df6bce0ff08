//! The score sheet: each game's result, and all that was rolled and done in it.

use serde::Serialize;

use super::phrase::{Fixed, Phrase};
use crate::game::{Game, GameRecord, in_rounds};
use crate::notation::write_move;
use crate::rules::{BySide, Dice, Ending, Outcome};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    pub games: Vec<SheetGame>,
    pub score: BySide<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetGame {
    pub outcome: Option<Outcome>,
    pub rounds: Vec<BySide<Option<SheetEntry>>>,
}

/// A roll and what was done with it. A resignation may have no roll, and the last roll nothing done.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetEntry {
    pub dice: Option<Dice>,
    pub deed: Option<Phrase>,
}

impl Sheet {
    pub fn of(game: &Game) -> Self {
        Self { games: game.log().games().map(SheetGame::of).collect(), score: game.score() }
    }
}

impl SheetGame {
    fn of(game: GameRecord) -> Self {
        let moved =
            game.turns().map(|turn| (turn.side, Some(turn.dice), Some(Phrase::Move { text: write_move(&turn.steps) })));
        let mut entries: Vec<_> =
            moved.chain(game.unplayed_roll().map(|(side, dice)| (side, Some(dice), None))).collect();
        if let Some(Outcome { winner: Some(winner), ending: Ending::Resigned, .. }) = game.outcome {
            let own_roll = entries.pop_if(|(side, _, deed)| *side != winner && deed.is_none());
            entries.push((!winner, own_roll.and_then(|(_, dice, _)| dice), Some(Fixed::Resigns.into())));
        }
        let entries = entries.into_iter().map(|(side, dice, deed)| (side, SheetEntry { dice, deed }));
        Self { outcome: game.outcome, rounds: in_rounds(entries) }
    }
}
