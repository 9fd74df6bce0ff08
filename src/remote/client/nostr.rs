//! The frames of Nostr (NIP-01) that the client sends and reads.

use serde_json::{Value, json};

/// A regular kind, which relays store, and which no NIP has taken.
pub const KIND: u16 = 6565;
const SUBSCRIPTION: &str = "letters";
/// How many stored events to ask for. The newest packet is enough, but others may have written under the same tag.
const HISTORY: usize = 50;
/// In bytes, and far more than an event with a packet in it.
const LARGEST_FRAME: usize = 70_000;

pub struct Event {
    pub id: String,
    pub content: String,
    pub created_at: f64,
}

/// A relay's answer to an event that was published.
pub struct Reply {
    pub id: String,
    pub is_accepted: bool,
    pub is_rate_limited: bool,
}

pub enum Frame {
    Event(Event),
    /// The relay has delivered all the events that it had stored.
    EndOfStored,
    /// The relay has ended the subscription.
    Closed,
    Reply(Reply),
}

pub fn subscription(topic: &str) -> String {
    json!(["REQ", SUBSCRIPTION, { "kinds": [KIND], "#t": [topic], "limit": HISTORY }]).to_string()
}

/// Returns `None` for a frame that is malformed, or of no use here.
pub fn read_frame(text: &str) -> Option<Frame> {
    if text.len() > LARGEST_FRAME {
        return None;
    }
    let frame: Value = serde_json::from_str(text).ok()?;
    let body = &frame[2];
    match (frame[0].as_str()?, frame[1].as_str()?) {
        ("OK", id) => Some(Frame::Reply(Reply {
            id: id.into(),
            is_accepted: body.as_bool() == Some(true),
            is_rate_limited: frame[3].as_str().is_some_and(|reason| reason.starts_with("rate-limited")),
        })),
        ("EVENT", SUBSCRIPTION) => Some(Frame::Event(Event {
            id: body["id"].as_str()?.into(),
            content: body["content"].as_str()?.into(),
            created_at: body["created_at"].as_f64()?,
        })),
        ("EOSE", SUBSCRIPTION) => Some(Frame::EndOfStored),
        ("CLOSED", SUBSCRIPTION) => Some(Frame::Closed),
        _ => None,
    }
}
