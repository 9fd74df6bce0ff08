//! Positions, moves and dice as text. What is written has one form; what is read is taken as people type it.

#[cfg(any(feature = "extras", test))]
mod encoding;
mod file_kind;
mod gnu_id;
mod heading;
mod id;
mod moves;
mod position;
mod tokens;
mod transcript;
mod words;
mod xgid;

#[cfg(any(feature = "extras", test))]
pub use encoding::decode;
pub use file_kind::unreadable_kind;
pub use gnu_id::write_position_id;
pub use heading::Heading;
pub use id::Id;
pub use moves::{read_move, read_trips, write_move};
pub use position::{read_position, read_sides, write_position};
pub use tokens::{normalise, normalise_char};
pub use transcript::{Cell, Content, Transcript, WrittenGame, is_transcript, position_after, write_set_position};
pub use words::{read_cube_action, read_dice, read_die, read_score};
pub use xgid::write_xgid;

#[cfg(test)]
mod tests;
