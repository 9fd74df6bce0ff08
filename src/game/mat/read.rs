//! Plays a `.mat` file's games again, as a match with real dice.

use std::fmt;

use serde::Serialize;

use crate::error::{Error, ErrorCode, Fault, MatFault, Result, excerpt};
use crate::game::forms::LONGEST_MATCH;
use crate::game::{Action, Deed, Game, Options, check_save_size};
use crate::notation::{Cell, Content, Transcript, WrittenGame, read_move};
use crate::rules::{BySide, Side, Stand};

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
    /// Reads `.mat` text of up to 8 MB. A play that is illegal or unreadable ends its game's record there, with a warning.
    pub fn from_mat(text: &str) -> Result<Imported> {
        check_save_size(text.len())?;
        let Transcript { length, is_cubeless, games, sequel } = Transcript::read(text);
        let is_game = |game: &WrittenGame| game.heading.is_some() || !game.cells.is_empty();
        let first = games.first().filter(|_| games.iter().any(is_game)).ok_or_else(|| bad(MatFault::NoGames))?;
        let match_to = u8::try_from(length.unwrap_or(0)).ok().filter(|&length| length <= LONGEST_MATCH);
        let options = Options {
            match_to: Some(match_to.ok_or_else(|| bad(MatFault::TooLong))?),
            cube: !is_cubeless || games.iter().any(has_double),
            triple: true,
            manual_dice: true,
            seed: Some(SEED.into()),
            first: Some(first.starter()),
            ..Options::default()
        };
        let names = BySide::from_fn(|side| {
            games.iter().find_map(|game| Some(game.heading.as_ref()?[side].0.clone())).unwrap_or_default()
        });
        let mut imported = Imported { game: Self::new(options.clone())?, names, warnings: Vec::new() };
        if length.is_none() {
            imported.warn(first.line, &bad(MatFault::NoLength));
        }
        match Self::new(Options { score: first.score(), crawford: has_double(first).then_some(false), ..options }) {
            Ok(game) => imported.game = game,
            Err(_) => imported.warn(first.line, &bad(MatFault::WrongScore)),
        }
        imported.play_all(&games);
        sequel.into_iter().for_each(|line| imported.warn(line, &bad(MatFault::Sequel)));
        Ok(imported)
    }
}

impl Imported {
    fn warn(&mut self, line: usize, error: &Error) {
        self.warnings.push(Warning { line, fault: error.fault().clone() });
    }

    fn play_all(&mut self, games: &[WrittenGame]) {
        for (index, written) in games.iter().enumerate() {
            let next = games.get(index + 1);
            // A file may leave games out, and its score then jumps.
            let follows = next.is_some_and(|next| next.number.checked_sub(written.number) <= Some(1));
            self.play(written);
            if let Err(error) = self.conclude(written, next.filter(|_| follows).and_then(WrittenGame::score)) {
                self.warn(written.line, &error);
            }
            if let Some(next) = next.filter(|next| self.begin(next, follows).is_err()) {
                return self.warn(next.line, &bad(MatFault::AfterTheEnd));
            }
        }
    }

    fn begin(&mut self, written: &WrittenGame, follows: bool) -> Result<()> {
        let (terms, before, reached) = (self.game.terms, self.game.current().stand.score, self.game.score());
        let given = written.score().unwrap_or(reached);
        let is_possible = terms.check_stand(Stand { score: given, is_crawford: false }).is_ok();
        let score = if is_possible { given } else { reached };
        // Some matches are played without the Crawford rule.
        let is_crawford = terms.stand_after(before, score).is_crawford && !has_double(written);
        self.game.act(Action { side: written.starter(), deed: Deed::Begin(Stand { score, is_crawford }) })?;
        if !is_possible || (follows && given != reached) {
            self.warn(written.line, &bad(MatFault::WrongScore));
        }
        Ok(())
    }

    fn play(&mut self, written: &WrittenGame) {
        let mut plays = written.cells.iter().filter(|cell| !cell.content.is_result()).peekable();
        while let Some(cell) = plays.next() {
            if let Err(error) = self.game.play_cell(cell, plays.peek().is_none()) {
                return self.warn(cell.line, &error);
            }
        }
    }

