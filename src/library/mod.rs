//! The player's stored matches and progress: what a stored match is, when two are the same, whose it is and what counts.
//!
//! It does no I/O. The page reads from IndexedDB, asks this module what to write, and writes that in one transaction.

mod decisions;
mod export;
mod history;
mod import;
mod journal;
pub mod my_play;
mod name_key;
mod notes;
mod played_out;
mod players;
mod publishing;
mod record;
mod store;
mod stored_analysis;
mod summary;

pub use decisions::{ReviewedDecision, Unrated, decisions_of};
pub use export::{check_file_size, to_mat, write_export};
pub use history::MatchHistory;
pub use import::{Import, check_packed_size, check_total, is_system_file, position_in};
pub use journal::{Attempt, GameCounts, Journal, JournalUpdate, MatchResult, Results, RunningScore};
pub use notes::{Note, NoteChange, Notes};
pub use played_out::DecisionId;
pub use players::{LONGEST_NAME, Name, Players, Seat};
pub use publishing::PublishedMatch;
pub use record::{MatchInfo, read_record, write_record};
pub use store::{Intent, ListEntry, Save, SaveOutcome, SaveTarget, place};
pub use stored_analysis::{Rollouts, StoredAnalysis};
#[cfg(test)]
pub use {
    import::{Merged, Owner, PositionDefaults, TextContents},
    notes::LONGEST_NOTE,
    store::{Placement, StoredMatch},
    summary::MatchSummary,
};

#[cfg(test)]
pub mod tests;
