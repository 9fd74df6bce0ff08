//! What the player has achieved, apart from any one match: lessons, results, daily problems and mistakes to work on.
//!
//! Two copies of it always merge, so neither a second tab nor an imported file can take anything away.

mod days;
mod ladder;
mod mistakes;

pub use days::Attempt;
pub use ladder::MatchResult;
pub use mistakes::Mistake;
use serde::Serialize;

use crate::error::{MAX_SAVE_BYTES, Result};
use crate::game::{check_version, parse_save};
use crate::json::{Field, to_text};

const VERSION: u8 = 1;

#[derive(Debug, Serialize)]
pub struct Journal {
    version: u8,
    /// The names of those that are finished.
    lessons: Vec<String>,
    results: Vec<MatchResult>,
    days: Vec<Attempt>,
    mistakes: Vec<Mistake>,
    #[serde(skip)]
    is_changed: bool,
}

/// A line of the journal.
trait Entry: Sized {
    /// How many are kept. The earliest make way.
    const MOST: usize = usize::MAX;

    fn read(entry: &Field) -> Result<Self>;

    fn is_about_the_same(&self, other: &Self) -> bool;

    /// Of two about the same thing, the one that has got further stands.
    fn progress(&self) -> u32 {
        0
    }

    /// Entries are kept in this order.
    fn time(&self) -> f64 {
        0.0
    }
}

impl Default for Journal {
    fn default() -> Self {
        let (lessons, results, days, mistakes) = Default::default();
        Self { version: VERSION, lessons, results, days, mistakes, is_changed: false }
    }
}

impl Journal {
    pub fn text(&self) -> String {
        to_text(self)
    }

    /// Takes in another copy, whole or not at all. Gives whether that added anything.
    pub fn merge(&mut self, text: &str) -> Result<bool> {
        let other = parse_save(text)?;
        check_version(&other, VERSION)?;
        let (lessons, results) = (read_all(&other, "lessons")?, read_all(&other, "results")?);
        let (days, mistakes) = (read_all(&other, "days")?, read_all(&other, "mistakes")?);
        Ok(put_all(&mut self.lessons, lessons)
            | put_all(&mut self.results, results)
            | put_all(&mut self.days, days)
            | put_all(&mut self.mistakes, mistakes))
    }

    /// As [`merge`](Self::merge), for a copy that storage does not have.
    pub fn import(&mut self, text: &str) -> Result<bool> {
        self.merge(text).inspect(|has_added| self.is_changed |= has_added)
    }

    /// Whether it is to be stored again.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.is_changed)
    }

    pub fn has_learnt(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|finished| finished == lesson)
    }

    pub fn note_lesson(&mut self, lesson: String) {
        self.is_changed |= put(&mut self.lessons, lesson);
    }
}

impl Entry for String {
    fn read(entry: &Field) -> Result<Self> {
        entry.text()
    }

    fn is_about_the_same(&self, other: &Self) -> bool {
        self == other
    }
}

fn read_all<T: Entry>(journal: &Field, name: &'static str) -> Result<Vec<T>> {
    /// A lifetime's, and few enough to merge at once.
    const MOST_ENTRIES: u32 = (MAX_SAVE_BYTES / 200) as u32;
    journal.require(name)?.items(MOST_ENTRIES)?.iter().map(T::read).collect()
}

fn put_all<T: Entry>(list: &mut Vec<T>, entries: Vec<T>) -> bool {
    entries.into_iter().fold(false, |has_changed, entry| put(list, entry) | has_changed)
}

/// Gives whether that changed the list.
fn put<T: Entry>(list: &mut Vec<T>, entry: T) -> bool {
    if let Some(known) = list.iter_mut().find(|known| known.is_about_the_same(&entry)) {
        let is_further = entry.progress() > known.progress();
        if is_further {
            *known = entry;
        }
        return is_further;
    }
    let place = list.partition_point(|known| known.time() <= entry.time());
    list.insert(place, entry);
    let overflows = list.len() > T::MOST;
    if overflows {
        list.remove(0);
    }
    !(overflows && place == 0)
}

#[cfg(test)]
mod tests;
