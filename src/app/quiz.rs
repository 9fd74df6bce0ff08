//! One roll to play or one decision about the cube, and the coach's verdict on it: a turn from the review, the problem of the day,
//! an old mistake, or an author's own.

use super::context::Context;
use super::effects::{Effect, Outbox, Reply, Sound, Ticket};
use super::phrase::{Fixed, Phrase};
use super::view::{Button, Controls, Extra};
use crate::board::{Event, Snapshot, Table, TableView};
use crate::bot::Question;
use crate::coach::{Answer, Day, PLIES, Reason, Request, Verdict};
use crate::error::Result;
use crate::game::{Choice, Game};
use crate::library::{Attempt, Journal};
use crate::rules::{CubeAction, Variant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The index of a turn among those judged.
    Review(usize),
    Daily(Day),
    /// With today's date.
    Mistakes(Day),
    Author,
}

pub struct Quiz {
    pub source: Source,
    pub variant: Variant,
    /// Nothing, until the problem of the day has come.
    problem: Option<Problem>,
    asked: Option<Ticket>,
    /// What was last tried, and the verdict on it.
    pub choice: Option<Choice>,
    verdict: Option<Verdict>,
    shown: Shown,
    /// The author's, which counts in place of the coach's.
    answer: Option<String>,
}

struct Problem {
    question: Question,
    start: Game,
    /// Why its best move is best, if the one who set it knows.
    reason: Option<Reason>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Task,
    Verdict,
    Answer,
}

impl Quiz {
    /// The quiz is on the roll that `start` is waiting to have played, at the score of `question`.
    pub fn new(source: Source, question: Question, start: Game) -> Self {
        Self { problem: Some(Problem { question, start, reason: None }), ..Self::awaited(source, question.variant) }
    }

    pub fn awaited(source: Source, variant: Variant) -> Self {
        Self {
            source,
            variant,
            problem: None,
            asked: None,
            choice: None,
            verdict: None,
            shown: Shown::Task,
            answer: None,
        }
    }

    pub fn answered(self, answer: Option<String>) -> Self {
        Self { answer, ..self }
    }

    /// Asks for the problem of the day. Until it comes, nothing on the table can be moved.
    pub fn fetch(&mut self, context: &mut Context) {
        if let Source::Daily(day) = self.source {
            context.table.shown_instead = Some(Snapshot::of(context.table.game()));
            self.asked = Some(context.outbox.ask(Request::Daily { variant: self.variant, day }));
        }
    }

    pub fn follow(&mut self, events: &[Event], context: &mut Context) {
        if events.contains(&Event::Resumed) && self.shown == Shown::Task && self.problem.is_some() {
            context.outbox.say([self.task().into()]);
        }
        if events.contains(&Event::Move) {
            // Bearing off the last checker has ended the turn.
            self.check(None, context);
        } else if events.contains(&Event::Changed) {
            self.close(context.outbox);
            context.outbox.push(Effect::Prepare { variant: self.variant });
            if self.shown == Shown::Verdict {
                self.shown = Shown::Task;
            }
        }
    }

    /// Has a cube action judged, or with none the move on the table.
    pub fn check(&mut self, action: Option<CubeAction>, context: &mut Context) {
        let game = context.table.game();
        let steps = game.turn().map(|turn| *turn.steps()).or(game.current().turns().next().map(|turn| turn.steps));
        let choice = action.map(Choice::Cube).or(steps.map(Choice::Move));
        if let (Some(&Problem { question, .. }), Some(choice), None) = (self.problem.as_ref(), choice, self.asked) {
            self.choice = Some(choice);
            self.asked = Some(context.outbox.ask(Request::Examine {
                question,
                played: Some(choice.text()),
                answer: self.answer.clone(),
                plies: PLIES,
            }));
        }
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.asked == Some(ticket)
    }

