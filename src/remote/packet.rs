//! What the two sides send. The order of these types' fields and variants is the protocol's version 1.

use serde::{Deserialize, Serialize};

use super::keys::{PublicKey, Room};

/// A hash of all the messages up to some point.
pub type Digest = [u8; 16];

/// All that a side has to say now. A packet replaces every earlier one, so any may be lost, repeated or late.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Packet {
    /// How many messages come before these. The sender has them all.
    pub first: u32,
    pub before: Digest,
    /// The sender's messages that the other side is not known to have. With none, the packet is a receipt.
    pub messages: Vec<Message>,
    /// The last round that the guest has asked for. The host repeats it, as a receipt.
    pub rematch_round: u32,
    /// The sender's count of chat phrases, and the last of them.
    pub phrase: Option<(u32, ChatPhrase)>,
}

/// One entry of the log that both sides keep. At any moment only one of them may add to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub kind: MessageKind,
    /// The place of `link` in the sender's hash chain.
    pub number: u16,
    pub link: [u8; 32],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MessageKind {
    /// The host offers a rematch.
    Open,
    Join {
        name: String,
    },
    /// Shows the link that the dice need, and does nothing else.
    Show,
    /// The side on turn will not double, and asks for the other's link.
    Decline,
    Double,
    Take,
    Drop,
    /// Each step's start, end and die.
    Move(Vec<[u8; 3]>),
    /// A resignation for what the opponent would score by bearing off now, without a triple.
    Resign {
        has_rolled: bool,
    },
    /// A resignation at the usual price, in a race where `Resign` would cost less than is certain or more than is possible.
    ResignRace {
        has_rolled: bool,
    },
}

impl MessageKind {
    /// Whether the sender has rolled before this message.
    pub fn follows_a_roll(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Resign { has_rolled: true } | Self::ResignRace { has_rolled: true })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EncryptedPacket {
    pub room: Room,
    pub is_from_host: bool,
    /// The guest's key says whose seat it is, and lets the host decrypt the guest's first packet.
    pub guest: PublicKey,
    pub ciphertext: Vec<u8>,
}

/// The phrases of the chat, which each reader gets in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ChatPhrase {
    Hello,
    WellPlayed,
    WhatLuck,
    BadDice,
    TakeYourTime,
    TeaIsCold,
    BackSoon,
    GoodGame,
}

#[cfg(test)]
impl ChatPhrase {
    pub const ALL: [Self; 8] = {
        use ChatPhrase::*;
        [Hello, WellPlayed, WhatLuck, BadDice, TakeYourTime, TeaIsCold, BackSoon, GoodGame]
    };
}
