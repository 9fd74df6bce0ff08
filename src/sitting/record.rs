//! A match as it is stored and as a file: the engine's save, with one more field, `table`, for who played it.

use serde::Serialize;

use super::seats::{Name, Players, Seat};
use crate::bot::Level;
use crate::error::{Expected, Result};
use crate::game::{Game, Scribe, check_version, parse_save};
use crate::json::{Field, to_text};
use crate::rules::{BySide, Phase, Variant};

const FIELD: &str = "table";
const VERSION: u8 = 1;
/// The furthest that a browser's date can be from 1970, in milliseconds.
const LATEST_TIME: f64 = 8.64e15;

/// What is kept about a match besides its play.
#[derive(Clone, Debug, PartialEq)]
pub struct Notes {
    pub players: Players,
    /// In milliseconds since 1970.
    pub started: f64,
    /// Each side's PR, once the match has been reviewed.
    pub pr: Option<BySide<Option<f32>>>,
}

#[derive(Serialize)]
struct Written<'a> {
    version: u8,
    players: &'a Players,
    started: f64,
    pr: Option<BySide<Option<f32>>>,
    summary: Summary,
}

/// Kept so that a list of matches need not replay them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    variant: Variant,
    match_to: u8,
    score: BySide<u32>,
    phase: Phase,
}

pub fn write_record(scribe: &mut Scribe, game: &Game, notes: &Notes) -> String {
    let (terms, &Notes { ref players, started, pr }) = (game.terms(), notes);
    let summary = Summary { variant: terms.variant, match_to: terms.length, score: game.score(), phase: game.phase() };
    scribe.write(game, Some((FIELD, &to_text(&Written { version: VERSION, players, started, pr, summary }))))
}

/// Opens a record, or a bare save of the engine, which two people then play from `now`.
pub fn read_record(text: &str, now: f64) -> Result<(Game, Notes)> {
    let save = parse_save(text)?;
    let game = Game::read_save(&save)?;
    let notes = save.get(FIELD).optional(read_notes).map_err(|error| error.in_save(None))?;
    let players = Players { opponent: Seat::Person, ..Players::default() };
    Ok((game, notes.unwrap_or(Notes { players, started: now, pr: None })))
}

fn read_notes(table: &Field) -> Result<Notes> {
    check_version(table, VERSION)?;
    let started = table.get("started");
    Ok(Notes {
        players: Players::read(&table.get("players"))?,
        started: started
            .number()
            .ok()
            .filter(|time| time.abs() <= LATEST_TIME)
            .ok_or_else(|| started.must_be(Expected::Number))?,
        pr: table.get("pr").optional(|both| both.by_side(|pr| Ok(pr.number().ok().map(|pr| pr as f32))))?,
    })
}

/// A stored match as a line in a list. Each pair has the near player's first.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Glance {
    pub variant: Variant,
    pub started: f64,
    pub names: [Name; 2],
    pub scores: [u32; 2],
    pub is_over: bool,
    /// The near player's.
    pub pr: Option<f32>,
    /// How it counts in the player's results, if it does.
    pub counted: Option<Counted>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counted {
    pub level: Level,
    pub is_won: bool,
}

impl Glance {
    pub fn at(record: &str) -> Result<Self> {
        let table = parse_save(record)?.get(FIELD);
        let (Notes { players, started, pr }, summary) = (read_notes(&table)?, table.get("summary"));
        let score = summary.get("score").by_side(|points| points.whole(0..=u32::MAX))?;
        let scores = players.sides().map(|side| score[side]);
        let is_over = summary.get("phase").one_of(&["match-over"]).is_ok();
        let counted = match players.opponent {
            Seat::Computer(level) if is_over => Some(Counted { level, is_won: scores[0] > scores[1] }),
            _ => None,
        };
        let (variant, names) = (summary.get("variant").variant()?, players.sides().map(|side| players.name(side)));
        Ok(Self { variant, started, names, scores, is_over, pr: pr.and_then(|pr| pr[players.side]), counted })
    }
}
