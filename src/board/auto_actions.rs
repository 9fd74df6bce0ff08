//! The actions that need no decision, which the table makes by itself: rolls, forced moves, passes and ending a turn.

use super::durations::{READING_PAUSE, SHORT_PAUSE};
use super::table::{AutoAction, StepsMadeBy};
use super::{Preferences, Table};
use crate::error::Result;
use crate::rules::Plays;

impl Table {
    /// Whether the turn ends without a press of the button.
    pub(super) fn confirms_itself(&self) -> bool {
        let is_forced = self.preferences.confirm_forced && self.steps_made_by == StepsMadeBy::Auto;
        is_forced
            || self.is_opponents_turn()
            || self.game.turn().is_some_and(|turn| turn.is_whole() && turn.steps().is_empty())
    }

    /// Advances the animations to `now`, and makes any automatic action that is due. Returns the milliseconds until the
    /// next call is needed, or `None` if the table is idle.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        if self.shown_instead.is_some() {
            return None;
        }
        if let Some(wait) = self.timeline.advance(now) {
            return Some(wait);
        }
        let action = self.due_auto_action()?;
        if self.pending_auto_action.replace(action) == Some(action) {
            // `due_auto_action` returns only actions that the match allows.
            self.perform(action).ok()?;
        } else {
            self.wait(if action == AutoAction::Pass { READING_PAUSE } else { SHORT_PAUSE }, None);
        }
        Some(self.timeline.advance(now).unwrap_or(0.0))
    }

    fn due_auto_action(&self) -> Option<AutoAction> {
        let (Preferences { auto_roll, auto_confirm, play_forced, confirm_forced, .. }, computer) =
            (self.preferences, self.is_opponents_turn());
        if computer && self.game.remote_dice().is_some() {
            return None;
        }
        let Some(turn) = self.game.turn() else {
            // Rolling gives up the chance to double, so the table does not roll while a double is worth considering.
            let is_wanted =
                if computer { !self.awaits_computer() } else { auto_roll && !self.game.is_worth_doubling() };
            let is_due = is_wanted || self.game.is_opening_roll_due() || self.game.has_declined_to_double();
            return (is_due && self.can_roll()).then_some(AutoAction::Roll);
        };
        if turn.is_whole() {
            let has_won = turn.now().mover.occupied().is_empty();
            let is_done = has_won || (confirm_forced && self.steps_made_by == StepsMadeBy::Auto);
            let confirm = (computer || auto_confirm || is_done).then_some(AutoAction::Confirm);
            return if turn.steps().is_empty() { Some(AutoAction::Pass) } else { confirm };
        }
        if computer || !play_forced || self.steps_made_by == StepsMadeBy::Player || !turn.steps().is_empty() {
            return None;
        }
        match Plays::new(turn.variant()).generate(turn.now(), turn.dice()) {
            [only] => Some(AutoAction::PlayForced(only.steps)),
            _ => None,
        }
    }

    fn perform(&mut self, action: AutoAction) -> Result<()> {
        match action {
            AutoAction::Roll => self.roll(None),
            AutoAction::PlayForced(steps) => {
                self.steps_made_by = StepsMadeBy::Auto;
                self.make_steps(&steps, None)
            }
            AutoAction::Pass | AutoAction::Confirm => self.confirm(),
        }
    }
}
