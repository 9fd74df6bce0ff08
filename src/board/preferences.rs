//! The player's settings that change how the table behaves.

#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    pub auto_roll: bool,
    pub auto_confirm: bool,
    pub play_forced: bool,
    /// Whether a forced move that was played automatically also ends the turn.
    pub confirm_forced: bool,
    pub first_tap: FirstTap,
    /// A factor for all durations. At 0 nothing is animated, though each step is still shown in turn.
    pub pace: f64,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            auto_roll: false,
            auto_confirm: false,
            play_forced: false,
            confirm_forced: false,
            first_tap: FirstTap::PlaysIfSure,
            pace: 1.0,
        }
    }
}

/// What the first tap on a checker does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTap {
    Picks,
    /// The tap moves a checker that has only one target, and selects any other.
    PlaysIfSure,
    Plays,
}
