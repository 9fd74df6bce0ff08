//! All the matches of a device, as one file.
//!
//! The file is `{ "format": "shesh-besh-matches", "version": 1, "matches": [...], "journal": "..." }`. Each is the
//! text that was stored, so that one which this version cannot read is still carried whole.

use serde::Serialize;

use super::journal::Journal;
use crate::json::{Field, to_text};

const FORMAT: &str = "shesh-besh-matches";
pub const VERSION: u8 = 1;

#[derive(Serialize)]
struct Written<'a> {
    format: &'static str,
    version: u8,
    matches: &'a [String],
    journal: String,
}

pub fn write_archive(matches: &[String], journal: &Journal) -> String {
    to_text(&Written { format: FORMAT, version: VERSION, matches, journal: journal.text() })
}

pub fn is_archive(file: &Field) -> bool {
    file.get("format").one_of(&[FORMAT]).is_ok()
}
