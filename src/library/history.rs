//! Compares the play in two saves without replaying either.

use crate::error::{MAX_SAVE_BYTES, Result};
use crate::game::{Options, parse_save, read_options};
use crate::json::Field;
use crate::notation::normalise;

/// A save's options and actions.
pub struct MatchHistory {
    options: Options,
    /// The finished actions, each ending in a line break.
    actions: String,
    /// The steps of a half-made move, each starting with a space.
    steps: String,
}

impl MatchHistory {
    pub fn of(save: &Field) -> Result<Self> {
        let (mut actions, mut steps) = (String::new(), String::new());
        for action in save.get("actions").items(MAX_SAVE_BYTES as u32)? {
            let action = normalise(&action.text()?);
            match action.strip_prefix("steps") {
                Some(half_made) => steps = half_made.into(),
                None => actions.extend([&action, "\n"]),
            }
        }
        Ok(Self { options: read_options(&save.get("options"))?, actions, steps })
    }

    pub fn parse(record: &str) -> Result<Self> {
        Self::of(&parse_save(record)?)
    }

    /// Whether this match has gone at least as far as `earlier`, by the same play. A finished turn replaces any steps
    /// that `earlier` has of it, since those could still be taken back.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.contains(earlier) || self.actions_after(earlier).is_some_and(|later| !later.is_empty())
    }

    /// Whether this match has every action of `earlier`, and every step of its half-made move.
    pub fn contains(&self, earlier: &Self) -> bool {
        self.actions_after(earlier).is_some_and(|later| {
            let steps = later.strip_prefix("move").unwrap_or(if later.is_empty() { &self.steps } else { "" });
            steps.starts_with(&earlier.steps)
        })
    }

    fn actions_after(&self, earlier: &Self) -> Option<&str> {
        self.actions.strip_prefix(&earlier.actions).filter(|_| self.options == earlier.options)
    }

    /// The finished turns of all its games.
    pub fn turns(&self) -> usize {
        self.actions.lines().filter(|action| action.starts_with("move") || action.starts_with("illegal")).count()
    }

    pub fn options(&self) -> &Options {
        &self.options
    }
}
