//! What the dialogs show. Each is worked out when it is asked for, and changes nothing.

use serde::Serialize;

use super::resigning::Resignation;
use super::review::Line;
use super::sheet::Sheet;
use super::study::Moment;
use super::view::Graph;
use super::{Activity, App, Players};
use crate::coach::{Mark, Rating, Verdict};
use crate::game::{Game, OptionMap, Options, SaveWriter, Situation};
use crate::library::Name;
use crate::library::write_record;
use crate::rules::{Side, Variant};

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

/// What is on the table, as what a new match starts from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchSetup {
    #[cfg_attr(test, ts(type = "GameOptions"))]
    pub options: OptionMap,
    pub players: Players,
}

/// What can be taken out of the page.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exports {
    pub variant: Variant,
    /// A save that starts at the turn on show. Nothing can be played from the end of a game.
    pub turn: Option<String>,
    /// The colour of the player.
    pub side: Side,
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
    pub line: Line,
    pub name: Name,
    pub mark: Mark,
    pub loss: f32,
    pub better: String,
}

impl App {
    pub fn menu(&self) -> Menu {
        let game = self.table().game();
        let is_match = match self.activity {
            Activity::Welcome => self.current.is_stored,
            Activity::Review(_) => true,
            _ => self.aside.is_none(),
        };
        let played = self.current.game();
        let has_moved = played.turn().is_some_and(|turn| !turn.steps().is_empty())
            || played.log().games().any(|game| game.turns_played > 0 || game.outcome.is_some());
        Menu {
            is_match,
            has_left_problem: self.problem.is_some() && has_moved,
            can_review: is_match
                && played.log().games().any(|game| {
                    (game.outcome.is_some() || self.current.info.is_from_file)
                        && game.decisions(played.rules()).next().is_some()
                }),
            resignations: self.resignations(),
            has_steps: game.turn().is_some_and(|turn| !turn.steps().is_empty()),
        }
    }

    pub fn precedent(&self) -> MatchSetup {
        let (last, shown) = (self.last_choices(), self.table().game());
        let variant = if shown.remote_dice().is_some() { last.variant } else { shown.rules().variant };
        // A lesson or a problem may be of another game.
        let options =
            if variant == last.variant { last } else { Options { variant, match_to: None, cube: false, ..last } };
        MatchSetup { options: options.to_map(), players: self.last_players() }
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::of(self.current.game())
    }

    /// A match that starts at the turn on show.
    pub(super) fn shown(&self) -> Option<Game> {
        let game = self.table().game();
        let situation = match self.activity.review() {
            Some(review) => self.current.study.moments[review.shown].decision.situation,
            None if game.current().outcome.is_some() => return None,
            None => Situation { dice: game.situation().dice.or(game.preset_roll()), ..game.situation() },
        };
        Game::at(&situation, false).ok()
    }

    pub fn exports(&self) -> Exports {
        Exports {
            variant: self.table().game().rules().variant,
            turn: self.shown().map(|game| game.save()),
            side: self.last_players().side,
            fits_mat: self.current.game().fits_mat(),
            started: self.current.info.started,
        }
    }

    /// The match as a file.
    pub fn record(&self) -> String {
        write_record(&mut SaveWriter::default(), self.current.game(), &self.current.info)
    }

    pub fn summary(&self, game: Option<usize>) -> Summary {
        let (study, players) = (&self.current.study, &self.current.info.players);
        let slip = |(index, moment, verdict): (usize, &Moment, &Verdict)| {
            let (line, name) = (Line::at(study, index), players.name(moment.side()));
            Some(Slip { line, name, mark: verdict.mark?, loss: verdict.loss, better: verdict.best.text.clone() })
        };
        let mut games: Vec<_> = study.moments.iter().map(|moment| moment.game).collect();
        games.dedup();
        Summary {
            games,
            graph: study.graph(game, players),
            ratings: players.sides().map(|side| study.rating(game, side)),
            slips: study.judged(game).filter_map(slip).collect(),
            first: study.steps(study.scope(game)).next(),
        }
    }
}