    /// Takes the answer that it awaits, or nothing if none could be had.
    pub fn receive(&mut self, answer: Option<Answer>, context: &mut Context) -> Result<()> {
        self.asked = None;
        match answer {
            Some(Answer::Daily { daily }) => {
                let (question, reason) = (daily.question, daily.reason);
                self.problem = Some(Problem { question, start: Game::at(&question.situation(), false)?, reason });
                self.try_again(context);
            }
            Some(Answer::Examine { verdict, .. }) => {
                let is_right = self.is_right(&verdict);
                self.record(&verdict, context);
                (self.verdict, self.shown) = (Some(verdict), Shown::Verdict);
                context.outbox.push(Effect::Sound { sound: if is_right { Sound::Win } else { Sound::Refusal } });
                context.outbox.say(self.words().into_iter().flatten().collect::<Vec<_>>());
            }
            _ => context.complain(Fixed::NetFailed.into()),
        }
        Ok(())
    }

    /// An author has one answer in mind, and the coach lets any pass that is about as good.
    fn is_right(&self, verdict: &Verdict) -> bool {
        if self.answer.is_some() { self.tried() == verdict.best.text } else { verdict.mark.is_none() }
    }

    fn tried(&self) -> String {
        self.choice.as_ref().map(Choice::text).unwrap_or_default()
    }

    fn record(&self, verdict: &Verdict, Context { journal, outbox, .. }: &mut Context) {
        let is_right = self.is_right(verdict);
        match (self.source, &self.problem) {
            (Source::Author, _) => {
                let reply = Reply {
                    text: self.tried(),
                    best: verdict.best.text.clone(),
                    loss: verdict.loss,
                    correct: is_right,
                };
                outbox.push(Effect::Answer { reply });
            }
            (Source::Daily(day), _) => {
                let attempt = journal.attempt(self.variant, day);
                journal.note_attempt(Attempt {
                    tries: attempt.tries.saturating_add(1),
                    is_solved: is_right,
                    ..attempt
                });
            }
            // Only the first try shows what has been learnt.
            (Source::Mistakes(today), Some(problem)) if self.verdict.is_none() => {
                journal.note_answer(&problem.question, today, is_right);
            }
            _ => {}
        }
    }

    pub fn try_again(&mut self, context: &mut Context) {
        self.close(context.outbox);
        self.shown = Shown::Task;
        match &self.problem {
            Some(problem) => {
                *context.table =
                    Table::new(problem.start.clone(), context.players.computer(), context.table.preferences)
            }
            None => self.fetch(context),
        }
    }

    pub fn show_answer(&mut self, context: &mut Context) -> Result<()> {
        let Some(best) = self.verdict.as_ref().map(|verdict| verdict.best.text.clone()) else { return Ok(()) };
        if let Source::Daily(day) = self.source {
            context.journal.note_attempt(Attempt { is_shown: true, ..context.journal.attempt(self.variant, day) });
        }
        self.try_again(context);
        self.shown = Shown::Answer;
        context.outbox.say(self.words().into_iter().flatten().collect::<Vec<_>>());
        context.table.show_move(&best)
    }

    pub fn close(&mut self, outbox: &mut Outbox) {
        if let Some(ticket) = self.asked.take() {
            outbox.cancel(ticket);
        }
    }

    /// Nothing, unless it is about the cube.
    fn is_offered(&self) -> Option<bool> {
        let question = self.problem.as_ref()?.question;
        question.dice.is_none().then(|| question.is_offered())
    }

    fn task(&self) -> Fixed {
        match self.source {
            _ if self.is_offered() == Some(true) => Fixed::TakeTask,
            _ if self.is_offered() == Some(false) => Fixed::DoubleTask,
            Source::Review(_) => Fixed::PracticeTask,
            Source::Daily(_) => Fixed::DailyTask,
            Source::Mistakes(_) => Fixed::MistakeTask,
            Source::Author => Fixed::AuthorsTask,
        }
    }

