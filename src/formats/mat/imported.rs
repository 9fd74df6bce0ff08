//! The result of reading a `.mat` file: the match, its players' names, and warnings.

use std::fmt;

use serde::Serialize;

use crate::error::{Error, ErrorCode, Fault, MatFault};
use crate::game::Game;
use crate::rules::BySide;

/// A match that was read from `.mat` text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// It has real dice, so it can be played on.
    pub game: Game,
    /// The left column is White.
    pub names: BySide<String>,
    /// What could not be taken as it is written.
    pub warnings: Vec<Warning>,
}

/// Something wrong in a file that opened all the same. Its text names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Warning {
    line: usize,
    fault: Fault,
}

impl Warning {
    /// Counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.fault)
    }
}

impl Imported {
    pub(super) fn warn(&mut self, line: usize, error: &Error) {
        self.warnings.push(Warning { line, fault: error.fault().clone() });
    }
}

pub fn mat_error(cause: MatFault) -> Error {
    ErrorCode::BadMat.because(Fault::BadMat { cause })
}
