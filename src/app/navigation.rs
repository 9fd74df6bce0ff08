//! Goes from one screen or match to another, asking first where that would drop something.

use super::attributes::start_of;
use super::context::Navigation;
use super::effects::{AppDialog, AppNotice, Effect};
use super::lesson;
use super::message::{Destination, MatchRecord};
use super::new_match::{FormChange, MatchForm};
use super::open_match::{OpenMatch, Opening};
use super::play::Play;
use super::problem::Source;
use super::review::ReviewFilter;
use super::screen::{Screen, ScreenName};
use super::state::App;
use crate::binary::decode;
use crate::bot::{Level, Question};
use crate::coach::Lesson;
use crate::error::Result;
use crate::game::{Game, Options};
use crate::library::{MatchHistory, Players, ReviewedDecision};

impl App {
    /// Goes where the page's menu, dialogs or links ask.
    pub(super) fn go_to(&mut self, destination: Destination) -> Result<()> {
        match destination {
            Destination::Back => self.go_back_asking(),
            Destination::LeaveMatch => self.take_up_next_match(),
            Destination::DiscardEdits => {
                self.effects.push(Effect::CloseDialogs);
                if self.matches.next.is_some() { self.leave_match_asking() } else { self.go_back() }
            }
            Destination::NewMatchForm => self.open_form(false),
            Destination::InvitationForm => self.open_form(true),
            Destination::NewMatch => match self.form.as_ref().map(MatchForm::choices) {
                Some((options, players)) => self.propose(self.matches.start(options, players)?),
                None => Ok(()),
            },
            Destination::Challenge(variant, level) => {
                self.propose(self.matches.challenge(variant, level, self.choices())?)
            }
            Destination::GuidedGame(variant) => self.propose(self.matches.guided_game(variant, Level::NOVICE)?),
            Destination::Position(attributes) => {
                let mut next = self.matches.start_from(start_of(&attributes)?)?;
                next.opening = Opening::PastedPosition;
                self.propose(next)
            }
            Destination::PositionAgain => self.matches.position_again()?.map_or(Ok(()), |next| self.switch_to(next)),
            Destination::Match(stored) => self.open_match(stored, Opening::Usual, false),
            Destination::Decision(stored, index) => self.open_match(stored, Opening::Decision(index), false),
            Destination::RemoteMatch(stored) => self.open_match(stored, Opening::Usual, true),
            Destination::Replay(record) => {
                self.matches.current = self.matches.for_replay(&record, self.players().side)?;
                self.open_review(0)
            }
            Destination::Analysis => self.navigate(Navigation::Analyse),
            Destination::Review(decision) => self.open_review(decision),
            Destination::Lesson(variant, name) => {
                Lesson::course(variant).find(|lesson| lesson.name() == name).map_or(Ok(()), |it| self.open_lesson(it))
            }
            Destination::DailyProblem(variant) => self.open_daily_problem(variant, Source::Daily((self.clock.today)())),
            Destination::NextMistake(variant) => self.open_next_mistake(variant),
            Destination::Editor => {
                self.effects.push(Effect::CloseDialogs);
                self.open_editor()
            }
            Destination::Drill(bytes) => self.open_drill(decode(&bytes).unwrap_or_default()),
            Destination::PositionAnalysis(attributes) => self.analyse_position(attributes.as_deref()),
        }
    }

    /// Goes where a screen asks.
    pub(super) fn navigate(&mut self, navigation: Navigation) -> Result<()> {
        match navigation {
            Navigation::Back => self.go_back_asking(),
            Navigation::PlayChosen => {
                let (options, players) = self.choices();
                // Only the form can show what is wrong with a choice.
                match self.matches.start(options, players) {
                    Ok(next) => self.propose(next),
                    Err(_) => self.open_form(false),
                }
            }
            Navigation::NewMatchForm => self.open_form(false),
            Navigation::Rematch if self.matches.current.info.address().is_some() => {
                [Effect::CloseDialogs, Effect::Rematch].into_iter().for_each(|effect| self.effects.push(effect));
                Ok(())
            }
            Navigation::Rematch => self.propose(self.matches.rematch()?),
            Navigation::NextGame => {
                self.effects.push(Effect::CloseDialogs);
                self.parts().1.table.next_game().map(|()| self.matches.current.catch_up_with_remote())
            }
            Navigation::TakeBackRoll => self.take_back_roll(),
            // The edits are what is played, so there is no question of dropping them.
            Navigation::PlayEdited(start) => {
                self.matches.next = Some(self.matches.start_from(start)?);
                self.leave_match_asking()
            }
            Navigation::FirstUnfinishedLesson => {
                let first = lesson::first_unfinished(self.table().game().rules().variant, &self.journal);
                first.map_or(Ok(()), |lesson| self.open_lesson(lesson))
            }
            Navigation::Lesson(lesson) => self.open_lesson(lesson),
            Navigation::GuidedGame(variant) => self.propose(self.matches.guided_game(variant, Level::NOVICE)?),
            Navigation::Analyse => {
                if !self.shows_match() {
                    self.show_match();
                }
                self.matches.current.await_analysis(&mut self.effects);
                Ok(())
            }
            Navigation::Practice(decision) => self.open_practice(decision),
            Navigation::PlayOn { decision, choice } => self.play_on(decision, choice),
            Navigation::NextMistake(variant) => self.open_next_mistake(variant),
            Navigation::Drill(drill) => self.open_drill(drill),
        }
    }

    fn show_match(&mut self) {
        self.open_screen(Screen::Play(Play::default()), None);
        self.returns_to_welcome = false;
    }

