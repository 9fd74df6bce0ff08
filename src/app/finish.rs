//! The end of a game: how much of a triumph it is, what it has earned, and whom to play next.

use serde::Serialize;

use super::view::Controls;
use super::{Activity, App};
use crate::bot::Level;
use crate::game::Game;
use crate::library::{Players, Seat};
use crate::rules::{Ending, Phase, Side};

/// A person's win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Triumph {
    Win,
    Mars,
    Match,
}

impl Triumph {
    pub fn of(game: &Game, players: &Players) -> Option<Self> {
        let outcome = game.current().outcome?;
        (players.seat(outcome.winner?) == Seat::Person).then_some(match outcome.ending {
            _ if game.phase() == Phase::MatchOver && game.rules().length > 1 => Self::Match,
            Ending::Mars | Ending::Triple | Ending::Mother => Self::Mars,
            _ => Self::Win,
        })
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Finish {
    pub winner: Option<Side>,
    pub ending: Ending,
    pub triumph: Option<Triumph>,
    pub controls: Controls,
    /// Nothing, unless a match has ended that counts in the player's results.
    pub climb: Option<Climb>,
    /// Whether it was practice, after which nothing is offered.
    pub is_practice: bool,
    pub is_guided: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Climb {
    pub opponent: Level,
    /// Whether this was the first win over it.
    pub emblem: bool,
    /// Nothing, until the match has been rated.
    pub next: Option<Level>,
}

impl App {
    pub fn finish(&self) -> Option<Finish> {
        let (Activity::Play(play), game) = (&self.activity, self.table().game()) else { return None };
        let outcome = game.current().outcome?;
        let is_practice = play.practised.is_some();
        let is_rated = !self.current.wants_rating() || self.current.study.has_failed;
        let climb = self.current.result().filter(|_| !is_practice).map(|result| Climb {
            opponent: result.level,
            emblem: result.is_won && self.journal.wins_over(result.variant, result.level) == 1,
            next: self.journal.next_opponent(result.variant).filter(|_| is_rated),
        });
        Some(Finish {
            winner: outcome.winner,
            ending: outcome.ending,
            triumph: Triumph::of(game, self.players()),
            controls: play.after_game(self.table(), outcome, self.players()),
            climb,
            is_practice,
            is_guided: self.is_guided(),
        })
    }
}
