//! Plays a `.mat` file's games again, as a match with real dice.

use std::fmt;

use serde::Serialize;

use super::bad;
use super::result::Evidence;
use crate::error::{Error, Fault, MatFault, Result, excerpt};
use crate::game::forms::LONGEST_MATCH;
use crate::game::{Action, ActionKind, Game, Options, check_save_size};
use crate::notation::{Transcript, WrittenGame, unreadable_kind};
use crate::rules::{BySide, MatchScore};

/// The same file then opens as the same match. No die is taken from it.
const SEED: &str = "mat";

/// A match that was read from `.mat` text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// It has real dice, so it can be played on.
    pub game: Game,
    /// The left column is White.
    pub names: BySide<String>,
    /// What could not be taken as it is written.
    pub warnings: Vec<Warning>,
}

/// Something wrong in a file that opened all the same. Its text names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Warning {
    line: usize,
    fault: Fault,
}

impl Warning {
    /// Counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.fault)
    }
}

impl Game {
    /// Reads `.mat` text of up to 8 MB. Whatever it cannot take as it is written gets a warning.
    pub fn from_mat(text: &str) -> Result<Imported> {
        check_save_size(text.len())?;
        let transcript = Transcript::read(text);
        let Transcript { length, tags, games, second_match_line } = &transcript;
        let is_game =
            |game: &WrittenGame| game.heading.is_some() || game.cells.iter().any(|cell| cell.line > game.line);
        let no_match = || unreadable_kind(text).map_or_else(|| bad(MatFault::NoGames), Error::from);
        let first = games.first().filter(|_| games.iter().any(is_game)).ok_or_else(no_match)?;
        if let Some(name) = &tags.other_variation {
            return Err(bad(MatFault::OtherVariation { name: excerpt(name) }));
        }
        let match_to = u8::try_from(length.unwrap_or(0)).ok().filter(|&length| length <= LONGEST_MATCH);
        let options = Options {
            match_to: Some(match_to.ok_or_else(|| bad(MatFault::TooLong))?),
            cube: !tags.is_cubeless || games.iter().any(WrittenGame::uses_the_cube),
            triple: true,
            manual_dice: true,
            seed: Some(SEED.into()),
            first: Some(first.starter()),
            ..Options::default()
        };
        let mut imported =
            Imported { game: Self::new(options.clone())?, names: transcript.names(), warnings: Vec::new() };
        if let Some(line) = transcript.jacoby() {
            imported.warn(line, &bad(MatFault::Jacoby));
        }
        if length.is_none() {
            imported.warn(first.line, &bad(MatFault::NoLength));
        }
        if first.heading.is_none() && first.number > 1 {
            imported.warn(first.line, &bad(MatFault::NoScore));
        }
        let crawford = (!transcript.may_be_crawford(first)).then_some(false);
        match Self::new(Options { score: first.score(), crawford, ..options }) {
            Ok(game) => imported.game = game,
            Err(_) => imported.warn(first.line, &bad(MatFault::WrongScore)),
        }
        imported.play_all(&transcript);
        second_match_line.iter().for_each(|&line| imported.warn(line, &bad(MatFault::SecondMatch)));
        Ok(imported)
    }

    /// Whether it was read from a `.mat` file.
    pub(crate) fn is_transcript(&self) -> bool {
        self.dice.is_manual && self.dice.stream.seed() == SEED
    }
}

impl Imported {
    pub(super) fn warn(&mut self, line: usize, error: &Error) {
        self.warnings.push(Warning { line, fault: error.fault().clone() });
    }

    fn play_all(&mut self, transcript: &Transcript) {
        for (index, written) in transcript.games.iter().enumerate() {
            let next = transcript.games.get(index + 1);
            // A file may leave games out, and its score then jumps.
            let follows = next.is_some_and(|next| next.number.checked_sub(written.number) <= Some(1));
            let evidence = Evidence {
                next_score: written.score_after.or(next.filter(|_| follows).and_then(WrittenGame::score)),
                was_read_to_the_end: self.play(written),
                has_jacoby: transcript.jacoby().is_some(),
            };
            if let Err(error) = self.conclude(written, &evidence) {
                self.warn(written.line, &error);
            }
            if let Some(next) = next.filter(|next| self.begin(next, follows, transcript.may_be_crawford(next)).is_err())
            {
                return self.warn(next.line, &bad(MatFault::AfterTheEnd));
            }
        }
    }

    fn begin(&mut self, written: &WrittenGame, follows: bool, may_be_crawford: bool) -> Result<()> {
        let (rules, before, reached) = (self.game.rules, self.game.current().match_score.score, self.game.score());
        let is_known = follows && self.game.current().outcome.is_some();
        let given = written.score().unwrap_or(reached);
        let is_possible = rules.check_stand(MatchScore { score: given, is_crawford: false }).is_ok();
        let score = if is_possible { given } else { reached };
        let is_crawford = rules.stand_after(before, score).is_crawford && may_be_crawford;
        self.game
            .act(Action { side: written.starter(), kind: ActionKind::Begin(MatchScore { score, is_crawford }) })?;
        if !is_possible || (follows && given != reached) {
            self.warn(written.line, &bad(MatFault::WrongScore));
        } else if written.heading.is_none() && !is_known {
            self.warn(written.line, &bad(MatFault::NoScore));
        }
        Ok(())
    }
}
