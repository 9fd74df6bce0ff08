//! What helps a player: lessons, hints with reasons, the review of a game, and the check of its dice.

mod fairness;
mod lessons;
mod reasons;
mod review;

pub use fairness::Fairness;
pub use lessons::{LESSONS, Lesson};
pub use reasons::shots;
pub use review::Rating;

#[cfg(test)]
mod tests;
