//! The one-sided bear-off table. For each of the 54,264 ways to have up to fifteen checkers home, it holds the exact
//! chance of needing each number of rolls, when playing to minimise the mean. It is computed on first use.

use std::sync::LazyLock;

use super::chances::{Chances, loss_by, win_by};
use super::kernel::{self, Block, LANES, Term};
use crate::rules::{CHECKERS, Checkers, Dice, Die, Point, PointSet, Position, Variant};

const HOMES: usize = 54_264;
/// Fifteen checkers on the 6-point need at most 30 rolls.
const MOST_ROLLS: usize = 2 * LANES;

static TABLES: LazyLock<BearOffTables> = LazyLock::new(BearOffTables::compute);

/// The chances of the side on roll, if both sides are home and the game is scored by mars.
pub fn chances(variant: Variant, position: &Position) -> Option<Chances> {
    let Position { mover, other } = position;
    if !(mover.all_home() && other.all_home() && variant.has_mars()) {
        return None;
    }
    let BearOffTables { last_off, first_off } = &*TABLES;
    let (mover, other) = (index(mover), index(other));
    // The side on roll gets there first when the two need the same number of rolls.
    let win = no_later(last_off.rolls(mover), last_off.rolls(other), 0);
    let win_mars = no_later(last_off.rolls(mover), first_off.rolls(other), 0);
    let lose_mars = no_later(last_off.rolls(other), first_off.rolls(mover), 1);
    let mut chances = Chances::default();
    chances.0[win_by(1)] = (win - win_mars).max(0.0);
    chances.0[win_by(2)] = win_mars;
    chances.0[loss_by(1)] = (1.0 - win - lose_mars).max(0.0);
    chances.0[loss_by(2)] = lose_mars;
    Some(chances)
}

/// The rolls that a side which is all home needs, on average, to bear off.
pub fn mean_rolls(home: &Checkers) -> f32 {
    TABLES.last_off.means[index(home)]
}

/// The chance that `own` needs at most as many rolls as `other`, less `handicap`. Both are distributions of rolls.
fn no_later(own: &[f32], other: &[f32], handicap: usize) -> f32 {
    let (mut done, mut chance) = (0.0, 0.0);
    for (own, other) in own.iter().zip(&other[handicap..]) {
        done += own;
        chance += done * other;
    }
    chance
}

/// Binomial coefficients: what a point adds to a home board's index, for each number of checkers on that point or
/// higher.
const RANKS: [[u16; 16]; 7] = {
    let mut ranks = [[0; 16]; 7];
    let mut cell = ranks.len() * 16;
    while cell > 16 {
        cell -= 1;
        let (point, checkers) = (cell / 16, 15 - cell % 16);
        if checkers > 0 {
            ranks[point][checkers] =
                ranks[point][checkers - 1] + if point == 6 { 1 } else { ranks[point + 1][checkers] };
        }
    }
    ranks
};

/// A home board's rank in the combinatorial number system. Every step leads to a lower rank.
fn index(home: &Checkers) -> usize {
    let (mut checkers, mut index) = (0, 0);
    for point in PointSet::HOME {
        checkers += home.on(point);
        index += RANKS[usize::from(point.number())][usize::from(checkers)];
    }
    index.into()
}

struct BearOffTables {
    last_off: RollsTable,
    /// The rolls until the first checker is off, which saves the mars.
    first_off: RollsTable,
}

impl BearOffTables {
    fn compute() -> Self {
        let mut homes = vec![Checkers::ALL_OFF; HOMES];
        list_homes(Checkers::ALL_OFF, PointSet::HOME, &mut homes);
        let mut tables = Self { last_off: RollsTable::new(), first_off: RollsTable::new() };
        let (mut last_plans, mut first_plans) = (Vec::with_capacity(HOMES), Vec::with_capacity(HOMES));
        for home in &homes {
            let steps = steps_from(home);
            tables.last_off.push(&steps, home.borne_off() == CHECKERS, &mut last_plans);
            tables.first_off.push(&steps, home.borne_off() > 0, &mut first_plans);
        }
        tables
    }
}

fn list_homes(home: Checkers, points: PointSet, homes: &mut [Checkers]) {
    homes[index(&home)] = home;
    for point in points.filter(|_| home.borne_off() > 0) {
        let mut fuller = home;
        fuller.shift(Point::OFF, point);
        list_homes(fuller, PointSet::span(1, point.number()), homes);
    }
}

/// For each die, the indices of the home boards that one step can lead to. Unused entries hold [`NO_STEP`].
type Successors = [[u16; 6]; 6];
const NO_STEP: u16 = u16::MAX;

