//! The detailed review: the game's moves, and every choice at the decision on show.

use serde::Serialize;

use super::analysis::MatchAnalysis;
use super::summary::MoveLine;
use super::{DEEPEST, Review};
use crate::coach::Hint;
use crate::rules::Side;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewDetails {
    /// The index of each game's first decision, if it has any.
    pub games: Vec<Option<usize>>,
    pub lines: Vec<MoveLine>,
    pub errors_of: Option<Side>,
    pub is_analysed: bool,
    pub choices: Vec<Hint>,
    pub played: String,
    pub picked: Option<usize>,
    pub is_thinking: bool,
    pub can_deepen: bool,
}

/// The decision on show. Its game and turn count from 1, and a cube action is part of the turn that it comes before.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewPlace {
    pub index: usize,
    pub game: usize,
    pub turn: usize,
}

impl Review {
    pub fn place(&self, analysis: &MatchAnalysis) -> ReviewPlace {
        let shown = &analysis.decisions[self.shown];
        ReviewPlace { index: self.shown, game: shown.game + 1, turn: shown.turns_played + 1 }
    }

    /// `None` in the plain review.
    pub fn details(&self, analysis: &MatchAnalysis) -> Option<ReviewDetails> {
        let (shown, games) = (&analysis.decisions[self.shown], analysis.decisions.last()?.game + 1);
        let in_game = |game| analysis.steps(analysis.scope(Some(game)));
        let listed = in_game(shown.game).filter(|&index| self.filter.shows(analysis, index));
        let is_shallow = self.choices.len() > 1 && self.choices.iter().all(|choice| choice.plies < DEEPEST);
        self.filter.is_detailed.then(|| ReviewDetails {
            games: (0..games).map(|game| in_game(game).next()).collect(),
            lines: listed.map(|index| MoveLine::at(analysis, index)).collect(),
            errors_of: self.filter.errors_of,
            is_analysed: analysis.is_complete(),
            choices: self.choices.clone(),
            played: shown.choice().text(),
            picked: self.picked,
            is_thinking: self.request.is_some(),
            can_deepen: self.request.is_none() && is_shallow,
        })
    }
}
