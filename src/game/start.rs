//! The starting point of a match that a page or a link sets up.

use super::{Game, Options};
use crate::error::Result;

/// A match's options, and the roll or the double that has been made before the player takes over.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MatchStart {
    pub options: Options,
    /// Whether the roll in `options` has already been made.
    pub is_rolled: bool,
    pub is_doubled: bool,
}

impl MatchStart {
    pub fn game(&self) -> Result<Game> {
        let mut game = Game::new(self.options.clone())?;
        if self.is_rolled && self.options.roll.is_some() {
            game.roll()?;
        } else if self.is_doubled {
            game.double()?;
        }
        Ok(game)
    }
}
