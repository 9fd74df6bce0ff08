//! A match that the app has open: its table, who plays it, where it is saved, and what the coach has found in it.

use super::effects::{AppDialog, AppNotice, Effect, Effects, PlayEvent};
use super::new_match::MatchSetup;
use super::play::guidance;
use super::review::MatchAnalysis;
use super::talk::Talk;
use crate::board::{Event, Preferences, Table};
use crate::error::Result;
use crate::game::{Game, Options, SaveWriter, TurnId, parse_save};
use crate::library::{
    DecisionId, GameCounts, Intent, Journal, MatchInfo, MatchResult, NoteChange, SaveOutcome, SaveTarget, Seat,
    read_record, write_record,
};
use crate::rules::{BySide, Ending, Phase, Side};

/// What is shown when a match becomes the one in play.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    Usual,
    /// The detailed review, at the decision with this index.
    Decision(usize),
    /// The table, with the offer to analyse its position.
    PastedPosition,
}

pub struct OpenMatch {
    pub table: Table,
    pub info: MatchInfo,
    pub analysis: MatchAnalysis,
    pub talk: Talk,
    pub target: SaveTarget,
    pub opening: Opening,
    /// The side that a review has near, if it is not the usual one.
    pub near_in_review: Option<Side>,
    /// Whether the player is waiting for the analysis.
    pub awaits_analysis: bool,
    /// Whether the match only fills the table, and no person has played in it yet.
    pub is_placeholder: bool,
    /// Whether a remote match goes on in another browser, which has its keys or has taken the seat.
    is_elsewhere: bool,
    /// Whether storage has refused the last save.
    is_refused: bool,
    /// The notice on show that offers something for its position.
    offer: Option<AppNotice>,
    /// A remote match as the two players last had it. The table may be behind, while it shows a game's result.
    remote: Option<Game>,
    save_writer: SaveWriter,
}

