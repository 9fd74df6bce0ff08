//! Reads and writes `.mat` text, which GNU Backgammon and most other programs and sites use.
//!
//! `transcript` parses a file into games and cells. `read` replays those as a match, with `plays` for each game's moves
//! and `result` for its end.

mod imported;
mod plays;
mod read;
mod result;
mod transcript;
mod write;

pub use imported::{Imported, Warning};
pub use transcript::is_mat;
pub use write::name_in_mat;
