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
    /// The match. Its dice are manual, so play can go on from where the file ends.
    pub game: Game,
    /// The players' names. The left column is White.
    pub names: BySide<String>,
    /// The parts of the file that could not be taken as written.
    pub warnings: Vec<Warning>,
}

/// A problem in a file that still opened. Its text names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Warning {
    line: usize,
    fault: Fault,
}

impl Warning {
    /// The line of the file, counting from 1.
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
