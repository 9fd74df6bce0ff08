//! How each day's problem went, and the streak.

use serde::Serialize;

use super::list::{Entry, List};
use crate::coach::Day;
use crate::error::Result;
use crate::json::Field;
use crate::rules::Variant;

/// The player's tries at one game's problem of the day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    pub day: Day,
    pub variant: Variant,
    pub tries: u8,
    pub is_solved: bool,
    /// Whether the player asked for the answer instead.
    pub is_shown: bool,
}

impl Attempt {
    pub fn is_settled(&self) -> bool {
        self.is_solved || self.is_shown
    }
}

impl Entry for Attempt {
    fn read(attempt: &Field) -> Result<Self> {
        Ok(Self {
            day: attempt.get("day").count()?,
            variant: attempt.get("variant").variant()?,
            tries: attempt.get("tries").byte(0..=u8::MAX)?,
            is_solved: attempt.get("isSolved").flag()?,
            is_shown: attempt.get("isShown").flag()?,
        })
    }

    fn is_about_the_same(&self, other: &Self) -> bool {
        (self.day, self.variant) == (other.day, other.variant)
    }

    fn progress(&self) -> u32 {
        u32::from_be_bytes([0, self.is_solved.into(), self.is_shown.into(), self.tries])
    }

    fn time(&self) -> f64 {
        self.day.into()
    }
}

impl List<Attempt> {
    pub fn attempt(&self, variant: Variant, day: Day) -> Attempt {
        let untried = Attempt { day, variant, tries: 0, is_solved: false, is_shown: false };
        *self.find(&untried).unwrap_or(&untried)
    }

    /// The days in a row on which a problem of any game was solved. Today's may be yet to come.
    pub fn streak(&self, today: Day) -> u32 {
        let is_solved = |day: Day| Variant::ALL.into_iter().any(|variant| self.attempt(variant, day).is_solved);
        (0..today).rev().take_while(|&day| is_solved(day)).count() as u32 + u32::from(is_solved(today))
    }
}
