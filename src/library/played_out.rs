//! The decisions that the computer has made for a person, after "Play it out". They are no part of that person's rating.

use serde::Serialize;

use crate::error::{MAX_SAVE_BYTES, Result};
use crate::json::Field;
use crate::rules::Side;

/// One decision of a match. A side has at most one move and one cube decision in a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DecisionId {
    /// The game's index, from 0.
    pub game: usize,
    /// How many turns of that game had been played.
    pub turns_played: usize,
    pub side: Side,
    pub is_cube: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PlayedOut(Vec<Turns>);

/// One side's played-out turns in one game. The game and the turns count from 1, as in the review.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Turns {
    game: usize,
    side: Side,
    moves: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cube: Vec<usize>,
}

impl PlayedOut {
    pub fn read(list: &Field) -> Result<Self> {
        const MOST: u32 = MAX_SAVE_BYTES as u32;
        let number = |field: &Field| field.count().map(|number| number as usize);
        let numbers = |list: &Field| list.items(MOST)?.iter().map(number).collect::<Result<Vec<_>>>();
        let turns = |entry: &Field| {
            Ok(Turns {
                game: number(&entry.get("game"))?,
                side: entry.get("side").side()?,
                moves: numbers(&entry.get("moves"))?,
                cube: entry.get("cube").optional(numbers)?.unwrap_or_default(),
            })
        };
        list.items(MOST)?.iter().map(turns).collect::<Result<_>>().map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, id: DecisionId) -> bool {
        let turns = self.0.iter().find(|turns| turns.is_about(id));
        turns.is_some_and(|turns| if id.is_cube { &turns.cube } else { &turns.moves }.contains(&(id.turns_played + 1)))
    }

    pub fn insert(&mut self, id: DecisionId) {
        if !self.0.iter().any(|turns| turns.is_about(id)) {
            self.0.push(Turns { game: id.game + 1, side: id.side, moves: Vec::new(), cube: Vec::new() });
        }
        if let Some(turns) = self.0.iter_mut().find(|turns| turns.is_about(id)) {
            if id.is_cube { &mut turns.cube } else { &mut turns.moves }.push(id.turns_played + 1);
        }
    }
}

impl Turns {
    fn is_about(&self, id: DecisionId) -> bool {
        (self.game, self.side) == (id.game + 1, id.side)
    }
}
