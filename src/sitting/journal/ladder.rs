//! The matches that count, the emblems that they have earned, and whom to play next.

use serde::Serialize;

use super::{Entry, Journal, put};
use crate::bot::Level;
use crate::error::Result;
use crate::json::Field;
use crate::rules::Variant;

/// The matches from which a player's form is judged.
const RECENT: usize = 5;

/// A finished match against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Bout {
    pub variant: Variant,
    pub level: Level,
    pub started: f64,
    pub is_won: bool,
    pub pr: Option<f32>,
    /// How often the result has been taken back with a mistyped roll, or reached again. While that is odd, it does not
    /// count. The entry stays, or a merge would bring the result back.
    #[serde(skip_serializing_if = "is_zero")]
    pub revision: u8,
}

fn is_zero(revision: &u8) -> bool {
    *revision == 0
}

impl Entry for Bout {
    fn read(bout: &Field) -> Result<Self> {
        Ok(Self {
            variant: bout.get("variant").variant()?,
            level: Level::read(&bout.get("level"))?,
            started: bout.get("started").number()?,
            is_won: bout.get("isWon").flag()?,
            pr: bout.get("pr").optional(Field::number)?.map(|pr| pr as f32),
            revision: bout.get("revision").optional(|revision| revision.byte(0..=u8::MAX))?.unwrap_or(0),
        })
    }

    fn is_about_the_same(&self, other: &Self) -> bool {
        Self { pr: None, revision: 0, ..*self } == Self { pr: None, revision: 0, ..*other }
    }

    fn progress(&self) -> u32 {
        2 * u32::from(self.revision) + u32::from(self.pr.is_some())
    }

    fn time(&self) -> f64 {
        self.started
    }
}

impl Journal {
    pub fn note_bout(&mut self, bout: Bout) {
        let revision = self.revision_of(&bout).saturating_add(1) & !1;
        self.is_changed |= put(&mut self.results, Bout { revision, ..bout });
    }

    pub fn withdraw_bout(&mut self, bout: Bout) {
        let revision = self.revision_of(&bout) | 1;
        self.is_changed |= put(&mut self.results, Bout { revision, pr: None, ..bout });
    }

    fn revision_of(&self, bout: &Bout) -> u8 {
        self.results.iter().find(|known| known.is_about_the_same(bout)).map_or(0, |known| known.revision)
    }

    /// The results that stand, the earliest first.
    fn bouts(&self) -> impl DoubleEndedIterator<Item = &Bout> {
        self.results.iter().filter(|bout| bout.revision & 1 == 0)
    }

    /// A level's emblem is earned by the first of these.
    pub fn wins_over(&self, variant: Variant, level: Level) -> usize {
        self.bouts().filter(|bout| bout.is_won && (bout.variant, bout.level) == (variant, level)).count()
    }

    /// One game is mostly luck, so the quality of the player's moves counts as much as its result. Nothing, before any match.
    pub fn next_opponent(&self, variant: Variant) -> Option<Level> {
        let recent: Vec<_> = self.bouts().rev().filter(|bout| bout.variant == variant).take(RECENT).collect();
        let &&Bout { level, is_won, .. } = recent.first()?;
        let run = recent.iter().take_while(|bout| (bout.level, bout.is_won) == (level, is_won)).count();
        let (sum, count) =
            recent.iter().filter_map(|bout| bout.pr).fold((0.0, 0.0), |(sum, n), pr| (sum + pr, n + 1.0));
        let peer = if count > 0.0 { Level::with_pr(variant, sum / count) } else { level };
        let gap = peer.number() as i8 - level.number() as i8;
        Some(level.moved_by(match is_won {
            true if gap >= 0 || run >= 2 => gap.clamp(1, 2),
            false if gap < 0 || run >= 3 => gap.clamp(-2, -1),
            _ => 0,
        }))
    }
}
