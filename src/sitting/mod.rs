//! Who sits at the table, and what is going on there: a match, practice, a lesson or a review.
//!
//! It is told what the player does, what the time is and what the worker has found. It gives back a [`View`] to draw and
//! [`Effect`]s to carry out. It knows no browser, so all of it is tested natively.

mod advice;
mod attributes;
mod context;
mod effects;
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

pub use attributes::{Asked, BadAttribute};
use context::Context;
pub use context::Settings;
use effects::Outbox;
pub use effects::{Effect, Key, Ticket};
use kept::Kept;
use phrase::{Fixed, Phrase};
use play::Play;
pub use record::Glance;
use record::Notes;
use review::Review;
pub use seats::Players;
use seats::Seat;
use study::Study;
use view::{Card, Mode};
pub use view::{Part, Update, View};
#[cfg(test)]
pub use {attributes::PLAYER_ATTRIBUTES, reports::*, sheet::Sheet};

use crate::board::{Event, Mirror, Prompt, Table};
use crate::coach::Lesson;
use crate::error::Result;
use crate::game::{Game, Options};

pub struct Sitting {
    /// The match to which all else returns.
    current: Kept,
    /// A match that is to take its place, if the player agrees.
    proposed: Option<Kept>,
    /// Finished matches that have made way, and are still being rated.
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
            current: Kept::new(0, Game::new(options)?, Notes { players, started: clock(), pr: None }),
            proposed: None,
            departed: Vec::new(),
            activity: Activity::Play(Play::default()),
            aside: None,
            settings: Settings::default(),
            complaint: None,
            outbox: Outbox::default(),
            last_view: None,
            last_mirror: None,
            last_key: 0,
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
        let done = action(self);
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
                self.current.follow(&events, &mut self.outbox);
            }
        }
        self.current.pursue_study(&mut self.outbox);
        self.departed.iter_mut().for_each(|kept| kept.pursue_study(&mut self.outbox));
        self.departed.retain(|kept| kept.wants_rating() && !kept.study.has_failed);
        Ok(())
    }

    /// Ends what is going on, and begins `activity`: on the match's own table, or with these players on another.
    fn turn_to(&mut self, activity: Activity, aside: Option<(Game, Players)>) {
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
        self.outbox.push(Effect::CloseDialogs);
    }

    fn turn_to_match(&mut self) {
        self.turn_to(Activity::Play(Play::default()), None);
    }

    fn turn_to_lesson(&mut self, lesson: &'static Lesson) -> Result<()> {
        let players = Players { opponent: Seat::Person, ..Players::default() };
        self.turn_to(Activity::Lesson(lesson), Some((lesson.game()?, players)));
        self.outbox.say(lesson.introduction());
        Ok(())
    }

    fn keep(&mut self, game: Game, notes: Notes) -> Kept {
        self.last_key = self.last_key.wrapping_add(1);
        Kept::new(self.last_key, game, notes)
    }

    fn replace_match(&mut self, next: Kept) {
        let mut left = std::mem::replace(&mut self.current, next);
        self.outbox.push(Effect::Leave { key: left.key, is_kept: left.game().has_begun() });
        left.is_reviewing = false;
        self.departed.push(left);
        self.turn_to_match();
    }
}

/// Keeps `value` as the last one, and gives it unless it is the same as the one before.
fn if_changed<T: PartialEq>(last: &mut Option<T>, value: T) -> Option<&T> {
    (last.as_ref() != Some(&value)).then(|| &*last.insert(value))
}

#[cfg(test)]
mod tests;
