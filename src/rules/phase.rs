//! The phases of a match.

use serde::Serialize;

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Phase {
    /// The side on turn is to roll.
    Roll,
    /// The side on turn is to play its dice.
    Move,
    /// A game has ended, and the match goes on.
    GameOver,
    /// The match has ended.
    MatchOver,
}
