//! A lesson: one roll to play on the real board.

use super::context::Context;
use super::phrase::{Fixed, Phrase};
use super::view::{Button, Controls, Extra};
use crate::board::{Event, Table, View};
use crate::coach::{LESSONS, Lesson};
use crate::error::Result;

impl Lesson {
    /// The lessons of this one's game, in order.
    fn course(&self) -> impl Iterator<Item = &'static Self> {
        LESSONS.iter().filter(|lesson| lesson.variant == self.variant)
    }

    fn index(&self) -> usize {
        self.course().take_while(|lesson| lesson.name != self.name).count()
    }

    pub(super) fn next(&self) -> Option<&'static Self> {
        self.course().nth(self.index() + 1)
    }

    pub(super) fn introduction(&self) -> [Phrase; 2] {
        [Phrase::LessonTitle { lesson: self.name }, Phrase::LessonTask { lesson: self.name }]
    }

    pub(super) fn follow(&self, events: &[Event], context: &mut Context) {
        if let Some(is_solved) = self.is_solved(context.table.game()).filter(|_| events.contains(&Event::Changed)) {
            context.outbox.say([if is_solved { Fixed::Solved } else { Fixed::NotSolved }.into()]);
        }
    }

    pub(super) fn show_answer(&self, context: &mut Context) -> Result<()> {
        context.outbox.say([Phrase::Move { text: self.answer.into() }]);
        context.table.point_out(self.answer)
    }

    pub(super) fn controls(&self, table: &Table, view: &View) -> Controls {
        let (verdict, [title, task]) = (self.is_solved(table.game()), self.introduction());
        let is_solved = verdict == Some(true);
        let mut controls = Controls {
            headline: Some(if is_solved { Fixed::Solved.into() } else { title }),
            detail: Some(task),
            extra: Some(Extra::Lesson { number: self.index() + 1, count: self.course().count() }),
            ..Controls::default()
        };
        if verdict == Some(false) {
            controls.warn(Fixed::NotSolved.into());
        }
        controls.offer(Button::Undo, view.can_undo);
        controls.offer(Button::ShowMe, view.is_moving && !is_solved);
        controls.offer(if self.next().is_some() { Button::NextLesson } else { Button::Finish }, is_solved);
        controls
    }
}
