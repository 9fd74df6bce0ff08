//! A match as the page keeps it: its table, who plays it, and what the coach has found in it.

use super::effects::{Effect, Key, News, Outbox, Prompted};
use super::glance::Glance;
use super::guidance;
use super::journal::{Bout, Journal};
use super::played_out::DecisionId;
use super::record::{Notes, write_record};
use super::study::Study;
use crate::board::{Event, Preferences, Table};
use crate::game::{Game, Scribe};
use crate::rules::{BySide, Ending, Phase};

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
    /// A match with a distant friend, as the post last had it.
    pub heard: Option<Game>,
    scribe: Scribe,
}

impl Kept {
    pub fn new(key: Key, game: Game, notes: Notes) -> Self {
        let table = Table::new(game, notes.players.far_side(), Preferences::default());
        Self {
            key,
            table,
            notes,
            study: Study::default(),
            is_reviewing: false,
            is_stored: false,
            is_stand_in: false,
            heard: None,
            scribe: Scribe::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn is_under_way(&self) -> bool {
        self.game().has_begun() && !self.is_over() && !self.game().is_transcript()
    }

    pub fn save(&mut self, outbox: &mut Outbox) {
        self.is_stored = true;
        outbox.push(Effect::Save { key: self.key, record: self.record(), is_shared: self.notes.address().is_some() });
    }

    /// For a game that does not go on from the one that has been saved.
    pub fn replace_table(&mut self, table: Table) {
        (self.table, self.scribe) = (table, Scribe::default());
    }

    /// Saves what has happened on its table, and passes it on.
    pub fn follow(&mut self, events: &[Event], now: f64, journal: &mut Journal, outbox: &mut Outbox) {
        if events.iter().any(Event::is_change) {
            self.notes.last_played = now;
        }
        for event in events {
            if let &Event::PlayedOut { side, turns_played, is_cube } = event {
                let game = self.game().log().games().count() - 1;
                self.notes.played_out.insert(DecisionId { game, turns_played, side, is_cube });
            }
        }
        // Once an opening throw has been seen, a reload must not make another.
        let is_new = |event: &Event| event.is_change() || (matches!(event, Event::Opened { .. }) && !self.is_stored);
        if !self.is_stand_in && events.iter().any(is_new) {
            self.save(outbox);
        }
        if events.contains(&Event::GameOver) {
            self.report_to(journal);
        }
        for event in events {
            let news: &[News] = match event {
                Event::Roll => &[News::Roll],
                Event::Move => &[News::Move],
                Event::Cube => &[News::Cube],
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

    pub fn read_study(&mut self, outbox: &mut Outbox) {
        self.study.read(self.table.game(), &self.notes, outbox);
    }

    /// Goes on with the study for as long as it is wanted.
    pub fn pursue_study(&mut self, journal: &mut Journal, outbox: &mut Outbox) {
        if !(self.is_reviewing || self.wants_rating()) {
            return self.study.pause(outbox);
        }
        self.read_study(outbox);
        if !self.study.pursue(outbox) {
            return;
        }
        if self.is_over() && self.notes.pr.is_none() {
            self.notes.pr = Some(BySide::from_fn(|side| self.study.rating(None, side).pr));
            outbox.push(Effect::Amend { key: self.key, record: self.record() });
        }
        self.report_to(journal);
        if std::mem::take(&mut self.is_reviewing) {
            outbox.open(Prompted::Summary);
        }
    }

    /// Nothing, unless it counts in the player's results.
    pub fn bout(&self) -> Option<Bout> {
        let record = self.is_over().then(|| write_record(&mut Scribe::default(), self.game(), &self.notes))?;
        Glance::at(&record).ok()?.bout()
    }

    pub fn withdraw_result(&mut self, journal: &mut Journal) {
        self.bout().into_iter().for_each(|bout| journal.withdraw_bout(bout));
        self.notes.pr = None;
    }

    fn report_to(&self, journal: &mut Journal) {
        self.bout().into_iter().for_each(|bout| journal.note_bout(bout));
        if !self.notes.is_from_file {
            if self.notes.is_guided && self.game().current().outcome.is_some_and(|it| it.ending != Ending::Resigned) {
                journal.note_lesson(guidance::mark(self.game().terms().variant));
            }
            for moment in self.study.worst_errors(self.notes.players.side) {
                journal.note_mistake(moment.question(), self.notes.started);
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.game().phase() == Phase::MatchOver
    }

    pub fn record(&mut self) -> String {
        write_record(&mut self.scribe, self.table.game(), &self.notes)
    }
}
