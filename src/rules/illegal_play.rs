//! Plays that broke the rules but were allowed to stand, as happens at a real board. Only imported matches have them.

use super::{Checkers, Dice, Point, PointSet, Position, Step, Steps};

/// The most checkers that any roll moves.
const MOST_TRIPS: usize = 4;

impl Position {
    /// Moves the mover's checkers along `trips`, whatever the dice say, hitting any blot on which one lands. Returns
    /// `None` if a checker is missing, or lands on a point that the opponent holds.
    pub(crate) fn after_trips(&self, dice: Dice, trips: &[(Point, Point)]) -> Option<(Steps, Self)> {
        let (mut steps, mut after, mut trips) = (Steps::NONE, *self, trips.to_vec());
        if trips.len() > MOST_TRIPS {
            return None;
        }
        while !trips.is_empty() {
            // A trip may be written before the one that brings its checker.
            let (from, to) = trips.remove(trips.iter().position(|&(from, _)| after.mover.occupied().contains(from))?);
            let blockers = if to == Point::OFF { 0 } else { after.other.on(to.mirrored()) };
            if to == from || to == Point::BAR || blockers > 1 {
                return None;
            }
            after.mover.shift(from, to);
            if blockers == 1 {
                after.other.shift(to.mirrored(), Point::BAR);
            }
            let die = if from.advanced(dice.low()) == to { dice.low() } else { dice.high() };
            steps = steps.with(Step { from, to, die, hit: blockers == 1 });
        }
        Some((steps, after))
    }
}

impl Checkers {
    /// Returns trips that turn these checkers into `after`, up to the most that a turn can have.
    pub(crate) fn trips_to(&self, after: &Self) -> Vec<(Point, Point)> {
        let surplus = |more: Self, fewer: Self| {
            PointSet::ALL.flat_map(move |point| {
                std::iter::repeat_n(point, more.on(point).saturating_sub(fewer.on(point)).into())
            })
        };
        surplus(*self, *after).zip(surplus(*after, *self)).take(MOST_TRIPS).collect()
    }
}
