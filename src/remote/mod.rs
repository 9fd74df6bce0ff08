//! Play between two devices. It turns a player's actions into sealed letters, and checks the friend's against the rules.
//! It knows no network: the page carries the letters, through relays or as links. See docs/remote.md.

mod invitation;
mod keys;
mod ledger;
mod letter;
mod parcel;
mod reading;
mod relays;
mod remote_match;
mod report;
mod trouble;

pub use invitation::Choices;
pub use keys::Secret;
pub use letter::Saying;
pub use parcel::inspect;
pub use reading::Way;
pub use relays::read_relays;
pub use remote_match::RemoteMatch;
pub use trouble::Trouble;
#[cfg(test)]
pub use {parcel::Contents, reading::Arrival, report::Report};

#[cfg(test)]
mod tests;