    /// Ends the game as the file says that it ended. `next_score` is the surest word on that.
    fn conclude(&mut self, written: &WrittenGame, next_score: Option<BySide<u32>>) -> Result<()> {
        let game = &mut self.game;
        let (before, outcome, cube) = (game.current().stand.score, game.current().outcome, game.cube.value);
        let gained = next_score.and_then(|score| {
            let winner =
                Side::BOTH.into_iter().find(|&side| score[side] > before[side] && score[!side] == before[!side])?;
            Some((winner, Some(score[winner] - before[winner])))
        });
        let Some((winner, said)) = gained.or_else(|| stated_result(written)) else { return Ok(()) };
        let resignation = game.unpriced_resignation(!winner);
        let Deed::Resign(price) = resignation.deed else { return Ok(()) };
        let possible = [cube, 2 * cube, 3 * cube];
        let exact = possible.into_iter().find(|&points| said == Some(points.into()));
        let needed = u32::from(game.terms.length).saturating_sub(before[winner]);
        let points = match outcome {
            // Its own rules may have scored a finished game otherwise, as the Jacoby rule does.
            Some(outcome) if outcome.winner == Some(winner) && (gained.is_some() || needed == 0) => {
                exact.unwrap_or(outcome.points)
            }
            Some(_) => return Ok(()),
            // A record that was cut short has not seen the cube's last turn.
            None if gained.is_some() || self.warnings.last().is_some_and(|warning| warning.line > written.line) => {
                said.and_then(|points| points.try_into().ok()).filter(|&points| points > 0).unwrap_or(cube)
            }
            // The last game's points may be capped at what the match needed, or be the final score, or nonsense.
            None => {
                let enough = possible.into_iter().find(|&points| said >= Some(needed) && u32::from(points) >= needed);
                exact.or(enough).unwrap_or(price * cube)
            }
        };
        match outcome {
            Some(outcome) if outcome.points == points => Ok(()),
            None if game.is_offered() && winner == game.side && points == cube => game.drop(),
            None if price * cube == points => game.act(resignation),
            _ => game.act(Action { side: winner, deed: Deed::Award(points) }),
        }
    }
}

impl Game {
    /// Whether it was read from a `.mat` file.
    pub(crate) fn is_transcript(&self) -> bool {
        self.dice.is_manual && self.dice.stream.seed() == SEED
    }

    fn play_cell(&mut self, cell: &Cell, is_last: bool) -> Result<()> {
        // Nobody need roll against a closed board.
        if cell.side != self.side && self.is_shut_out() {
            self.act_in_turn(Deed::Skip)?;
        }
        match &cell.content {
            Content::Roll(dice, text) => self.roll_manually(*dice).and_then(|_| self.play_written(text, is_last)),
            &Content::Double(Some(value)) if value != 2 * u32::from(self.cube.value) => Err(bad(MatFault::WrongCube)),
            Content::Double(_) => self.double(),
            Content::Take => self.take(),
            Content::Drop => self.drop(),
            Content::Unknown(text) => Err(bad(MatFault::Unreadable { text: excerpt(text) })),
            Content::Wins(_) | Content::Loses(_) => Ok(()),
        }
    }

    fn play_written(&mut self, text: &str, is_last: bool) -> Result<()> {
        let turn = self.turn_for("move")?;
        let is_blank = text.bytes().all(|byte| !byte.is_ascii_digit());
        // A star that hits nothing does not put the move in doubt.
        let read = read_move(&turn, text).or_else(|error| read_move(&turn, &text.replace('*', "")).map_err(|_| error));
        match read {
            Ok(turn) => self.act_in_turn(Deed::Move(*turn.steps())),
            // The game was given up after this roll.
            Err(_) if is_blank && is_last => Ok(()),
            Err(error) => match &self.legal_moves()[..] {
                [forced] if is_blank => self.play(forced),
                _ => Err(error),
            },
        }
    }
}

fn has_double(written: &WrittenGame) -> bool {
    written.cells.iter().any(|cell| matches!(cell.content, Content::Double(_)))
}

/// The winner, and the points if they are given.
fn stated_result(written: &WrittenGame) -> Option<(Side, Option<u32>)> {
    let results = written.cells.iter().filter_map(|cell| match cell.content {
        Content::Wins(points) => Some((cell.side, points)),
        Content::Loses(points) => Some((!cell.side, points)),
        _ => None,
    });
    results.reduce(|first, second| if first.1.is_some() { first } else { second })
}

fn bad(cause: MatFault) -> Error {
    ErrorCode::BadMat.because(Fault::BadMat { cause })
}
