//! Where things stand with the friend, for the page to put into words. Each status is true whenever it is shown.

use serde::Serialize;

use crate::remote::error::RemoteError;
use crate::remote::report::{Awaits, Delivery, Purpose, Report};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClientView {
    pub channels: Vec<ChannelView>,
    /// Whether the match on the table is an earlier one of its invitation, whose rematch has begun.
    pub is_table_old: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChannelView {
    pub address: String,
    /// What keeps the match from going on. It is shown in place of any status.
    pub error: Option<RemoteError>,
    /// Missing until the match has been read from the key store.
    pub state: Option<MatchView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchView {
    /// The seed of the invitation's latest match.
    pub seed: String,
    /// The fragment of the link to send now.
    pub link: String,
    /// True until a guest has joined. The link is then the invitation.
    pub is_inviting: bool,
    /// Whether the link holds nothing that the friend waits for.
    pub is_receipt: bool,
    /// Whether the player may have to send a link, or to paste one, before the match can go on.
    pub needs_link: bool,
    pub is_by_links: bool,
    pub came_by_link: bool,
    /// Whether the relays are turned off, or all have been tried and none takes packets.
    pub has_only_links: bool,
    pub relays: Vec<RelayView>,
    /// Missing where the table says enough.
    pub status: Option<Status>,
    /// The status to show while a game's result is on the table.
    pub status_at_result: Option<Status>,
    pub row_status: RowStatus,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RelayView {
    pub url: String,
    /// Missing while this tab does not use the relay.
    pub state: Option<RelayState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RelayState {
    Connecting,
    Open,
    Unreachable,
    Limiting,
    Refusing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Status {
    AwaitsGuest,
    Unsent,
    NoRelayTakesIt,
    Sent,
    SentNotListening,
    Received,
    NotListening,
    SendLink,
    SendLinkToGetDice,
    SendLinkToGiveDice,
    SendLastLink,
    AskForLink,
    RematchOffered,
    RematchAsked,
}

/// The status of a match in the list of matches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RowStatus {
    Invited,
    PlayersTurn,
    FriendsTurn,
    FriendsTurnOnceLinkIsSent,
    Unsent,
    RematchAsked,
    RematchOffered,
    Ended,
}

/// All that a status depends on.
pub struct Circumstances<'a> {
    pub report: &'a Report,
    /// In the order of the report's relays, or empty while this tab uses none.
    pub relays: &'a [RelayState],
    pub has_error: bool,
    pub is_in_other_tab: bool,
    /// Whether the player's last message has waited long for its receipt.
    pub is_late: bool,
}

impl Circumstances<'_> {
    pub fn view(&self) -> MatchView {
        let report = self.report;
        let relay =
            |(index, url): (usize, &String)| RelayView { url: url.clone(), state: self.relays.get(index).copied() };
        MatchView {
            seed: report.seed.clone(),
            link: report.link.clone(),
            is_inviting: report.awaits == Awaits::Guest,
            is_receipt: report.awaits != Awaits::Guest && report.delivery == Delivery::Received,
            needs_link: self.needs_link(),
            is_by_links: report.is_by_links,
            came_by_link: report.came_by_link,
            has_only_links: report.is_by_links || self.cannot_send(),
            relays: report.relays.iter().enumerate().map(relay).collect(),
            status: self.status(false),
            status_at_result: self.status(true),
            row_status: self.row_status(),
        }
    }

    fn cannot_send(&self) -> bool {
        let is_useless = |state: &RelayState| matches!(state, RelayState::Unreachable | RelayState::Refusing);
        !self.is_in_other_tab && self.relays.iter().all(is_useless)
    }

    fn cannot_listen(&self) -> bool {
        !self.is_in_other_tab && self.relays.iter().all(|&state| state == RelayState::Unreachable)
    }

    fn needs_link(&self) -> bool {
        let &Report { awaits, delivery, is_by_links, came_by_link, .. } = self.report;
        match (awaits, delivery) {
            _ if self.has_error => false,
            (Awaits::Player, _) => false,
            (Awaits::Guest, _) => true,
            (_, Delivery::Received) => awaits == Awaits::Friend && is_by_links,
            (_, Delivery::Unsent) => is_by_links || came_by_link || self.cannot_send(),
            (_, Delivery::Sent) => is_by_links || came_by_link || self.is_late,
        }
    }

    fn status(&self, is_at_result: bool) -> Option<Status> {
        let &Report { awaits, delivery, purpose, is_by_links, .. } = self.report;
        Some(match (awaits, delivery) {
            (Awaits::Player, _) | (Awaits::Nothing, Delivery::Received) => return None,
            (Awaits::Guest, _) => Status::AwaitsGuest,
            (Awaits::PlayersRematch, _) => Status::RematchAsked,
            (Awaits::FriendsRematch, Delivery::Received) => Status::RematchOffered,
            (Awaits::Friend, Delivery::Received) => match purpose {
                _ if is_at_result => return None,
                _ if is_by_links => Status::AskForLink,
                _ if self.cannot_listen() => Status::NotListening,
                Some(Purpose::Turn) => Status::Received,
                _ => return None,
            },
            _ if is_by_links => match purpose {
                _ if awaits == Awaits::Nothing => Status::SendLastLink,
                Some(Purpose::AskingForDice) => Status::SendLinkToGetDice,
                Some(Purpose::GivingDice) => Status::SendLinkToGiveDice,
                _ => Status::SendLink,
            },
            (_, Delivery::Sent) if self.cannot_listen() => Status::SentNotListening,
            (_, Delivery::Sent) => Status::Sent,
            _ if self.cannot_send() => Status::NoRelayTakesIt,
            _ => Status::Unsent,
        })
    }

    fn row_status(&self) -> RowStatus {
        let is_unsent = self.report.delivery == Delivery::Unsent;
        match self.report.awaits {
            Awaits::Guest => RowStatus::Invited,
            Awaits::Player => RowStatus::PlayersTurn,
            Awaits::PlayersRematch => RowStatus::RematchAsked,
            _ if is_unsent && !self.report.is_by_links => RowStatus::Unsent,
            Awaits::Friend if is_unsent => RowStatus::FriendsTurnOnceLinkIsSent,
            Awaits::Friend => RowStatus::FriendsTurn,
            Awaits::FriendsRematch => RowStatus::RematchOffered,
            Awaits::Nothing => RowStatus::Ended,
        }
    }
}
