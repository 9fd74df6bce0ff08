//! A match's decisions, and the coach's verdicts on them. The verdicts are kept, so an analysis that is stopped can go on.

use std::ops::Range;

use serde::Serialize;

use crate::app::effects::{Effects, RequestId};
use crate::app::panel::Graph;
use crate::app::phrase::Unrated;
use crate::board::Snapshot;
use crate::bot::Question;
use crate::coach::{Answer, Rating, Request, Verdict};
use crate::game::{Choice, Decision, Game, Situation};
use crate::library::{DecisionId, MatchInfo, Players};
use crate::rules::{CubeAction, Side};

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisProgress {
    /// The share of the decisions that have been judged, from 0 to 1.
    pub share: f32,
    pub has_failed: bool,
}

/// A decision, and its place in the match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedDecision {
    /// The game's index, from 0.
    pub game: usize,
    /// How many turns of that game had been played.
    pub turns_played: usize,
    decision: Decision,
    pub unrated: Option<Unrated>,
}

impl ReviewedDecision {
    /// The coach's verdict, with no loss and no mark if the decision is not rated.
    pub fn without_unrated_loss(&self, verdict: Verdict) -> Verdict {
        if self.unrated.is_some() { Verdict { loss: 0.0, mark: None, ..verdict } } else { verdict }
    }

    /// The choice as the coach can judge it. An illegal play has none.
    pub fn played(&self) -> Option<String> {
        (self.unrated != Some(Unrated::Illegal)).then(|| self.decision.choice.text())
    }

    pub fn situation(&self) -> Situation {
        self.decision.situation
    }

    pub fn choice(&self) -> Choice {
        self.decision.choice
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
    pub decisions: Vec<ReviewedDecision>,
    /// The verdicts on the first so many decisions.
    pub verdicts: Vec<Verdict>,
    /// The length of the log that the decisions were read from, and how often that had been shortened.
    read: (usize, u32),
    request: Option<RequestId>,
    /// The coach could not be loaded, and is not asked again until the player says so.
    pub has_failed: bool,
}

impl MatchAnalysis {
    /// Lists the match's decisions. A game that is still being played here is left out, so that the review is no hint.
    pub fn catch_up(&mut self, game: &Game, info: &MatchInfo, effects: &mut Effects) {
        let extent = (game.log().len(), game.log().erasures());
        if std::mem::replace(&mut self.read, extent) == extent {
            return;
        }
        let mut decisions = Vec::new();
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
                decisions.push(ReviewedDecision { game: index, turns_played, decision, unrated });
                turns_played += usize::from(decision.situation.dice.is_some());
            }
        }
        if !decisions.starts_with(&self.decisions) {
            self.pause(effects);
            self.verdicts.truncate(decisions.iter().zip(&self.decisions).take_while(|(new, old)| new == old).count());
        }
        self.decisions = decisions;
    }

    /// Asks the bot about the next decision, unless it has been asked already.
    pub fn ask_next(&mut self, effects: &mut Effects) {
        if let (Some(next), None, false) = (self.decisions.get(self.verdicts.len()), self.request, self.has_failed) {
            self.request = Some(effects.ask_bot(Request::Verdict { question: next.question(), played: next.played() }));
        }
    }

    pub fn pause(&mut self, effects: &mut Effects) {
        effects.cancel(self.request.take());
    }

    pub fn awaits(&self, request: RequestId) -> bool {
        self.request == Some(request)
    }

    /// Takes the bot's answer, or `None` if none could be had.
    pub fn receive(&mut self, answer: Option<Answer>) {
        match (self.request.take().and(self.decisions.get(self.verdicts.len())), answer) {
            (Some(decision), Some(Answer::Verdict { verdict })) => {
                self.verdicts.push(decision.without_unrated_loss(verdict))
            }
            _ => self.has_failed = true,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.verdicts.len() == self.decisions.len()
    }

    pub fn progress(&self) -> AnalysisProgress {
        AnalysisProgress {
            share: self.verdicts.len() as f32 / self.decisions.len().max(1) as f32,
            has_failed: self.has_failed,
        }
    }

    /// The indices of one game's decisions, or with `None` of the whole match's.
    pub fn scope(&self, game: Option<usize>) -> Range<usize> {
        let before = |game: usize| self.decisions.partition_point(|decision| decision.game < game);
        game.map_or(0..self.decisions.len(), |game| before(game)..before(game.saturating_add(1)))
    }

    /// The decisions in a range that the review stops at: all but a double that nobody would have thought of.
    pub fn steps(&self, among: Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        among.filter(|&index| {
            self.decisions[index].choice() != Choice::Cube(CubeAction::NoDouble)
                || self.verdicts.get(index).is_some_and(|verdict| !verdict.is_forced)
        })
    }

    /// The steps of a game that have been judged, each with its index.
    pub fn judged(&self, game: Option<usize>) -> impl Iterator<Item = (usize, &ReviewedDecision, &Verdict)> {
        self.steps(self.scope(game))
            .filter_map(|index| Some((index, &self.decisions[index], self.verdicts.get(index)?)))
    }

    pub fn rating(&self, game: Option<usize>, side: Side) -> Rating {
        let mut rating = Rating::default();
        for (_, decision, verdict) in self.judged(game).filter(|(_, decision, _)| decision.side() == side) {
            rating.add(verdict.loss, verdict.luck, verdict.is_forced || decision.unrated.is_some());
        }
        rating
    }

    /// A side's few worst errors in each game.
    pub fn worst_errors(&self, side: Side) -> impl Iterator<Item = &ReviewedDecision> {
        const FROM_EACH_GAME: usize = 3;
        let errors = move |game| {
            self.judged(game).filter(move |(_, decision, verdict)| decision.side() == side && verdict.is_bad())
        };
        let worse = move |game, loss| errors(Some(game)).filter(|(_, _, other)| other.loss > loss).count();
        errors(None)
            .filter(move |(_, decision, verdict)| worse(decision.game, verdict.loss) < FROM_EACH_GAME)
            .map(|(_, decision, _)| decision)
    }

    /// The near player's chance of winning, step by step.
    pub fn graph(&self, game: Option<usize>, players: &Players) -> Graph {
        let mut graph = Graph { name: players.name(players.side), chances: Vec::new(), errors: Vec::new() };
        for (place, (_, decision, verdict)) in self.judged(game).enumerate() {
            graph.chances.push(if decision.side() == players.side { verdict.win } else { 1.0 - verdict.win });
            graph.errors.extend(verdict.mark.map(|_| place));
        }
        graph
    }
}
