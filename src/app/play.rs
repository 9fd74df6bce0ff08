//! Playing a match, or practising from one of its turns.

use super::advice::Advice;
use super::context::Context;
use super::effects::{Effect, Outbox, Prompted, Ticket};
use super::narration::result;
use super::phrase::{Fixed, Phrase};
use super::resigning::ResignationOffer;
use super::view::{Button, Controls};
use crate::board::{Event, Prompt, Table, TableView};
use crate::bot::{Level, Question};
use crate::coach::{Answer, PLIES, Request};
use crate::error::Result;
use crate::game::Game;
use crate::library::Players;
use crate::notation::write_move;
use crate::rules::{CubeAction, Outcome, Phase};

#[derive(Debug, Default)]
pub struct Play {
    /// The turn of the review from which it is practice, if it is.
    pub practised: Option<usize>,
    pub advice: Advice,
    pub offer: Option<ResignationOffer>,
    computer: Computer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Computer {
    #[default]
    Idle,
    Thinking(Ticket),
    /// It could not be loaded, and is not asked again until the player says so.
    Missing,
}

impl Play {
    pub fn practice(turn: usize) -> Self {
        Self { practised: Some(turn), ..Self::default() }
    }

    /// Acts on what has just happened at the table.
    pub fn follow(&mut self, events: &[Event], context: &mut Context) -> Result<()> {
        let variant = context.table.game().rules().variant;
        if events.iter().any(Event::is_change) {
            self.advice.follow_change(context);
            // Its roll has been taken back, or the game resigned.
            if !context.table.awaits_computer() {
                self.stop_computer(context.outbox);
            }
        }
        if self.offer.is_some_and(|offer| events.iter().any(|event| offer.lapses_at(event, context.table.game()))) {
            ResignationOffer::withdraw(&mut self.offer, context.outbox);
        }
        if events.contains(&Event::Roll) && context.players.computer().is_some() {
            context.outbox.push(Effect::Prepare { variant });
        }
        // A quick player may already have started the next game.
        if events.contains(&Event::GameOverShown) && context.table.game().current().outcome.is_some() {
            context.outbox.open(Prompted::Ending);
        }
        let tutor_confirms = context.settings.auto_confirm && context.settings.tutor;
        if tutor_confirms && events.contains(&Event::Changed) && context.table.view().can_confirm {
            self.advice.commit(None, context)?;
        }
        if self.computer == Computer::Idle && context.table.awaits_computer() {
            self.computer = Computer::Thinking(context.outbox.ask(request_for(context.table, context.players)?));
        }
        Ok(())
    }

    /// Has the computer play the rest of a race for the people at the table, or hands the dice back to them.
    pub fn play_out(&mut self, is_on: bool, context: &mut Context) {
        context.table.set_playing_out(is_on);
        self.advice.dismiss(context.outbox);
        if !context.table.awaits_computer() {
            self.stop_computer(context.outbox);
        }
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.computer == Computer::Thinking(ticket)
            || self.advice.awaits(ticket)
            || self.offer.is_some_and(|offer| offer.ticket == ticket)
    }

    /// Takes an answer that it awaits, or nothing if none could be had.
    pub fn receive(&mut self, ticket: Ticket, answer: Option<Answer>, context: &mut Context) -> Result<()> {
        if self.advice.awaits(ticket) {
            return self.advice.receive(answer, context);
        }
        if let Some(offer) = self.offer.take_if(|offer| offer.ticket == ticket) {
            return offer.receive(answer, context);
        }
        let has_moved = match answer {
            Some(Answer::Move { text }) => context.table.play(&text).is_ok(),
            Some(Answer::Examine { choices, .. }) => {
                context.table.complete_move(choices.iter().map(|choice| &*choice.text)) == Ok(true)
            }
            _ => false,
        };
        self.computer = Computer::Idle;
        if has_moved {
            return Ok(());
        }
        context.table.set_playing_out(false);
        if context.table.awaits_computer() {
            self.computer = Computer::Missing;
            context.outbox.say([Fixed::NetFailed.into()]);
        } else {
            context.complain(Fixed::NetFailed.into());
        }
        Ok(())
    }

    pub fn retry(&mut self) {
        self.computer = Computer::Idle;
    }

    pub fn close(&mut self, outbox: &mut Outbox) {
        self.advice.dismiss(outbox);
        ResignationOffer::withdraw(&mut self.offer, outbox);
        self.stop_computer(outbox);
    }

    fn stop_computer(&mut self, outbox: &mut Outbox) {
        if let Computer::Thinking(ticket) = std::mem::take(&mut self.computer) {
            outbox.cancel(ticket);
        }
    }

