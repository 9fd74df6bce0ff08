//! The one-sided bear-off table: for each of the 54,264 ways to have up to fifteen checkers home, the exact chance of
//! needing each number of rolls when playing for the fewest on average. It is computed on first use.

use std::sync::LazyLock;

use super::chances::{Chances, loss_by, win_by};
use super::kernel::{self, Block, LANES, Term};
use crate::rules::{CHECKERS, Checkers, Dice, Die, Point, PointSet, Position, Variant};

const HOMES: usize = 54_264;
/// Fifteen checkers on the 6-point need at most 30 rolls.
const MOST_ROLLS: usize = 2 * LANES;

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::compute);

/// The chances of the side on roll, if both sides are home and the game is scored by mars.
pub fn chances(variant: Variant, position: &Position) -> Option<Chances> {
    let Position { mover, other } = position;
    if !(mover.all_home() && other.all_home() && variant.has_mars()) {
        return None;
    }
    let Tables { last_off, first_off } = &*TABLES;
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

/// The chance that `racer` needs no more rolls than `rival` less `handicap`.
fn no_later(racer: &[f32], rival: &[f32], handicap: usize) -> f32 {
    let (mut done, mut chance) = (0.0, 0.0);
    for (racer, rival) in racer.iter().zip(&rival[handicap..]) {
        done += racer;
        chance += done * rival;
    }
    chance
}

/// A home's rank in the combinatorial number system. Every step leads to a lower one.
fn index(home: &Checkers) -> usize {
    let rank = |point: u8| {
        let (order, checkers) = (usize::from(7 - point), usize::from(home.within(PointSet::span(point, 6))));
        (0..order).fold(1, |binomial, factor| binomial * (checkers + factor) / (factor + 1))
    };
    (1..=6).map(rank).sum()
}

struct Tables {
    last_off: Table,
    /// The rolls until the first checker is off, which saves the mars.
    first_off: Table,
}

impl Tables {
    fn compute() -> Self {
        let mut homes = vec![Checkers::ALL_OFF; HOMES];
        list_homes(Checkers::ALL_OFF, PointSet::HOME, &mut homes);
        let steps: Vec<_> = homes.iter().map(steps_from).collect();
        Self {
            last_off: Table::compute(&steps, |home| homes[home].borne_off() == CHECKERS),
            first_off: Table::compute(&steps, |home| homes[home].borne_off() > 0),
        }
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

/// For each die, the homes that one step can lead to, with repeats where there are fewer than six.
type Successors = [[u16; 6]; 6];

fn steps_from(home: &Checkers) -> Successors {
    Die::ALL.map(|die| {
        let mut results = Variant::SheshBesh.sources(home, PointSet::BOARD, die).map(|from| {
            let mut next = *home;
            next.shift(from, from.advanced(die));
            index(&next) as u16
        });
        let first = results.next().unwrap_or(0);
        std::array::from_fn(|_| results.next().unwrap_or(first))
    })
}

struct Table {
    distributions: Vec<Block>,
    means: Vec<f32>,
}

impl Table {
    const WIDTH: usize = MOST_ROLLS / LANES;

    fn rolls(&self, home: usize) -> &[f32] {
        kernel::flat(&self.distributions[home * Self::WIDTH..][..Self::WIDTH])
    }

    fn compute(steps: &[Successors], is_done: impl Fn(usize) -> bool) -> Self {
        let mut table = Self { distributions: Vec::with_capacity(HOMES * Self::WIDTH), means: vec![0.0; HOMES] };
        // For each home and die, the best home after one, two and three steps. A roll then costs one more step.
        let mut best_after = vec![[[0_u16; 3]; 6]; HOMES];
        for (home, successors) in steps.iter().enumerate() {
            let mut rolls = [Block::default(); Self::WIDTH];
            if is_done(home) {
                best_after[home] = [[home as u16; 3]; 6];
                rolls[0].0[0] = 1.0;
                table.distributions.extend(rolls);
                continue;
            }
            let better = |a: u16, b: u16| if table.means[usize::from(b)] < table.means[usize::from(a)] { b } else { a };
            let best = |die: usize, then: &dyn Fn(u16) -> u16| {
                successors[die].iter().map(|&next| then(next)).reduce(better).unwrap_or(0)
            };
            let best_then = |first: usize, second: usize, more: usize| {
                best(first, &|next| best_after[usize::from(next)][second][more - 1])
            };
            let terms = Dice::ALL.map(|dice| {
                let (high, low) = (usize::from(dice.high().pips() - 1), usize::from(dice.low().pips() - 1));
                let end = match dice.is_double() {
                    true => best_then(high, high, 3),
                    false => better(best_then(high, low, 1), best_then(low, high, 1)),
                };
                Term { row: end.into(), scale: dice.chance() }
            });
            best_after[home] =
                std::array::from_fn(|die| [best(die, &|next| next), best_then(die, die, 1), best_then(die, die, 2)]);
            kernel::add_rows(&mut rolls, &table.distributions, &terms);
            kernel::flat_mut(&mut rolls).rotate_right(1);
            table.distributions.extend(rolls);
            table.means[home] = 1.0 + terms.iter().map(|term| term.scale * table.means[term.row as usize]).sum::<f32>();
        }
        table
    }
}
