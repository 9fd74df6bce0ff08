//! A match's decisions, and the coach's verdicts on them. They are kept, so a review that is cancelled can go on later.

use std::ops::Range;

use serde::Serialize;

use super::effects::{Outbox, Ticket};
use super::view::{Graph, Progress};
use crate::board::Snapshot;
use crate::bot::Question;
use crate::coach::{Answer, Rating, Request, Verdict};
use crate::game::{Choice, Decision, Game};
use crate::library::DecisionId;
use crate::library::MatchInfo;
use crate::library::Players;
use crate::rules::{CubeAction, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// From 0.
    pub game: usize,
    /// How many turns of that game had been played.
    pub turns_played: usize,
    pub decision: Decision,
    pub unrated: Option<Unrated>,
}

/// Why a decision is shown in the review, and marked, but not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Unrated {
    /// The computer made it for the player.
    PlayedOut,
    /// It broke the rules, in a match that was played elsewhere.
    Illegal,
}

impl Moment {
    /// The coach's verdict, with no loss and no mark if the decision is not rated.
    pub fn without_unrated_loss(&self, verdict: Verdict) -> Verdict {
        if self.unrated.is_some() { Verdict { loss: 0.0, mark: None, ..verdict } } else { verdict }
    }

    /// The choice as the coach can judge it. An illegal play has none.
    pub fn played(&self) -> Option<String> {
        (self.unrated != Some(Unrated::Illegal)).then(|| self.decision.choice.text())
    }

    pub fn side(&self) -> Side {
        self.decision.situation.decider()
    }

    pub fn question(&self) -> Question {
        self.decision.situation.into()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::at(&self.decision.situation, self.turns_played)
    }
}

#[derive(Debug, Default)]
pub struct MatchAnalysis {
    /// In the order of play.
    pub moments: Vec<Moment>,
    /// On the first so many of those.
    pub verdicts: Vec<Verdict>,
    /// The length of the log that they were read from, and its erasures.
    read: (usize, u32),
    asked: Option<Ticket>,
    /// The coach could not be loaded, and is not asked again until the player says so.
    pub has_failed: bool,
}

impl MatchAnalysis {
    /// Catches up with the match. A game that is still being played here is left out, so that the review is no hint.
    pub fn read(&mut self, game: &Game, info: &MatchInfo, outbox: &mut Outbox) {
        let extent = (game.log().len(), game.log().erasures());
        if std::mem::replace(&mut self.read, extent) == extent {
            return;
        }
        let mut moments = Vec::new();
        for (index, record) in
            game.log().games().enumerate().filter(|(_, it)| info.is_from_file || it.outcome.is_some())
        {
            let mut turns_played = 0;
            for decision in record.decisions(game.rules()) {
                let (side, is_cube) = (decision.situation.decider(), decision.situation.dice.is_none());
                let id = DecisionId { game: index, turns_played, side, is_cube };
                let unrated = match decision.choice {
                    Choice::IllegalMove(_) => Some(Unrated::Illegal),
                    _ => info.played_out.contains(id).then_some(Unrated::PlayedOut),
                };
                moments.push(Moment { game: index, turns_played, decision, unrated });
                turns_played += usize::from(decision.situation.dice.is_some());
            }
        }
        if !moments.starts_with(&self.moments) {
            self.pause(outbox);
            self.verdicts.truncate(moments.iter().zip(&self.moments).take_while(|(new, old)| new == old).count());
        }
        self.moments = moments;
    }

    /// Asks about the next moment, unless it already has. Gives whether all are judged.
    pub fn pursue(&mut self, outbox: &mut Outbox) -> bool {
        if self.asked.is_some() || self.has_failed {
            return false;
        }
        let Some(moment) = self.moments.get(self.verdicts.len()) else { return true };
        self.asked = Some(outbox.ask(Request::Verdict { question: moment.question(), played: moment.played() }));
        false
    }

    pub fn pause(&mut self, outbox: &mut Outbox) {
        if let Some(ticket) = self.asked.take() {
            outbox.cancel(ticket);
        }
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.asked == Some(ticket)
    }

    /// Takes the answer that it awaits, or nothing if none could be had.
    pub fn receive(&mut self, answer: Option<Answer>) {
        match (self.asked.take().and(self.moments.get(self.verdicts.len())), answer) {
            (Some(moment), Some(Answer::Verdict { verdict })) => {
                self.verdicts.push(moment.without_unrated_loss(verdict))
            }
            _ => self.has_failed = true,
        }
    }

    pub fn is_judged(&self) -> bool {
        self.verdicts.len() == self.moments.len()
    }

    pub fn progress(&self) -> Progress {
        Progress { share: self.verdicts.len() as f32 / self.moments.len().max(1) as f32, has_failed: self.has_failed }
    }

    /// The indices of one game's moments, or with no game of them all.
    pub fn scope(&self, game: Option<usize>) -> Range<usize> {
        let before = |game: usize| self.moments.partition_point(|moment| moment.game < game);
        game.map_or(0..self.moments.len(), |game| before(game)..before(game.saturating_add(1)))
    }

    /// Those among these that are worth stopping at: all but a double that nobody would have thought of.
    pub fn steps(&self, among: Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        among.filter(|&index| {
            self.moments[index].decision.choice != Choice::Cube(CubeAction::NoDouble)
                || self.verdicts.get(index).is_some_and(|verdict| !verdict.is_forced)
        })
    }

    /// The steps of a game that have been judged, each with its index.
    pub fn judged(&self, game: Option<usize>) -> impl Iterator<Item = (usize, &Moment, &Verdict)> {
        self.steps(self.scope(game)).filter_map(|index| Some((index, &self.moments[index], self.verdicts.get(index)?)))
    }

    pub fn rating(&self, game: Option<usize>, side: Side) -> Rating {
        let mut rating = Rating::default();
        for (_, moment, verdict) in self.judged(game).filter(|(_, moment, _)| moment.side() == side) {
            rating.add(verdict.loss, verdict.luck, verdict.is_forced || moment.unrated.is_some());
        }
        rating
    }

    /// The few of each game that are most worth working on.
    pub fn worst_errors(&self, side: Side) -> impl Iterator<Item = &Moment> {
        const FROM_EACH_GAME: usize = 3;
        let errors =
            move |game| self.judged(game).filter(move |(_, moment, verdict)| moment.side() == side && verdict.is_bad());
        let worse = move |game, loss| errors(Some(game)).filter(|(_, _, other)| other.loss > loss).count();
        errors(None)
            .filter(move |(_, moment, verdict)| worse(moment.game, verdict.loss) < FROM_EACH_GAME)
            .map(|(_, moment, _)| moment)
    }

    /// The near player's.
    pub fn graph(&self, game: Option<usize>, players: &Players) -> Graph {
        let mut graph = Graph { name: players.name(players.side), chances: Vec::new(), errors: Vec::new() };
        for (place, (_, moment, verdict)) in self.judged(game).enumerate() {
            graph.chances.push(if moment.side() == players.side { verdict.win } else { 1.0 - verdict.win });
            graph.errors.extend(verdict.mark.map(|_| place));
        }
        graph
    }
}
