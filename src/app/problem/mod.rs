//! The screen of a problem: one roll to play or one decision about the cube, and the coach's verdict on the answer.

mod panel;

use super::context::{Context, Navigation};
use super::effects::{AppDialog, Effect, Effects, QuizAnswer, RequestId, Sound};
use super::panel::Button;
use super::phrase::{Fixed, Phrase};
use crate::board::{Event, Snapshot, Table};
use crate::bot::Question;
use crate::coach::{Answer, Day, Drill, Examination, PLIES, Reason, Request, Verdict};
use crate::error::{ErrorCode, Fault, Result};
use crate::game::{Choice, Game};
use crate::library::Attempt;
use crate::rules::{CubeAction, Variant};

/// Where a problem comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// Practice of the review's decision with this index.
    Review(usize),
    Daily(Day),
    /// The player's own mistakes that are due by this day.
    Mistakes(Day),
    /// A drill of errors from "My play".
    Drill,
    /// An embed's quiz on an author's position.
    Author,
    /// An embed's quiz on the problem of this day, which counts for no streak.
    DailyQuiz(Day),
}

impl Source {
    fn is_quiz(self) -> bool {
        matches!(self, Self::Author | Self::DailyQuiz(_))
    }
}

pub struct Problem {
    pub source: Source,
    variant: Variant,
    /// `None` until the problem of the day has come.
    task: Option<Task>,
    request: Option<RequestId>,
    /// What was last tried, and the verdict on it.
    choice: Option<Choice>,
    verdict: Option<Verdict>,
    shown: Shown,
    /// The author's answer, which counts in place of the coach's.
    answer: Option<Choice>,
    /// The problems of a drill that follow this one.
    later: Drill,
}

struct Task {
    question: Question,
    start: Game,
    /// Why the best move is best, if that is known in advance.
    reason: Option<Reason>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Task,
    Verdict,
    Answer,
}

impl Problem {
    /// A problem on the decision that `start` is waiting for, at the score of `question`.
    pub fn new(source: Source, question: Question, start: Game) -> Self {
        Self { task: Some(Task { question, start, reason: None }), ..Self::awaited(source, question.variant) }
    }

    /// A problem whose position has yet to come from the bot.
    pub fn awaited(source: Source, variant: Variant) -> Self {
        Self {
            source,
            variant,
            task: None,
            request: None,
            choice: None,
            verdict: None,
            shown: Shown::Task,
            answer: None,
            later: Drill::new(),
        }
    }

    /// One problem of a drill, with those that follow it.
    pub fn in_drill(question: Question, start: Game, later: Drill) -> Self {
        Self { later, ..Self::new(Source::Drill, question, start) }
    }

    /// An author's quiz on the decision that `game` is waiting for.
    pub fn by_author(game: &Game, answer: Option<Choice>) -> Result<Self> {
        let explain =
            |error| if game.cube().is_some() { error } else { ErrorCode::BadOption.because(Fault::NothingToAsk) };
        let question = Question::of(game).map_err(explain)?;
        // A turn with no legal move ends by itself, which would show the answer at once.
        if game.turn().is_some_and(|turn| turn.is_whole()) {
            return Err(ErrorCode::BadOption.because(Fault::NoMoveToAsk));
        }
        Ok(Self { answer, ..Self::new(Source::Author, question, game.clone()) })
    }

    pub fn press(&mut self, button: Button, context: &mut Context) -> Result<Option<Navigation>> {
        match (button, self.source) {
            (Button::Finish, _) => return Ok(Some(Navigation::Back)),
            (Button::NextProblem, Source::Drill) => return Ok(Some(Navigation::Drill(self.later.clone()))),
            (Button::NextProblem, _) => return Ok(Some(Navigation::NextMistake(self.variant))),
            (Button::PlayOn, Source::Review(decision)) => {
                return Ok(Some(Navigation::PlayOn { decision, choice: self.choice }));
            }
            (Button::Result | Button::PastResult, Source::Daily(day)) => {
                let days = &context.journal.days;
                context
                    .effects
                    .open(AppDialog::Daily { attempt: days.attempt(self.variant, day), streak: days.streak(day) });
            }
            (Button::Check | Button::Double | Button::NoDouble | Button::Take | Button::Drop, _) => {
                self.check(button.cube_action(), context);
            }
            (Button::Retry | Button::Again, _) => self.start_over(context),
            (Button::Undo, _) => context.table.undo()?,
            (Button::ShowMe, _) => self.show_answer(context)?,
            _ => {}
        }
        Ok(None)
    }

