//! The player's own errors, which come back as problems.

use serde::Serialize;

use super::{Entry, Journal, put};
use crate::bot::Question;
use crate::coach::{Day, read_question};
use crate::error::Result;
use crate::json::Field;
use crate::rules::Variant;

/// The days until it comes back: after a wrong answer, after a right one, and after a second. A third solves it.
const INTERVALS: [Day; 3] = [1, 3, 7];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mistake {
    question: Question,
    /// When its match was played.
    found: f64,
    due: Day,
    tries: u32,
    /// The right answers since the last wrong one.
    run: u8,
}

impl Mistake {
    fn is_open_in(&self, variant: Variant) -> bool {
        self.question.variant == variant && usize::from(self.run) < INTERVALS.len()
    }
}

impl Entry for Mistake {
    const MOST: usize = 300;

    fn read(mistake: &Field) -> Result<Self> {
        Ok(Self {
            question: read_question(&mistake.get("question"))?,
            found: mistake.get("found").number()?,
            due: mistake.get("due").count()?,
            tries: mistake.get("tries").count()?,
            run: mistake.get("run").byte(0..=u8::MAX)?,
        })
    }

    fn is_about_the_same(&self, other: &Self) -> bool {
        self.question == other.question
    }

    fn progress(&self) -> u32 {
        self.tries
    }

    fn time(&self) -> f64 {
        self.found
    }
}

impl Journal {
    pub fn note_mistake(&mut self, question: Question, found: f64) {
        self.is_changed |= put(&mut self.mistakes, Mistake { question, found, due: 0, tries: 0, run: 0 });
    }

    pub fn note_answer(&mut self, question: &Question, today: Day, is_right: bool) {
        let Some(mistake) = self.mistakes.iter_mut().find(|mistake| mistake.question == *question) else { return };
        mistake.run = if is_right { mistake.run.saturating_add(1) } else { 0 };
        mistake.tries = mistake.tries.saturating_add(1);
        mistake.due = today.saturating_add(INTERVALS.get(usize::from(mistake.run)).copied().unwrap_or(0));
        self.is_changed = true;
    }

    /// One that has come back goes before any that is new, and the newest of those first.
    pub fn next_mistake(&self, variant: Variant, today: Day) -> Option<Question> {
        let due = self.mistakes.iter().filter(|mistake| mistake.is_open_in(variant) && mistake.due <= today);
        due.max_by_key(|mistake| mistake.due).map(|mistake| mistake.question)
    }

    /// How many are not yet solved, and due by `day`.
    pub fn mistakes_due(&self, variant: Variant, day: Day) -> usize {
        self.mistakes.iter().filter(|mistake| mistake.is_open_in(variant) && mistake.due <= day).count()
    }
}
