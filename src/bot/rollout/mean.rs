//! The mean of a rollout's trials, and its standard error.

use super::dice::THROWS;
use crate::bot::chances::ROUNDING;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    pub value: f32,
    pub error: f32,
}

impl Mean {
    /// `results` are those of the first so many trials, in order. Whole runs of 36 have the same first rolls whatever
    /// the seed, so the spread between first rolls adds to the error only through the trials that are left over.
    pub fn of(results: &[f32]) -> Self {
        let (count, left_over) = (results.len() as f64, (results.len() % THROWS) as f64);
        let (value, all_squares) = mean_and_squares(results.iter());
        let variance = all_squares / (count - 1.0).max(1.0);
        if results.len() < 2 * THROWS {
            return Self { value: value as f32, error: (variance / count.max(1.0)).sqrt() as f32 };
        }
        let squares_of_throw = |throw| mean_and_squares(results.iter().skip(throw).step_by(THROWS)).1;
        let within = (0..THROWS).map(squares_of_throw).sum::<f64>() / (count - THROWS as f64);
        let between = (variance - within).max(0.0) * left_over * (1.0 - left_over / THROWS as f64);
        Self { value: value as f32, error: ((within * count + between).sqrt() / count) as f32 }
    }

    /// How much better the first of two lines did, in the trials that both have played.
    pub fn of_lead(first: &[f32], second: &[f32]) -> Self {
        Self::of(&first.iter().zip(second).map(|(first, second)| first - second).collect::<Vec<_>>())
    }

    /// Whether more trials might put the mean on either side of `other`. An exact tie is not in doubt.
    pub fn is_near(self, other: f32) -> bool {
        self.error > ROUNDING && (self.value - other).abs() < 2.0 * self.error
    }
}

/// Returns the mean, and the sum of the squared distances from it.
fn mean_and_squares<'a>(results: impl ExactSizeIterator<Item = &'a f32> + Clone) -> (f64, f64) {
    let results = results.copied().map(f64::from);
    let mean = results.clone().sum::<f64>() / results.len().max(1) as f64;
    (mean, results.map(|result| (result - mean).powi(2)).sum())
}
