//! What incoming matches add to the library. A match that is there already stays one entry, and none is deleted.

use std::collections::BTreeMap;

use serde::Serialize;

use super::incoming::{Incoming, MatchCopy};
use crate::error::Result;
use crate::library::journal::{Journal, JournalUpdate};
use crate::library::store::{ListEntry, MatchWrite, StoredMatch, new_id};

/// All that an import writes. It is written whole or not at all.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Merged {
    pub writes: Vec<MatchWrite>,
    pub journal: JournalUpdate,
    pub report: ImportReport,
    /// The match to put on the table, when the import was of a single one.
    pub opened: Option<StoredMatch>,
}

/// What the player is told of an import.
#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportReport {
    /// The matches that were new, or had gone further.
    pub added: usize,
    pub known: usize,
    /// The matches and journals that were damaged or newer.
    pub unreadable: usize,
    /// Whether an export's journal had anything new.
    pub has_progress: bool,
}

/// The copies in the library, by their seed, each with its ID.
type Copies = BTreeMap<Option<String>, Vec<(String, MatchCopy)>>;

/// A single match is stored as the file has it even if a stored copy has gone further, since the player has asked to see it.
pub fn merge(
    matches: &[Incoming],
    stored: Vec<StoredMatch>,
    is_single: bool,
    incoming_journal: &Journal,
    stored_journal: Option<&str>,
) -> Result<Merged> {
    let mut copies = Copies::new();
    // A record that cannot be read is never replaced.
    for (id, copy) in stored.into_iter().filter_map(|it| Some((it.id, MatchCopy::parse(&it.record?).ok()?))) {
        copies.entry(copy.history.options().seed.clone()).or_default().push((id, copy));
    }
    let (mut writes, mut report) = (Vec::new(), ImportReport::default());
    for incoming in matches {
        let copies = copies.entry(incoming.copy.history.options().seed.clone()).or_default();
        if !is_single && copies.iter().any(|(_, copy)| has_all_of(copy, incoming)) {
            report.known += 1;
        } else {
            writes.push(add(incoming, copies)?);
            report.added += 1;
        }
    }
    let journal = JournalUpdate::of(stored_journal, |journal| {
        report.has_progress = journal.add_all(incoming_journal);
        writes.iter().filter_map(|write| write.entry.summary.as_ref()?.result).for_each(|it| journal.add_result(it));
    });
    let opened = writes.first().filter(|_| is_single).map(|write| write.stored.clone());
    Ok(Merged { writes, journal, report, opened })
}

fn has_all_of(stored: &MatchCopy, incoming: &Incoming) -> bool {
    let MatchCopy { history, info } = &incoming.copy;
    // A copy that came as a file makes way for the player's own record of the same play.
    let makes_way = || stored.info.is_from_file && !info.is_from_file && history.continues(&stored.history);
    incoming.is_same_match(&stored.info) && stored.history.continues(history) && !makes_way()
}

/// Stores a match in place of the furthest copy that it continues, or else as a new entry.
fn add(incoming: &Incoming, copies: &mut Vec<(String, MatchCopy)>) -> Result<MatchWrite> {
    let earlier = (0..copies.len()).filter(|&index| incoming.replaces(&copies[index].1));
    let writer = new_id()?;
    let (id, record) = match earlier.max_by_key(|&index| copies[index].1.history.turns()) {
        Some(index) => {
            let (id, replaced) = copies.swap_remove(index);
            (id, incoming.record_in_place_of(&replaced.info)?)
        }
        None => (writer.clone(), incoming.record.clone()),
    };
    copies.push((id.clone(), MatchCopy::parse(&record)?));
    let entry = ListEntry::of(id.clone(), &record);
    Ok(MatchWrite { stored: StoredMatch { id, writer, sequence: 0, record: Some(record) }, entry })
}
