//! Stepping through the judged turns of a match.

use super::context::Context;
use super::phrase::{Fixed, Phrase};
use super::seats::{Players, Seat};
use super::study::{Judged, Study};
use super::view::{Button, Controls, Extra};
use crate::error::Result;
use crate::game::TurnRecord;
use crate::notation::{read_move, write_move};
use crate::rules::Turn;

#[derive(Clone, Copy, Debug)]
pub struct Review {
    /// An index among the study's turns.
    pub shown: usize,
}

impl Review {
    /// The turn to which one of its buttons leads, if there is one.
    pub fn goal(self, button: Button, study: &Study, players: &Players) -> Option<usize> {
        let mut later = self.shown + 1..study.judged.len();
        let is_persons_error = |index: &usize| {
            let Judged { moment, verdict } = &study.judged[*index];
            verdict.mark.is_some() && players.seat(moment.turn.side) == Seat::Person
        };
        match button {
            Button::PreviousMove => self.shown.checked_sub(1),
            Button::NextMove => later.next(),
            Button::NextError => later.find(is_persons_error),
            _ => None,
        }
    }

    pub fn controls(self, study: &Study, players: &Players) -> Controls {
        let Some(judged @ Judged { moment, verdict }) = study.judged.get(self.shown) else {
            return Controls::default();
        };
        let TurnRecord { side, dice, steps, .. } = moment.turn;
        let mut controls = Controls {
            headline: Some(Phrase::Move { text: write_move(&steps) }),
            aside: Some(Phrase::Digits { dice, name: Some(players.name(side)) }),
            detail: Some(judged.comment(players)),
            is_warning: verdict.mark.is_some(),
            extra: Some(Extra::Graph { graph: study.graph(Some(moment.game), players), shown: moment.number }),
            ..Controls::default()
        };
        for button in [Button::PreviousMove, Button::NextMove, Button::NextError] {
            controls.offer(button, self.goal(button, study, players).is_some());
        }
        controls.offer(Button::FromHere, true);
        controls
    }
}

impl Judged {
    /// Puts the turn on the table, with the better move beside it if it was an error.
    pub(super) fn exhibit(&self, context: &mut Context) -> Result<()> {
        let TurnRecord { before, dice, steps, .. } = self.moment.turn;
        let start = Turn::new(context.table.game().terms().variant, before, dice);
        let better = self.verdict.mark.map(|_| read_move(&start, &self.verdict.best.text)).transpose()?;
        context.table.exhibit = Some(self.moment.stage());
        context.table.arrows = better.map(|turn| *turn.steps()).into_iter().chain([steps]).collect();
        context.outbox.say([
            Phrase::Digits { dice, name: None },
            Phrase::Move { text: write_move(&steps) },
            self.comment(context.players),
        ]);
        Ok(())
    }

    fn comment(&self, players: &Players) -> Phrase {
        let verdict = &self.verdict;
        match verdict.mark {
            Some(mark) => Phrase::Slip {
                name: players.name(self.moment.turn.side),
                mark,
                loss: verdict.loss,
                better: verdict.best.text.clone(),
                reason: verdict.best.reason,
            },
            None if verdict.is_forced => Fixed::Forced.into(),
            None if verdict.loss == 0.0 => Fixed::BestMove.into(),
            None => Fixed::CloseEnough.into(),
        }
    }
}
