//! A stored match as a line in a list, read without playing it again.

use serde::Serialize;

use super::journal::MatchResult;
use super::players::{Name, Seat};
use super::record::{FIELD, MatchInfo, read_info};
use crate::bot::Level;
use crate::error::Result;
use crate::game::{Lineage, parse_save};
use crate::json::Field;
use crate::rules::Variant;

/// Each pair has the near player's first.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchSummary {
    pub variant: Variant,
    pub started: f64,
    pub last_played: f64,
    pub names: [Name; 2],
    pub scores: [u32; 2],
    /// The finished turns of all its games.
    pub turns: usize,
    pub is_over: bool,
    pub is_from_file: bool,
    /// The near player's.
    pub pr: Option<f32>,
    pub wants_rating: bool,
    /// How it counts in the player's results: only a match of their own does, against the computer and from the set-up.
    pub counted: Option<Counted>,
    /// Of a match with a distant friend that can go on from here.
    pub address: Option<String>,
    pub awaits_friend: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counted {
    pub level: Level,
    pub is_won: bool,
    /// Copies of one match share it, and count once.
    pub identity: String,
}

impl MatchSummary {
    pub fn result(&self) -> Option<MatchResult> {
        let &Self { variant, started, pr, .. } = self;
        self.counted.as_ref().map(|&Counted { level, is_won, .. }| MatchResult {
            variant,
            level,
            started,
            is_won,
            pr,
            revision: 0,
        })
    }

    pub fn at(record: &str) -> Result<Self> {
        let save = parse_save(record)?;
        let (table, lineage) = (save.get(FIELD), Lineage::of(&save)?);
        let (info, summary) = (read_info(&table)?, table.get("summary"));
        let score = summary.get("score").by_side(Field::count)?;
        let is_over = summary.get("phase").one_of(&["match-over"]).is_ok();
        let wants_rating = is_over && info.lacks_rating();
        let address = info.address().map(String::from);
        let MatchInfo { players, started, last_played, is_from_file, pr, .. } = info;
        let scores = players.sides().map(|side| score[side]);
        let counted = match players.opponent {
            Seat::Computer(level) if is_over && !is_from_file && lineage.is_from_set_up() => {
                let identity = format!("{} {}", started as i64, save.get("commitment").text()?);
                Some(Counted { level, is_won: scores[0] > scores[1], identity })
            }
            _ => None,
        };
        Ok(Self {
            variant: summary.get("variant").variant()?,
            started,
            last_played,
            names: players.sides().map(|side| players.name(side)),
            scores,
            turns: lineage.turns(),
            is_over,
            is_from_file,
            pr: pr.and_then(|pr| pr[players.side]),
            wants_rating,
            counted,
            address,
            awaits_friend: summary.get("awaited").side() == Ok(!players.side),
        })
    }
}