    /// What the player has chosen for the next match, or else the last one's choices.
    fn choices(&self) -> (Options, Players) {
        let changed = self.form.as_ref().filter(|form| form.is_changed());
        changed.map_or_else(|| (self.matches.last_choices(), self.matches.last_players()), MatchForm::choices)
    }

    /// The first screen has the table laid for the next match.
    pub(super) fn show_welcome(&mut self) -> Result<()> {
        let (options, players) = self.choices();
        let game = Game::new(Options { first: Some(players.side), seed: None, ..options })?;
        self.set_screen(Screen::Welcome, Some((game, players)));
        Ok(())
    }

    fn go_back_asking(&mut self) -> Result<()> {
        self.matches.next = None;
        if self.screen.has_edits() { self.ask(AppDialog::DiscardEdits) } else { self.go_back() }
    }

    fn go_back(&mut self) -> Result<()> {
        match self.screen.practised() {
            Some(decision) => return self.open_review(decision),
            None if self.is_alone => {}
            None if self.returns_to_welcome => {
                self.effects.push(Effect::CloseDialogs);
                self.show_welcome()?;
            }
            None => self.show_match(),
        }
        Ok(())
    }

    fn ask(&mut self, question: AppDialog) -> Result<()> {
        self.effects.open(question);
        Ok(())
    }

    /// A form that the player has changed keeps their choices.
    pub(super) fn prepare_form(&mut self) -> &mut MatchForm {
        let setup = self.matches.choices_for(self.table().game());
        let form =
            self.form.take().filter(MatchForm::is_changed).unwrap_or_else(|| MatchForm::new(setup, &self.journal));
        self.form.insert(form)
    }

    fn open_form(&mut self, is_invitation: bool) -> Result<()> {
        self.prepare_form().preset(is_invitation.then_some(FormChange::Remote));
        self.ask(AppDialog::NewMatch)
    }

    pub(super) fn change_form(&mut self, change: FormChange) -> Result<()> {
        if let Some(form) = &mut self.form {
            form.change(change);
        }
        if self.screen.name() == ScreenName::Welcome { self.show_welcome() } else { Ok(()) }
    }

    fn open_match(&mut self, MatchRecord { id, record }: MatchRecord, opening: Opening, is_remote: bool) -> Result<()> {
        let mut next = self.matches.open(id, &record)?;
        next.opening = opening;
        let current = &self.matches.current;
        let (theirs, ours) = (MatchHistory::parse(&record)?, MatchHistory::parse(&current.record())?);
        let is_in_play = next.target.id == current.target.id && (is_remote || ours.contains(&theirs));
        if is_in_play && self.screen.has_edits() {
            self.go_back_asking()
        } else if is_in_play {
            self.show_opening(opening)
        } else if is_remote || theirs.continues(&ours) {
            self.switch_to(next)
        } else {
            self.propose(next)
        }
    }

    /// Goes on to the next match, once the player has agreed to leave one that is under way.
    fn propose(&mut self, next: OpenMatch) -> Result<()> {
        if let Some(invitation) = next.invitation() {
            return self.ask(invitation);
        }
        self.matches.next = Some(next);
        if self.screen.has_edits() { self.ask(AppDialog::DiscardEdits) } else { self.leave_match_asking() }
    }

    /// Goes on to the next match, asking only if something would be lost.
    fn switch_to(&mut self, next: OpenMatch) -> Result<()> {
        self.matches.next = Some(next);
        match self.matches.current.has_unsaved_play() {
            _ if self.screen.has_edits() => self.ask(AppDialog::DiscardEdits),
            true => self.leave_match_asking(),
            false => self.take_up_next_match(),
        }
    }

    fn leave_match_asking(&mut self) -> Result<()> {
        let current = &self.matches.current;
        match current.is_under_way() || current.has_unsaved_play() {
            true => self.ask(AppDialog::Leave { is_saved: !current.has_unsaved_play() }),
            false => self.take_up_next_match(),
        }
    }

    fn take_up_next_match(&mut self) -> Result<()> {
        if !self.matches.take_up_next(&mut self.effects) {
            return Ok(());
        }
        self.form = None;
        self.show_opening(self.matches.current.opening)
    }

    fn show_opening(&mut self, opening: Opening) -> Result<()> {
        self.show_match();
        match opening {
            Opening::Decision(index) => {
                let current = &mut self.matches.current;
                current.analysis.catch_up(current.table.game(), &current.info, &mut self.effects);
                current.near_in_review = current.analysis.decisions.get(index).map(ReviewedDecision::side);
                self.review_filter = ReviewFilter::DETAILED;
                return self.open_review(index);
            }
            Opening::PastedPosition if Question::of(self.matches.current.game()).is_ok() => {
                self.matches.current.offer(AppNotice::PastedPosition, &mut self.effects);
            }
            _ => {}
        }
        self.review_if_played_elsewhere()
    }

    /// A match that was played elsewhere is there to be stepped through.
    pub(super) fn review_if_played_elsewhere(&mut self) -> Result<()> {
        if self.matches.current.game().is_played_elsewhere() { self.open_review(0) } else { Ok(()) }
    }

    /// If the roll had ended the match, the match's result and its rating go with it.
    fn take_back_roll(&mut self) -> Result<()> {
        self.effects.push(Effect::CloseDialogs);
        if !self.table().can_take_back_roll() {
            return Ok(());
        }
        if self.side_table.is_none() {
            self.matches.current.withdraw_result(&mut self.journal);
        }
        self.parts().1.table.undo()
    }
}
