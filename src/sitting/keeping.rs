//! What the sitting can be told about which match is played, and about storage.

use serde::Serialize;

use super::archive::{Entry, Merger, Stored, is_archive};
use super::effects::{Effect, Key, Prompted};
use super::kept::Kept;
use super::play::Play;
use super::record::{Notes, read_record};
use super::reports::with_other_dice;
use super::{Activity, Players, Sitting};
use crate::error::{Result, check_length};
use crate::game::{Game, Options, parse_save};
use crate::notation::{Heading, plain_word, read_dice};
use crate::rules::{Side, Variant};

/// What a file turned out to be.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Opened {
    /// `replaces` is the index of the stored match that it is, or goes on from.
    Match {
        key: Key,
        replaces: Option<usize>,
    },
    Archive {
        merger: Merger,
    },
}

impl Sitting {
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

    /// Has a stored match judged that was closed before it could be, and gives its key.
    pub fn rate(&mut self, record: &str) -> Result<Key> {
        let kept = self.take_up(record)?;
        let key = kept.key;
        self.departed.push(kept);
        self.settle().map(|()| key)
    }

    /// The match in play has been deleted. A new one like it takes its place, and is stored once someone plays it.
    pub fn discard(&mut self) -> Result<()> {
        self.current = self.begin(with_other_dice(self.current.game()), self.current.notes.players.clone())?;
        self.current.is_stand_in = true;
        self.follow_swap()
    }

    /// The match has been swapped behind the dialogs, which stay open. So does a lesson.
    fn follow_swap(&mut self) -> Result<()> {
        if !matches!(self.activity, Activity::Lesson(_)) {
            self.lay_table(Activity::Play(Play::default()), None);
        }
        self.settle()
    }

    pub fn start(&mut self, options: Options, players: Players) -> Result<()> {
        let next = self.begin(options, players)?;
        self.propose(next)
    }

    /// Starts a match between the same players, from a position and perhaps a roll as they were typed. What the position's
    /// own heading says counts before `variant`, and the player takes the colour that it has on roll.
    pub fn start_from(&mut self, variant: Variant, position: &str, roll: &str) -> Result<()> {
        let (heading, _) = Heading::split(position);
        let players = self.current.notes.players.clone();
        let first = heading.side.unwrap_or(players.side);
        let roll = (!plain_word(roll).is_empty()).then(|| read_dice(roll)).transpose()?.or(heading.roll);
        let (variant, position) = (heading.variant.unwrap_or(variant), Some(position.into()));
        let (options, players) =
            (Options { variant, position, first: Some(first), roll, ..Options::default() }, players.seated_as(first));
        self.start(options.clone(), players.clone())?;
        self.problem = Some((options, players));
        Ok(())
    }

    /// Starts afresh from the last position that was given. What was played from it stays stored.
    pub fn start_again(&mut self) -> Result<()> {
        let Some((options, players)) = self.problem.clone() else { return Ok(()) };
        self.proposed = Some(self.begin(options, players)?);
        if self.is_storage_failing { self.ask_to_leave() } else { self.agree_to_leave() }
    }

    /// Opens a stored match, and gives its key.
    pub fn open(&mut self, record: &str) -> Result<Key> {
        let next = self.take_up(record)?;
        let key = next.key;
        self.propose(next).map(|()| key)
    }

    /// Opens a file of one match, or says what a file of many adds to the `stored` ones.
    pub fn open_file(&mut self, text: &str, stored: &[String]) -> Result<Opened> {
        let (file, mut stored) = (parse_save(text)?, Stored::read(stored));
        if is_archive(&file) {
            return Ok(Opened::Archive { merger: stored.merge(&file)? });
        }
        let (game, notes) = read_record(&file, (self.clock)())?;
        Side::BOTH.into_iter().try_for_each(|side| check_length("name", &notes.players.names[side]))?;
        let entry = Entry::of(&file)?;
        let (replaces, known) = stored.take_covered_by(&entry).unzip();
        let notes = match known.and_then(|known| known.notes) {
            Some(known) => Notes { pr: known.pr.or(notes.pr), ..known },
            None => Notes { is_from_file: true, ..notes },
        };
        let next = self.keep(game, notes);
        let key = next.key;
        if entry.covers(&Entry::of(&parse_save(&self.record())?)?) {
            self.proposed = Some(next);
            self.agree_to_leave()?;
        } else {
            self.propose(next)?;
        }
        Ok(Opened::Match { key, replaces })
    }

    /// The player agrees to leave the match that is under way for the one proposed.
    pub fn agree_to_leave(&mut self) -> Result<()> {
        if let Some(next) = self.proposed.take() {
            self.replace_match(next);
            self.save();
        }
        self.settle()
    }

    pub fn return_to_match(&mut self) -> Result<()> {
        self.turn_to_match();
        self.settle()
    }

    fn propose(&mut self, next: Kept) -> Result<()> {
        self.proposed = Some(next);
        let would_be_lost = self.is_storage_failing && self.current.game().has_begun();
        if self.current.is_under_way() || would_be_lost { self.ask_to_leave() } else { self.agree_to_leave() }
    }

    fn ask_to_leave(&mut self) -> Result<()> {
        self.outbox.open(Prompted::Leave);
        Ok(())
    }

    fn begin(&mut self, options: Options, players: Players) -> Result<Kept> {
        Ok(self.keep(Game::new(options)?, Notes::new(players, (self.clock)())))
    }

    fn take_up(&mut self, record: &str) -> Result<Kept> {
        let (game, notes) = read_record(&parse_save(record)?, (self.clock)())?;
        Ok(self.keep(game, notes))
    }

    fn keep(&mut self, game: Game, notes: Notes) -> Kept {
        self.last_key = self.last_key.wrapping_add(1);
        Kept::new(self.last_key, game, notes)
    }

    fn replace_match(&mut self, next: Kept) {
        let mut left = std::mem::replace(&mut self.current, next);
        self.outbox.push(Effect::Leave { key: left.key, is_kept: left.game().has_begun() });
        left.is_reviewing = false;
        self.departed.insert(0, left);
        self.turn_to_match();
    }
}
