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
pub struct MatchResult {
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

impl Entry for MatchResult {
    fn read(result: &Field) -> Result<Self> {
        Ok(Self {
            variant: result.get("variant").variant()?,
            level: Level::read(&result.get("level"))?,
            started: result.get("started").number()?,
            is_won: result.get("isWon").flag()?,
            pr: result.get("pr").optional(Field::number)?.map(|pr| pr as f32),
            revision: result.get("revision").optional(|revision| revision.byte(0..=u8::MAX))?.unwrap_or(0),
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
    pub fn note_result(&mut self, result: MatchResult) {
        let revision = self.revision_of(&result).saturating_add(1) & !1;
        self.is_changed |= put(&mut self.results, MatchResult { revision, ..result });
    }

    pub fn withdraw_result(&mut self, result: MatchResult) {
        let revision = self.revision_of(&result) | 1;
        self.is_changed |= put(&mut self.results, MatchResult { revision, pr: None, ..result });
    }

    fn revision_of(&self, result: &MatchResult) -> u8 {
        self.results.iter().find(|known| known.is_about_the_same(result)).map_or(0, |known| known.revision)
    }

    /// The results that stand, the earliest first.
    fn standing_results(&self) -> impl DoubleEndedIterator<Item = &MatchResult> {
        self.results.iter().filter(|result| result.revision & 1 == 0)
    }

    /// A level's emblem is earned by the first of these.
    pub fn wins_over(&self, variant: Variant, level: Level) -> usize {
        self.standing_results()
            .filter(|result| result.is_won && (result.variant, result.level) == (variant, level))
            .count()
    }

    /// One game is mostly luck, so the quality of the player's moves counts as much as its result. Nothing, before any match.
    pub fn next_opponent(&self, variant: Variant) -> Option<Level> {
        let recent: Vec<_> =
            self.standing_results().rev().filter(|result| result.variant == variant).take(RECENT).collect();
        let &&MatchResult { level, is_won, .. } = recent.first()?;
        let run = recent.iter().take_while(|result| (result.level, result.is_won) == (level, is_won)).count();
        let (sum, count) =
            recent.iter().filter_map(|result| result.pr).fold((0.0, 0.0), |(sum, n), pr| (sum + pr, n + 1.0));
        let peer = if count > 0.0 { Level::with_pr(variant, sum / count) } else { level };
        let gap = peer.number() as i8 - level.number() as i8;
        Some(level.moved_by(match is_won {
            true if gap >= 0 || run >= 2 => gap.clamp(1, 2),
            false if gap < 0 || run >= 3 => gap.clamp(-2, -1),
            _ => 0,
        }))
    }
}
