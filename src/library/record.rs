//! A record is a match as it is stored and as a file: the engine's save, with one more field, `table`, for who played it.

use serde::Serialize;

use super::journal::{GameCounts, MatchResult, Pair, PairResult, Revision};
use super::notes::Notes;
use super::played_out::PlayedOut;
use super::players::{Players, Seat};
use crate::error::{Expected, Result};
use crate::game::{Game, GameRecord, Options, SaveWriter, check_version};
use crate::json::Field;
use crate::rules::{BySide, Phase, Side, Variant};

pub const INFO_FIELD: &str = "table";
const VERSION: u8 = 1;
/// The furthest that a browser's date can be from 1970, in milliseconds.
const LATEST_TIME: f64 = 8.64e15;

/// What is kept about a match besides its play.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchInfo {
    pub players: Players,
    /// Both times are in milliseconds since 1970.
    pub started: f64,
    pub last_played: f64,
    /// Whether the match came to this device as a file, and so may be anyone's.
    pub is_from_file: bool,
    /// Whether the game has the guide that the lessons lead to.
    pub is_guided: bool,
    /// Each side's PR, once the match has been reviewed.
    pub pr: Option<BySide<Option<f32>>>,
    pub played_out: PlayedOut,
    /// The name under which a remote match's keys are stored. The name itself is no secret.
    pub address: Option<String>,
    /// When and where a match was played elsewhere, if its file says so.
    pub date: Option<f64>,
    pub event: String,
    pub notes: Notes,
}

impl MatchInfo {
    pub fn new(players: Players, now: f64) -> Self {
        Self {
            players,
            started: now,
            last_played: now,
            is_from_file: false,
            is_guided: false,
            pr: None,
            played_out: PlayedOut::default(),
            address: None,
            date: None,
            event: String::new(),
            notes: Notes::default(),
        }
    }

    /// A match from a file has no address, since the file may be the friend's own copy.
    pub fn address(&self) -> Option<&str> {
        self.address.as_deref().filter(|_| !self.is_from_file)
    }

    /// Adds what another copy of the match knows and this one lacks: its date, its event and its notes.
    pub fn add_details(&mut self, other: &Self) {
        if let (None, Some(date)) = (self.date, other.date) {
            (self.date, self.last_played) = (Some(date), date);
        }
        if self.event.is_empty() {
            self.event.clone_from(&other.event);
        }
        self.notes.merge(&other.notes);
    }

    /// Whether a game may be reviewed or published. One that is still being played here may not, since that would be a hint.
    pub fn may_review(&self, game: &GameRecord) -> bool {
        self.is_from_file || game.outcome.is_some()
    }

    /// The near player's PR.
    pub fn own_pr(&self) -> Option<f32> {
        self.pr?[self.players.side]
    }

    /// What a finished match adds to the player's results. Only their own counts, against the computer and from the set-up.
    pub fn result(&self, options: &Options, score: BySide<u32>) -> Option<MatchResult> {
        let (Seat::Computer(level), false, None) = (self.players.opponent, self.is_from_file, &options.position) else {
            return None;
        };
        let is_won = score[self.players.side] > score[!self.players.side];
        Some(MatchResult {
            variant: options.variant,
            level,
            started: self.started,
            is_won,
            pr: self.own_pr(),
            counts: None,
            revision: Revision::default(),
        })
    }

    /// What a finished match between two people adds to their running score. The same matches count as in `result`.
    pub fn pair_result(&self, game: &Game) -> Option<PairResult> {
        let (near, score) = (self.players.side, game.score());
        Some(PairResult {
            pair: Pair::of(&self.players).filter(|_| !self.is_from_file && game.options().position.is_none())?,
            started: self.started,
            is_won: score[near] > score[!near],
            counts: GameCounts::of(game, near),
            revision: Revision::default(),
        })
    }

    /// Whether the match should have a PR and has none. One against the computer should, for the graph of PR over time.
    pub fn lacks_rating(&self) -> bool {
        self.pr.is_none() && self.players.computer().is_some()
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Written<'a> {
    version: u8,
    players: &'a Players,
    started: f64,
    last_played: f64,
    is_from_file: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_guided: bool,
    pr: Option<BySide<Option<f32>>>,
    #[serde(skip_serializing_if = "PlayedOut::is_empty")]
    played_out: &'a PlayedOut,
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<f64>,
    #[serde(skip_serializing_if = "str::is_empty")]
    event: &'a str,
    #[serde(skip_serializing_if = "Notes::is_empty")]
    notes: &'a Notes,
    summary: Summary,
}

/// How the match stands, so that its summary can be made without replaying it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    variant: Variant,
    match_to: u8,
    score: BySide<u32>,
    phase: Phase,
    /// With a distant friend, who must act next in this game.
    #[serde(skip_serializing_if = "Option::is_none")]
    awaited: Option<Side>,
}

pub fn write_record(writer: &mut SaveWriter, game: &Game, info: &MatchInfo) -> String {
    let (rules, &MatchInfo { ref players, started, last_played, is_from_file, is_guided, pr, .. }) =
        (game.rules(), info);
    let awaited = game.remote_dice().filter(|_| game.current().outcome.is_none()).map(|_| game.awaited());
    let (played_out, address) = (&info.played_out, info.address.as_deref());
    let summary =
        Summary { variant: rules.variant, match_to: rules.length, score: game.score(), phase: game.phase(), awaited };
    let written = Written {
        version: VERSION,
        players,
        started,
        last_played,
        is_from_file,
        is_guided,
        pr,
        played_out,
        address,
        date: info.date,
        event: &info.event,
        notes: &info.notes,
        summary,
    };
    writer.write(game, Some(&written))
}

pub fn with_info(record: &str, info: &MatchInfo) -> Result<String> {
    Ok(write_record(&mut SaveWriter::default(), &Game::load(record)?, info))
}

/// Opens a record, or a bare save of the engine, which two people then play from `now`.
pub fn read_record(save: &Field, now: f64) -> Result<(Game, MatchInfo)> {
    let game = Game::read_save(save)?;
    let info = save.get(INFO_FIELD).optional(read_info).map_err(|error| error.in_save(None))?;
    Ok((game, info.unwrap_or(MatchInfo::new(Players::two_people(), now))))
}

pub fn read_info(table: &Field) -> Result<MatchInfo> {
    check_version(table, VERSION)?;
    let started = read_time(&table.get("started"))?;
    Ok(MatchInfo {
        players: Players::read(&table.get("players"))?,
        started,
        last_played: table.get("lastPlayed").optional(read_time)?.unwrap_or(started),
        is_from_file: table.get("isFromFile").flag()?,
        is_guided: table.get("isGuided").flag()?,
        pr: table.get("pr").optional(|both| both.by_side(|pr| Ok(pr.number().ok().map(|pr| pr as f32))))?,
        played_out: table.get("playedOut").optional(PlayedOut::read)?.unwrap_or_default(),
        address: table.get("address").optional(Field::text)?,
        date: table.get("date").optional(read_time)?,
        event: table.get("event").optional(Field::text)?.unwrap_or_default(),
        notes: table.get("notes").optional(Notes::read)?.unwrap_or_default(),
    })
}

fn read_time(time: &Field) -> Result<f64> {
    time.number().ok().filter(|time| time.abs() <= LATEST_TIME).ok_or_else(|| time.must_be(Expected::Number))
}
