//! What helps a player: lessons, hints with reasons, a daily problem, the review of a game, and the check of its dice.

mod cube;
mod daily;
mod fairness;
mod lessons;
mod measures;
mod performance;
mod reasons;
mod requests;
mod review;

pub use cube::{ProperCube, named_action};
pub use daily::{Daily, Day};
pub use fairness::Fairness;
pub use lessons::{Lesson, Series};
pub use measures::{Measure, shots};
pub use performance::Performance;
pub use reasons::{Reason, reason};
pub use requests::{Answer, Request, read_question, read_sketch};
pub use review::{Hint, Mark, Odds, PLIES, Rating, Verdict, Worth};

#[cfg(test)]
mod tests;
