//! What the app does with the news from storage.

use super::effects::{AppNotice, Effect};
use super::message::{MatchRecord, StorageMessage};
use super::open_match::OpenMatch;
use super::play::Play;
use super::screen::Screen;
use super::state::App;
use crate::error::Result;
use crate::library::SaveOutcome;

impl App {
    pub(super) fn handle_storage(&mut self, message: StorageMessage) -> Result<()> {
        let current = &mut self.matches.current;
        match message {
            StorageMessage::Resume { .. } if self.is_alone => {}
            StorageMessage::Resume { last, is_refused, is_reload } => self.resume(last, is_refused, is_reload)?,
            StorageMessage::Journal(text) => {
                if self.journal.merge(&text).is_err() {
                    self.effects.notify(AppNotice::JournalSetAside);
                }
            }
            StorageMessage::Saved { writer, .. } if writer != current.target.writer => {}
            StorageMessage::Saved { outcome: SaveOutcome::Deleted, .. } => self.clear_deleted_match(true)?,
            StorageMessage::Saved { outcome: SaveOutcome::Copied, id, .. } => {
                current.move_to_copy(id, &mut self.effects)?
            }
            StorageMessage::Saved { outcome, .. } => current.note_outcome(outcome, &mut self.effects),
            StorageMessage::Deleted { ids, is_elsewhere } => {
                if ids.contains(&current.target.id) {
                    self.clear_deleted_match(is_elsewhere)?;
                }
            }
            StorageMessage::Replaced(MatchRecord { id, record }) => {
                if id.as_ref() == Some(&current.target.id) {
                    self.swap_match(self.matches.open(id, &record)?);
                }
            }
            StorageMessage::Unrated(MatchRecord { id, record }) => self.matches.rate_later(id, &record),
            StorageMessage::Analysis(id, bytes) => {
                if id == current.target.id
                    && current.analysis.restore(&bytes, &mut self.effects)
                    && let (Screen::Review(review), mut context, analysis) = self.parts()
                {
                    review.show(review.shown, analysis, &mut context)?;
                }
            }
        }
        Ok(())
    }

    /// With no game attributes the page opens on the first screen, unless a match is under way or has just ended.
    fn resume(&mut self, last: Option<MatchRecord>, is_refused: bool, is_reload: bool) -> Result<()> {
        if self.is_alone {
            return Ok(());
        }
        match last.map(|MatchRecord { id, record }| self.matches.open(id, &record)) {
            Some(Ok(mut last)) => {
                if is_refused {
                    last.note_outcome(SaveOutcome::Refused, &mut self.effects);
                }
                self.swap_match(last);
            }
            Some(Err(error)) => {
                self.effects.push(Effect::Notify { about: AppNotice::SetAside, fault: Some(error.fault().clone()) });
            }
            None => {}
        }
        if self.matches.has_left_position() && !is_reload {
            self.matches.current.offer(AppNotice::ResumedProblem, &mut self.effects);
        }
        let current = &mut self.matches.current;
        match current.invitation() {
            Some(invitation) => self.effects.open(invitation),
            None if self.signature.is_empty() => {}
            None if current.target.is_stored() => return Ok(()),
            None => {
                current.save(&mut self.effects);
                return Ok(());
            }
        }
        self.returns_to_welcome = !current.target.is_stored() || (current.is_over() && !is_reload);
        if self.returns_to_welcome { self.show_welcome() } else { self.review_if_played_elsewhere() }
    }

    /// A new match like the deleted one fills the table, and is stored once someone plays in it. After a remote match
    /// that would be one against the computer, so the page goes back to its first screen.
    fn clear_deleted_match(&mut self, is_elsewhere: bool) -> Result<()> {
        if is_elsewhere && self.shows_match() {
            self.effects.push(Effect::CloseDialogs);
            self.effects.notify(AppNotice::DeletedElsewhere);
        } else {
            self.effects.push(Effect::Dismiss { about: Some(AppNotice::NotSaved) });
        }
        self.returns_to_welcome |= self.matches.current.game().remote_dice().is_some();
        self.swap_match(self.matches.placeholder()?);
        if self.returns_to_welcome && self.side_table.is_none() { self.show_welcome() } else { Ok(()) }
    }

    /// Changes the match in play. Any dialog, lesson or problem that is open stays open.
    fn swap_match(&mut self, next: OpenMatch) {
        self.matches.current = next;
        if self.screen.depends_on_match() {
            self.set_screen(Screen::Play(Play::default()), None);
        }
    }
}
