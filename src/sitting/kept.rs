//! A match as the page keeps it: its table, who plays it, and what the coach has found in it.

use super::effects::{Effect, Key, News, Outbox, Prompted};
use super::record::{Notes, write_record};
use super::study::Study;
use crate::board::{Event, Preferences, Table};
use crate::game::{Game, Scribe};
use crate::rules::{BySide, Phase};

pub struct Kept {
    pub key: Key,
    pub table: Table,
    pub notes: Notes,
    pub study: Study,
    /// Whether the player is waiting for the study.
    pub is_reviewing: bool,
    /// Whether storage knows of it.
    pub is_stored: bool,
    /// Whether it only fills the table, and no person has played in it yet.
    pub is_stand_in: bool,
    scribe: Scribe,
}

impl Kept {
    pub fn new(key: Key, game: Game, notes: Notes) -> Self {
        let table = Table::new(game, notes.players.computer(), Preferences::default());
        Self {
            key,
            table,
            notes,
            study: Study::default(),
            is_reviewing: false,
            is_stored: false,
            is_stand_in: false,
            scribe: Scribe::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn is_under_way(&self) -> bool {
        self.game().has_begun() && !self.is_over()
    }

    pub fn save(&mut self, outbox: &mut Outbox) {
        self.is_stored = true;
        outbox.push(Effect::Save { key: self.key, record: self.record() });
    }

    /// Saves what has happened on its table, and passes it on.
    pub fn follow(&mut self, events: &[Event], now: f64, outbox: &mut Outbox) {
        if events.iter().any(Event::is_change) {
            self.notes.last_played = now;
        }
        // Once an opening throw has been seen, a reload must not make another.
        let is_new = |event: &Event| event.is_change() || (matches!(event, Event::Opened { .. }) && !self.is_stored);
        if !self.is_stand_in && events.iter().any(is_new) {
            self.save(outbox);
        }
        for event in events {
            let news: &[News] = match event {
                Event::Roll => &[News::Roll],
                Event::Move => &[News::Move],
                Event::GameOver if self.is_over() => &[News::GameOver, News::MatchOver],
                Event::GameOver => &[News::GameOver],
                _ => &[],
            };
            news.iter().for_each(|&news| outbox.push(Effect::Tell { news }));
        }
    }

    pub fn wants_rating(&self) -> bool {
        self.is_over() && self.notes.lacks_rating()
    }

    /// Goes on with the study for as long as it is wanted.
    pub fn pursue_study(&mut self, outbox: &mut Outbox) {
        if !(self.is_reviewing || self.wants_rating()) {
            return self.study.pause(outbox);
        }
        if !self.study.pursue(self.table.game(), outbox) {
            return;
        }
        if self.is_over() && self.notes.pr.is_none() {
            self.notes.pr = Some(BySide::from_fn(|side| self.study.rating(None, side).pr));
            outbox.push(Effect::Amend { key: self.key, record: self.record() });
        }
        if std::mem::take(&mut self.is_reviewing) {
            outbox.open(Prompted::Summary);
        }
    }

    fn is_over(&self) -> bool {
        self.game().phase() == Phase::MatchOver
    }

    fn record(&mut self) -> String {
        write_record(&mut self.scribe, self.table.game(), &self.notes)
    }
}
