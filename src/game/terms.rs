//! What options come to, once they are checked: the terms of play, where it starts, and where its dice come from.

use super::Options;
use super::forms::LONGEST_MATCH;
use crate::error::{ErrorCode, Expected, Fault, Result, check_length};
use crate::notation::read_position;
use crate::rules::Position;

impl Options {
    pub(crate) fn match_length(&self) -> u8 {
        self.match_to.unwrap_or(self.variant.facts().match_lengths[0])
    }

    /// Checks the options, and gives the position from which the first game starts.
    pub(crate) fn check(&self) -> Result<Position> {
        if self.match_length() > LONGEST_MATCH {
            let expected = Expected::Whole { least: 0, most: LONGEST_MATCH.into() };
            return Err(ErrorCode::BadOption.must_be("matchTo", expected, Some(&self.match_length().to_string())));
        }
        match self.seed.as_deref() {
            Some("") => return Err(ErrorCode::BadOption.must_be("seed", Expected::SomeText, None)),
            Some(seed) => check_length("seed", seed)?,
            None => {}
        }
        match &self.position {
            Some(text) => read_position(self.variant, text),
            None if self.roll.is_some() => Err(ErrorCode::BadOption.because(Fault::RollNeedsPosition)),
            None => Ok(self.variant.set_up()),
        }
    }
}
