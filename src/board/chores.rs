//! What the table does by itself, since it needs no decision.

use super::durations::{BEAT, READING};
use super::table::{Author, Chore};
use super::{Preferences, Table};
use crate::error::Result;
use crate::rules::Plays;

impl Table {
    /// Whether the turn ends without a press of the button.
    pub(super) fn confirms_itself(&self) -> bool {
        let is_forced = self.preferences.confirm_forced && self.author == Author::Table;
        is_forced
            || self.is_opponents_turn()
            || self.game.turn().is_some_and(|turn| turn.is_whole() && turn.steps().is_empty())
    }

    /// Moves the clock to `now`. Gives the milliseconds until it should be called again, if it should.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        if self.shown_instead.is_some() {
            return None;
        }
        if let Some(wait) = self.timeline.advance(now) {
            return Some(wait);
        }
        let chore = self.chore()?;
        if self.announced.replace(chore) == Some(chore) {
            // A chore is only ever one that the match allows.
            self.perform(chore).ok()?;
        } else {
            self.wait(if chore == Chore::Pass { READING } else { BEAT }, None);
        }
        Some(self.timeline.advance(now).unwrap_or(0.0))
    }

    fn chore(&self) -> Option<Chore> {
        let (Preferences { auto_roll, auto_confirm, play_forced, confirm_forced, .. }, computer) =
            (self.preferences, self.is_opponents_turn());
        if computer && self.game.remote_dice().is_some() {
            return None;
        }
        let Some(turn) = self.game.turn() else {
            // Rolling gives up the chance to double, so that is left to whoever decides it.
            let is_wanted =
                if computer { !self.awaits_computer() } else { auto_roll && !self.game.is_worth_doubling() };
            let is_due = is_wanted || self.game.is_opening_roll_due() || self.game.has_declined_to_double();
            return (is_due && self.can_roll()).then_some(Chore::Roll);
        };
        if turn.is_whole() {
            let has_won = turn.now().mover.occupied().is_empty();
            let is_done = has_won || (confirm_forced && self.author == Author::Table);
            let confirm = (computer || auto_confirm || is_done).then_some(Chore::Confirm);
            return if turn.steps().is_empty() { Some(Chore::Pass) } else { confirm };
        }
        if computer || !play_forced || self.author == Author::Player || !turn.steps().is_empty() {
            return None;
        }
        match Plays::new(turn.variant()).generate(turn.now(), turn.dice()) {
            [only] => Some(Chore::PlayForced(only.steps)),
            _ => None,
        }
    }

    fn perform(&mut self, chore: Chore) -> Result<()> {
        match chore {
            Chore::Roll => self.roll(None),
            Chore::PlayForced(steps) => {
                self.author = Author::Table;
                self.make_steps(&steps, None)
            }
            Chore::Pass | Chore::Confirm => self.confirm(),
        }
    }
}
