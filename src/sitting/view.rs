//! All that stands around the board at one moment. The page draws it, and needs no rule to do so.

use serde::Serialize;

use super::effects::Effect;
use super::phrase::Phrase;
use super::seats::Name;
use crate::board::Mirror;
use crate::coach::Hint;
use crate::error::Result;
use crate::json::Field;
use crate::rules::{Side, Variant};

/// What has come of the messages since the last update. What has not changed is left out, and need not be drawn.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Update<'a> {
    /// To be carried out in order.
    pub effects: Vec<Effect>,
    pub view: Option<&'a View>,
    pub mirror: Option<&'a Mirror>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    pub mode: Mode,
    pub variant: Variant,
    pub match_to: u8,
    /// The near player's, and then the far one's.
    pub cards: [Card; 2],
    pub controls: Controls,
    /// Of the review, while the player waits for it.
    pub progress: Option<Progress>,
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
    Play,
    Lesson,
    Review,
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
        self.offers.push(Offer { part: button.part(), button, is_enabled });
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
}

/// Takes the place of the players where room is short.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Extra {
    Hints {
        hints: Vec<Hint>,
        shown: usize,
    },
    /// `number` counts from 1.
    Lesson {
        number: usize,
        count: usize,
    },
    Graph {
        graph: Graph,
        shown: usize,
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
    Roll,
    EnterDice,
    Undo,
    Hint,
    Confirm,
    PlayAnyway,
    Retry,
    Review,
    NextGame,
    Rematch,
    LeavePractice,
    BackToMatch,
    ShowMe,
    NextLesson,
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
    Previous,
    Forward,
    Error,
    Undo,
    Hint,
    Back,
    Roll,
    Confirm,
    Next,
    Retry,
}

impl Part {
    /// In the order in which they stand.
    pub const ALL: [Self; 10] = {
        use Part::*;
        [Previous, Forward, Error, Undo, Hint, Back, Roll, Confirm, Next, Retry]
    };

    pub fn read(field: &Field) -> Result<Self> {
        field.among(&Self::ALL)
    }
}

impl Button {
    fn part(self) -> Part {
        match self {
            Self::PreviousMove => Part::Previous,
            Self::NextMove => Part::Forward,
            Self::NextError => Part::Error,
            Self::Undo => Part::Undo,
            Self::Hint | Self::ShowMe => Part::Hint,
            Self::Review | Self::LeavePractice => Part::Back,
            Self::Roll | Self::EnterDice => Part::Roll,
            Self::Confirm | Self::PlayAnyway => Part::Confirm,
            Self::NextGame | Self::Rematch | Self::BackToMatch => Part::Next,
            Self::NextLesson | Self::Finish | Self::FromHere => Part::Next,
            Self::Retry => Part::Retry,
        }
    }
}
