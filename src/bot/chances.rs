//! How a game may end, as a probability for each result.

use crate::rules::{Position, Variant};

/// A difference in equity this small comes from the arithmetic, and not from the play.
pub const ROUNDING: f32 = 1e-5;

/// The size of the array of results: a win and a loss by each number of points from 0 (a void game) to 15.
pub const RESULTS: usize = 32;

/// The index of a win by `points`.
pub const fn win_by(points: u8) -> usize {
    2 * points as usize
}

/// The index of a loss by `points`.
pub const fn loss_by(points: u8) -> usize {
    win_by(points) + 1
}

/// One side's chance of each result. A triple is always a separate result, and `Payoffs` says what it is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances(pub [f32; RESULTS]);

impl Chances {
    pub fn certain(result: usize) -> Self {
        let mut chances = Self::default();
        chances.0[result] = 1.0;
        chances
    }

    /// The softmax of a net's outputs over the results that `position` still allows its side on roll.
    pub fn from_logits(logits: &[f32], variant: Variant, position: &Position) -> Self {
        let results = || possible_results(variant, position);
        let largest = results().fold(f32::MIN, |largest, result| largest.max(logits[result]));
        let (mut chances, mut total) = (Self::default(), 0.0);
        for result in results() {
            chances.0[result] = (logits[result] - largest).exp();
            total += chances.0[result];
        }
        results().for_each(|result| chances.0[result] /= total);
        chances
    }

    /// The opponent's chances.
    pub fn flipped(&self) -> Self {
        Self(std::array::from_fn(|result| self.0[result ^ 1]))
    }

    pub fn add(&mut self, other: &Self, weight: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, chance)| *sum += weight * chance);
    }

    pub fn of_mars(&self, variant: Variant) -> f32 {
        if variant.has_mars() { self.of_winning(2) } else { 0.0 }
    }

    /// The chance of winning `points` or more.
    pub fn of_winning(&self, points: u8) -> f32 {
        self.0.iter().skip(win_by(points)).step_by(2).sum::<f32>().min(1.0)
    }
}

/// How many results, counting from index 0, a game of `variant` can have.
pub fn results_in(variant: Variant) -> usize {
    loss_by(variant.points_against(&variant.set_up().mover, true)) + 1
}

/// The results that are still possible for the side on roll. For example, a mars is not once the loser has borne off.
pub fn possible_results(variant: Variant, position: &Position) -> impl Iterator<Item = usize> {
    let Position { mover, other } = position;
    let (most_won, most_lost) = (variant.most_points_against(other), variant.most_points_against(mover));
    let void = variant.can_be_void(position);
    (if void { 0 } else { win_by(1) }..=loss_by(most_won.max(most_lost)))
        .filter(move |result| result / 2 <= usize::from(if result % 2 == 0 { most_won } else { most_lost }))
}
