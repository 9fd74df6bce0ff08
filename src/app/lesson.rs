//! A lesson: one roll to play, or one decision about the cube, on the real board.

use super::context::Context;
use super::phrase::{Fixed, Phrase};
use super::view::{Button, Controls, Extra};
use crate::board::{Event, Table, TableView};
use crate::coach::{Lesson, Series};
use crate::error::Result;
use crate::rules::CubeAction;

impl Lesson {
    /// Those that it is counted among.
    fn fellows(self) -> impl Iterator<Item = Self> {
        Self::course(self.variant).filter(move |lesson| lesson.series() == self.series())
    }

    fn index(self) -> usize {
        self.fellows().take_while(|lesson| lesson.name() != self.name()).count()
    }

    pub(super) fn next(self) -> Option<Self> {
        self.fellows().nth(self.index() + 1)
    }

    pub(super) fn introduction(self) -> [Phrase; 2] {
        [Phrase::LessonTitle { lesson: self.name() }, Phrase::LessonTask { lesson: self.name() }]
    }

    fn reproach(self) -> Fixed {
        match self.series() {
            Series::Rules => Fixed::NotSolved,
            Series::PlayingWell => Fixed::NotBest,
            Series::Cube => Fixed::NotThatAction,
        }
    }

    pub(super) fn follow(self, events: &[Event], context: &mut Context) {
        let verdict = self
            .is_solved(context.table.game())
            .filter(|_| events.contains(&Event::Changed) || events.contains(&Event::Cube));
        let Some(is_solved) = verdict else { return };
        context.outbox.say([if is_solved { Fixed::Solved } else { self.reproach() }.into()]);
        if is_solved {
            context.journal.note_lesson(self.progress_key());
        }
    }

    pub(super) fn try_action(self, action: Option<CubeAction>, context: &mut Context) -> Result<()> {
        match action.filter(|action| action.text() == self.answer()) {
            Some(action) => context.table.decide(action)?,
            None => context.complain(self.reproach().into()),
        }
        Ok(())
    }

    pub(super) fn show_answer(self, context: &mut Context) -> Result<()> {
        context.outbox.say([Phrase::Move { text: self.answer().into() }]);
        context.table.show_move(self.answer())
    }

    pub(super) fn controls(self, table: &Table, view: &TableView) -> Controls {
        let (verdict, [title, task]) = (self.is_solved(table.game()), self.introduction());
        let is_solved = verdict == Some(true);
        let banner = Phrase::LessonNumber { number: self.index() + 1, count: self.fellows().count() };
        let mut controls = Controls {
            headline: Some(if is_solved { Fixed::Solved.into() } else { title }),
            detail: Some(task),
            extra: Some(Extra::Banner { text: banner }),
            ..Controls::default()
        };
        if verdict == Some(false) {
            controls.warn(self.reproach().into());
        }
        if self.series() != Series::Cube {
            controls.offer(Button::Undo, view.can_undo);
            controls.offer(Button::ShowMe, view.is_moving && !is_solved);
        } else if !is_solved {
            controls.offer_cube_actions(view.is_offered, true);
            return controls;
        }
        let onward = match self.next() {
            Some(_) => Button::NextLesson,
            None if self.series() == Series::Rules => Button::FirstGame,
            None => Button::Finish,
        };
        controls.offer(onward, is_solved);
        controls
    }
}
