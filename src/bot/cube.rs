//! What a position is worth when there is a cube.
//!
//! A net gives the chances of a game that is played to its end. With a dead cube they give the equity at once. With a
//! perfectly live one, which is always turned at just the right moment, the equity runs in straight lines between the
//! points at which each side can cash. A real cube lies between the two, which is Janowski's rule.

use serde::Serialize;

use super::chances::{Chances, loss_by, win_by};
use crate::rules::{Cube, CubeAction, Position};

const LEVELS: usize = Cube::VALUES.len();
/// How many more turns of the cube a search follows. Those after them are left to the rule.
const TURNS: usize = 3;
/// Everywhere here, the side on roll is the first of a pair.
const OWN: usize = 0;
const OTHER: usize = 1;

/// The equity of the side on roll: with the cube as it is, and after each further turn of it with either side owning it.
#[derive(Clone, Copy, Debug, Default)]
pub struct CubefulEquities {
    pub now: f32,
    turned: [[f32; 2]; TURNS],
}

impl CubefulEquities {
    /// The opponent's.
    pub fn flipped(&self) -> Self {
        Self { now: -self.now, turned: self.turned.map(|[own, other]| [-other, -own]) }
    }

    pub fn add(&mut self, other: &Self, share: f32) {
        self.now += share * other.now;
        self.turned
            .as_flattened_mut()
            .iter_mut()
            .zip(other.turned.as_flattened())
            .for_each(|(sum, equity)| *sum += share * equity);
    }

    /// Taking these as the equities without a double.
    pub fn analysis(&self) -> CubeAnalysis {
        CubeAnalysis { no_double: self.now, take: self.turned[0][OTHER], drop: 1.0 }
    }
}

/// The doubler's equity after each course, scaled so that a dropped double is worth 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CubeAnalysis {
    /// If it rolls without doubling.
    pub no_double: f32,
    /// If it doubles, and the other side takes.
    pub take: f32,
    /// If it doubles, and the other side drops.
    pub drop: f32,
}

impl CubeAnalysis {
    /// What an action is worth to the side that makes it.
    pub(crate) fn equity(&self, action: CubeAction) -> f32 {
        match action {
            CubeAction::NoDouble => self.no_double,
            CubeAction::Double => self.take.min(self.drop),
            CubeAction::Take => -self.take,
            CubeAction::Drop => -self.drop,
        }
    }

    /// What a double gains.
    pub(crate) fn gain(&self) -> f32 {
        self.equity(CubeAction::Double) - self.no_double
    }

    /// Whether a better look might well change what either side should do.
    pub(super) fn is_borderline(&self) -> bool {
        self.gain().abs() < 0.05 || (self.take - self.drop).abs() < 0.1
    }

    /// The better action and then the worse. A double that costs nothing is made.
    pub(crate) fn ranked(&self, is_offered: bool) -> [CubeAction; 2] {
        const ROUNDING: f32 = 1e-5;
        let [first, second] = CubeAction::choices(is_offered);
        if self.equity(second) >= self.equity(first) - ROUNDING { [second, first] } else { [first, second] }
    }
}

/// One side's prospects at one value of the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CubeLevel {
    /// What it gains by a single win, a mars and a triple.
    pub wins: [f32; 3],
    /// Whether it could gain by doubling from here, if the cube were open to it.
    pub would_double: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CubePayoffs {
    /// From the cube's present value up.
    levels: [[CubeLevel; 2]; LEVELS],
    /// Whether the cube is open to each side now.
    access: [bool; 2],
}

impl CubePayoffs {
    /// `levels` gives both sides' after so many turns of the cube.
    pub fn new(access: [bool; 2], levels: impl FnMut(usize) -> [CubeLevel; 2]) -> Self {
        Self { levels: std::array::from_fn(levels), access }
    }

    pub fn flipped(&self) -> Self {
        Self { levels: self.levels.map(|[own, other]| [other, own]), access: [self.access[OTHER], self.access[OWN]] }
    }

    /// What the side on roll gains by a single win, a mars or a triple, with the cube as it is.
    pub fn of_winning(&self, points: u8) -> f32 {
        self.levels[0][OWN].wins[usize::from(points.clamp(1, 3) - 1)]
    }

    /// The equities of the side on roll, with no search.
    pub fn without_search(&self, position: &Position, chances: &Chances) -> CubefulEquities {
        self.with_best_cube_action(&self.without_double(position, chances))
    }

