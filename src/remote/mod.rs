//! Play between two devices. `RemoteMatch` turns a player's actions into encrypted packets, and checks the friend's against
//! the rules. `Client` decides when the page stores and sends them, through relays or as links. See docs/remote.md.

mod client;
mod error;
mod invitation;
mod keys;
mod message_log;
mod packet;
mod payload;
mod receiving;
mod relay_urls;
mod remote_match;
mod report;

pub use client::Client;
#[cfg(test)]
pub use client::{Change, Command, Input};
pub use error::RemoteError;
pub use invitation::Choices;
pub use keys::Secret;
pub use payload::inspect;
pub use relay_urls::read_relays;
pub use remote_match::RemoteMatch;
#[cfg(test)]
pub use {packet::ChatPhrase, payload::LinkInfo};

#[cfg(test)]
mod tests;
