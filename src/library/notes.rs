//! What is written on a match's turns: the player's notes and stars, and the comments that came with a file.

use serde::{Deserialize, Serialize};

use crate::error::{MAX_SAVE_BYTES, Result};
use crate::game::TurnId;
use crate::json::Field;

/// The most characters of a note.
pub const LONGEST_NOTE: usize = 10_000;

/// In the order of the turns, each of which has at most one note.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Notes(Vec<Note>);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Note {
    pub at: TurnId,
    /// What came with a file. It is apart from the player's own `text`, so that importing the file again changes neither.
    pub comment: String,
    pub text: String,
    pub is_starred: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum NoteChange {
    Text(String),
    Star(bool),
}

impl Notes {
    pub fn read(list: &Field) -> Result<Self> {
        let mut notes = Self::default();
        for note in list.items(MAX_SAVE_BYTES as u32)? {
            let number = |name| note.get("at").get(name).count().map(|number| number as usize);
            let at = TurnId { game: number("game")?, turn: number("turn")? };
            let text = |name| note.get(name).optional(Field::long_text).map(Option::unwrap_or_default);
            notes.put(Note {
                at,
                comment: text("comment")?,
                text: text("text")?,
                is_starred: note.get("isStarred").flag()?,
            });
        }
        Ok(notes)
    }

    pub fn from_comments(comments: &[(TurnId, String)]) -> Self {
        let mut notes = Self::default();
        comments.iter().for_each(|(at, text)| notes.add(&Note { comment: text.clone(), ..Note::blank(*at) }));
        notes
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_text_on(&self, at: TurnId) -> bool {
        self.find(at).is_ok_and(|index| !self.0[index].text.is_empty() || !self.0[index].comment.is_empty())
    }

    /// What is written on each turn: a file's comment, and under it the player's own note.
    pub fn texts(&self) -> Vec<(TurnId, String)> {
        let written = self.0.iter().map(|note| (note.at, [&*note.comment, &note.text].join("\n").trim().to_owned()));
        written.filter(|(_, text)| !text.is_empty()).collect()
    }

    pub fn starred(&self) -> Vec<TurnId> {
        self.0.iter().filter(|note| note.is_starred).map(|note| note.at).collect()
    }

    /// The note on a turn, which is blank if there is none.
    pub fn on(&self, at: TurnId) -> Note {
        self.find(at).map_or(Note::blank(at), |index| self.0[index].clone())
    }

    pub fn change(&mut self, at: TurnId, change: NoteChange) {
        self.put(match change {
            NoteChange::Text(text) => Note { text: text.trim().into(), ..self.on(at) },
            NoteChange::Star(is_starred) => Note { is_starred, ..self.on(at) },
        });
    }

    /// Adds the notes of another copy of the match. Where both have written on a turn, both texts are kept.
    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|note| self.add(note));
    }

    fn add(&mut self, new: &Note) {
        let old = self.on(new.at);
        let joined = |old: String, new: &String| match old {
            old if old.contains(new) => old,
            old if new.contains(&old) => new.clone(),
            old => old + "\n" + new,
        };
        let (comment, text) = (joined(old.comment, &new.comment), joined(old.text, &new.text));
        self.put(Note { at: new.at, comment, text, is_starred: old.is_starred || new.is_starred });
    }

    fn put(&mut self, mut note: Note) {
        for text in [&mut note.comment, &mut note.text] {
            *text = text.chars().take(LONGEST_NOTE).collect();
        }
        let index = self.find(note.at).inspect(|&index| drop(self.0.remove(index))).unwrap_or_else(|index| index);
        if note != Note::blank(note.at) {
            self.0.insert(index, note);
        }
    }

    fn find(&self, at: TurnId) -> std::result::Result<usize, usize> {
        self.0.binary_search_by_key(&at, |note| note.at)
    }
}

impl NoteChange {
    /// Whether this change leaves nothing of an earlier one on the same turn.
    pub fn replaces(&self, earlier: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(earlier)
    }
}

impl Note {
    fn blank(at: TurnId) -> Self {
        Self { at, comment: String::new(), text: String::new(), is_starred: false }
    }
}
