//! Who sits at the table, and what is going on there: a match, practice, a lesson, a problem or a review.
//!
//! It is told what the player does, what the time is and what the worker has found. It gives back a [`View`] to draw and
//! [`Effect`]s to carry out. It knows no browser, so all of it is tested natively.

mod activity;
mod advice;
mod attributes;
mod context;
mod distance;
mod editor;
mod effects;
mod finish;
mod guidance;
mod keeping;
mod learning;
mod lesson;
mod messages;
mod narration;
mod open_match;
mod phrase;
mod play;
mod quiz;
mod reports;
mod resigning;
mod review;
mod sheet;
mod showing;
mod standing;
mod study;
mod view;
mod welcome;

use crate::library::{Journal, MatchInfo, MatchSummary, Players};
use activity::Activity;
pub use attributes::{Attributes, Purpose};
use context::Context;
pub use context::Settings;
pub use editor::{Draft, Editor};
use effects::Outbox;
pub use effects::{Effect, Key, Ticket};
use open_match::OpenMatch;
use phrase::{Fixed, Phrase};
use play::Play;
use review::ReviewFilter;
use study::MatchAnalysis;
use view::{Caption, Card, Controls, Mode};
pub use view::{Part, Update, View};
#[cfg(test)]
pub use {attributes::OTHER_ATTRIBUTES, finish::Finish, reports::*, sheet::Sheet, standing::*};

use crate::board::{BoardLabels, Event, Layout, Prompt, Scene, Table};
use crate::coach::Lesson;
use crate::error::{BadAttribute, Result};
use crate::game::{Game, MatchStart, Options};

/// That of the match which the attributes ask for.
const FIRST_KEY: Key = 0;

pub struct App {
    /// The match to which all else returns.
    current: OpenMatch,
    /// A match that is to take its place, if the player agrees.
    proposed: Option<OpenMatch>,
    /// The last position that was given, to start from again.
    problem: Option<(MatchStart, Players)>,
    /// The choices that a match with a distant friend has taken the place of.
    usual: Option<(Options, Players)>,
    purpose: Purpose,
    is_storage_failing: bool,
    /// Finished matches that are not on the table, and are still to be rated.
    departed: Vec<OpenMatch>,
    journal: Journal,
    /// Whether all else returns to the first screen, since no match has been taken up.
    is_greeting: bool,
    activity: Activity,
    /// The table of any activity but playing the match, with those who sit at it.
    aside: Option<(Table, Players)>,
    settings: Settings,
    filter: ReviewFilter,
    complaint: Option<Phrase>,
    outbox: Outbox,
    last_view: Option<View>,
    last_labels: Option<BoardLabels>,
    last_key: Key,
    /// Gives the milliseconds since 1970.
    clock: fn() -> f64,
}

impl App {
    pub fn new(asked: Attributes, clock: fn() -> f64) -> std::result::Result<Self, BadAttribute> {
        let Attributes { start, players, purpose, .. } = &asked;
        let game = start.game().map_err(|error| BadAttribute { name: "position".into(), error })?;
        let mut app = Self {
            problem: start.options.position.is_some().then(|| (start.clone(), players.clone())),
            usual: None,
            purpose: *purpose,
            is_storage_failing: false,
            current: OpenMatch::new(FIRST_KEY, game, MatchInfo::new(players.clone(), clock())),
            proposed: None,
            departed: Vec::new(),
            journal: Journal::default(),
            is_greeting: false,
            activity: Activity::Play(Play::default()),
            aside: None,
            settings: Settings::default(),
            filter: ReviewFilter::default(),
            complaint: None,
            outbox: Outbox::default(),
            last_view: None,
            last_labels: None,
            last_key: FIRST_KEY,
            clock,
        };
        if app.purpose != Purpose::Play {
            app.set_out(asked)?;
        }
        Ok(app)
    }

