//! Hints, and the tutor's second look. Both belong to one turn, and go when it takes another way.

use super::context::Context;
use super::effects::{Outbox, Prompted, Ticket};
use super::phrase::{Fixed, Phrase};
use super::view::{Controls, Extra};
use crate::bot::Question;
use crate::coach::{Answer, Hint, Request, Verdict};
use crate::error::Result;
use crate::notation::write_move;
use crate::rules::CubeAction;

#[derive(Debug, Default)]
pub enum Advice {
    #[default]
    None,
    AwaitsHints(Ticket),
    /// With the cube action that it is looking at, unless that is the move on the table.
    AwaitsTutor(Ticket, Option<CubeAction>),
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
            Self::AwaitsHints(_) | Self::AwaitsTutor(..) => {}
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
        let figures = [Phrase::Move { text: hint.text.clone() }, Phrase::Evaluation { evaluation: hint.evaluation }];
        context.outbox.say(figures.into_iter().chain(explanation(hints, index)).collect::<Vec<_>>());
        context.table.show_move(&hint.text)
    }

    /// Carries out a cube action, or with none ends the turn, unless the tutor finds that bad and has not yet said so. A
    /// second press always goes through.
    pub fn commit(&mut self, action: Option<CubeAction>, context: &mut Context) -> Result<()> {
        if !context.settings.tutor || self.holds_the_turn() {
            return carry_out(action, context);
        }
        let game = context.table.game();
        let played = match action {
            Some(action) => action.text().into(),
            None => write_move(game.turn_for("confirm")?.steps()),
        };
        let question = Question::of(game)?;
        self.dismiss(context.outbox);
        *self = Self::AwaitsTutor(context.outbox.ask(Request::Verdict { question, played: Some(played) }), action);
        Ok(())
    }

    pub fn holds_the_turn(&self) -> bool {
        matches!(self, Self::AwaitsTutor(..) | Self::Warning(_))
    }

    pub fn is_on_show(&self) -> bool {
        matches!(self, Self::Hints { .. } | Self::Warning(_))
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
            (Self::AwaitsTutor(_, action), Some(Answer::Verdict { verdict })) => match warning(&verdict) {
                Some(warning) => {
                    context.outbox.say([Fixed::SecondLook.into(), warning.clone()]);
                    *self = Self::Warning(warning);
                    Ok(())
                }
                None => carry_out(action, context),
            },
            (asked, _) => {
                context.complain(Fixed::NetFailed.into());
                // Play goes on without the tutor.
                if let Self::AwaitsTutor(_, action) = asked { carry_out(action, context) } else { Ok(()) }
            }
        }
    }

    pub fn follow_change(&mut self, context: &mut Context) {
        // Hints stay for as long as the one on show is being followed.
        if context.table.arrows.is_empty() || !matches!(self, Self::Hints { .. }) {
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
            Self::AwaitsHints(_) | Self::AwaitsTutor(..) => controls.detail = Some(Fixed::Thinking.into()),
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
            Self::AwaitsHints(ticket) | Self::AwaitsTutor(ticket, _) => Some(ticket),
            _ => None,
        }
    }
}

fn carry_out(action: Option<CubeAction>, context: &mut Context) -> Result<()> {
    match action {
        None => context.table.confirm(),
        Some(CubeAction::NoDouble) => roll(context),
        Some(action) => context.table.decide(action),
    }
}

/// Rolls, or asks for the real dice.
pub fn roll(context: &mut Context) -> Result<()> {
    if !context.table.awaits_dice() {
        return context.table.roll(None);
    }
    context.outbox.open(Prompted::EnterDice { name: context.players.name(context.table.game().side()) });
    Ok(())
}

fn explanation(hints: &[Hint], index: usize) -> Option<Phrase> {
    let hint = hints.get(index)?;
    Some(match hint.reason {
        Some(reason) if index + 1 < hints.len() => Phrase::ThisMove { reason },
        Some(reason) => Phrase::FirstHint { reason },
        None if hint.evaluation.is_chance => Fixed::HintsByChance.into(),
        None => Fixed::HintsByPoints.into(),
    })
}

/// The tutor lets a doubtful move pass.
fn warning(verdict: &Verdict) -> Option<Phrase> {
    verdict.is_bad().then_some(match verdict.best.reason {
        Some(reason) => Phrase::BetterMove { reason },
        None => Phrase::BetterWorth { played: verdict.evaluation, best: verdict.best.evaluation },
    })
}
