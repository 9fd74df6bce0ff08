//! What helps a player: lessons, hints with reasons, the review of a game, and the check of its dice.

mod fairness;
mod lessons;
mod reasons;
mod requests;
mod review;

pub use fairness::Fairness;
pub use lessons::{LESSONS, Lesson};
pub use reasons::{Reason, shots};
pub use requests::{Answer, Request};
pub use review::{Hint, Mark, Rating, Verdict, Worth};

#[cfg(test)]
mod tests;
