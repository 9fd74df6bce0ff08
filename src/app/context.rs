//! What an activity has to work with.

use super::effects::Outbox;
use super::phrase::Phrase;
use crate::board::{FirstTap, Preferences, Table};
use crate::error::Result;
use crate::json::Field;
use crate::library::Journal;
use crate::library::Players;

pub struct Context<'a> {
    pub table: &'a mut Table,
    pub players: &'a Players,
    pub settings: Settings,
    pub journal: &'a mut Journal,
    pub outbox: &'a mut Outbox,
    /// Why the last thing that the player tried came to nothing.
    pub complaint: &'a mut Option<Phrase>,
}

impl Context<'_> {
    pub fn complain(&mut self, complaint: Phrase) {
        self.outbox.say([complaint.clone()]);
        *self.complaint = Some(complaint);
    }
}

/// The player's settings that bear on the play.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    pub quick: bool,
    pub auto_roll: bool,
    pub auto_confirm: bool,
    pub play_forced: bool,
    pub tutor: bool,
    pub numbers: bool,
    /// What durations are multiplied by. At 0 nothing moves.
    pub pace: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            quick: false,
            auto_roll: false,
            auto_confirm: false,
            play_forced: false,
            tutor: false,
            numbers: false,
            pace: 1.0,
        }
    }
}

impl Settings {
    pub fn read(settings: &Field) -> Result<Self> {
        let flag = |name| settings.get(name).flag();
        Ok(Self {
            quick: flag("quick")?,
            auto_roll: flag("autoRoll")?,
            auto_confirm: flag("autoConfirm")?,
            play_forced: flag("playForced")?,
            tutor: flag("tutor")?,
            numbers: flag("numbers")?,
            pace: settings.get("pace").number()?,
        })
    }

    /// What the table may do by itself: in a lesson or a review, nothing.
    pub fn preferences(&self, is_play: bool) -> Preferences {
        Preferences {
            auto_roll: is_play && (self.auto_roll || self.quick),
            // The tutor ends the turn itself, once it has had its look.
            auto_confirm: is_play && self.auto_confirm && !self.tutor,
            play_forced: is_play && (self.play_forced || self.quick),
            confirm_forced: is_play && self.quick,
            first_tap: match (is_play, self.quick) {
                (false, _) => FirstTap::Picks,
                (true, false) => FirstTap::PlaysIfSure,
                (true, true) => FirstTap::Plays,
            },
            pace: self.pace,
        }
    }
}
