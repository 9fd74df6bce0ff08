//! Where the review stands in its match, and where the comments are.

use serde::Serialize;

use super::Review;
use super::analysis::MatchAnalysis;
use crate::game::TurnId;
use crate::library::{Note, Notes};

/// The decision on show. Its game and turn count from 1, and a cube action is part of the turn that it comes before.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewPlace {
    pub index: usize,
    pub game: usize,
    pub turn: usize,
    pub note: Note,
    /// Whether any turn of the match has a comment to read.
    pub has_comments: bool,
    /// The slider's steps at which a commented turn begins.
    pub commented_steps: Vec<usize>,
    /// The index of the decision at which the next commented turn begins.
    pub next_comment: Option<usize>,
}

impl Review {
    /// `authors_turns` are those on which a replay's page has a comment of its own, in order.
    pub fn place(&self, analysis: &MatchAnalysis, notes: &Notes, authors_turns: &[TurnId]) -> ReviewPlace {
        let turn_of = |index: usize| analysis.decisions[index].turn();
        let (mut commented, mut last_turn) = (Vec::new(), None);
        for index in analysis.steps(analysis.scope(None)) {
            let at = turn_of(index);
            if last_turn.replace(at) != Some(at) && (notes.has_text_on(at) || authors_turns.binary_search(&at).is_ok())
            {
                commented.push(index);
            }
        }
        let (at, steps) = (turn_of(self.shown), analysis.steps(self.slider_range(analysis)).enumerate());
        ReviewPlace {
            index: self.shown,
            game: at.game,
            turn: at.turn,
            note: notes.on(at),
            has_comments: !commented.is_empty(),
            commented_steps: steps
                .filter_map(|(step, index)| commented.binary_search(&index).ok().map(|_| step))
                .collect(),
            next_comment: commented.into_iter().find(|&index| index > self.shown),
        }
    }
}
