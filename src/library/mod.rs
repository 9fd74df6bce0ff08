//! The matches that a player has stored, and their progress.

mod archive;
mod import;
mod journal;
mod merge;
mod played_out;
mod players;
mod record;
mod summary;

pub use archive::write_archive;
pub use import::{Device, import, to_mat};
pub use journal::{Attempt, Journal, MatchResult};
pub use played_out::DecisionId;
pub use players::{LONGEST_NAME, Name, Players, Seat};
pub use record::{MatchInfo, read_record, write_record};
pub use summary::MatchSummary;
#[cfg(test)]
pub use {import::Import, merge::*};
