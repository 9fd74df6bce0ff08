//! What the dialogs show. Each is worked out when it is asked for, and changes nothing.

use serde::Serialize;

use super::record::write_record;
use super::seats::{Name, Seat};
use super::sheet::Sheet;
use super::study::Judged;
use super::view::{Controls, Graph};
use super::{Activity, Players, Sitting};
use crate::coach::{Fairness, Mark, Rating};
use crate::error::Result;
use crate::game::{Fields, Game, Options, PastTurn, Scribe};
use crate::notation::{Heading, write_position, write_position_id};
use crate::rules::{BySide, Dice, Position, Side, Turn, Variant};

/// What the menu can offer now.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Menu {
    /// Whether the table shows the match, and not a lesson or practice.
    pub is_match: bool,
    pub can_review: bool,
    /// Whether a position was given, and play has gone on from it.
    pub has_left_problem: bool,
    /// One for each person who may resign.
    pub resignations: Vec<Resignation>,
    /// Whether a move is half made, which a resignation would drop.
    pub has_steps: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Resignation {
    pub side: Side,
    /// What the other side would score.
    pub points: u8,
}

/// What is on the table, as what a new match starts from.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Precedent {
    #[cfg_attr(test, ts(type = "GameOptions"))]
    pub options: Fields,
    pub players: Players,
}

/// The end of a game.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Finish {
    pub winner: Option<Side>,
    pub controls: Controls,
}

/// The start of a turn, to copy or to play again.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    #[cfg_attr(test, ts(type = "string"))]
    pub position: Position,
    /// The position with its game, its colour and its roll.
    pub text: String,
    /// GNU Backgammon's Position ID, where there is one.
    pub id: Option<String>,
    pub first: Side,
    pub roll: Option<Dice>,
}

/// What can be taken out of the page.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exports {
    pub variant: Variant,
    /// Nothing can be played from the end of a game.
    pub problem: Option<Problem>,
    pub fits_mat: bool,
    pub started: f64,
}

/// What the review found in one game, or in them all. Each pair has the near player's first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    /// The games that were judged, from 0.
    pub games: Vec<usize>,
    pub graph: Graph,
    pub ratings: [Rating; 2],
    pub slips: Vec<Slip>,
    /// The turn at which to start stepping through.
    pub first: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slip {
    /// Where to start stepping through, to see it.
    pub index: usize,
    pub name: Name,
    pub turn: PastTurn,
    pub mark: Mark,
    pub loss: f32,
    pub better: String,
}

impl Sitting {
    pub fn menu(&self) -> Menu {
        let game = self.table().game();
        let is_match = self.aside.is_none() || matches!(self.activity, Activity::Review(_));
        let is_playing = matches!(self.activity, Activity::Play(_)) && game.current().outcome.is_none();
        let resigners =
            self.players().sides().into_iter().filter(|&side| is_playing && self.players().seat(side) == Seat::Person);
        let played = self.current.game();
        let has_moved = played.turn().is_some_and(|turn| !turn.steps().is_empty())
            || played.log().games().any(|game| game.turns_played > 0 || game.outcome.is_some());
        Menu {
            is_match,
            has_left_problem: self.problem.is_some() && has_moved,
            can_review: is_match && game.log().games().any(|game| game.outcome.is_some() && game.turns_played > 0),
            resignations: resigners.map(|side| Resignation { side, points: game.resignation(side).points }).collect(),
            has_steps: game.turn().is_some_and(|turn| !turn.steps().is_empty()),
        }
    }

    pub fn precedent(&self) -> Precedent {
        // A new match starts from the set-up, wherever the last one did.
        let options = Options { position: None, first: None, roll: None, ..with_other_dice(self.table().game()) };
        Precedent { options: options.given(), players: self.current.notes.players.clone() }
    }

    pub fn finish(&self) -> Option<Finish> {
        let (Activity::Play(play), game) = (&self.activity, self.table().game()) else { return None };
        let outcome = game.current().outcome?;
        Some(Finish { winner: outcome.winner, controls: play.after_game(game, outcome, self.players()) })
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::of(self.current.game())
    }

    pub fn fairness(&self) -> Fairness {
        Fairness::of(self.current.game())
    }

    pub fn exports(&self) -> Exports {
        let game = self.table().game();
        let variant = game.terms().variant;
        let start = match self.activity {
            Activity::Review(review) => self.current.study.judged.get(review.shown).map(|judged| {
                let turn = judged.moment.turn;
                (turn.before, turn.side, Some(turn.dice))
            }),
            _ if game.current().outcome.is_some() => None,
            _ => Some((*game.position(), game.side(), game.turn().map(Turn::dice).or(game.dice().preset()))),
        };
        let problem = start.map(|(position, first, roll)| Problem {
            position,
            text: Heading { variant: Some(variant), side: Some(first), roll }.write(&write_position(&position)),
            id: variant.facts().is_backgammon.then(|| write_position_id(&position)),
            first,
            roll,
        });
        Exports { variant, problem, fits_mat: self.current.game().fits_mat(), started: self.current.notes.started }
    }

    /// The match as a file.
    pub fn record(&self) -> String {
        write_record(&mut Scribe::default(), self.current.game(), &self.current.notes)
    }

    pub fn mat(&self) -> Result<String> {
        self.current.game().to_mat(BySide::from_fn(|side| self.current.notes.players.name_in_files(side)))
    }

    pub fn summary(&self, game: Option<usize>) -> Summary {
        let (study, players) = (&self.current.study, &self.current.notes.players);
        let slip = |index: usize| {
            let Judged { moment, verdict } = &study.judged[index];
            let (name, turn) = (players.name(moment.turn.side), moment.turn.into());
            Some(Slip { index, name, turn, mark: verdict.mark?, loss: verdict.loss, better: verdict.best.text.clone() })
        };
        Summary {
            games: study.judged.iter().filter(|each| each.moment.number == 0).map(|each| each.moment.game).collect(),
            graph: study.graph(game, players),
            ratings: players.sides().map(|side| study.rating(game, side)),
            slips: study.scope(game).filter_map(slip).collect(),
            first: study.scope(game).next(),
        }
    }
}

/// The options that start the same match again.
pub(super) fn with_other_dice(game: &Game) -> Options {
    Options { seed: None, ..game.options() }
}
