//! A match as the page keeps it: its table, who plays it, and what the coach has found in it.

use super::effects::{Effect, Key, News, Outbox, Prompted};
use super::guidance;
use super::study::MatchAnalysis;
use crate::board::{Event, Preferences, Table};
use crate::game::{Game, SaveWriter};
use crate::library::DecisionId;
use crate::library::MatchSummary;
use crate::library::{Journal, MatchResult};
use crate::library::{MatchInfo, write_record};
use crate::rules::{BySide, Ending, Phase};

pub struct OpenMatch {
    pub key: Key,
    pub table: Table,
    pub info: MatchInfo,
    pub study: MatchAnalysis,
    /// Whether the player is waiting for the study.
    pub is_reviewing: bool,
    /// Whether storage knows of it.
    pub is_stored: bool,
    /// Whether it only fills the table, and no person has played in it yet.
    pub is_stand_in: bool,
    /// A match with a distant friend, as the post last had it.
    pub heard: Option<Game>,
    writer: SaveWriter,
}

impl OpenMatch {
    pub fn new(key: Key, game: Game, info: MatchInfo) -> Self {
        let table = Table::new(game, info.players.far_side(), Preferences::default());
        Self {
            key,
            table,
            info,
            study: MatchAnalysis::default(),
            is_reviewing: false,
            is_stored: false,
            is_stand_in: false,
            heard: None,
            writer: SaveWriter::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn is_under_way(&self) -> bool {
        self.game().has_begun() && !self.is_over() && !self.game().is_from_mat()
    }

    pub fn save(&mut self, outbox: &mut Outbox) {
        self.is_stored = true;
        outbox.push(Effect::Save { key: self.key, record: self.record(), is_shared: self.info.address().is_some() });
    }

    /// For a game that does not go on from the one that has been saved.
    pub fn replace_table(&mut self, table: Table) {
        (self.table, self.writer) = (table, SaveWriter::default());
    }

    /// Saves what has happened on its table, and passes it on.
    pub fn follow(&mut self, events: &[Event], now: f64, journal: &mut Journal, outbox: &mut Outbox) {
        if events.iter().any(Event::is_change) {
            self.info.last_played = now;
        }
        for event in events {
            if let &Event::PlayedOut { side, turns_played, is_cube } = event {
                let game = self.game().log().games().count() - 1;
                self.info.played_out.insert(DecisionId { game, turns_played, side, is_cube });
            }
        }
        // Once an opening throw has been seen, a reload must not make another.
        let is_new =
            |event: &Event| event.is_change() || (matches!(event, Event::OpeningThrown { .. }) && !self.is_stored);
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
        self.is_over() && self.info.lacks_rating()
    }

    pub fn read_study(&mut self, outbox: &mut Outbox) {
        self.study.read(self.table.game(), &self.info, outbox);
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
        if self.is_over() && self.info.pr.is_none() {
            self.info.pr = Some(BySide::from_fn(|side| self.study.rating(None, side).pr));
            outbox.push(Effect::Amend { key: self.key, record: self.record() });
        }
        self.report_to(journal);
        if std::mem::take(&mut self.is_reviewing) {
            outbox.open(Prompted::Summary);
        }
    }

    /// Nothing, unless it counts in the player's results.
    pub fn result(&self) -> Option<MatchResult> {
        let record = self.is_over().then(|| write_record(&mut SaveWriter::default(), self.game(), &self.info))?;
        MatchSummary::at(&record).ok()?.result()
    }

    pub fn withdraw_result(&mut self, journal: &mut Journal) {
        self.result().into_iter().for_each(|result| journal.withdraw_result(result));
        self.info.pr = None;
    }

    fn report_to(&self, journal: &mut Journal) {
        self.result().into_iter().for_each(|result| journal.note_result(result));
        if !self.info.is_from_file {
            if self.info.is_guided && self.game().current().outcome.is_some_and(|it| it.ending != Ending::Resigned) {
                journal.note_lesson(guidance::mark(self.game().rules().variant));
            }
            for moment in self.study.worst_errors(self.info.players.side) {
                journal.note_mistake(moment.question(), self.info.started);
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.game().phase() == Phase::MatchOver
    }

    pub fn record(&mut self) -> String {
        write_record(&mut self.writer, self.table.game(), &self.info)
    }
}
