//! Positions, moves and dice as text. What is written has one form; what is read is taken as people type it.

mod heading;
mod moves;
mod position;
mod position_id;
mod tokens;
mod words;

pub use heading::Heading;
pub use moves::{read_move, write_move};
pub use position::{read_position, read_sides, write_position};
pub use position_id::write_position_id;
pub use tokens::{plain, plain_word};
pub use words::{read_dice, read_die};

#[cfg(test)]
mod tests;
