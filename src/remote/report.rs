//! Where things stand, for the page to show and to carry.

use serde::Serialize;

use super::RemoteMatch;
use super::letter::Word;
use super::parcel::Parcel;
use crate::rules::Phase;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    pub address: String,
    /// Of the match that the player sits at.
    pub seed: String,
    /// The fragment of the link to send now: the invitation, and then the letter.
    pub link: String,
    pub edition: u32,
    pub delivery: Delivery,
    /// Nothing, if the friend has spoken since.
    pub errand: Option<Errand>,
    pub awaits: Awaits,
    /// Those to connect to, unless `is_by_links`.
    pub relays: Vec<String>,
    pub is_by_links: bool,
    pub came_by_link: bool,
    /// The tags of the letters to this player, and of those to the friend.
    pub inbox: String,
    pub outbox: String,
}

/// What this player's last word is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Errand {
    Seat,
    Turn,
    AskingForDice,
    GivingDice,
}

/// Of this player's last word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Delivery {
    Unsent,
    /// A relay has taken it.
    Sent,
    Received,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Awaits {
    /// Nobody has joined.
    Guest,
    Player,
    Friend,
    /// The friend has asked for a rematch.
    PlayersRematch,
    /// The player has.
    FriendsRematch,
    Nothing,
}

impl RemoteMatch {
    pub fn report(&self) -> Report {
        let (own, invitation) = (&self.own, &self.ledger.invitation);
        Report {
            address: invitation.room().address(),
            seed: self.game().dice().stream.seed().into(),
            link: self.letter().unwrap_or_else(|| Parcel::Invitation(invitation.clone()).write()),
            edition: self.edition(),
            delivery: match own.sent == self.edition() {
                _ if self.is_received() => Delivery::Received,
                true => Delivery::Sent,
                false => Delivery::Unsent,
            },
            errand: self.errand(),
            awaits: self.awaits(),
            relays: own.relays.clone(),
            is_by_links: own.is_by_links || own.relays.is_empty(),
            came_by_link: own.came_by_link,
            inbox: invitation.room().topic(own.is_host),
            outbox: invitation.room().topic(!own.is_host),
        }
    }

    /// For the signatures that relays ask for. It proves nothing to the friend, and is fresh for each invitation.
    pub fn relay_key(&self) -> [u8; 32] {
        self.own.secret.derive("relay")
    }

    pub(super) fn is_received(&self) -> bool {
        self.own.received == (self.ledger.messages.len() as u32, self.own.wish)
    }

    fn errand(&self) -> Option<Errand> {
        let last = self.ledger.messages.last().filter(|_| self.ledger.last_speaker == Some(self.side()))?;
        Some(match last.word {
            Word::Open | Word::Join { .. } => Errand::Seat,
            Word::Decline => Errand::AskingForDice,
            Word::Show => Errand::GivingDice,
            _ => Errand::Turn,
        })
    }

    fn awaits(&self) -> Awaits {
        let (has_host_asked, has_guest_asked) = (self.ledger.last_game.is_some(), self.own.wish > self.ledger.round);
        match self.own.guest {
            None => Awaits::Guest,
            _ if has_host_asked || has_guest_asked => match has_host_asked == self.own.is_host {
                true => Awaits::FriendsRematch,
                false => Awaits::PlayersRematch,
            },
            _ if self.ledger.game.phase() == Phase::MatchOver => Awaits::Nothing,
            _ if self.ledger.speaker() == self.side() => Awaits::Player,
            _ => Awaits::Friend,
        }
    }
}
