//! What the app can be told about which match is played, and about storage.

use super::effects::{Effect, Key, Prompted};
use super::open_match::OpenMatch;
use super::play::Play;
use super::{Activity, App, MatchStart, MatchSummary, Players};
use crate::bot::Level;
use crate::error::Result;
use crate::game::{Game, Options, parse_save};
use crate::library::Seat;
use crate::library::write_archive;
use crate::library::{MatchInfo, read_record};
use crate::rules::{Side, Variant};

impl App {
    /// Takes up a stored match in place of the first one, or of an earlier state of itself, and gives its key.
    pub fn resume(&mut self, record: &str) -> Result<Key> {
        self.current = self.take_up(record)?;
        self.current.is_stored = true;
        self.follow_swap().map(|()| self.current.key)
    }

    /// Has the match stored although nothing has happened in it.
    pub fn save(&mut self) {
        self.current.save(&mut self.outbox);
    }

    /// An embed that nobody has touched is not attended.
    pub fn set_attended(&mut self, is_attended: bool) {
        self.outbox.set_attended(is_attended);
    }

    /// While storage fails, no match is left without a warning.
    pub fn set_storage_failing(&mut self, is_failing: bool) {
        self.is_storage_failing = is_failing;
    }

    /// Whether closing the page would lose play that storage has refused, or edits.
    pub fn has_unsaved_work(&self) -> bool {
        self.has_unsaved_play() || self.has_edits()
    }

    fn has_unsaved_play(&self) -> bool {
        self.is_storage_failing && self.current.game().has_begun()
    }

    /// Takes in the journal as it is stored.
    pub fn read_journal(&mut self, text: &str) -> Result<()> {
        self.journal.merge(text).map(drop)
    }

    pub fn journal(&self) -> String {
        self.journal.text()
    }

    /// These stored matches and the journal, as one file.
    pub fn archive(&self, records: &[String]) -> String {
        write_archive(records, &self.journal)
    }

    /// Counts a stored match that the journal may have missed. Gives whether it is still to be rated.
    pub fn survey(&mut self, record: &str) -> Result<bool> {
        let Ok(summary) = MatchSummary::at(record) else { return Ok(false) };
        summary.result().into_iter().for_each(|result| self.journal.note_result(result));
        self.settle().map(|()| summary.wants_rating)
    }

    /// Has a stored match judged that was closed before it could be, and gives its key.
    pub fn rate(&mut self, record: &str) -> Result<Key> {
        let kept = self.take_up(record)?;
        let key = kept.key;
        self.departed.push(kept);
        self.settle().map(|()| key)
    }

    /// The match in play has been deleted. A new one like it takes its place, and is stored once someone plays it.
    pub fn discard(&mut self) -> Result<()> {
        self.current = self.begin(self.with_other_dice(), self.last_players())?;
        self.current.is_stand_in = true;
        self.follow_swap()
    }

    /// The match has been swapped behind the dialogs, which stay open. So does a lesson or a problem.
    fn follow_swap(&mut self) -> Result<()> {
        if self.activity.rests_on_match() {
            self.lay_table(Activity::Play(Play::default()), None);
        }
        self.settle()
    }

    pub fn start(&mut self, options: Options, players: Players) -> Result<()> {
        let next = self.begin(options, players)?;
        self.propose(next)
    }

    /// The guide stays until the first win.
    pub(super) fn rematch(&mut self) -> Result<()> {
        let (game, info) = (self.current.game(), &self.current.info);
        if info.address().is_some() {
            self.outbox.push(Effect::CloseDialogs);
            self.outbox.push(Effect::Rematch);
            return Ok(());
        }
        if info.is_guided && game.score()[info.players.side] == 0 {
            return self.start_guided(game.rules().variant);
        }
        self.start(self.with_other_dice(), self.last_players())
    }

    /// Starts a match against a level: like the last one if that was of the same game and had an end, and else a single game.
    pub fn challenge(&mut self, variant: Variant, level: Level) -> Result<()> {
        let last = Some(self.last_choices()).filter(|last| last.variant == variant && last.match_to != Some(0));
        let options = last.unwrap_or(Options { variant, match_to: Some(1), ..Options::default() });
        self.start(options, Players { opponent: Seat::Computer(level), ..self.last_players() })
    }

    /// Starts a single game against the lowest level, with guidance.
    pub fn start_guided(&mut self, variant: Variant) -> Result<()> {
        let players = Players { opponent: Seat::Computer(Level::NOVICE), ..self.last_players() };
        let options = Options { variant, match_to: Some(1), ..Options::default() };
        let mut next = self.begin(options, players.seated_as(Side::White))?;
        next.info.is_guided = true;
        self.propose(next)
    }