    /// Asks for the problem of the day. Until it comes, nothing on the table can be moved.
    fn fetch(&mut self, context: &mut Context) {
        if let Source::Daily(day) | Source::DailyQuiz(day) = self.source {
            context.table.shown_instead = Some(Snapshot::of(context.table.game()));
            self.request = Some(context.effects.ask_bot(Request::Daily { variant: self.variant, day }));
        }
    }

    pub fn follow(&mut self, events: &[Event], context: &mut Context) {
        if events.contains(&Event::Resumed) && self.shown == Shown::Task && self.task.is_some() {
            context.effects.announce([self.prompt().into()]);
        }
        if events.contains(&Event::Move) {
            // Bearing off the last checker has ended the turn.
            self.check(None, context);
        } else if events.contains(&Event::Changed) {
            self.cancel_request(context.effects);
            context.effects.push(Effect::LoadBot { variant: self.variant });
            if self.shown == Shown::Verdict {
                self.shown = Shown::Task;
            }
        }
    }

    /// Has a cube action judged, or with `None` the move on the table.
    fn check(&mut self, action: Option<CubeAction>, context: &mut Context) {
        let game = context.table.game();
        let steps = game.turn().map(|turn| *turn.steps()).or(game.current().turns().next().map(|turn| turn.steps));
        let choice = action.map(Choice::Cube).or(steps.map(Choice::Move));
        if let (Some(&Task { question, .. }), Some(choice), None) = (self.task.as_ref(), choice, self.request) {
            self.choice = Some(choice);
            self.request = Some(context.effects.ask_bot(Request::Examine {
                question,
                played: Some(choice),
                answer: self.answer,
                plies: PLIES,
            }));
        }
    }

    pub fn awaits(&self, request: RequestId) -> bool {
        self.request == Some(request)
    }

    /// Takes the bot's answer, or `None` if none could be had.
    pub fn receive(&mut self, answer: Option<Answer>, context: &mut Context) -> Result<()> {
        self.request = None;
        match answer {
            Some(Answer::Daily { daily }) => {
                let (question, reason) = (daily.question, daily.reason);
                self.task = Some(Task { question, start: Game::at(&question.situation(), false)?, reason });
                self.start_over(context);
            }
            Some(Answer::Examine(Examination { verdict, .. })) => {
                let is_right = self.is_right(&verdict);
                self.note_verdict(&verdict, context);
                (self.verdict, self.shown) = (Some(verdict), Shown::Verdict);
                context.effects.push(Effect::Sound { sound: if is_right { Sound::Win } else { Sound::Refusal } });
                context.effects.announce(self.words().into_iter().flatten());
            }
            _ => context.warn(Fixed::NetFailed.into()),
        }
        Ok(())
    }

    /// An author has one answer in mind, while the coach accepts any that is about as good.
    fn is_right(&self, verdict: &Verdict) -> bool {
        if self.answer.is_some() { self.tried() == verdict.best.text } else { verdict.mark.is_none() }
    }

    fn tried(&self) -> String {
        self.choice.as_ref().map(Choice::text).unwrap_or_default()
    }

