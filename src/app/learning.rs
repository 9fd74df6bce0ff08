//! What the app can be told about lessons, problems and the review.

use super::effects::{Effect, Prompted};
use super::play::Play;
use super::quiz::{Quiz, Source};
use super::review::{Review, ReviewFilter};
use super::study::MatchAnalysis;
use super::{Activity, App, Context, Players, Purpose};
use crate::coach::{Day, Lesson};
use crate::error::Result;
use crate::game::{Choice, Game, Options};
use crate::json::Field;
use crate::rules::{Side, Variant};

impl App {
    pub fn start_lesson(&mut self, variant: Variant, name: &Field) -> Result<()> {
        let course: Vec<_> = Lesson::course(variant).collect();
        let index = name.one_of(&course.iter().map(|lesson| lesson.name()).collect::<Vec<_>>())?;
        self.act(|app| app.turn_to_lesson(course[index]))
    }

    /// Has the match's finished games judged, and then asks for the summary.
    pub fn start_review(&mut self) -> Result<()> {
        if self.aside.is_some() && self.activity.review().is_none() {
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

    /// Steps through the match, from the moment with this index.
    pub fn replay(&mut self, index: usize) -> Result<()> {
        self.current.read_study(&mut self.outbox);
        if index < self.current.study.moments.len() {
            let aside = (self.current.game().clone(), self.current.info.players.clone());
            self.turn_to(Activity::Review(Review::default()), Some(aside));
        }
        self.show_moment(index)
    }

    pub fn show_moment(&mut self, index: usize) -> Result<()> {
        self.in_review(|review, study, filter, context| review.show(index, study, filter, context))
    }

    /// Shows the review in detail or plainly, and steps through one side's errors or through all.
    pub fn set_filter(&mut self, is_detailed: bool, errors_of: Option<Side>) -> Result<()> {
        self.filter = ReviewFilter { is_detailed, errors_of: errors_of.filter(|_| is_detailed) };
        self.in_review(|review, study, filter, context| review.show(review.shown, study, filter, context))
    }

    pub fn pick_choice(&mut self, index: usize) -> Result<()> {
        self.in_review(|review, study, _, context| review.pick(index, study, context))
    }

    pub fn deepen(&mut self) -> Result<()> {
        self.in_review(|review, study, _, context| {
            review.deepen(study, context.outbox);
            Ok(())
        })
    }

    fn in_review(
        &mut self,
        action: impl FnOnce(&mut Review, &MatchAnalysis, ReviewFilter, &mut Context) -> Result<()>,
    ) -> Result<()> {
        let filter = self.filter;
        self.act(|app| match app.parts() {
            (Activity::Review(review), mut context, study) => action(review, study, filter, &mut context),
            _ => Ok(()),
        })
    }

    /// The player takes the side that had to decide, the computer's too.
    pub(super) fn practise_from(&mut self, index: usize) -> Result<()> {
        let study = &self.current.study;
        let Some((moment, verdict)) = study.moments.get(index).zip(study.verdicts.get(index)) else { return Ok(()) };
        let game = Game::at(
            &moment.decision.situation,
            self.current.game().dice().is_manual && !self.current.info.is_from_file,
        )?;
        let players = self.current.info.players.clone().at_home();
        let players = if players.computer().is_some() { players.seated_as(moment.side()) } else { players };
        let activity = match verdict.is_forced {
            true => Activity::Play(Play::practice(index)),
            false => Activity::Quiz(Quiz::new(Source::Review(index), moment.question(), game.clone())),
        };
        self.turn_to(activity, Some((game, players)));
        Ok(())
    }

    /// Goes on from a choice that has been judged in practice.
    pub(super) fn play_on(&mut self, index: usize, choice: Option<Choice>) -> Result<()> {
        self.activity = Activity::Play(Play::practice(index));
        let table = self.parts().1.table;
        match choice {
            Some(Choice::Cube(action)) => table.decide(action),
            _ if table.game().turn().is_some() => table.confirm(),
            _ => Ok(()),
        }
    }

    pub fn start_daily(&mut self, variant: Variant, today: Day) -> Result<()> {
        let waiting = Game::new(Options { variant, first: Some(Side::White), ..Options::default() })?;
        let quiz = Quiz::awaited(Source::Daily(today), variant);
        self.turn_to(Activity::Quiz(quiz), Some((waiting, Players::two_people())));
        if let (Activity::Quiz(quiz), mut context, _) = self.parts() {
            quiz.fetch(&mut context);
        }
        self.settle()
    }

    /// Sets the next of the player's mistakes that is due, if there is one.
    pub fn start_mistake(&mut self, variant: Variant, today: Day) -> Result<()> {
        if let Some(question) = self.journal.next_mistake(variant, today) {
            let game = Game::at(&question.situation(), false)?;
            let (quiz, players) = (
                Quiz::new(Source::Mistakes(today), question, game.clone()),
                Players::two_people().seated_as(game.decider()),
            );
            self.turn_to(Activity::Quiz(quiz), Some((game, players)));
        }
        self.settle()
    }

    /// Goes back, after a question if that would drop edits.
    pub fn leave(&mut self) -> Result<()> {
        self.proposed = None;
        if self.has_edits() { self.ask_to_discard_edits() } else { self.go_back() }
    }

    /// Leaves practice for the turn of the review that it began from, and anything else for the match or the first screen.
    pub(super) fn go_back(&mut self) -> Result<()> {
        match self.activity.practised() {
            Some(turn) => self.replay(turn),
            None if self.purpose != Purpose::Play => Ok(()),
            None if self.is_greeting => {
                self.outbox.push(Effect::CloseDialogs);
                self.turn_to_welcome()
            }
            None => {
                self.turn_to_match();
                self.settle()
            }
        }
    }
}
