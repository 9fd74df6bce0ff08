//! What happened in each game. Saves, history, export and review all read this one record.

use serde::Serialize;

use crate::rules::{BySide, Dice, Die, Outcome, Position, Side, Steps};

#[derive(Clone, Debug)]
pub struct GameRecord {
    /// The score as the game began.
    pub score: BySide<u32>,
    /// White's die and Black's, ties included.
    pub opening: Vec<[Die; 2]>,
    pub turns: Vec<TurnRecord>,
    pub resignation: Option<Resignation>,
    pub result: Option<Outcome>,
}

#[derive(Clone, Copy, Debug)]
pub struct TurnRecord {
    pub side: Side,
    pub before: Position,
    pub dice: Dice,
    pub steps: Steps,
}

#[derive(Clone, Copy, Debug)]
pub struct Resignation {
    pub side: Side,
    /// The roll that was left unplayed.
    pub dice: Option<Dice>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GameResult {
    /// Nobody, if the game was void.
    pub winner: Option<Side>,
    /// What the winner scored.
    pub points: u8,
}

impl From<Outcome> for GameResult {
    fn from(Outcome { winner, points, .. }: Outcome) -> Self {
        Self { winner, points }
    }
}
