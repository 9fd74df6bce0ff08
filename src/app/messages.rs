//! What the app can be told by the board, its buttons and the worker. An error means that the message did not fit the moment, or held bad input.

use super::effects::{Effect, Prompted, Ticket};
use super::quiz::{Quiz, Source};
use super::review::Review;
use super::view::{Button, Part};
use super::{Activity, App, Settings, advice};
use crate::board::{Layout, Pointer, Table, Xy};
use crate::coach::Answer;
use crate::error::Result;
use crate::rules::{CubeAction, Dice};

impl App {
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
        self.act(|app| {
            // Overruling the tutor takes its button.
            let is_tutored = matches!(&app.activity, Activity::Play(play) if play.advice.holds_the_turn());
            let table = app.parts().1.table;
            gesture(table);
            // On the first screen, a hand on a checker or the dice means the same as its button.
            let parts: &[Part] = match table.take_dice_tap() && !is_tutored {
                true => &[Part::Play, Part::Roll, Part::Confirm],
                false if table.was_touched_before_roll() => &[Part::Play],
                false => &[],
            };
            app.button_in(parts).map_or(Ok(()), |button| app.obey(button))
        })
    }

    /// Presses the button in this place. Gives whether there was one to press.
    pub fn press(&mut self, part: Part) -> Result<bool> {
        self.button_in(&[part]).map_or(Ok(false), |button| self.act(|app| app.obey(button)).map(|()| true))
    }

    fn button_in(&self, parts: &[Part]) -> Option<Button> {
        let offers = self.view().controls.offers;
        offers.iter().find(|offer| offer.is_enabled && parts.contains(&offer.part)).map(|offer| offer.button)
    }

    /// Takes a throw of real dice.
    pub fn enter_dice(&mut self, dice: Dice) -> Result<()> {
        self.outbox.push(Effect::CloseDialogs);
        self.act(|app| app.parts().1.table.roll(Some(dice)))
    }

    /// The player agrees to take back the turn before a roll that they have just taken back.
    pub fn undo_turn(&mut self) -> Result<()> {
        self.act(Self::take_back_roll)
    }

    /// If the roll had ended the match, its result and its rating go with it.
    fn take_back_roll(&mut self) -> Result<()> {
        self.outbox.push(Effect::CloseDialogs);
        if !self.table().can_take_back_roll() {
            return Ok(());
        }
        if self.aside.is_none() {
            self.current.withdraw_result(&mut self.journal);
        }
        self.parts().1.table.undo()
    }

    /// Shows one of the hints on offer, or in a review one of the steps of its slider.
    pub fn pick(&mut self, index: usize) -> Result<()> {
        self.act(|app| match app.parts() {
            (Activity::Play(play), mut context, _) => play.advice.show_hint(index, &mut context),
            (Activity::Review(review), _, study) => {
                let step = study.steps(review.span(study)).nth(index);
                step.map_or(Ok(()), |step| app.show_moment(step))
            }
            _ => Ok(()),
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
            return self.settle();
        }
        match self.parts() {
            (Activity::Play(play), mut context, _) if play.awaits(ticket) => {
                play.receive(ticket, answer, &mut context)?
            }
            (Activity::Quiz(quiz), mut context, _) if quiz.awaits(ticket) => quiz.receive(answer, &mut context)?,
            (Activity::Review(review), mut context, study) if review.awaits(ticket) => {
                review.receive(answer, study, &mut context)?
            }
            _ => {}
        }
        self.settle()
    }

    fn obey(&mut self, button: Button) -> Result<()> {
        let filter = self.filter;
        let (activity, mut context, study) = self.parts();
        match (button, activity) {
            (Button::Play, _) => self.play_as_last_time()?,
            (Button::Choose, _) => context.outbox.open(Prompted::NewMatch),
            (Button::Learn, _) => self.learn_on()?,
            (Button::Roll | Button::EnterDice, Activity::Play(play)) if context.table.view().has_cube_decision => {
                play.advice.commit(Some(CubeAction::NoDouble), &mut context)?
            }
            (Button::Roll | Button::EnterDice, _) => advice::roll(&mut context)?,
            (Button::Chat, _) => context.outbox.open(Prompted::Chat),
            (Button::Undo, _) => context.table.undo()?,
            (Button::UndoRoll, _) if context.table.has_taken_back_roll() => context.outbox.open(Prompted::UndoTurn),
            (Button::UndoRoll, _) => self.take_back_roll()?,
            (Button::Hint, Activity::Play(play)) => play.advice.hint(&mut context)?,
            (
                Button::Confirm | Button::PlayAnyway | Button::Double | Button::Take | Button::Drop,
                Activity::Play(play),
            ) => play.advice.commit(button.cube_action(), &mut context)?,
            (Button::PlayOut | Button::Stop, Activity::Play(play)) => {
                play.play_out(button == Button::PlayOut, &mut context)
            }
            (Button::Retry, Activity::Play(play)) => play.retry(),
            (Button::NextGame, _) => {
                context.outbox.push(Effect::CloseDialogs);
                context.table.next_game()?;
                self.current.catch_up();
            }
            (Button::Rematch, _) => self.rematch()?,
            (Button::Review, _) => self.start_review()?,
            (Button::ShowMe, Activity::Lesson(lesson)) => lesson.show_answer(&mut context)?,
            (Button::NextLesson, Activity::Lesson(lesson)) => {
                lesson.next().map_or(Ok(()), |next| self.turn_to_lesson(next))?;
            }
            (Button::FirstGame, &mut Activity::Lesson(lesson)) => self.start_guided(lesson.variant)?,
            (Button::FromHere, &mut Activity::Review(Review { shown, .. })) => self.practise_from(shown)?,
            (Button::Double | Button::NoDouble | Button::Take | Button::Drop, Activity::Lesson(lesson)) => {
                lesson.try_action(button.cube_action(), &mut context)?
            }
            (Button::Check | Button::Double | Button::NoDouble | Button::Take | Button::Drop, Activity::Quiz(quiz)) => {
                quiz.check(button.cube_action(), &mut context)
            }
            (Button::Retry | Button::Again, Activity::Quiz(quiz)) => quiz.try_again(&mut context),
            (Button::ShowMe, Activity::Quiz(quiz)) => quiz.show_answer(&mut context)?,
            (
                Button::PlayOn | Button::Result | Button::PastResult | Button::NextProblem,
                &mut Activity::Quiz(Quiz { source, variant, choice, .. }),
            ) => match source {
                Source::Review(turn) => self.play_on(turn, choice)?,
                Source::Author => {}
                Source::Mistakes(today) => self.start_mistake(variant, today)?,
                Source::Daily(day) => {
                    let (attempt, streak) = (self.journal.attempt(variant, day), self.journal.streak(day));
                    self.outbox.open(Prompted::Daily { attempt, streak });
                }
            },
            (Button::LeavePractice | Button::BackToReview | Button::Finish, _) => self.leave()?,
            (_, Activity::Review(review)) => {
                review.goal(button, study, filter, context.players).map_or(Ok(()), |index| self.show_moment(index))?;
            }
            // No other pair is ever on offer.
            _ => {}
        }
        Ok(())
    }
}
