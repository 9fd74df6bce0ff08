//! What the panel says and offers in a problem.

use super::{Problem, Shown, Source};
use crate::app::panel::{Button, Panel, Strip};
use crate::app::phrase::{Fixed, Phrase};
use crate::board::TableView;
use crate::library::Journal;

impl Problem {
    pub fn panel(&self, view: &TableView, journal: &Journal) -> Panel {
        let next_or_finish = |left| if left > 0 { Button::NextProblem } else { Button::Finish };
        let (banner, onward) = match self.source {
            Source::Author => (None, None),
            Source::DailyQuiz(_) => (Some(Phrase::Daily { streak: 0 }), None),
            Source::Review(_) => (Some(Fixed::Practice.into()), Some(Button::PlayOn)),
            Source::Daily(day) => (Some(Phrase::Daily { streak: journal.days.streak(day) }), Some(Button::Result)),
            Source::Mistakes(today) => {
                let left = journal.mistakes.count_due(self.variant, today);
                (Some(Phrase::Mistakes { left }), Some(next_or_finish(left)))
            }
            Source::Drill => {
                (Some(Phrase::Drill { left: self.later.len() + 1 }), Some(next_or_finish(self.later.len())))
            }
        };
        let [headline, detail] = self.words();
        let is_wrong = self.shown == Shown::Verdict && self.verdict.as_ref().is_some_and(|it| !self.is_right(it));
        let call = view.call.filter(|_| headline.is_none());
        let mut panel = Panel {
            headline: headline.or(call.map(|dice| Phrase::Call { dice })),
            note: call.map(|dice| Phrase::Digits { dice: Some(dice), name: None }),
            detail: detail.or(Some(if self.request.is_some() { Fixed::Thinking } else { self.prompt() }.into())),
            is_warning: is_wrong,
            strip: banner.map(|text| Strip::Banner { text }),
            ..Panel::default()
        };
        let is_practice = onward == Some(Button::PlayOn);
        let is_open = self.shown == Shown::Task || (self.shown == Shown::Answer && is_practice);
        if self.task.is_none() {
            panel.add_button(Button::Retry, self.request.is_none());
        } else if let Some(is_offered) = self.is_offered().filter(|_| is_open) {
            panel.add_cube_buttons(is_offered, self.request.is_none());
        } else if is_open {
            panel.add_button(Button::Undo, view.can_undo);
            if matches!(self.source, Source::Daily(day) if journal.days.attempt(self.variant, day).is_settled()) {
                panel.add_button(Button::PastResult, true);
            } else {
                panel.add_button(Button::ShowMe, false);
            }
            panel.add_button(Button::Check, self.request.is_none() && (view.can_confirm || !view.is_moving));
        } else if is_wrong && !is_practice {
            // A tap on Undo from habit must not give the answer away.
            panel.add_button(Button::Undo, view.can_undo);
            panel.add_button(Button::ShowMe, true);
            panel.add_button(Button::Retry, true);
        } else {
            panel.add_button(Button::Again, true);
            if is_wrong || onward.is_some() {
                panel.add_button(Button::ShowMe, is_wrong);
            }
            onward.into_iter().for_each(|onward| panel.add_button(onward, true));
        }
        panel
    }
}
