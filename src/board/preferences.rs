//! The player's settings that change how the table behaves.

#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    pub auto_roll: bool,
    pub auto_confirm: bool,
    pub play_forced: bool,
    /// Whether a forced move that has played itself also ends the turn.
    pub confirm_forced: bool,
    pub first_tap: FirstTap,
    /// What durations are multiplied by. At 0 nothing moves, though each thing is still shown in turn.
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
    /// It picks a checker that has more than one place to go.
    PlaysIfSure,
    Plays,
}
