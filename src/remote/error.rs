//! Why something was refused. It has then changed nothing, and the page tells the player in their language.

use serde::Serialize;

use crate::error::Error;

pub type Result<T> = std::result::Result<T, RemoteError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RemoteError {
    NoLink,
    CutShort,
    Damaged,
    TooLarge,
    Newer,
    /// It is for a match that this browser does not have.
    Unknown,
    /// The player made it, for the friend.
    OwnLink,
    /// A link that has nothing new.
    Stale,
    /// It goes on from turns that this browser has lost.
    Ahead,
    Forged,
    Illegal,
    /// It tells a turn that has been played in another way.
    SecondVersion,
    /// Someone else has sat down with this invitation first.
    SeatTaken,
    /// Someone else has tried to, too late.
    Intruder,
    /// The chain of the dice has run out.
    ChainUsedUp,
    BadRelay,
    NoRandomness,
    /// The browser has refused to read or write the key store.
    NotStored,
    /// The key store does not have the match, which was played in another browser.
    OtherBrowser,
}

impl From<Error> for RemoteError {
    fn from(_: Error) -> Self {
        Self::Illegal
    }
}
