//! What a file adds to the matches of a device.

use serde::Serialize;

use super::Journal;
use super::archive::VERSION;
use super::record::{FIELD, MatchInfo, read_info, read_record};
use crate::error::{MAX_SAVE_BYTES, Result};
use crate::formats::name_in_mat;
use crate::game::{Lineage, check_version, parse_save};
use crate::json::Field;
use crate::rules::BySide;

/// What taking in an archive comes to.
#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Merger {
    pub additions: Vec<Addition>,
    /// How many of its matches are here already, and how many are damaged or newer.
    pub known: usize,
    pub unreadable: usize,
    /// Whether it has added to the journal.
    pub has_progress: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Addition {
    pub record: String,
    /// The index of the stored match that it goes on from, and takes the place of.
    pub replaces: Option<usize>,
}

pub struct Entry {
    lineage: Lineage,
    /// A bare save has none.
    pub info: Option<MatchInfo>,
    /// The players that a file names, where its moves alone do not tell it from another match.
    names: Option<BySide<String>>,
}

impl Entry {
    pub fn of(save: &Field) -> Result<Self> {
        Ok(Self { lineage: Lineage::of(save)?, info: save.get(FIELD).optional(read_info)?, names: None })
    }

    pub fn played_by(self, names: &BySide<String>) -> Self {
        Self { names: Some(comparable(names)), ..self }
    }

    fn is_from_file(&self) -> bool {
        self.info.as_ref().is_none_or(|info| info.is_from_file)
    }

    /// Whether it is the same match as `earlier`, and has gone at least as far.
    pub fn covers(&self, earlier: &Self) -> bool {
        let started = |entry: &Self| entry.info.as_ref().map(|info| info.started);
        let has_same_players =
            self.names.is_none() || self.names == earlier.info.as_ref().map(|info| comparable(&info.players.names));
        has_same_players
            && self.lineage.covers(&earlier.lineage)
            && (self.info.is_none() || started(self) == started(earlier))
    }
}

/// Names as they come back from an exported file, or from one whose spaces were squeezed.
fn comparable(names: &BySide<String>) -> BySide<String> {
    BySide::from_fn(|side| name_in_mat(&names[side].split_whitespace().collect::<Vec<_>>().join(" "), side))
}

/// The stored matches, each under its index. Those that cannot be read are never replaced.
pub struct Stored(Vec<(usize, Entry)>);

impl Stored {
    pub fn read(records: &[String]) -> Self {
        let entry = |(index, record): (usize, &String)| Some((index, Entry::of(&parse_save(record).ok()?).ok()?));
        Self(records.iter().enumerate().filter_map(entry).collect())
    }

    /// Takes out the furthest of those that `later` covers.
    pub fn take_covered_by(&mut self, later: &Entry) -> Option<(usize, Entry)> {
        let covered = self.0.iter().enumerate().filter(|(_, (_, entry))| later.covers(entry));
        let (place, _) = covered.max_by_key(|(_, (_, entry))| entry.lineage.turns())?;
        Some(self.0.swap_remove(place))
    }

    pub fn merge(mut self, archive: &Field, journal: &mut Journal) -> Result<Merger> {
        let records =
            check_version(archive, VERSION).and_then(|()| archive.require("matches")?.items(MAX_SAVE_BYTES as u32));
        let (mut merger, mut added) = (Merger::default(), Vec::new());
        for record in records.map_err(|error| error.in_save(None))? {
            let Ok((record, entry)) = record.long_text().and_then(checked) else {
                merger.unreadable += 1;
                continue;
            };
            // A copy that came as a file of its own makes way for the player's own record of the same play.
            let is_as_good = |stored: &Entry| {
                stored.covers(&entry) && !(stored.is_from_file() && !entry.is_from_file() && entry.covers(stored))
            };
            if self.0.iter().map(|(_, stored)| stored).chain(&added).any(is_as_good) {
                merger.known += 1;
            } else {
                merger
                    .additions
                    .push(Addition { record, replaces: self.take_covered_by(&entry).map(|(index, _)| index) });
                added.push(entry);
            }
        }
        match archive.get("journal").optional(|text| journal.import(&text.long_text()?)) {
            Ok(has_added) => merger.has_progress = has_added == Some(true),
            Err(_) => merger.unreadable += 1,
        }
        Ok(merger)
    }
}

fn checked(record: String) -> Result<(String, Entry)> {
    let save = parse_save(&record)?;
    save.require(FIELD).and_then(|_| read_record(&save, 0.0))?;
    Ok((record, Entry::of(&save)?))
}