    /// From the equities without a double, those with whichever course is better.
    pub fn with_best_cube_action(&self, no_double: &CubefulEquities) -> CubefulEquities {
        let best = |turns: usize, has_access: bool, no_double_equity: f32| match no_double.turned.get(turns) {
            Some(taken) if has_access && self.levels[turns][OWN].would_double => {
                no_double_equity.max(taken[OTHER].min(self.levels[turns][OWN].wins[0]))
            }
            _ => no_double_equity,
        };
        let turned =
            |index: usize| [best(index + 1, true, no_double.turned[index][OWN]), no_double.turned[index][OTHER]];
        CubefulEquities { now: best(0, self.access[OWN], no_double.now), turned: std::array::from_fn(turned) }
    }

    /// The equities if the side on roll does not double now, by the rule.
    pub fn without_double(&self, position: &Position, chances: &Chances) -> CubefulEquities {
        let (model, efficiency) = (CubeModel::new(self, chances), efficiency(position));
        let equity = |turns, access| model.equity(turns, access, efficiency);
        let turned = |index: usize| [equity(index + 1, [true, false]), equity(index + 1, [false, true])];
        CubefulEquities { now: equity(0, self.access), turned: std::array::from_fn(turned) }
    }
}

/// How live the cube is, from 0 to 1. The fewer rolls are left, the further the chances jump past the right moment.
fn efficiency(position: &Position) -> f32 {
    match position.has_contact() {
        true => 0.68,
        false => (0.55 + 0.00125 * f32::from(position.mover.pips())).clamp(0.6, 0.7),
    }
}

/// A chance of winning, and the equity there.
type Breakpoint = (f32, f32);

/// The stakes as they bear on one position's chances.
struct CubeModel<'a> {
    payoffs: &'a CubePayoffs,
    win: f32,
    /// What each side gains by a win on average, after each number of turns of the cube.
    gains: [[f32; 2]; LEVELS],
    /// Each side's own chance of winning at which its double is just a drop.
    cash_points: [[f32; 2]; LEVELS],
}

impl<'a> CubeModel<'a> {
    fn new(payoffs: &'a CubePayoffs, chances: &Chances) -> Self {
        // A side that cannot win at all is taken to win singly.
        let kinds = |result: fn(u8) -> usize| [chances.0[result(1)] + 1e-9, chances.0[result(2)], chances.0[result(3)]];
        let kinds = [kinds(win_by), kinds(loss_by)];
        let totals = kinds.map(|kinds| kinds.iter().sum::<f32>());
        let gain = |level: &CubeLevel, side: usize| {
            (0..3).map(|kind| kinds[side][kind] * level.wins[kind]).sum::<f32>() / totals[side]
        };
        let gains = payoffs.levels.each_ref().map(|[own, other]| [gain(own, OWN), gain(other, OTHER)]);
        let mut model = Self { payoffs, win: totals[OWN].min(1.0), gains, cash_points: [[1.0; 2]; LEVELS] };
        for turns in (0..LEVELS - 1).rev() {
            for side in [OWN, OTHER].into_iter().filter(|&side| payoffs.levels[turns][side].would_double) {
                let ((chance, equity), best) = (model.end(turns + 1, side ^ 1, true), gains[turns + 1][side]);
                let share = (payoffs.levels[turns][side].wins[0] + equity) / (best + equity).max(f32::MIN_POSITIVE);
                model.cash_points[turns][side] = 1.0 - chance + chance * share.clamp(0.0, 1.0);
            }
        }
        model
    }

    /// Where the game is as good as over in favour of `side`, in its own terms: where it can cash, or else where it has won.
    fn end(&self, turns: usize, side: usize, has_access: bool) -> Breakpoint {
        match self.payoffs.levels[turns][side] {
            CubeLevel { wins, would_double: true } if has_access => (self.cash_points[turns][side], wins[0]),
            _ => (1.0, self.gains[turns][side]),
        }
    }

    fn equity(&self, turns: usize, access: [bool; 2], efficiency: f32) -> f32 {
        let against = |(chance, equity): Breakpoint| (1.0 - chance, -equity);
        let (lost, won) = (against(self.end(turns, OTHER, false)), self.end(turns, OWN, false));
        let (low, high) = (against(self.end(turns, OTHER, access[OTHER])), self.end(turns, OWN, access[OWN]));
        let between = |(from, start): Breakpoint, (to, end): Breakpoint| {
            start + (end - start) * (self.win - from) / (to - from).max(1e-6)
        };
        let live = match self.win {
            win if win < low.0 => between(lost, low),
            win if win > high.0 => between(high, won),
            _ => between(low, high),
        };
        // A side that loses the match anyway if it loses this game can double at once, and so wastes nothing.
        let levels = &self.payoffs.levels;
        let is_free = |side: usize| {
            access[side]
                && levels[turns][side].would_double
                && levels[turns][side ^ 1].wins[0] == levels[turns + 1][side ^ 1].wins[0]
        };
        let efficiency = if is_free(OWN) || is_free(OTHER) { 1.0 } else { efficiency };
        efficiency * live + (1.0 - efficiency) * between(lost, won)
    }
}
