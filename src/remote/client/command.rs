//! What the page tells the client, and what the client asks of the page.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::status::ClientView;
use crate::remote::error::RemoteError;
use crate::remote::packet::ChatPhrase;
use crate::remote::report::Awaits;

/// Names one WebSocket. No number is used twice, so a late event from a socket that was dropped is ignored.
pub type SocketId = u32;

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Input {
    /// Another match is on the table. It has an address if it is a remote one.
    InPlay {
        address: Option<String>,
    },
    /// The invitations to listen for besides the one in play.
    Watch {
        addresses: Vec<String>,
    },
    /// Keeps an invitation's channel open until its match is on the table.
    Open {
        address: String,
    },
    /// The last stored match of this invitation has been deleted.
    Forget {
        address: String,
    },
    /// The app has saved the match on the table.
    TableSaved,
    /// The app's answer to `Command::Hear`.
    Heard {
        is_same_match: bool,
    },
    /// The player has pressed Rematch.
    Rematch,
    /// The transaction in which `begin_commit` was to be called has ended.
    Committed {
        address: String,
        is_ok: bool,
    },
    SocketOpened {
        socket: SocketId,
    },
    SocketClosed {
        socket: SocketId,
    },
    Frame {
        socket: SocketId,
        text: String,
    },
    /// The page has carried out `Command::Publish`, and the event has this id.
    Published {
        sockets: Vec<SocketId>,
        id: String,
    },
    Tab {
        address: String,
        news: TabNews,
    },
    Visibility {
        is_hidden: bool,
    },
    /// The device has gone online or offline.
    NetworkChanged,
    /// The player is leaving the page, which the browser may yet bring back.
    PageHide,
    /// The element has been removed.
    Close,
    /// The time that `wake_at` gave has come.
    Tick,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Command {
    Connect {
        socket: SocketId,
        url: String,
    },
    Disconnect {
        socket: SocketId,
    },
    Send {
        socket: SocketId,
        text: String,
    },
    /// Signs one event, which takes a slow phone a while, and sends it on all these sockets.
    Publish {
        sockets: Vec<SocketId>,
        event: UnsignedEvent,
    },
    /// Calls `begin_commit` with this change, in a transaction of the key store. One commit runs at a time.
    Commit {
        address: String,
        change: Change,
    },
    TellTabs {
        address: String,
        news: TabNews,
    },
    /// Brings the match on the table up to this record.
    Hear {
        record: String,
    },
    /// Puts the latest match of this invitation on the table.
    OpenMatch {
        address: String,
    },
    Show {
        view: ClientView,
    },
    ShowError {
        error: RemoteError,
    },
    ShowPhrase {
        phrase: ChatPhrase,
    },
    /// A match has moved on, or has been read for the first time, in which case there is no `awaited_before`.
    Announce {
        address: String,
        seed: String,
        awaits: Awaits,
        awaited_before: Option<Awaits>,
        is_in_other_tab: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct UnsignedEvent {
    pub kind: u16,
    pub topic: String,
    pub content: String,
    /// The key to sign with, in hex.
    pub key: String,
}

/// A change to a stored `RemoteMatch`. Each one first takes in what the table and other tabs have done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Change {
    Refresh,
    /// `relay` is the URL of the relay that delivered the text. Without one, the text is a link.
    Receive {
        text: String,
        relay: Option<String>,
    },
    Say {
        phrase: ChatPhrase,
    },
    AskForRematch,
    SetByLinks {
        is_by_links: bool,
    },
    NoteSent {
        revision: u32,
    },
}

/// What one tab tells the others about an invitation. Every link from a messenger opens one more tab, and only the last
/// to be looked at should use the relays and alert the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum TabNews {
    /// The tab has written to the key store.
    Changed,
    /// The tab is in view, and takes over the relays.
    Taken,
    /// The tab is closing.
    Left,
}

/// The time of the input in hand, and the commands that the page has yet to carry out.
#[derive(Default)]
pub struct Context {
    /// In milliseconds.
    pub now: f64,
    pub commands: VecDeque<Command>,
    last_socket: SocketId,
}

impl Context {
    pub fn push(&mut self, command: Command) {
        self.commands.push_back(command);
    }

    pub fn connect(&mut self, url: &str) -> SocketId {
        self.last_socket = self.last_socket.wrapping_add(1);
        self.push(Command::Connect { socket: self.last_socket, url: url.into() });
        self.last_socket
    }
}
