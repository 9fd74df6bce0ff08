//! What the sitting asks the page to do, since it can do nothing outside itself.

use serde::Serialize;

use super::phrase::Phrase;
use super::seats::Name;
use crate::coach::Request;
use crate::rules::Variant;

/// Tells apart the matches of one sitting.
pub type Key = u32;
/// Ties an answer to its request.
pub type Ticket = u32;

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Effect {
    /// Stores a match as the one to resume.
    Save {
        key: Key,
        record: String,
    },
    /// Rewrites a stored match, which may no longer be the one in play.
    Amend {
        key: Key,
        record: String,
    },
    /// The match has made way for another. One that had not begun is not worth keeping.
    Leave {
        key: Key,
        #[serde(rename = "isKept")]
        is_kept: bool,
    },
    /// The opponent will soon be needed.
    Prepare {
        variant: Variant,
    },
    Ask {
        ticket: Ticket,
        variant: Variant,
        #[cfg_attr(test, ts(type = "unknown"))]
        request: Request,
    },
    Cancel {
        ticket: Ticket,
    },
    Sound {
        sound: Sound,
    },
    /// For screen readers.
    Say {
        phrases: Vec<Phrase>,
    },
    Open {
        dialog: Prompted,
    },
    CloseDialogs,
    /// For the page around the element.
    Tell {
        news: News,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Sound {
    Dice,
    Checker,
    Hit,
    Ending,
    Refusal,
}

/// The dialogs that come up because of the play.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Prompted {
    EnterDice {
        name: Name,
    },
    Ending,
    /// Whether to leave a match that is under way.
    Leave,
    Progress,
    /// It takes the place of the progress.
    Summary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum News {
    Roll,
    Move,
    GameOver,
    MatchOver,
}

#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    tickets: Ticket,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn say(&mut self, phrases: impl Into<Vec<Phrase>>) {
        self.push(Effect::Say { phrases: phrases.into() });
    }

    pub fn open(&mut self, dialog: Prompted) {
        self.push(Effect::Open { dialog });
    }

    pub fn ask(&mut self, request: Request) -> Ticket {
        self.tickets = self.tickets.wrapping_add(1);
        self.push(Effect::Ask { ticket: self.tickets, variant: request.question().variant, request });
        self.tickets
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        self.push(Effect::Cancel { ticket });
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
