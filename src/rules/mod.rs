//! The rules of the three games. Pure, and free of allocation wherever search and training run.

mod checkers;
mod cube;
mod dice;
mod facts;
mod illegal_play;
mod phase;
mod plays;
mod point;
mod position;
mod refusal;
mod resignation;
mod scoring;
mod setup;
mod side;
mod step;
mod turn;
mod variant;

pub use checkers::{CHECKERS, Checkers};
pub use cube::{Cube, CubeAction};
pub use dice::{Dice, Die};
pub use phase::Phase;
pub use plays::{Play, Plays};
pub use point::{Point, PointSet};
pub use position::Position;
pub use refusal::Refusal;
pub use resignation::ResignationPrices;
pub use scoring::{Ending, Outcome};
pub use setup::{MatchScore, Setup, SetupFault};
pub use side::{BySide, Side};
pub use step::{Step, Steps};
pub use turn::Turn;
pub use variant::{Meeting, Variant};

#[cfg(test)]
mod tests;
