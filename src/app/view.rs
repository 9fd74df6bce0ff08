//! All that stands around the board at one moment. The page draws it, and needs no rule to do so.

use serde::Serialize;

use super::effects::Effect;
use super::phrase::Phrase;
use super::review::{Bookmark, Details};
use crate::board::BoardLabels;
use crate::coach::Hint;
use crate::error::Result;
use crate::json::Field;
use crate::library::Name;
use crate::rules::{CubeAction, Side, Variant};

/// What has come of the messages since the last update. What has not changed is left out, and need not be drawn.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Update<'a> {
    /// To be carried out in order.
    pub effects: Vec<Effect>,
    pub view: Option<&'a View>,
    pub labels: Option<&'a BoardLabels>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    pub mode: Mode,
    pub caption: Caption,
    /// Whether the element is there for this alone, with no menu and no match to go back to.
    pub is_alone: bool,
    /// The post's name for a match with a distant friend. It is empty if that has come as a file.
    pub address: Option<String>,
    pub variant: Variant,
    pub match_to: u8,
    pub is_crawford: bool,
    /// The near player's, and then the far one's.
    pub cards: [Card; 2],
    pub controls: Controls,
    /// Of the review, while the player waits for it.
    pub progress: Option<Progress>,
    /// Both are of a review that is being stepped through.
    pub bookmark: Option<Bookmark>,
    pub details: Option<Details>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    /// From 0 to 1.
    pub share: f32,
    pub has_failed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mode {
    Welcome,
    Play,
    Lesson,
    Quiz,
    Review,
    Diagram,
    Editor,
}

/// What stands beside the game's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Caption {
    Match,
    Guided,
    Practice,
    Lesson,
    Problem,
    Review,
    Editor,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    pub side: Side,
    pub name: Name,
    pub pips: u16,
    pub score: u32,
    pub is_on_turn: bool,
}

/// What the panel says and offers.
#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Controls {
    pub headline: Option<Phrase>,
    /// Stands beside the headline, in small.
    pub aside: Option<Phrase>,
    pub detail: Option<Phrase>,
    pub is_warning: bool,
    pub offers: Vec<Offer>,
    pub extra: Option<Extra>,
}

impl Controls {
    pub fn offer(&mut self, button: Button, is_enabled: bool) {
        self.offers.push(Offer { part: button.part(), button, is_enabled, is_by_status: false });
    }

    /// For a button that comes and goes, and so must not stand where a finger goes from habit.
    pub fn offer_by_status(&mut self, button: Button, is_enabled: bool) {
        self.offers.push(Offer { part: button.part(), button, is_enabled, is_by_status: true });
    }

    pub fn offer_cube_actions(&mut self, is_offered: bool, is_enabled: bool) {
        let buttons = if is_offered { [Button::Drop, Button::Take] } else { [Button::Double, Button::NoDouble] };
        buttons.into_iter().for_each(|button| self.offer(button, is_enabled));
    }

    pub fn warn(&mut self, warning: Phrase) {
        self.detail = Some(warning);
        self.is_warning = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub part: Part,
    pub button: Button,
    pub is_enabled: bool,
    /// Whether it stands by the status, and not in the row of buttons.
    pub is_by_status: bool,
}

/// Takes the place of the players where room is short.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Extra {
    Welcome,
    Hints {
        hints: Vec<Hint>,
        shown: usize,
    },
    /// What is going on in place of the match, and the way back to it.
    Banner {
        text: Phrase,
    },
    /// Over so many steps of a review.
    Slider {
        graph: Option<Graph>,
        shown: usize,
        count: usize,
    },
}

/// One player's chance of winning, move by move.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Graph {
    pub name: Name,
    pub chances: Vec<f32>,
    /// The indices of the moves that were errors.
    pub errors: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Button {
    Learn,
    Choose,
    Play,
    Roll,
    EnterDice,
    Undo,
    /// Takes back a roll of real dice.
    UndoRoll,
    Hint,
    Chat,
    Confirm,
    PlayAnyway,
    Double,
    NoDouble,
    Take,
    Drop,
    PlayOut,
    Stop,
    Retry,
    Review,
    NextGame,
    Rematch,
    LeavePractice,
    BackToReview,
    Check,
    Again,
    PlayOn,
    Result,
    PastResult,
    NextProblem,
    ShowMe,
    NextLesson,
    FirstGame,
    Finish,
    PreviousMove,
    NextMove,
    NextError,
    FromHere,
}

/// A place for a button, by which keys and a host's styles know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Part {
    Learn,
    Choose,
    Previous,
    Forward,
    Error,
    Race,
    Double,
    Drop,
    Undo,
    Hint,
    Chat,
    Back,
    Play,
    Roll,
    Confirm,
    Take,
    Next,
    Stop,
    Retry,
}

impl Part {
    /// In the order in which they stand.
    pub const ALL: [Self; 19] = {
        use Part::*;
        [
            Learn, Choose, Previous, Forward, Error, Race, Drop, Undo, Hint, Chat, Double, Back, Play, Roll, Confirm,
            Take, Next, Stop, Retry,
        ]
    };

    pub fn read(field: &Field) -> Result<Self> {
        field.among(&Self::ALL)
    }
}

impl Button {
    pub fn cube_action(self) -> Option<CubeAction> {
        match self {
            Self::NoDouble => Some(CubeAction::NoDouble),
            Self::Double => Some(CubeAction::Double),
            Self::Take => Some(CubeAction::Take),
            Self::Drop => Some(CubeAction::Drop),
            _ => None,
        }
    }

    fn part(self) -> Part {
        match self {
            Self::Learn => Part::Learn,
            Self::Choose => Part::Choose,
            Self::Play => Part::Play,
            Self::PreviousMove => Part::Previous,
            Self::NextMove => Part::Forward,
            Self::NextError => Part::Error,
            Self::Undo | Self::UndoRoll | Self::Again => Part::Undo,
            Self::Hint | Self::ShowMe => Part::Hint,
            Self::Review | Self::LeavePractice | Self::PastResult => Part::Back,
            Self::Roll | Self::EnterDice | Self::NoDouble => Part::Roll,
            Self::Chat => Part::Chat,
            Self::Double => Part::Double,
            Self::Take => Part::Take,
            Self::Drop => Part::Drop,
            Self::Confirm | Self::PlayAnyway | Self::Check => Part::Confirm,
            Self::NextGame | Self::Rematch | Self::BackToReview => Part::Next,
            Self::PlayOn | Self::Result | Self::NextProblem => Part::Next,
            Self::NextLesson | Self::FirstGame | Self::Finish | Self::FromHere => Part::Next,
            Self::PlayOut => Part::Race,
            Self::Stop => Part::Stop,
            Self::Retry => Part::Retry,
        }
    }
}
