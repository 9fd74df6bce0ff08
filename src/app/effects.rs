//! What the app asks the page to do, since it can do nothing outside itself.

use serde::Serialize;

use super::phrase::Phrase;
use super::reports::MatchSetup;
use crate::coach::Request;
use crate::library::Attempt;
use crate::library::Name;
use crate::rules::Variant;

/// Tells apart the matches of one app.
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
        /// Whether all tabs play the one match, so that none goes on in a copy. The post is to hear of it.
        #[serde(rename = "isShared")]
        is_shared: bool,
    },
    /// The player wants a rematch with a distant friend.
    Rematch,
    /// Rewrites a stored match, which may no longer be the one in play.
    Amend {
        key: Key,
        record: String,
    },
    /// Has the stored journal taken in, and then written again.
    SaveJournal,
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
    /// The same, of a reader's answer to an author's quiz.
    Answer {
        reply: Reply,
    },
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reply {
    pub text: String,
    pub best: String,
    pub loss: f32,
    pub correct: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Sound {
    Dice,
    Checker,
    Hit,
    /// Of a game that no person has won.
    Ending,
    Win,
    Mars,
    Match,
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
    /// Whether to take back a second roll in a row, with the turn that it was played in.
    UndoTurn,
    Ending,
    NewMatch,
    Invite {
        rules: MatchSetup,
    },
    /// Phrases for a distant friend, and how the turns travel.
    Chat,
    /// Whether to leave a match that is under way, or that storage has refused.
    Leave,
    /// Whether to drop what has been changed in the editor.
    DiscardEdits,
    /// How the problem of the day went, to share.
    Daily {
        attempt: Attempt,
        streak: u32,
    },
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
    Cube,
    GameOver,
    MatchOver,
}

#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    tickets: Ticket,
    /// Nobody has touched the game, so it stores nothing and says nothing.
    is_unattended: bool,
    held_save: Option<Effect>,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        match effect {
            Effect::Save { .. } if self.is_unattended => self.held_save = Some(effect),
            Effect::Say { .. } if self.is_unattended => {}
            // A screen reader may drop or reorder announcements that come together.
            Effect::Say { phrases } => {
                match self.effects.iter_mut().find(|earlier| matches!(earlier, Effect::Say { .. })) {
                    Some(Effect::Say { phrases: earlier }) => earlier.extend(phrases),
                    _ => self.effects.push(Effect::Say { phrases }),
                }
            }
            _ => self.effects.push(effect),
        }
    }

    pub fn set_attended(&mut self, is_attended: bool) {
        self.is_unattended = !is_attended;
        self.effects.extend(self.held_save.take_if(|_| is_attended));
    }

    pub fn say(&mut self, phrases: impl Into<Vec<Phrase>>) {
        self.push(Effect::Say { phrases: phrases.into() });
    }

    pub fn open(&mut self, dialog: Prompted) {
        self.push(Effect::Open { dialog });
    }

    pub fn ask(&mut self, request: Request) -> Ticket {
        self.tickets = self.tickets.wrapping_add(1);
        self.push(Effect::Ask { ticket: self.tickets, variant: request.variant(), request });
        self.tickets
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        self.push(Effect::Cancel { ticket });
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
