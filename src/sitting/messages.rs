//! What the sitting can be told about the play and the coach. An error means that the message did not fit the moment, or held bad input.

use super::effects::{Effect, Prompted, Ticket};
use super::play::Play;
use super::reports::with_other_dice;
use super::review::Review;
use super::view::{Button, Part};
use super::{Activity, Settings, Sitting};
use crate::board::{Layout, Pointer, Table, Xy};
use crate::coach::{Answer, LESSONS};
use crate::error::Result;
use crate::json::Field;
use crate::rules::{Dice, Side};

/// From the board and its buttons.
impl Sitting {
    /// Moves the table's clock to `now`. Gives the milliseconds until it should be called again, if it should.
    pub fn tick(&mut self, now: f64) -> Result<Option<f64>> {
        let wait = self.parts().1.table.tick(now);
        self.settle()?;
        Ok(wait)
    }

    /// Nothing comes of a press until it moves or ends.
    pub fn pointer_down(&mut self, layout: &Layout, at: Xy, pointer: Pointer) {
        self.parts().1.table.press(layout, at, pointer);
    }

    pub fn pointer_move(&mut self, layout: &Layout, to: Xy) -> Result<()> {
        if self.parts().1.table.drag(layout, to) { self.act(|_| Ok(())) } else { Ok(()) }
    }

    /// Lets a hand or a key do something on the board.
    pub fn handle(&mut self, gesture: &mut dyn FnMut(&mut Table)) -> Result<()> {
        self.act(|sitting| {
            gesture(sitting.parts().1.table);
            Ok(())
        })
    }

    /// Presses the button in this place. Gives whether there was one to press.
    pub fn press(&mut self, part: Part) -> Result<bool> {
        let offer = self.view().controls.offers.into_iter().find(|offer| offer.part == part && offer.is_enabled);
        offer.map_or(Ok(false), |offer| self.act(|sitting| sitting.obey(offer.button)).map(|()| true))
    }

    /// Takes a throw of real dice.
    pub fn enter_dice(&mut self, dice: Dice) -> Result<()> {
        self.outbox.push(Effect::CloseDialogs);
        self.act(|sitting| sitting.parts().1.table.roll(Some(dice)))
    }

    pub fn resign(&mut self, side: Side) -> Result<()> {
        self.outbox.push(Effect::CloseDialogs);
        let may = self.menu().resignations.iter().any(|offer| offer.side == side);
        self.act(|sitting| if may { sitting.parts().1.table.resign(side) } else { Ok(()) })
    }

    /// Shows one of the hints on offer, or in a review one of the turns of the game on show.
    pub fn pick(&mut self, index: usize) -> Result<()> {
        self.act(|sitting| match sitting.parts() {
            (Activity::Play(play), mut context, _) => play.advice.show_hint(index, &mut context),
            (&mut Activity::Review(Review { shown }), _, study) => {
                let game = study.judged.get(shown).map(|judged| judged.moment.game);
                study.scope(game).nth(index).map_or(Ok(()), |turn| sitting.show_turn(turn))
            }
            (Activity::Lesson(_), ..) => Ok(()),
        })
    }

    pub fn prefer(&mut self, settings: Settings) -> Result<()> {
        self.settings = settings;
        self.settle()
    }

    /// Takes the worker's answer to a request, or nothing if none could be had. One that is no longer awaited is dropped.
    pub fn receive(&mut self, ticket: Ticket, answer: Option<Answer>) -> Result<()> {
        let studied = self.departed.iter_mut().chain([&mut self.current]).find(|kept| kept.study.awaits(ticket));
        if let Some(kept) = studied {
            kept.study.receive(answer);
        } else if let (Activity::Play(play), mut context, _) = self.parts()
            && play.awaits(ticket)
        {
            play.receive(ticket, answer, &mut context)?;
        }
        self.settle()
    }

    fn obey(&mut self, button: Button) -> Result<()> {
        let (activity, mut context, study) = self.parts();
        match (button, activity) {
            (Button::Roll, _) => context.table.roll(None)?,
            (Button::EnterDice, _) => {
                context.outbox.open(Prompted::EnterDice { name: context.players.name(context.table.game().side()) });
            }
            (Button::Undo, _) => context.table.undo()?,
            (Button::Hint, Activity::Play(play)) => play.advice.hint(&mut context)?,
            (Button::Confirm | Button::PlayAnyway, Activity::Play(play)) => play.advice.confirm(&mut context)?,
            (Button::Retry, Activity::Play(play)) => play.retry(),
            (Button::NextGame, _) => {
                context.outbox.push(Effect::CloseDialogs);
                context.table.next_game()?;
            }
            (Button::Rematch, _) => {
                self.start(with_other_dice(self.current.game()), self.current.notes.players.clone())?
            }
            (Button::Review, _) => self.start_review()?,
            (Button::ShowMe, Activity::Lesson(lesson)) => lesson.show_answer(&mut context)?,
            (Button::NextLesson, Activity::Lesson(lesson)) => {
                lesson.next().map_or(Ok(()), |next| self.turn_to_lesson(next))?;
            }
            (Button::FromHere, &mut Activity::Review(Review { shown })) => self.practise_from(shown)?,
            (Button::LeavePractice | Button::BackToMatch | Button::Finish, _) => self.turn_to_match(),
            (_, &mut Activity::Review(review)) => {
                review.goal(button, study, context.players).map_or(Ok(()), |turn| self.show_turn(turn))?;
            }
            // No other pair is ever on offer.
            _ => {}
        }
        Ok(())
    }
}

/// About lessons and the review.
impl Sitting {
    pub fn start_lesson(&mut self, name: &Field) -> Result<()> {
        let lessons: &'static [_] = &LESSONS;
        let index = name.one_of(&LESSONS.each_ref().map(|lesson| lesson.name))?;
        self.act(|sitting| sitting.turn_to_lesson(&lessons[index]))
    }

    /// Has the match's finished games judged, and then asks for the summary.
    pub fn start_review(&mut self) -> Result<()> {
        if self.aside.is_some() {
            self.turn_to_match();
        }
        if !std::mem::replace(&mut self.current.is_reviewing, true) {
            self.outbox.open(Prompted::Progress);
        }
        self.current.study.has_failed = false;
        self.settle()
    }

    pub fn cancel_review(&mut self) -> Result<()> {
        self.current.is_reviewing = false;
        self.settle()
    }

    /// Steps through the judged turns, from the one with this index.
    pub fn replay(&mut self, turn: usize) -> Result<()> {
        if turn < self.current.study.judged.len() {
            let aside = (self.current.game().clone(), self.current.notes.players.clone());
            self.turn_to(Activity::Review(Review { shown: turn }), Some(aside));
        }
        self.act(|sitting| sitting.show_turn(turn))
    }

    fn show_turn(&mut self, turn: usize) -> Result<()> {
        let (Activity::Review(review), mut context, study) = self.parts() else { return Ok(()) };
        let Some(judged) = study.judged.get(turn) else { return Ok(()) };
        review.shown = turn;
        judged.exhibit(&mut context)
    }

    fn practise_from(&mut self, turn: usize) -> Result<()> {
        let Some(judged) = self.current.study.judged.get(turn) else { return Ok(()) };
        let game = self.current.game().branch(&judged.moment.turn, judged.moment.score)?;
        self.turn_to(Activity::Play(Play::practice()), Some((game, self.current.notes.players.clone())));
        Ok(())
    }
}
