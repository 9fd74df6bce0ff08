//! A match as plain data, for callers to read.

use serde::Serialize;

use super::{CubeState, Game, TurnRecord};
use crate::notation::{write_move, write_position};
use crate::rules::{BySide, Dice, Die, Outcome, Phase, Point, Side, Step, Variant};

/// A snapshot of a match.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    /// Which of the three games is played.
    pub variant: Variant,
    /// The points that win the match, or 0 if it has no end.
    pub match_to: u8,
    /// The points won so far.
    pub score: BySide<u32>,
    /// What the match is waiting for.
    pub phase: Phase,
    /// The side on turn. It passes after a game's last move too.
    pub turn: Side,
    /// The position at the start of the turn.
    pub position: String,
    /// The roll, in the move phase.
    pub dice: Option<Dice>,
    /// The steps made so far in this turn. The board, the pins and the pips include them.
    pub steps: Vec<Step>,
    /// Each side's counts by its own point, from 0 (off) to 25 (the bar).
    pub board: BySide<Vec<u8>>,
    /// The points on which each side has a pinned checker.
    pub pinned: BySide<Vec<Point>>,
    /// The pips that each side has yet to travel.
    pub pips: BySide<u16>,
    /// The doubling cube, if the match has one.
    pub cube: Option<CubeState>,
    /// The last finished turn of this game.
    pub last_move: Option<PastTurn>,
    /// This game's opening throws, White's die first, ties included.
    pub opening: Vec<[Die; 2]>,
    /// How this game ended.
    pub result: Option<GameResult>,
    /// The SHA-256 of the seed, in hex.
    pub commitment: String,
    /// The seed, once the match is over.
    pub seed: Option<String>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Result"))]
pub struct GameResult {
    /// The winner. A void game has none.
    pub winner: Option<Side>,
    /// What the winner scored.
    pub points: u8,
}

impl From<Outcome> for GameResult {
    fn from(Outcome { winner, points, .. }: Outcome) -> Self {
        Self { winner, points }
    }
}

/// A finished turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Turn"))]
pub struct PastTurn {
    /// The side that played the turn.
    pub side: Side,
    /// The roll.
    pub dice: Dice,
    /// The move in standard notation. It is empty for a pass.
    pub text: String,
}

impl From<TurnRecord> for PastTurn {
    fn from(turn: TurnRecord) -> Self {
        Self { side: turn.side, dice: turn.dice, text: write_move(&turn.steps) }
    }
}

impl Game {
    /// A snapshot of the match.
    pub fn state(&self) -> State {
        let board = self.board();
        let counts = |side| (0..=25).filter_map(Point::new).map(|point| board[side].on(point)).collect();
        State {
            variant: self.rules.variant,
            match_to: self.rules.length,
            score: self.score(),
            phase: self.phase(),
            turn: self.side,
            position: write_position(&self.position),
            dice: self.turn.map(|turn| turn.dice()),
            steps: self.turn.map(|turn| turn.steps().to_vec()).unwrap_or_default(),
            board: BySide::from_fn(counts),
            pinned: BySide::from_fn(|side| board[side].pinned.collect()),
            pips: BySide::from_fn(|side| board[side].pips()),
            cube: self.cube_state(),
            last_move: self.current().turns().next_back().map(PastTurn::from),
            opening: self.current().opening().collect(),
            result: self.current().outcome.map(GameResult::from),
            commitment: self.dice.stream.commitment(),
            seed: self.revealed_seed().map(String::from),
        }
    }

    /// Returns the finished turns of each game so far, passes included.
    pub fn history(&self) -> Vec<Vec<PastTurn>> {
        self.log.games().map(|game| game.turns().map(PastTurn::from).collect()).collect()
    }
}
