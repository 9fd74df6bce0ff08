//! The detailed review: the game's moves, and every choice at the decision on show.

use serde::Serialize;

use super::analysis::MatchAnalysis;
use super::summary::MoveLine;
use super::{Review, is_error};
use crate::app::choice_list::{ChoiceList, ChoiceListView};
use crate::rules::Side;

/// A shorter run of routine decisions is not worth folding.
const SHORTEST_FOLD: usize = 3;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewDetails {
    /// The index of each game's first decision, if it has any.
    pub games: Vec<Option<usize>>,
    pub rows: Vec<MoveRow>,
    pub errors_of: Option<Side>,
    /// `None` until the match has been analysed.
    pub list: Option<ChoiceListView>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum MoveRow {
    Move(MoveLine),
    /// A run of decisions with no error, from the one with the index `first`. It unfolds while one of them is on show.
    Routine {
        first: usize,
        count: usize,
    },
}

impl Review {
    /// `None` in the plain review.
    pub fn details(&self, analysis: &MatchAnalysis) -> Option<ReviewDetails> {
        let (shown, games) = (&analysis.decisions[self.shown], analysis.decisions.last()?.game + 1);
        let in_game = |game| analysis.steps(analysis.scope(Some(game)));
        let listed = in_game(shown.game).filter(|&index| self.filter.shows(analysis, index));
        self.filter.is_detailed.then(|| ReviewDetails {
            games: (0..games).map(|game| in_game(game).next()).collect(),
            rows: self.rows(&listed.collect::<Vec<_>>(), analysis),
            errors_of: self.filter.errors_of,
            list: self.choices.as_ref().map(ChoiceList::view),
        })
    }

    fn rows(&self, listed: &[usize], analysis: &MatchAnalysis) -> Vec<MoveRow> {
        let is_routine = |&index: &usize| analysis.is_complete() && !is_error(analysis, index);
        let mut rows = Vec::new();
        for run in listed.chunk_by(|one, next| is_routine(one) && is_routine(next)) {
            match run.len() >= SHORTEST_FOLD && !run.contains(&self.shown) {
                true => rows.push(MoveRow::Routine { first: run[0], count: run.len() }),
                false => rows.extend(run.iter().map(|&index| MoveRow::Move(MoveLine::at(analysis, index)))),
            }
        }
        rows
    }
}
