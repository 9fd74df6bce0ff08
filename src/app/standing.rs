//! What the journal comes to, for the dialogs that show it.

use serde::Serialize;

use super::{App, guidance};
use crate::bot::Level;
use crate::coach::{Day, Lesson, Series};
use crate::library::Attempt;
use crate::rules::Variant;

/// A game's lessons, in their order.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Course {
    pub rules: Vec<Chapter>,
    pub has_played_guided: bool,
    pub playing_well: Vec<Chapter>,
    pub cube: Vec<Chapter>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chapter {
    #[cfg_attr(test, ts(type = "LessonName"))]
    pub name: &'static str,
    pub is_finished: bool,
}

/// Where the player stands in one game today.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    /// Over each level.
    pub wins: Vec<usize>,
    pub next_opponent: Option<Level>,
    pub attempt: Attempt,
    pub streak: u32,
    pub mistakes_due: usize,
    /// Those that are not yet solved, due or not.
    pub mistakes_open: usize,
}

impl App {
    pub fn standing(&self, variant: Variant, today: Day) -> Standing {
        let journal = &self.journal;
        Standing {
            wins: Level::all().map(|level| journal.wins_over(variant, level)).collect(),
            next_opponent: journal.next_opponent(variant),
            attempt: journal.attempt(variant, today),
            streak: journal.streak(today),
            mistakes_due: journal.mistakes_due(variant, today),
            mistakes_open: journal.mistakes_due(variant, Day::MAX),
        }
    }

    pub fn course(&self, variant: Variant) -> Course {
        let chapter = |lesson: Lesson| Chapter {
            name: lesson.name(),
            is_finished: self.journal.has_learnt(&lesson.progress_key()),
        };
        let series = |series| Lesson::course(variant).filter(|lesson| lesson.series() == series).map(chapter).collect();
        let has_played_guided = self.journal.has_learnt(&guidance::mark(variant));
        Course {
            rules: series(Series::Rules),
            has_played_guided,
            playing_well: series(Series::PlayingWell),
            cube: series(Series::Cube),
        }
    }
}
