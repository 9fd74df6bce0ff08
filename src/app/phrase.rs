//! All that the app has to say, as data. The page puts it into the player's language.

use serde::Serialize;

use super::talk::Remark;
use crate::coach::{Evaluation, Mark, Reason};
use crate::library::{Name, Unrated};
use crate::rules::{CubeAction, Dice, Die, Ending, Meeting, Point, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Phrase {
    Fixed {
        key: Fixed,
    },
    /// The opening throw: White's die and Black's.
    Opened {
        dice: [Die; 2],
    },
    /// Who the next match is against. With no name, a friend at the same table.
    Against {
        opponent: Option<Name>,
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
        dice: Option<Dice>,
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
    /// `value` is what the cube is turned to.
    Cubed {
        name: Name,
        action: CubeAction,
        value: u8,
    },
    TakeOrDrop {
        value: u8,
    },
    Refused {
        reason: Refusal,
    },
    /// A move or a cube action. The text of a pass is empty.
    Move {
        text: String,
    },
    Wins {
        name: Name,
        is_match: bool,
    },
    Won {
        name: Name,
        points: u8,
    },
    Scored {
        ending: Ending,
        points: u8,
    },
    Evaluation {
        evaluation: Evaluation,
    },
    ThisMove {
        reason: Reason,
    },
    /// What a hint has over the next one, whose move is `other`.
    Compared {
        reason: Reason,
        other: String,
    },
    BetterMove {
        reason: Reason,
    },
    /// What the first hint, whose move is `first`, has over the one on show.
    FirstHint {
        reason: Reason,
        first: String,
    },
    /// There is a better move, for which no reason can be given but its figure.
    BetterWorth {
        played: Evaluation,
        best: Evaluation,
    },
    Error {
        /// Whose error it was.
        name: Name,
        mark: Mark,
        loss: f32,
        better: String,
        reason: Option<Reason>,
    },
    Unrated {
        reason: Unrated,
    },
    Best {
        text: String,
        reason: Option<Reason>,
    },
    /// The answer that a quiz's author has given, which need not be the best.
    Authors {
        text: String,
    },
    Marked {
        mark: Mark,
        loss: f32,
    },
    Remark {
        remark: Remark,
    },
    Daily {
        streak: u32,
    },
    /// A drill of errors from "My play", and how many are still to come.
    Drill {
        left: usize,
    },
    Mistakes {
        left: usize,
    },
    /// `number` counts from 1.
    LessonNumber {
        number: usize,
        count: usize,
    },
    /// How far each side has to go, in a lesson about the race.
    Race {
        own: u16,
        other: u16,
    },
    /// A diagram's answer to its cube decision.
    CubeAnswer {
        action: CubeAction,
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
    Welcome,
    InviteNext,
    Opening,
    Tie,
    AwaitsFriend,
    PlayedElsewhere,
    RollNow,
    RollOrDouble,
    RollFirst,
    EnterDice,
    Choose,
    Enter,
    Place,
    PickOne,
    GuideChoose,
    GuidePlace,
    GuideEnter,
    GuideRunner,
    GuideBearOff,
    Confirm,
    NoPlay,
    PlayingOut,
    Undone,
    Unrolled,
    Resigns,
    OfferWaits,
    OfferRefused,
    VoidGame,
    Practice,
    PracticeTask,
    DailyTask,
    AuthorsTask,
    AuthorsAnswer,
    NotTheAnswer,
    DoubleTask,
    TakeTask,
    /// As `TakeTask`, for a reader who is not the player.
    TakeOrDrop,
    NotThatAction,
    MistakeTask,
    NotBest,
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

impl Phrase {
    pub fn fixed(&self) -> Option<Fixed> {
        if let Self::Fixed { key } = *self { Some(key) } else { None }
    }
}

impl From<Fixed> for Phrase {
    fn from(key: Fixed) -> Self {
        Self::Fixed { key }
    }
}
