//! How long animations and pauses last, in milliseconds at the ordinary pace.

pub const GLIDE: f64 = 210.0;
pub const COMPUTER_GLIDE: f64 = 340.0;
pub const DROP: f64 = 110.0;
pub const GLIDE_TO_BAR: f64 = 320.0;
pub const TUMBLE: f64 = 420.0;
pub const SHORT_PAUSE: f64 = 320.0;
pub const READING_PAUSE: f64 = 1_100.0;