    /// The headline and the detail, once a move has been judged.
    fn words(&self) -> [Option<Phrase>; 2] {
        let Some(verdict @ Verdict { mark, loss, best, .. }) = &self.verdict else { return [None, None] };
        let reason =
            self.problem.as_ref().and_then(|problem| problem.reason).or(best.reason).filter(|_| self.answer.is_none());
        let why = reason
            .map_or(if self.answer.is_some() { Fixed::AuthorsAnswer } else { Fixed::BestMove }.into(), |reason| {
                Phrase::ThisMove { reason }
            });
        let words = match (self.shown, *mark) {
            (Shown::Task, _) => return [None, None],
            (Shown::Answer, _) => [Phrase::Move { text: best.text.clone() }, why],
            (Shown::Verdict, mark) if self.source == Source::Author && !self.is_right(verdict) => {
                let headline = mark.map_or(Fixed::NotTheAnswer.into(), |mark| Phrase::Marked { mark, loss: *loss });
                let text = best.text.clone();
                [headline, if self.answer.is_some() { Phrase::Authors { text } } else { Phrase::Best { text, reason } }]
            }
            (Shown::Verdict, Some(mark)) => [Phrase::Marked { mark, loss: *loss }, Fixed::NotBest.into()],
            (Shown::Verdict, None) if *loss == 0.0 => [Fixed::Solved.into(), why],
            (Shown::Verdict, None) => [
                Fixed::Solved.into(),
                match self.source {
                    Source::Author => Phrase::Best { text: best.text.clone(), reason: None },
                    _ => Fixed::CloseEnough.into(),
                },
            ],
        };
        words.map(Some)
    }

    pub fn controls(&self, view: &TableView, journal: &Journal) -> Controls {
        let (banner, onward) = match self.source {
            Source::Author => None,
            Source::Review(_) => Some((Fixed::Practice.into(), Button::PlayOn)),
            Source::Daily(day) => Some((Phrase::Daily { streak: journal.streak(day) }, Button::Result)),
            Source::Mistakes(today) => {
                let left = journal.mistakes_due(self.variant, today);
                Some((Phrase::Mistakes { left }, if left > 0 { Button::NextProblem } else { Button::Finish }))
            }
        }
        .unzip();
        let [headline, detail] = self.words();
        let is_wrong = self.shown == Shown::Verdict && self.verdict.as_ref().is_some_and(|it| !self.is_right(it));
        let call = view.call.filter(|_| headline.is_none());
        let mut controls = Controls {
            headline: headline.or(call.map(|dice| Phrase::Call { dice })),
            aside: call.map(|dice| Phrase::Digits { dice: Some(dice), name: None }),
            detail: detail.or(Some(if self.asked.is_some() { Fixed::Thinking } else { self.task() }.into())),
            is_warning: is_wrong,
            extra: banner.map(|text| Extra::Banner { text }),
            ..Controls::default()
        };
        let is_practice = onward == Some(Button::PlayOn);
        let is_open = self.shown == Shown::Task || (self.shown == Shown::Answer && is_practice);
        if self.problem.is_none() {
            controls.offer(Button::Retry, self.asked.is_none());
        } else if let Some(is_offered) = self.is_offered().filter(|_| is_open) {
            controls.offer_cube_actions(is_offered, self.asked.is_none());
        } else if is_open {
            controls.offer(Button::Undo, view.can_undo);
            if matches!(self.source, Source::Daily(day) if journal.attempt(self.variant, day).is_settled()) {
                controls.offer(Button::PastResult, true);
            } else {
                controls.offer(Button::ShowMe, false);
            }
            controls.offer(Button::Check, self.asked.is_none() && (view.can_confirm || !view.is_moving));
        } else if is_wrong && !is_practice {
            // A tap on Undo from habit must not give the answer away.
            controls.offer(Button::Undo, view.can_undo);
            controls.offer(Button::ShowMe, true);
            controls.offer(Button::Retry, true);
        } else {
            controls.offer(Button::Again, true);
            if is_wrong || onward.is_some() {
                controls.offer(Button::ShowMe, is_wrong);
            }
            onward.into_iter().for_each(|onward| controls.offer(onward, true));
        }
        controls
    }
}