    /// The row has the same buttons in the same places for a whole match, and only its main one changes.
    pub fn controls(&self, table: &Table, view: &TableView, players: &Players) -> Controls {
        let game = table.game();
        let outcome = game.current().outcome.filter(|_| view.prompt == Prompt::Over);
        let mut controls = match outcome {
            Some(outcome) => result_status(game, outcome, players),
            None => self.status(game, view, players),
        };
        self.advice.add_to(&mut controls);
        if self.offer.is_some() {
            controls.detail = Some(Fixed::OfferWaits.into());
        }
        controls.offer(if table.can_take_back_roll() { Button::UndoRoll } else { Button::Undo }, view.can_undo);
        match game.remote_dice() {
            Some(_) => controls.offer(Button::Chat, true),
            None => controls.offer(Button::Hint, view.is_moving || view.has_cube_decision),
        }
        if game.rules().cube {
            controls.offer(Button::Double, view.has_cube_decision && !view.is_offered);
        }
        if self.practised.is_some() {
            controls.offer(Button::LeavePractice, true);
        }
        if outcome.is_some() {
            self.offer_after_game(game, &mut controls);
            // Nothing leads on until the result has been shown.
            controls.offers.iter_mut().for_each(|offer| offer.is_enabled &= table.is_still());
            return controls;
        }
        if table.is_playing_out() {
            controls.detail = Some(Fixed::PlayingOut.into());
            controls.offer_by_status(Button::Stop, true);
        } else if view.has_cube_decision && view.is_offered {
            controls.offer_by_status(Button::Drop, true);
            controls.offer_by_status(Button::Take, true);
        } else if table.can_play_out() {
            controls.offer_by_status(Button::PlayOut, self.computer != Computer::Missing);
        }
        self.offer_main_button(view, &mut controls);
        controls
    }

    fn offer_main_button(&self, view: &TableView, controls: &mut Controls) {
        if self.computer == Computer::Missing {
            controls.warn(Fixed::NetFailed.into());
            controls.offer(Button::Retry, true);
        } else if view.is_moving {
            let is_warned = matches!(self.advice, Advice::Warning(_));
            controls.offer(if is_warned { Button::PlayAnyway } else { Button::Confirm }, view.can_confirm);
        } else if view.awaits_dice {
            controls.offer(Button::EnterDice, true);
        } else {
            controls.offer(Button::Roll, view.can_roll);
        }
    }

    fn status(&self, game: &Game, view: &TableView, players: &Players) -> Controls {
        let name = players.name(view.side);
        let detail = match view.prompt {
            Prompt::Opening => return Controls { detail: Some(Fixed::Opening.into()), ..Controls::default() },
            Prompt::Tie => return Controls { detail: Some(Fixed::Tie.into()), ..Controls::default() },
            Prompt::AwaitingLink => {
                return Controls { headline: Some(Fixed::AwaitsFriend.into()), ..Controls::default() };
            }
            Prompt::Starts => return Controls { headline: Some(Phrase::Starts { name }), ..Controls::default() },
            Prompt::Roll => Some(match game.preset_roll() {
                Some(dice) => Phrase::ToPlay { dice },
                None if self.practised.is_some() => Fixed::Practice.into(),
                None if view.has_cube_decision => Fixed::RollOrDouble.into(),
                None => Fixed::RollNow.into(),
            }),
            Prompt::TakeOrDrop(value) => {
                let doubled = Phrase::Cubed { name: players.name(!view.side), action: CubeAction::Double, value };
                return Controls {
                    headline: Some(doubled),
                    detail: Some(Phrase::TakeOrDrop { value }),
                    ..Controls::default()
                };
            }
            Prompt::Waiting => view.call.map(|_| Phrase::Turn { name: name.clone() }),
            Prompt::EnterDice => Some(Fixed::EnterDice.into()),
            Prompt::ChooseChecker => Some(Fixed::Choose.into()),
            Prompt::EnterFromBar => Some(Fixed::Enter.into()),
            Prompt::ChooseTarget => Some(Fixed::Place.into()),
            Prompt::Confirm => Some(Fixed::Confirm.into()),
            Prompt::NoPlay => Some(Fixed::NoPlay.into()),
            Prompt::Over => None,
        };
        // Who has just taken is said until the doubler rolls.
        let taken = game.cube().filter(|_| view.prompt == Prompt::Roll && game.was_just_taken());
        let taken = taken.map(|cube| Phrase::Cubed {
            name: players.name(!view.side),
            action: CubeAction::Take,
            value: cube.value,
        });
        let headline = view.call.map(|dice| Phrase::Call { dice }).or(taken).unwrap_or(Phrase::Turn { name });
        let aside = view.call.map(|dice| Phrase::Digits { dice: Some(dice), name: None });
        Controls { headline: Some(headline), aside, detail, ..Controls::default() }
    }

    /// What the result's dialog says and offers.
    pub fn after_game(&self, table: &Table, outcome: Outcome, players: &Players) -> Controls {
        let mut controls = result_status(table.game(), outcome, players);
        if table.can_take_back_roll() {
            controls.offer(Button::UndoRoll, true);
        }
        self.offer_after_game(table.game(), &mut controls);
        controls
    }

    fn offer_after_game(&self, game: &Game, controls: &mut Controls) {
        if self.practised.is_some() {
            return controls.offer(Button::BackToReview, true);
        }
        controls.offer_by_status(Button::Review, game.current().decisions(game.rules()).next().is_some());
        controls.offer(if game.phase() == Phase::MatchOver { Button::Rematch } else { Button::NextGame }, true);
    }
}

/// Asks for the computer's move. To complete a move that a person has half made, it asks for all of them in order.
fn request_for(table: &Table, players: &Players) -> Result<Request> {
    let (game, question) = (table.game(), Question::of(table.game())?);
    Ok(match table.completions().first() {
        Some(any) => Request::Examine { question, played: Some(write_move(any.steps())), answer: None, plies: PLIES },
        None => Request::Move { question, level: players.seat(game.decider()).level().unwrap_or(Level::TOP) },
    })
}

fn result_status(game: &Game, outcome: Outcome, players: &Players) -> Controls {
    let [headline, detail] = result(game, outcome, players).map(Some);
    Controls { headline, detail, ..Controls::default() }
}
