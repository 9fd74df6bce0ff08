//! The decisions of a stored match that the coach judges.

use serde::Serialize;

use super::played_out::DecisionId;
use super::record::MatchInfo;
use crate::board::Snapshot;
use crate::bot::Question;
use crate::coach::{Request, Verdict};
use crate::game::{Choice, Decision, Game, Situation, TurnId};
use crate::rules::Side;

/// Why a decision is shown in the review, and marked, but not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Unrated {
    /// The computer made the decision for the player.
    PlayedOut,
    /// The play broke the rules, in a match that was played elsewhere.
    Illegal,
}

/// A game that is still being played here is left out, so that its analysis is no hint.
pub fn decisions_of(game: &Game, info: &MatchInfo) -> Vec<ReviewedDecision> {
    let mut decisions = Vec::new();
    for (index, record) in game.log().games().enumerate().filter(|(_, it)| info.may_review(it)) {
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
    decisions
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
    pub fn played(&self) -> Option<Choice> {
        (self.unrated != Some(Unrated::Illegal)).then_some(self.decision.choice)
    }

    /// Asks the coach for its verdict.
    pub fn request(&self) -> Request {
        Request::Verdict { question: self.question(), played: self.played() }
    }

    pub fn turn(&self) -> TurnId {
        TurnId { game: self.game + 1, turn: self.turns_played + 1 }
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
