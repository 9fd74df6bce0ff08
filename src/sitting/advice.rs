//! Hints, and the tutor's second look. Both belong to one moment of a turn, and go when the table changes.

use super::context::Context;
use super::effects::{Outbox, Ticket};
use super::phrase::{Fixed, Phrase};
use super::view::{Controls, Extra};
use crate::bot::Question;
use crate::coach::{Answer, Hint, Mark, Request, Verdict};
use crate::error::Result;
use crate::notation::write_move;

#[derive(Debug, Default)]
pub enum Advice {
    #[default]
    None,
    AwaitsHints(Ticket),
    AwaitsTutor(Ticket),
    Hints {
        hints: Vec<Hint>,
        shown: usize,
    },
    Warning(Phrase),
}

impl Advice {
    /// Shows the best move, and at each further call the next best.
    pub fn hint(&mut self, context: &mut Context) -> Result<()> {
        match self {
            Self::Hints { hints, shown } => {
                let next = (*shown + 1) % hints.len().max(1);
                return self.show_hint(next, context);
            }
            Self::AwaitsHints(_) | Self::AwaitsTutor(_) => {}
            Self::None | Self::Warning(_) => {
                let question = Question::of(context.table.game())?;
                *self = Self::AwaitsHints(context.outbox.ask(Request::Hints { question }));
            }
        }
        Ok(())
    }

    pub fn show_hint(&mut self, index: usize, context: &mut Context) -> Result<()> {
        let Self::Hints { hints, shown } = self else { return Ok(()) };
        let Some(hint) = hints.get(index) else { return Ok(()) };
        *shown = index;
        let figures = [Phrase::Move { text: hint.text.clone() }, Phrase::Worth { worth: hint.worth }];
        context.outbox.say(figures.into_iter().chain(explanation(hints, index)).collect::<Vec<_>>());
        context.table.point_out(&hint.text)
    }

    /// Ends the turn, unless the tutor finds the move bad and has not yet said so. A second press always ends it.
    pub fn confirm(&mut self, context: &mut Context) -> Result<()> {
        if !context.settings.tutor || matches!(self, Self::AwaitsTutor(_) | Self::Warning(_)) {
            return context.table.confirm();
        }
        let game = context.table.game();
        let (question, played) = (Question::of(game)?, write_move(game.turn_for("confirm")?.steps()));
        self.dismiss(context.outbox);
        *self = Self::AwaitsTutor(context.outbox.ask(Request::Verdict { question, played }));
        Ok(())
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket() == Some(ticket)
    }

    /// Takes the answer that it awaits, or nothing if none could be had.
    pub fn receive(&mut self, answer: Option<Answer>, context: &mut Context) -> Result<()> {
        match (std::mem::take(self), answer) {
            (Self::AwaitsHints(_), Some(Answer::Hints { hints })) => {
                *self = Self::Hints { hints, shown: 0 };
                self.show_hint(0, context)
            }
            (Self::AwaitsTutor(_), Some(Answer::Verdict { verdict })) => match warning(&verdict) {
                Some(warning) => {
                    context.outbox.say([Fixed::SecondLook.into(), warning.clone()]);
                    *self = Self::Warning(warning);
                    Ok(())
                }
                None => context.table.confirm(),
            },
            (asked, _) => {
                context.complain(Fixed::NetFailed.into());
                // Play goes on without the tutor.
                if matches!(asked, Self::AwaitsTutor(_)) { context.table.confirm() } else { Ok(()) }
            }
        }
    }

    pub fn follow_change(&mut self, context: &mut Context) {
        // A hint takes steps back to draw its arrows. Any other change wipes them.
        if context.table.arrows.is_empty() {
            self.dismiss(context.outbox);
        }
    }

    pub fn dismiss(&mut self, outbox: &mut Outbox) {
        if let Some(ticket) = std::mem::take(self).ticket() {
            outbox.cancel(ticket);
        }
    }

    pub fn add_to(&self, controls: &mut Controls) {
        match self {
            Self::None => {}
            Self::AwaitsHints(_) | Self::AwaitsTutor(_) => controls.detail = Some(Fixed::Thinking.into()),
            Self::Hints { hints, shown } => {
                controls.detail = explanation(hints, *shown);
                controls.extra = Some(Extra::Hints { hints: hints.clone(), shown: *shown });
            }
            Self::Warning(warning) => {
                controls.headline = Some(Fixed::SecondLook.into());
                controls.aside = None;
                controls.warn(warning.clone());
            }
        }
    }

    fn ticket(&self) -> Option<Ticket> {
        match *self {
            Self::AwaitsHints(ticket) | Self::AwaitsTutor(ticket) => Some(ticket),
            _ => None,
        }
    }
}

fn explanation(hints: &[Hint], index: usize) -> Option<Phrase> {
    let hint = hints.get(index)?;
    Some(match hint.reason {
        Some(reason) if index + 1 < hints.len() => Phrase::ThisMove { reason },
        Some(reason) => Phrase::FirstHint { reason },
        None if hint.worth.is_chance => Fixed::HintsByChance.into(),
        None => Fixed::HintsByPoints.into(),
    })
}

/// The tutor lets a doubtful move pass.
fn warning(verdict: &Verdict) -> Option<Phrase> {
    matches!(verdict.mark, Some(Mark::Bad | Mark::VeryBad)).then(|| match verdict.best.reason {
        Some(reason) => Phrase::BetterMove { reason },
        None => Phrase::BetterWorth { played: verdict.worth, best: verdict.best.worth },
    })
}
