//! The largest inputs that are read.

/// The longest position, move or seed that is read, in characters.
pub const MAX_TEXT_CHARS: usize = 1_000;
/// The longest text that is searched for a position, such as another program's picture of its board.
pub const MAX_PASTED_CHARS: usize = 10_000;
pub const MAX_SAVE_BYTES: usize = 8 << 20;
/// The largest export of all matches, which holds some 25,000 tournament matches.
pub const MAX_EXPORT_BYTES: usize = 200 << 20;