// A browser swaps in optimised wasm only between calls, so this work is kept out of the long loop.
#[inline(never)]
fn steps_from(home: &Checkers) -> Successors {
    // How far the index falls when a checker is borne off from each point. A step is the difference of two of these.
    let mut falls = [0; 7];
    let (start, mut checkers) = (index(home) as u16, usize::from(CHECKERS - home.borne_off()));
    for point in 1..=6 {
        falls[point] = falls[point - 1] + (RANKS[point][checkers] - RANKS[point][checkers.saturating_sub(1)]);
        checkers -= Point::new(point as u8).map_or(0, |point| usize::from(home.on(point)));
    }
    // With no contact all three games bear off alike, so any variant's rules serve.
    let mut successors = [[NO_STEP; 6]; 6];
    for (die, results) in Die::ALL.into_iter().zip(&mut successors) {
        for (from, result) in Variant::default().sources(home, PointSet::BOARD, die).zip(results) {
            *result = start - (falls[usize::from(from.number())] - falls[usize::from(from.advanced(die).number())]);
        }
    }
    successors
}

/// For each die, the best home board after playing that die zero to three times. With this, a roll needs only one more
/// step searched.
type Plan = [[u16; 4]; 6];

struct RollsTable {
    distributions: Vec<Block>,
    means: Vec<f32>,
}

impl RollsTable {
    const WIDTH: usize = MOST_ROLLS / LANES;

    fn new() -> Self {
        Self { distributions: Vec::with_capacity(HOMES * Self::WIDTH), means: Vec::with_capacity(HOMES) }
    }

    fn rolls(&self, home: usize) -> &[f32] {
        kernel::flat(&self.distributions[home * Self::WIDTH..][..Self::WIDTH])
    }

    /// Adds the next home board. Its steps must all lead to home boards that are already in the table and in `plans`.
    #[inline(never)]
    fn push(&mut self, steps: &Successors, is_done: bool, plans: &mut Vec<Plan>) {
        let mut plan = [[plans.len() as u16; 4]; 6];
        let (mut rolls, mut mean) = ([Block::default(); Self::WIDTH], 0.0);
        if is_done {
            rolls[0].0[0] = 1.0;
        } else {
            let (means, plans) = (&self.means[..], &plans[..]);
            let best =
                |first: usize, then: usize, times: usize| best_result(&steps[first], [then, times], plans, means);
            let mut terms = [Term::default(); Dice::ALL.len()];
            for (term, dice) in terms.iter_mut().zip(&Dice::ALL) {
                let (high, low) = (usize::from(dice.high().pips() - 1), usize::from(dice.low().pips() - 1));
                let (end, mean_there) = if high == low {
                    (0..3).for_each(|times| plan[high][times + 1] = best(high, high, times).0);
                    best(high, high, 3)
                } else {
                    let (one_way, other_way) = (best(high, low, 1), best(low, high, 1));
                    if other_way.1 < one_way.1 { other_way } else { one_way }
                };
                *term = Term { row: end.into(), scale: dice.chance() };
                mean += dice.chance() * (1.0 + mean_there);
            }
            kernel::add_rows(&mut rolls, &self.distributions, &terms);
            kernel::flat_mut(&mut rolls).copy_within(..MOST_ROLLS - 1, 1);
            rolls[0].0[0] = 0.0;
        }
        self.distributions.extend_from_slice(&rolls);
        self.means.push(mean);
        plans.push(plan);
    }
}

/// Returns the best home board and its mean rolls, after one of `steps` and then `die` played `times` times.
#[inline(always)]
fn best_result(steps: &[u16; 6], [die, times]: [usize; 2], plans: &[Plan], means: &[f32]) -> (u16, f32) {
    let mut best = (0, f32::INFINITY);
    for &next in steps {
        let Some(plan) = plans.get(usize::from(next)) else { break };
        let end = plan[die][times];
        if means[usize::from(end)] < best.1 {
            best = (end, means[usize::from(end)]);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_home_has_an_index_of_its_own_and_its_steps_lead_where_the_rules_do() {
        let mut homes = vec![Checkers::ALL_OFF; HOMES];
        list_homes(Checkers::ALL_OFF, PointSet::HOME, &mut homes);
        for (place, home) in homes.iter().enumerate() {
            assert_eq!(index(home), place);
            for (die, results) in Die::ALL.into_iter().zip(steps_from(home)) {
                for (from, result) in Variant::default().sources(home, PointSet::BOARD, die).zip(results) {
                    let mut next = *home;
                    next.shift(from, from.advanced(die));
                    assert_eq!(homes[usize::from(result)], next);
                }
            }
        }
    }

    #[test]
    fn a_closed_board_needs_the_rolls_that_gnu_backgammon_gives() {
        let stacks = PointSet::HOME.zip([3, 3, 3, 2, 2, 2]);
        assert!((mean_rolls(&Checkers::from_stacks(stacks).unwrap()) - 8.139).abs() < 1e-3);
    }
}
