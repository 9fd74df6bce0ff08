//! What the player has selected or is holding. It is cleared whenever the match changes.

use super::Xy;
use crate::rules::{Die, Point};

#[derive(Default)]
pub struct InputState {
    pub selected: Option<Point>,
    /// The die that the player has tapped, to be played first.
    pub preferred_die: Option<Die>,
    pub press: Option<Press>,
    /// Where the selected checker is being held.
    pub dragging: Option<Xy>,
    /// Where one tap has just sent a checker.
    pub last_tap_moved_to: Option<Point>,
    /// Whether that tap was on the same place, so that another there may be the second half of a double one.
    pub was_target_tapped: bool,
    pub has_tapped_dice: bool,
}

#[derive(Clone, Copy)]
pub struct Press {
    pub at: Xy,
    /// The place of the player's own checker under it.
    pub pressed_checker: Option<Point>,
    /// What had been picked before it.
    pub selected_before: Option<Point>,
    /// How far it travels before it drags that checker.
    pub drag_threshold: f64,
    /// Whether the press began before the dice had settled. It may then become a drag, but no tap.
    pub is_early: bool,
}
