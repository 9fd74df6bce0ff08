//! A whole move as plain data, for callers to choose among.

use serde::Serialize;

use crate::notation::{write_move, write_position};
use crate::rules::{Play, Step};

/// A legal way to play a whole roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Move {
    /// The move in standard notation, such as `24/18 13/8`.
    pub text: String,
    /// One step for each die played.
    pub steps: Vec<Step>,
    /// The resulting position, with the opponent on roll.
    pub after: String,
}

impl From<&Play> for Move {
    fn from(play: &Play) -> Self {
        Self { text: write_move(&play.steps), steps: play.steps.to_vec(), after: write_position(&play.after) }
    }
}
