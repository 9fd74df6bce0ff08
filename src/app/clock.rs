//! The time, which is handed in so that tests can fix it.

use crate::coach::Day;

#[derive(Clone, Copy)]
pub struct Clock {
    /// Returns the milliseconds since 1970.
    pub now: fn() -> f64,
    /// Returns the days since 1970, by the player's own calendar.
    pub today: fn() -> Day,
}
