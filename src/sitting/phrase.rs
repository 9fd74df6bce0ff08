//! All that the sitting has to say, as data. The page puts it into the player's language.

use serde::Serialize;

use super::seats::Name;
use crate::coach::{Mark, Reason, Worth};
use crate::rules::{Dice, Die, Ending, Meeting, Point, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Phrase {
    Fixed {
        key: Fixed,
    },
    /// White's die and Black's.
    Opened {
        dice: [Die; 2],
    },
    Starts {
        name: Name,
    },
    Turn {
        name: Name,
    },
    ToPlay {
        dice: Dice,
    },
    /// A roll by its name, as players call it.
    Call {
        dice: Dice,
    },
    /// A roll in digits, with its thrower if that needs saying.
    Digits {
        dice: Dice,
        name: Option<Name>,
    },
    Rolled {
        name: Name,
        dice: Dice,
    },
    Stepped {
        from: Point,
        to: Point,
        blow: Option<Meeting>,
    },
    Refused {
        reason: Refusal,
    },
    /// Empty for a pass.
    Move {
        text: String,
    },
    Wins {
        name: Name,
        is_match: bool,
    },
    Scored {
        ending: Ending,
        points: u8,
    },
    Worth {
        worth: Worth,
    },
    ThisMove {
        reason: Reason,
    },
    BetterMove {
        reason: Reason,
    },
    /// What the first hint has over the one on show.
    FirstHint {
        reason: Reason,
    },
    /// There is a better move, for which no reason can be given but its figure.
    BetterWorth {
        played: Worth,
        best: Worth,
    },
    Slip {
        /// Whose error it was.
        name: Name,
        mark: Mark,
        loss: f32,
        better: String,
        reason: Option<Reason>,
    },
    LessonTitle {
        #[cfg_attr(test, ts(type = "LessonName"))]
        lesson: &'static str,
    },
    LessonTask {
        #[cfg_attr(test, ts(type = "LessonName"))]
        lesson: &'static str,
    },
}

/// The sentences that have nothing to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Fixed {
    Opening,
    Tie,
    RollNow,
    RollFirst,
    EnterDice,
    Choose,
    Enter,
    Place,
    Confirm,
    NoPlay,
    Undone,
    Unrolled,
    Resigns,
    VoidGame,
    Practice,
    Thinking,
    NetFailed,
    HintsByChance,
    HintsByPoints,
    SecondLook,
    Solved,
    NotSolved,
    BestMove,
    CloseEnough,
    Forced,
}

impl From<Fixed> for Phrase {
    fn from(key: Fixed) -> Self {
        Self::Fixed { key }
    }
}
