//! A game's lessons, and how far the player has got in them.

use serde::Serialize;

use crate::app::play::guidance;
use crate::coach::{Lesson, Series};
use crate::library::Journal;
use crate::rules::Variant;

/// One game's lessons, in their order.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Course {
    pub rules: Vec<ListedLesson>,
    pub has_played_guided: bool,
    pub playing_well: Vec<ListedLesson>,
    pub cube: Vec<ListedLesson>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedLesson {
    #[cfg_attr(test, ts(type = "LessonName"))]
    pub name: &'static str,
    pub is_finished: bool,
}

impl Course {
    pub fn of(variant: Variant, journal: &Journal) -> Self {
        let listed = |lesson: Lesson| ListedLesson { name: lesson.name(), is_finished: is_finished(lesson, journal) };
        let series = |series| Lesson::course(variant).filter(|lesson| lesson.series() == series).map(listed).collect();
        Self {
            rules: series(Series::Rules),
            has_played_guided: journal.has_finished_lesson(&guidance::progress_key(variant)),
            playing_well: series(Series::PlayingWell),
            cube: series(Series::Cube),
        }
    }
}

/// The first lesson that is not finished, or else the first of all. The cube's lessons are only for those who look for them.
pub fn first_unfinished(variant: Variant, journal: &Journal) -> Option<Lesson> {
    let course = || Lesson::course(variant).filter(|lesson| lesson.series() != Series::Cube);
    course().find(|&lesson| !is_finished(lesson, journal)).or(course().next())
}

fn is_finished(lesson: Lesson, journal: &Journal) -> bool {
    journal.has_finished_lesson(&lesson.progress_key())
}
