//! Who sits at the table, and what is going on there: a match, practice, a lesson or a review.
//!
//! It is told what the player does, what the time is and what the worker has found. It gives back a [`View`] to draw and
//! [`Effect`]s to carry out. It knows no browser, so all of it is tested natively.

mod advice;
mod archive;
mod attributes;
mod context;
mod effects;
mod glance;
mod keeping;
mod kept;
mod lesson;
mod messages;
mod narration;
mod phrase;
mod play;
mod record;
mod reports;
mod review;
mod seats;
mod sheet;
mod study;
mod view;

pub use archive::write_archive;
pub use attributes::{Asked, BadAttribute};
use context::Context;
pub use context::Settings;
pub use effects::{Effect, Key, Ticket};
use effects::{Outbox, Prompted};
pub use glance::Glance;
use kept::Kept;
use phrase::{Fixed, Phrase};
use play::Play;
use record::Notes;
use review::Review;
pub use seats::Players;
use study::Study;
use view::{Card, Mode};
pub use view::{Part, Update, View};
#[cfg(test)]
pub use {attributes::PLAYER_ATTRIBUTES, keeping::Opened, reports::*, seats::LONGEST_NAME, sheet::Sheet};

use crate::board::{Event, Mirror, Prompt, Table};
use crate::coach::Lesson;
use crate::error::Result;
use crate::game::{Game, Options};

/// That of the match which the attributes ask for.
const FIRST_KEY: Key = 0;

pub struct Sitting {
    /// The match to which all else returns.
    current: Kept,
    /// A match that is to take its place, if the player agrees.
    proposed: Option<Kept>,
    /// The last position that was given, to start from again.
    problem: Option<(Options, Players)>,
    is_storage_failing: bool,
    /// Finished matches that are not on the table, and are still to be rated.
    departed: Vec<Kept>,
    activity: Activity,
    /// The table of any activity but playing the match, with those who sit at it.
    aside: Option<(Table, Players)>,
    settings: Settings,
    complaint: Option<Phrase>,
    outbox: Outbox,
    last_view: Option<View>,
    last_mirror: Option<Mirror>,
    last_key: Key,
    /// Gives the milliseconds since 1970.
    clock: fn() -> f64,
}

enum Activity {
    Play(Play),
    Lesson(&'static Lesson),
    Review(Review),
}

impl Sitting {
    pub fn new(options: Options, players: Players, clock: fn() -> f64) -> Result<Self> {
        Ok(Self {
            problem: options.position.is_some().then(|| (options.clone(), players.clone())),
            is_storage_failing: false,
            current: Kept::new(FIRST_KEY, Game::new(options)?, Notes::new(players, clock())),
            proposed: None,
            departed: Vec::new(),
            activity: Activity::Play(Play::default()),
            aside: None,
            settings: Settings::default(),
            complaint: None,
            outbox: Outbox::default(),
            last_view: None,
            last_mirror: None,
            last_key: FIRST_KEY,
            clock,
        })
    }

    pub fn take_update(&mut self) -> Update<'_> {
        let (view, mirror) = (self.view(), self.table().mirror());
        Update {
            effects: self.outbox.take(),
            view: if_changed(&mut self.last_view, view),
            mirror: if_changed(&mut self.last_mirror, mirror),
        }
    }

    /// The table that is on show.
    pub fn table(&self) -> &Table {
        self.aside.as_ref().map_or(&self.current.table, |(table, _)| table)
    }

    pub fn players(&self) -> &Players {
        self.aside.as_ref().map_or(&self.current.notes.players, |(_, players)| players)
    }

    /// Whether the points are to be numbered on the frame.
    pub fn shows_numbers(&self) -> bool {
        self.settings.numbers || self.mode() != Mode::Play
    }

    pub fn view(&self) -> View {
        let (table, players) = (self.table(), self.players());
        let (board, terms) = (table.view(), table.game().terms());
        let card = |side| Card {
            side,
            name: players.name(side),
            pips: board.pips[side],
            score: board.score[side],
            is_on_turn: board.side == side && !matches!(board.prompt, Prompt::Opening | Prompt::Tie | Prompt::Over),
        };
        let mut controls = match &self.activity {
            Activity::Play(play) => play.controls(table, &board, players),
            Activity::Lesson(lesson) => lesson.controls(table, &board),
            Activity::Review(review) => review.controls(&self.current.study, players),
        };
        if let Some(complaint) = &self.complaint {
            controls.warn(complaint.clone());
        }
        let cards = players.sides().map(card);
        let progress = self.current.is_reviewing.then(|| self.current.study.progress(self.current.game()));
        View { mode: self.mode(), variant: terms.variant, match_to: terms.length, cards, controls, progress }
    }

    fn mode(&self) -> Mode {
        match self.activity {
            Activity::Play(_) => Mode::Play,
            Activity::Lesson(_) => Mode::Lesson,
            Activity::Review(_) => Mode::Review,
        }
    }

    /// The activity, what it works with, and the study of the match.
    fn parts(&mut self) -> (&mut Activity, Context<'_>, &Study) {
        let Kept { table, notes, study, .. } = &mut self.current;
        let (table, players) = self.aside.as_mut().map_or((table, &notes.players), |(table, players)| (table, players));
        let (outbox, complaint) = (&mut self.outbox, &mut self.complaint);
        (&mut self.activity, Context { table, players, settings: self.settings, outbox, complaint }, study)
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
        let preferences = self.settings.preferences(self.mode() == Mode::Play);
        loop {
            let (activity, mut context, _) = self.parts();
            context.table.preferences = preferences;
            let events = context.table.take_events();
            // A refusal goes with its moment. That the coach is missing still holds after it.
            if events.iter().any(Event::is_change) {
                context.complaint.take_if(|complaint| *complaint != Fixed::NetFailed.into());
            }
            events.iter().for_each(|&event| narration::narrate(event, &mut context));
            match activity {
                Activity::Play(play) => play.follow(&events, &mut context)?,
                Activity::Lesson(lesson) => lesson.follow(&events, &mut context),
                Activity::Review(_) => {}
            }
            if events.is_empty() {
                break;
            }
            if self.aside.is_none() {
                self.current.follow(&events, (self.clock)(), &mut self.outbox);
            }
        }
        self.current.pursue_study(&mut self.outbox);
        self.rate_departed();
        Ok(())
    }

    /// One at a time, so that the computer's move never waits behind many.
    fn rate_departed(&mut self) {
        while let Some(kept) = self.departed.last_mut() {
            kept.pursue_study(&mut self.outbox);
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
        if let Activity::Play(play) = &mut self.activity {
            play.close(&mut self.outbox);
        }
        let preferences = self.settings.preferences(matches!(activity, Activity::Play(_)));
        self.activity = activity;
        self.aside = aside.map(|(game, players)| (Table::new(game, players.computer(), preferences), players));
        if self.aside.is_none() {
            self.current.table = Table::new(self.current.game().clone(), self.players().computer(), preferences);
        }
        self.current.is_reviewing = false;
        self.complaint = None;
    }

    fn turn_to_match(&mut self) {
        self.turn_to(Activity::Play(Play::default()), None);
        if self.current.key == FIRST_KEY && !self.current.is_stored {
            self.outbox.open(Prompted::Welcome);
        }
    }

    fn turn_to_lesson(&mut self, lesson: &'static Lesson) -> Result<()> {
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
