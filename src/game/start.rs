//! Where play begins when a page or a link sets it up.

use super::{Game, Options};
use crate::error::Result;

/// A match, and what has been done in it before anyone sits down.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MatchStart {
    pub options: Options,
    /// Whether the roll that is set has been made.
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