impl OpenMatch {
    pub fn new(game: Game, info: MatchInfo, target: SaveTarget) -> Self {
        Self {
            table: Table::new(game, info.players.far_side(), Preferences::default()),
            info,
            analysis: MatchAnalysis::default(),
            talk: Talk::default(),
            target,
            opening: Opening::Usual,
            near_in_review: None,
            awaits_analysis: false,
            is_placeholder: false,
            is_elsewhere: false,
            is_refused: false,
            offer: None,
            remote: None,
            save_writer: SaveWriter::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn record(&self) -> String {
        write_record(&mut SaveWriter::default(), self.game(), &self.info)
    }

    pub fn is_over(&self) -> bool {
        self.game().phase() == Phase::MatchOver
    }

    pub fn is_under_way(&self) -> bool {
        self.game().has_begun() && !self.is_over() && !self.game().is_played_elsewhere() && !self.is_read_only()
    }

    /// Whether it is a remote match that cannot be played here, and is only to be read.
    pub fn is_read_only(&self) -> bool {
        self.game().remote_dice().is_some() && (self.is_elsewhere || self.info.address().is_none())
    }

    /// A game under way is not reviewed, unless it has come as a file.
    pub fn can_review(&self) -> bool {
        self.game()
            .log()
            .games()
            .any(|game| self.info.may_review(&game) && game.decisions(self.game().rules()).next().is_some())
    }

    pub fn has_unsaved_play(&self) -> bool {
        self.is_refused && self.game().has_begun()
    }

    pub fn lacks_rating(&self) -> bool {
        self.is_over() && self.info.lacks_rating()
    }

    /// What the match adds to the player's results, if it is over and counts.
    pub fn result(&self) -> Option<MatchResult> {
        let result = self.info.result(&self.game().options(), self.game().score()).filter(|_| self.is_over())?;
        Some(MatchResult { counts: Some(GameCounts::of(self.game(), self.info.players.side)), ..result })
    }

    /// The dialog that invites a distant friend, if the match was set up for one and has none yet.
    pub fn invitation(&self) -> Option<AppDialog> {
        (self.info.players.opponent == Seat::Remote && self.game().remote_dice().is_none()).then(|| {
            let options = Options { seed: None, ..self.game().options() }.to_map();
            AppDialog::Invite { rules: MatchSetup { options, players: self.info.players.clone() } }
        })
    }

    pub fn save(&mut self, effects: &mut Effects) {
        self.send_save(if self.info.address().is_some() { Intent::PlayRemote } else { Intent::Play }, effects);
    }

    fn send_save(&mut self, intent: Intent, effects: &mut Effects) {
        let record = write_record(&mut self.save_writer, self.table.game(), &self.info);
        effects.save(self.target.next_save(record, intent));
    }

    /// The player is told once that saving fails, and not at every move.
    pub fn note_outcome(&mut self, outcome: SaveOutcome, effects: &mut Effects) {
        match (std::mem::replace(&mut self.is_refused, outcome == SaveOutcome::Refused), self.is_refused) {
            (false, true) => effects.notify(AppNotice::NotSaved),
            (true, false) => effects.push(Effect::Dismiss { about: Some(AppNotice::NotSaved) }),
            _ => {}
        }
    }

    pub fn move_to_copy(&mut self, id: String, effects: &mut Effects) -> Result<()> {
        self.note_outcome(SaveOutcome::Copied, effects);
        effects.notify(AppNotice::KeptAsCopy);
        self.target.move_to_copy(id)
    }

    /// A match in which nobody has rolled is not kept, unless a friend may be on the way to it.
    pub fn leave(&mut self, effects: &mut Effects) {
        self.awaits_analysis = false;
        if self.target.is_stored() && !self.game().has_begun() && self.info.address().is_none() {
            self.send_save(Intent::Discard, effects);
        }
    }

    pub fn offer(&mut self, notice: AppNotice, effects: &mut Effects) {
        self.offer = Some(notice);
        effects.notify(notice);
    }

    pub fn annotate(&mut self, at: TurnId, change: NoteChange, effects: &mut Effects) {
        self.info.notes.change(at, change.clone());
        self.target.add_note_change(at, change);
        self.send_save(Intent::Amend, effects);
    }

    /// Saves what has happened on the table, and tells the journal and the host page.
    pub fn follow(&mut self, events: &[Event], now: f64, journal: &mut Journal, effects: &mut Effects) {
        let has_changed = events.iter().any(Event::is_change);
        if has_changed {
            self.info.last_played = now;
        }
        for event in events {
            if let &Event::PlayedOut { side, turns_played, is_cube } = event {
                let game = self.game().log().games().count() - 1;
                self.info.played_out.insert(DecisionId { game, turns_played, side, is_cube });
            }
        }
        // Once an opening throw has been seen, a reload must not make another.
        let has_opened = !self.target.is_stored() && events.iter().any(|it| matches!(it, Event::OpeningThrown { .. }));
        if !self.is_placeholder && (has_changed || has_opened) {
            self.save(effects);
        }
        // A remote match may have ended while it was not on the table.
        if events.contains(&Event::GameOver) || (events.contains(&Event::Resumed) && self.info.address().is_some()) {
            self.add_to_journal(journal);
        }
        // Dismissing a notice shifts the board, so an offer stays until the turn has ended.
        if let about @ Some(_) = self.offer.take_if(|_| events.contains(&Event::Move)) {
            effects.push(Effect::Dismiss { about });
        }
        for event in events {
            let public: &[PlayEvent] = match event {
                Event::Roll => &[PlayEvent::Roll],
                Event::Move => &[PlayEvent::Move],
                Event::Cube => &[PlayEvent::Cube],
                Event::GameOver if self.is_over() => &[PlayEvent::GameOver, PlayEvent::MatchOver],
                Event::GameOver => &[PlayEvent::GameOver],
                _ => &[],
            };
            public.iter().for_each(|&event| effects.push(Effect::Emit { event }));
        }
    }

    /// Takes the match as the two distant players have it. Each side tells the other the whole match, so either can be behind.
    pub fn follow_remote(&mut self, record: &str, effects: &mut Effects) -> Result<()> {
        let (game, info) = read_record(&parse_save(record)?, 0.0)?;
        // A friend who was refused the seat has a match of the same name, which must not replace one with play in it.
        let is_same_match =
            game.options() == self.game().options() && (game.has_same_tips(self.game()) || !self.game().has_begun());
        if is_same_match {
            let before = self.record();
            self.info.players = info.players;
            // The friend may resign while the player holds a roll. The table then goes back, to show the game's end.
            if let Some(agreed) = self.remote.take().filter(|_| self.game().actions_added_in(&game).is_none()) {
                self.lay_table(agreed);
            }
            self.remote = Some(game);
            self.catch_up_with_remote();
            if self.record() != before {
                self.save(effects);
            }
        }
        Ok(())
    }

    /// When the seat goes elsewhere, what was played here and has not reached the friend is taken back.
    pub fn set_elsewhere(&mut self, is_elsewhere: bool, effects: &mut Effects) {
        let has_just_left = !std::mem::replace(&mut self.is_elsewhere, is_elsewhere) && is_elsewhere;
        if let Some(agreed) = self.remote.clone().filter(|_| has_just_left) {
            self.lay_table(agreed);
            self.save(effects);
        }
    }

    /// Shows the friend's actions in turn. If the table has gone another way, as in a second tab, it is laid afresh.
    pub fn catch_up_with_remote(&mut self) {
        if let Some(remote) = &self.remote
            && self.table.follow_remote(remote) != Ok(true)
        {
            self.lay_table(remote.clone());
        }
    }

    fn lay_table(&mut self, game: Game) {
        self.table = Table::new(game, self.info.players.far_side(), self.table.preferences);
        self.save_writer = SaveWriter::default();
    }

    /// Lists the match's decisions, and asks storage for the verdicts that they lack.
    pub fn load_analysis(&mut self, effects: &mut Effects) {
        self.analysis.catch_up(self.table.game(), &self.info, effects);
        if self.target.is_stored() && !self.analysis.is_complete() {
            effects.push(Effect::LoadAnalysis { id: self.target.id.clone() });
        }
    }

    pub fn await_analysis(&mut self, effects: &mut Effects) {
        self.load_analysis(effects);
        if !std::mem::replace(&mut self.awaits_analysis, true) {
            effects.open(AppDialog::Progress);
        }
        self.analysis.has_failed = false;
    }

    /// Asks for the next verdict, for as long as the player waits for the analysis or the match needs its PR.
    pub fn go_on_analysing(&mut self, journal: &mut Journal, effects: &mut Effects) {
        if let Some(analysis) =
            self.analysis.take_unsaved(self.table.game().rules().variant).filter(|_| self.target.is_stored())
        {
            effects.push(Effect::SaveAnalysis { id: self.target.id.clone(), analysis });
        }
        if !(self.awaits_analysis || self.lacks_rating()) {
            return self.analysis.pause(effects);
        }
        self.analysis.catch_up(self.table.game(), &self.info, effects);
        self.analysis.ask_next(effects);
        if !self.analysis.is_complete() {
            return;
        }
        if self.is_over() && self.info.pr.is_none() {
            self.info.pr = Some(BySide::from_fn(|side| self.analysis.rating(None, side).pr));
            if self.target.is_stored() {
                self.send_save(Intent::Amend, effects);
            }
        }
        self.add_to_journal(journal);
        if std::mem::take(&mut self.awaits_analysis) {
            effects.open(AppDialog::Summary);
        }
    }

    pub fn withdraw_result(&mut self, journal: &mut Journal) {
        self.revise_result(journal, false);
        self.info.pr = None;
    }

    fn revise_result(&self, journal: &mut Journal, stands: bool) {
        if let Some(result) = self.result() {
            journal.revise_result(result, stands);
        } else if let Some(result) = self.info.pair_result(self.game()).filter(|_| self.is_over()) {
            journal.revise_pair_result(result, stands);
        }
    }

    fn add_to_journal(&self, journal: &mut Journal) {
        if self.info.is_from_file {
            return;
        }
        self.revise_result(journal, true);
        if self.info.is_guided && self.game().current().outcome.is_some_and(|it| it.ending != Ending::Resigned) {
            journal.add_lesson(guidance::progress_key(self.game().rules().variant));
        }
        for decision in self.analysis.worst_errors(self.info.players.side) {
            journal.add_mistake(decision.question(), decision.side(), self.info.started);
        }
    }
}
