//! A match to and from `.mat` text, which GNU Backgammon and most other programs and sites use.

mod read;
mod write;

pub use read::{Imported, Warning};
