//! What the player has selected or is holding. It is cleared whenever the match changes.

use super::Xy;
use crate::rules::{Die, Point};

#[derive(Default)]
pub struct InputState {
    pub selected: Option<Point>,
    /// The die that the player has tapped, to be played first.
    pub preferred_die: Option<Die>,
    pub press: Option<Press>,
    /// The pointer's position while the selected checker is dragged.
    pub dragging: Option<Xy>,
    /// The point to which the last tap moved a checker.
    pub last_tap_moved_to: Option<Point>,
    /// Whether the last tap was on the target point itself. Another tap there may be the second half of a double tap.
    pub was_target_tapped: bool,
    pub has_tapped_dice: bool,
}

#[derive(Clone, Copy)]
pub struct Press {
    pub at: Xy,
    /// The point of the player's own checker under the press, if any.
    pub pressed_checker: Option<Point>,
    /// The point that was selected before the press.
    pub selected_before: Option<Point>,
    /// How far the pointer must move before the press becomes a drag, in CSS pixels.
    pub drag_threshold: f64,
    /// Whether the press began before the dice had settled. An early press can become a drag, but not a tap.
    pub is_early: bool,
}
