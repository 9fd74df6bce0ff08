//! What a match is set up with.

use crate::error::{ErrorCode, Result, check_length};
use crate::notation::read_position;
use crate::rules::{Dice, Position, Side, Variant};

pub const LONGEST_MATCH: u8 = 99;

/// The options of a match. Start from [`Options::default`] and set what differs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The game to play.
    pub variant: Variant,
    /// The points that win the match, up to 99; 0 plays on without end. By default 1, and 31 in Tawla 31.
    pub match_to: Option<u8>,
    /// In Shesh Besh, a mars is 3 points when the loser has a checker on the bar or in the winner's home.
    pub triple: bool,
    /// A game's winner starts the next, with no opening throw.
    pub winner_starts: bool,
    /// Any non-empty text, which fixes the dice. By default 32 random bytes, as hex.
    pub seed: Option<String>,
    /// The caller gives each roll. Opening throws still come from the seed.
    pub manual_dice: bool,
    /// Who starts the first game, with no opening throw.
    pub first: Option<Side>,
    /// Position text from which the first game starts, with no opening throw.
    pub position: Option<String>,
    /// With `position` only: the first roll, which takes nothing from the seed.
    pub roll: Option<Dice>,
}

impl Options {
    pub(crate) fn match_length(&self) -> u8 {
        self.match_to.unwrap_or(self.variant.facts().match_lengths[0])
    }

    /// Checks the options, and gives the position from which the first game starts.
    pub(crate) fn check(&self) -> Result<Position> {
        let bad = |cause: String| Err(ErrorCode::BadOption.because(cause));
        if self.match_length() > LONGEST_MATCH {
            return bad(format!("matchTo must be from 0 to {LONGEST_MATCH}, not {}", self.match_length()));
        }
        match self.seed.as_deref() {
            Some("") => return bad("seed must not be empty".into()),
            Some(seed) => check_length("seed", seed)?,
            None => {}
        }
        match &self.position {
            Some(text) => read_position(self.variant, text),
            None if self.roll.is_some() => bad("roll needs a position to go with it".into()),
            None => Ok(self.variant.set_up()),
        }
    }
}