    /// Starts a match between the same players, from a position. The player takes the colour that is to act.
    pub fn start_from(&mut self, start: MatchStart) -> Result<()> {
        let next = self.begin_from(start)?;
        self.propose(next)
    }

    /// Starts a match from the editor's position. It asks nothing about the edits, since they are what is played.
    pub fn start_from_editor(&mut self, start: MatchStart) -> Result<()> {
        self.proposed = Some(self.begin_from(start)?);
        self.leave_for_proposed()
    }

    fn begin_from(&mut self, start: MatchStart) -> Result<OpenMatch> {
        let game = start.game()?;
        let players = self.last_players().at_home().seated_as(game.decider());
        let next = self.keep(game, MatchInfo::new(players.clone(), (self.clock)()));
        self.problem = Some((start, players));
        Ok(next)
    }

    /// Starts afresh from the last position that was given. What was played from it stays stored.
    pub fn start_again(&mut self) -> Result<()> {
        let Some((start, players)) = self.problem.clone() else { return Ok(()) };
        self.proposed = Some(self.keep(start.game()?, MatchInfo::new(players.at_home(), (self.clock)())));
        if self.has_edits() {
            return self.ask_to_discard_edits();
        }
        if self.is_storage_failing { self.ask_to_leave() } else { self.agree_to_leave() }
    }

    /// Opens a match, and gives its key. If it holds all of the one in play, nobody is asked whether to leave that.
    pub fn open(&mut self, record: &str, covers_current: bool) -> Result<Key> {
        let next = self.take_up(record)?;
        let key = next.key;
        if covers_current && !self.has_edits() {
            self.proposed = Some(next);
            self.agree_to_leave()?;
        } else {
            self.propose(next)?;
        }
        Ok(key)
    }

    /// Takes in the journal and the matches that a file has added.
    pub fn take_in(&mut self, journal: &str, records: &[String]) -> Result<()> {
        self.journal.import(journal)?;
        records
            .iter()
            .filter_map(|record| MatchSummary::at(record).ok()?.result())
            .for_each(|result| self.journal.note_result(result));
        self.settle()
    }

    /// The player agrees to leave the match that is under way for the one proposed.
    pub fn agree_to_leave(&mut self) -> Result<()> {
        if let Some(next) = self.proposed.take() {
            self.replace_match(next);
            self.save();
            self.step_into_transcript()?;
        }
        self.settle()
    }

    /// A match that was played elsewhere is there to be stepped through.
    pub(super) fn step_into_transcript(&mut self) -> Result<()> {
        if self.current.game().is_from_mat() { self.replay(0) } else { Ok(()) }
    }

    pub fn return_to_match(&mut self) -> Result<()> {
        if self.has_edits() {
            return self.leave();
        }
        self.turn_to_match();
        self.settle()
    }

    fn propose(&mut self, next: OpenMatch) -> Result<()> {
        if next.lacks_friend() {
            self.outbox.open(next.invitation());
            return Ok(());
        }
        self.proposed = Some(next);
        if self.has_edits() { self.ask_to_discard_edits() } else { self.leave_for_proposed() }
    }

    /// Asks first, if the match in play is under way or would be lost.
    pub(super) fn leave_for_proposed(&mut self) -> Result<()> {
        if self.current.is_under_way() || self.has_unsaved_play() { self.ask_to_leave() } else { self.agree_to_leave() }
    }

    fn ask_to_leave(&mut self) -> Result<()> {
        self.outbox.open(Prompted::Leave);
        Ok(())
    }

    fn begin(&mut self, options: Options, players: Players) -> Result<OpenMatch> {
        Ok(self.keep(Game::new(options)?, MatchInfo::new(players, (self.clock)())))
    }

    pub(super) fn take_up(&mut self, record: &str) -> Result<OpenMatch> {
        let (game, info) = read_record(&parse_save(record)?, (self.clock)())?;
        Ok(self.keep(game, info))
    }

    fn keep(&mut self, game: Game, info: MatchInfo) -> OpenMatch {
        self.last_key = self.last_key.wrapping_add(1);
        OpenMatch::new(self.last_key, game, info)
    }

    fn replace_match(&mut self, next: OpenMatch) {
        self.usual = next.game().remote_dice().map(|_| (self.last_choices(), self.last_players().at_home()));
        let mut left = std::mem::replace(&mut self.current, next);
        // A friend may be on the way to one that has not begun.
        let is_kept = left.game().has_begun() || left.info.address().is_some();
        self.outbox.push(Effect::Leave { key: left.key, is_kept });
        left.is_reviewing = false;
        self.departed.insert(0, left);
        self.turn_to_match();
    }
}