    fn note_verdict(&self, verdict: &Verdict, Context { journal, effects, .. }: &mut Context) {
        let is_right = self.is_right(verdict);
        match (self.source, &self.task) {
            (Source::Author | Source::DailyQuiz(_), _) => {
                let answer = QuizAnswer {
                    text: self.tried(),
                    best: verdict.best.text.clone(),
                    loss: verdict.loss,
                    correct: is_right,
                };
                effects.push(Effect::EmitAnswer { answer });
            }
            (Source::Daily(day), _) => {
                let attempt = journal.days.attempt(self.variant, day);
                journal.add_attempt(Attempt { tries: attempt.tries.saturating_add(1), is_solved: is_right, ..attempt });
            }
            // Only the first try shows what has been learnt.
            (Source::Mistakes(today), Some(task)) if self.verdict.is_none() => {
                journal.answer_mistake(task.question, today, is_right);
            }
            _ => {}
        }
    }

    pub fn start_over(&mut self, context: &mut Context) {
        self.cancel_request(context.effects);
        self.shown = Shown::Task;
        match &self.task {
            Some(task) => {
                *context.table = Table::new(task.start.clone(), context.players.computer(), context.table.preferences)
            }
            None => self.fetch(context),
        }
    }

    fn show_answer(&mut self, context: &mut Context) -> Result<()> {
        let Some(best) = self.verdict.as_ref().map(|verdict| verdict.best.text.clone()) else { return Ok(()) };
        if let Source::Daily(day) = self.source {
            context.journal.add_attempt(Attempt { is_shown: true, ..context.journal.days.attempt(self.variant, day) });
        }
        self.start_over(context);
        self.shown = Shown::Answer;
        context.effects.announce(self.words().into_iter().flatten());
        context.table.show_move(&best)
    }

    pub fn cancel_request(&mut self, effects: &mut Effects) {
        effects.cancel(self.request.take());
    }

    /// Whether the cube has been offered. `None` if the problem is a roll to play.
    fn is_offered(&self) -> Option<bool> {
        let question = self.task.as_ref()?.question;
        question.dice.is_none().then(|| question.is_offered())
    }

    fn prompt(&self) -> Fixed {
        match self.source {
            _ if self.is_offered() == Some(true) => Fixed::TakeTask,
            _ if self.is_offered() == Some(false) => Fixed::DoubleTask,
            Source::Review(_) => Fixed::PracticeTask,
            Source::Daily(_) | Source::DailyQuiz(_) => Fixed::DailyTask,
            Source::Mistakes(_) | Source::Drill => Fixed::MistakeTask,
            Source::Author => Fixed::AuthorsTask,
        }
    }

    /// The headline and the detail, once a move has been judged.
    fn words(&self) -> [Option<Phrase>; 2] {
        let Some(verdict @ Verdict { mark, loss, best, .. }) = &self.verdict else { return [None, None] };
        let reason = self.task.as_ref().and_then(|task| task.reason).or(best.reason).filter(|_| self.answer.is_none());
        let why = reason
            .map_or(if self.answer.is_some() { Fixed::AuthorsAnswer } else { Fixed::BestMove }.into(), |reason| {
                Phrase::ThisMove { reason }
            });
        let words = match (self.shown, *mark) {
            (Shown::Task, _) => return [None, None],
            (Shown::Answer, _) => [Phrase::Move { text: best.text.clone() }, why],
            (Shown::Verdict, mark) if self.source.is_quiz() && !self.is_right(verdict) => {
                let headline = mark.map_or(Fixed::NotTheAnswer.into(), |mark| Phrase::Marked { mark, loss: *loss });
                let text = best.text.clone();
                [headline, if self.answer.is_some() { Phrase::Authors { text } } else { Phrase::Best { text, reason } }]
            }
            (Shown::Verdict, Some(mark)) => [Phrase::Marked { mark, loss: *loss }, Fixed::NotBest.into()],
            (Shown::Verdict, None) if *loss == 0.0 => [Fixed::Solved.into(), why],
            (Shown::Verdict, None) => [
                Fixed::Solved.into(),
                match self.source.is_quiz() {
                    true => Phrase::Best { text: best.text.clone(), reason: None },
                    false => Fixed::CloseEnough.into(),
                },
            ],
        };
        words.map(Some)
    }
}