    pub fn take_update(&mut self) -> Update<'_> {
        let (view, labels) = (self.view(), self.table().labels());
        Update {
            effects: self.outbox.take(),
            view: if_changed(&mut self.last_view, view),
            labels: if_changed(&mut self.last_labels, labels),
        }
    }

    /// The table that is on show.
    pub fn table(&self) -> &Table {
        self.aside.as_ref().map_or(&self.current.table, |(table, _)| table)
    }

    pub fn players(&self) -> &Players {
        self.aside.as_ref().map_or(&self.current.info.players, |(_, players)| players)
    }

    pub fn scene(&self, layout: &Layout) -> Scene {
        let scene = self.table().scene(layout);
        // The coach names points by their numbers.
        let is_coached = match &self.activity {
            Activity::Play(play) => play.advice.is_on_show() || !self.table().arrows.is_empty(),
            Activity::Welcome => false,
            _ => true,
        };
        let shows_direction = match self.activity {
            Activity::Lesson(lesson) => lesson.shows_direction(),
            _ => self.is_guided() && guidance::shows_direction(self.current.game()) && self.table().arrows.is_empty(),
        };
        Scene {
            numbering: scene.numbering.filter(|_| is_coached || self.settings().numbers),
            way: shows_direction.then_some(self.players().side),
            ..scene
        }
    }

    pub fn view(&self) -> View {
        let (table, players) = (self.table(), self.players());
        let (board, rules) = (table.view(), table.game().rules());
        let card = |side| Card {
            side,
            name: players.name(side),
            pips: board.pips[side],
            score: board.match_score.score[side],
            is_on_turn: board.side == side
                && self.activity.mode() != Mode::Welcome
                && !matches!(board.prompt, Prompt::Opening | Prompt::Tie | Prompt::AwaitingLink | Prompt::Over),
        };
        let (study, review) = (&self.current.study, self.activity.review());
        let mut controls = match &self.activity {
            Activity::Welcome => welcome::controls(players),
            Activity::Play(play) => play.controls(table, &board, players),
            Activity::Diagram => showing::caption(&board, table.game(), players),
            Activity::Editor(_) => Controls::default(),
            Activity::Lesson(lesson) => lesson.controls(table, &board),
            Activity::Quiz(quiz) => quiz.controls(&board, &self.journal),
            Activity::Review(review) => review.controls(study, self.filter, table.game(), players),
        };
        if self.is_guided() {
            guidance::spell_out(&mut controls, table.game(), self.settings);
        }
        if let Some(complaint) = &self.complaint {
            controls.warn(complaint.clone());
        }
        let cards = players.sides().map(card);
        let progress = self.current.is_reviewing.then(|| study.progress());
        let caption = match self.activity.caption() {
            _ if self.is_guided() => Caption::Guided,
            Caption::Problem | Caption::Review if self.purpose != Purpose::Play => Caption::Match,
            caption => caption,
        };
        View {
            mode: self.activity.mode(),
            caption,
            is_alone: self.purpose != Purpose::Play,
            address: (self.current.game().remote_dice().filter(|_| !self.is_greeting))
                .map(|_| self.current.info.address().unwrap_or_default().into()),
            variant: rules.variant,
            match_to: rules.length,
            is_crawford: board.match_score.is_crawford,
            cards,
            controls,
            progress,
            bookmark: review.map(|review| review.bookmark(study)),
            details: review.filter(|_| self.filter.is_detailed).map(|review| review.details(study, self.filter)),
        }
    }

    fn is_guided(&self) -> bool {
        self.current.info.is_guided && self.aside.is_none()
    }

    /// Those that are in force.
    fn settings(&self) -> Settings {
        let tutor = self.settings.tutor && self.table().game().remote_dice().is_none();
        if self.is_guided() { guidance::settings(self.settings) } else { Settings { tutor, ..self.settings } }
    }

    /// The activity, what it works with, and the study of the match.
    fn parts(&mut self) -> (&mut Activity, Context<'_>, &mut MatchAnalysis) {
        let settings = self.settings();
        let OpenMatch { table, info, study, .. } = &mut self.current;
        let (table, players) = self.aside.as_mut().map_or((table, &info.players), |(table, players)| (table, players));
        let (journal, outbox, complaint) = (&mut self.journal, &mut self.outbox, &mut self.complaint);
        (&mut self.activity, Context { table, players, settings, journal, outbox, complaint }, study)
    }

    /// Does what the player asks, and all that follows from it.
    fn act<T>(&mut self, action: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.complaint = None;
        let length = self.current.game().log().len();
        let done = action(self);
        self.current.is_stand_in &= self.current.game().log().len() == length;
        self.settle()?;
        done
    }

    /// Follows up whatever has happened on the table.
    fn settle(&mut self) -> Result<()> {
        let preferences = self.settings().preferences(self.activity.mode() == Mode::Play);
        loop {
            let (activity, mut context, _) = self.parts();
            context.table.preferences = preferences;
            let events = context.table.take_events();
            // A refusal goes with its moment. That the coach is missing, or has refused an offer, still holds after it.
            if events.iter().any(Event::is_change) {
                context
                    .complaint
                    .take_if(|complaint| !matches!(complaint.fixed(), Some(Fixed::NetFailed | Fixed::OfferRefused)));
            }
            if !matches!(activity, Activity::Welcome | Activity::Diagram | Activity::Editor(_) | Activity::Review(_)) {
                events.iter().for_each(|&event| narration::narrate(event, &mut context));
            }
            match activity {
                Activity::Play(play) => play.follow(&events, &mut context)?,
                Activity::Lesson(lesson) => lesson.follow(&events, &mut context),
                Activity::Quiz(quiz) => quiz.follow(&events, &mut context),
                _ => {}
            }
            if events.is_empty() {
                break;
            }
            if self.aside.is_none() {
                self.current.follow(&events, (self.clock)(), &mut self.journal, &mut self.outbox);
            }
        }
        self.current.pursue_study(&mut self.journal, &mut self.outbox);
        self.rate_departed();
        if self.journal.take_change() {
            self.outbox.push(Effect::SaveJournal);
        }
        Ok(())
    }

    /// One at a time, so that the computer's move never waits behind many.
    fn rate_departed(&mut self) {
        while let Some(kept) = self.departed.last_mut() {
            kept.pursue_study(&mut self.journal, &mut self.outbox);
            if kept.study.has_failed {
                self.departed.clear();
            } else if kept.wants_rating() {
                break;
            }
            self.departed.pop();
        }
    }

    /// Ends what is going on, and begins `activity`: on the match's own table, or with these players on another.
    fn turn_to(&mut self, activity: Activity, aside: Option<(Game, Players)>) {
        self.lay_table(activity, aside);
        self.outbox.push(Effect::CloseDialogs);
    }

    fn lay_table(&mut self, activity: Activity, aside: Option<(Game, Players)>) {
        self.activity.close(&mut self.outbox);
        let preferences = self.settings.preferences(matches!(activity, Activity::Play(_)));
        self.activity = activity;
        self.aside = aside.map(|(game, players)| (Table::new(game, players.far_side(), preferences), players));
        if self.aside.is_none() {
            self.current.table = Table::new(self.current.game().clone(), self.players().far_side(), preferences);
        }
        self.current.is_reviewing = false;
        self.complaint = None;
    }

    fn turn_to_match(&mut self) {
        self.turn_to(Activity::Play(Play::default()), None);
        self.is_greeting = false;
    }

    fn turn_to_lesson(&mut self, lesson: Lesson) -> Result<()> {
        self.turn_to(Activity::Lesson(lesson), Some((lesson.game()?, Players::two_people())));
        self.outbox.say(lesson.introduction());
        Ok(())
    }
}

/// Keeps `value` as the last one, and gives it unless it is the same as the one before.
fn if_changed<T: PartialEq>(last: &mut Option<T>, value: T) -> Option<&T> {
    (last.as_ref() != Some(&value)).then(|| &*last.insert(value))
}

#[cfg(test)]
mod tests;
