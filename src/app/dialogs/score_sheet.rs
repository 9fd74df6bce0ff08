//! The score sheet: each game's result, and all that was rolled and done in it.

use serde::Serialize;

use crate::app::phrase::{Fixed, Phrase};
use crate::game::{Choice, Game, GameRecord, MatchRules, in_rounds};
use crate::rules::{BySide, CubeAction, Dice, Ending, Outcome};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoreSheet {
    pub games: Vec<SheetGame>,
    pub score: BySide<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetGame {
    pub outcome: Option<Outcome>,
    pub rounds: Vec<BySide<Option<SheetEntry>>>,
}

/// A roll and what was done with it. A cube action or a resignation has no roll, and the last roll nothing done.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetEntry {
    pub dice: Option<Dice>,
    pub action: Option<Phrase>,
}

impl ScoreSheet {
    pub fn of(game: &Game) -> Self {
        Self {
            games: game.log().games().map(|record| SheetGame::of(record, game.rules())).collect(),
            score: game.score(),
        }
    }
}

impl SheetGame {
    fn of(game: GameRecord, rules: MatchRules) -> Self {
        let done = game.decisions(rules).filter(|it| it.choice != Choice::Cube(CubeAction::NoDouble));
        let moved =
            done.map(|it| (it.situation.decider(), it.situation.dice, Some(Phrase::Move { text: it.choice.text() })));
        let mut entries: Vec<_> =
            moved.chain(game.unplayed_roll().map(|(side, dice)| (side, Some(dice), None))).collect();
        if let Some(Outcome { winner: Some(winner), ending: Ending::Resigned, .. }) = game.outcome {
            let own_roll = entries.pop_if(|(side, _, action)| *side != winner && action.is_none());
            entries.push((!winner, own_roll.and_then(|(_, dice, _)| dice), Some(Fixed::Resigns.into())));
        }
        let entries = entries.into_iter().map(|(side, dice, action)| (side, SheetEntry { dice, action }));
        Self { outcome: game.outcome, rounds: in_rounds(entries) }
    }
}
