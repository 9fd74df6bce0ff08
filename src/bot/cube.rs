//! Cubeful equities, by Janowski's rule.
//!
//! A net gives the chances of a game that is played to its end, which give the equity with a dead cube. With a
//! perfectly live cube, always turned at just the right moment, the equity is linear between the points at which each
//! side can cash. The rule interpolates between those two.

use serde::Serialize;

use super::chances::{Chances, ROUNDING, loss_by, win_by};
use crate::rules::{Cube, CubeAction, Position};

const LEVELS: usize = Cube::VALUES.len();
/// How many further doubles a search follows. Later ones are left to Janowski's rule.
const TURNS: usize = 3;
/// Indices into the pairs in this file, which have the side on roll first.
const OWN: usize = 0;
const OTHER: usize = 1;

/// The equities of the side on roll: with the cube as it is, and after each further double with either side owning the
/// cube.
#[derive(Clone, Copy, Debug, Default)]
pub struct CubefulEquities {
    pub now: f32,
    turned: [[f32; 2]; TURNS],
}

impl CubefulEquities {
    /// The same equities from the opponent's side.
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

    /// The analysis of a cube decision, given that these are the equities without a double.
    pub fn analysis(&self) -> CubeAnalysis {
        CubeAnalysis { no_double: self.now, take: self.turned[0][OTHER], drop: 1.0 }
    }
}

/// The doubler's equity after each cube action, scaled so that a dropped double is worth 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CubeAnalysis {
    /// The equity of rolling without doubling.
    pub no_double: f32,
    /// The equity of a double that is taken.
    pub take: f32,
    /// The equity of a double that is dropped.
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

    /// The equity that doubling gains over not doubling.
    pub(crate) fn gain(&self) -> f32 {
        self.equity(CubeAction::Double) - self.no_double
    }

    /// Whether a rollout might well change either side's correct action.
    pub(super) fn is_borderline(&self) -> bool {
        self.gain().abs() < 0.03 || (self.take - self.drop).abs() < 0.06
    }

    /// Returns the better action and then the worse. A tie goes to doubling, or to dropping.
    pub(crate) fn ranked(&self, is_offered: bool) -> [CubeAction; 2] {
        let [first, second] = CubeAction::choices(is_offered);
        if self.equity(second) >= self.equity(first) - ROUNDING { [second, first] } else { [first, second] }
    }
}

/// One side's payoffs at one value of the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CubeLevel {
    /// The payoffs of a single win, a mars and a triple.
    pub wins: [f32; 3],
    /// Whether the side could gain by doubling from this value, if it had access to the cube.
    pub would_double: bool,
}

impl CubeLevel {
    /// The mean payoff of a win, given the shares of single wins, marses and triples.
    fn mean_win(&self, [single, mars, triple]: [f32; 3]) -> f32 {
        single * self.wins[0] + mars * self.wins[1] + triple * self.wins[2]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CubePayoffs {
    /// Both sides' payoffs at each value of the cube, from its present value up.
    levels: [[CubeLevel; 2]; LEVELS],
    /// Whether the cube is open to each side now.
    access: [bool; 2],
}

impl CubePayoffs {
    /// `levels` returns both sides' payoffs after a given number of further doubles.
    pub fn new(access: [bool; 2], levels: impl FnMut(usize) -> [CubeLevel; 2]) -> Self {
        Self { levels: std::array::from_fn(levels), access }
    }

    pub fn flipped(&self) -> Self {
        Self { levels: self.levels.map(|[own, other]| [other, own]), access: [self.access[OTHER], self.access[OWN]] }
    }

    pub fn after_take(&self) -> Self {
        Self::new([false, true], |turns| self.levels[(turns + 1).min(LEVELS - 1)])
    }

    /// Whether the side on roll can double, and could gain by it at this score.
    pub fn may_double(&self) -> bool {
        self.access[OWN] && self.levels[0][OWN].would_double
    }

    /// Whether the side on roll should double, given its equities without a double.
    pub fn is_double(&self, no_double: &CubefulEquities) -> bool {
        self.may_double() && no_double.turned[0][OTHER].min(self.of_winning(1)) > no_double.now
    }

    /// Whether a double should be dropped, given the doubler's equities without one.
    pub fn is_drop(&self, no_double: &CubefulEquities) -> bool {
        no_double.turned[0][OTHER] > self.of_winning(1)
    }

    /// What the side on roll gains by a single win, a mars or a triple, with the cube as it is.
    pub fn of_winning(&self, points: u8) -> f32 {
        self.levels[0][OWN].wins[usize::from(points.clamp(1, 3) - 1)]
    }

    /// The equities of the side on roll, with no search.
    pub fn without_search(&self, position: &Position, chances: &Chances) -> CubefulEquities {
        self.with_best_cube_action(&self.without_double(position, chances))
    }

    /// Turns the equities without a double into those with the better of doubling and not doubling.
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

    /// The equities by Janowski's rule, if the side on roll does not double now.
    pub fn without_double(&self, position: &Position, chances: &Chances) -> CubefulEquities {
        let (model, efficiency) = (CubeModel::new(self, chances), efficiency(position));
        let equity = |turns, access| model.equity(turns, access, efficiency);
        let turned = |index: usize| [equity(index + 1, [true, false]), equity(index + 1, [false, true])];
        CubefulEquities { now: equity(0, self.access), turned: std::array::from_fn(turned) }
    }
}

/// The cube's efficiency, from 0 (dead) to 1 (perfectly live). With fewer rolls left, the chances jump further past the
/// ideal doubling point, and at the last roll the cube is dead.
fn efficiency(position: &Position) -> f32 {
    if position.has_contact() {
        return 0.68;
    }
    let pips = f32::from(position.mover.pips());
    (0.55 + 0.00125 * pips).clamp(0.6, 0.7).min(0.025 * pips)
}

/// A side's chance of winning, and the shares of single wins, marses and triples in that. `result` gives their indices.
fn kinds_of_win(chances: &Chances, result: impl Fn(u8) -> usize) -> (f32, [f32; 3]) {
    // A side that cannot win at all is taken to win singly.
    let (single, mars, triple) = (chances.0[result(1)] + 1e-9, chances.0[result(2)], chances.0[result(3)]);
    let total = single + mars + triple;
    (total.min(1.0), [single / total, mars / total, triple / total])
}

/// A corner of the piecewise linear equity: a chance of winning, and the equity there.
type Breakpoint = (f32, f32);

/// Janowski's model for one position's chances.
struct CubeModel<'a> {
    payoffs: &'a CubePayoffs,
    win: f32,
    /// Each side's mean payoff for a win, after each number of further doubles.
    gains: [[f32; 2]; LEVELS],
    /// For each side, the chance of winning at which its double becomes a drop.
    cash_points: [[f32; 2]; LEVELS],
}

impl<'a> CubeModel<'a> {
    fn new(payoffs: &'a CubePayoffs, chances: &Chances) -> Self {
        let (win, own_kinds) = kinds_of_win(chances, win_by);
        let (_, other_kinds) = kinds_of_win(chances, loss_by);
        let mut model = Self { payoffs, win, gains: [[0.0; 2]; LEVELS], cash_points: [[1.0; 2]; LEVELS] };
        for (gains, [own, other]) in model.gains.iter_mut().zip(&payoffs.levels) {
            *gains = [own.mean_win(own_kinds), other.mean_win(other_kinds)];
        }
        let gains = model.gains;
        for turns in (0..LEVELS - 1).rev() {
            for side in [OWN, OTHER].into_iter().filter(|&side| payoffs.levels[turns][side].would_double) {
                let ((chance, equity), best) = (model.end(turns + 1, side ^ 1, true), gains[turns + 1][side]);
                let share = (payoffs.levels[turns][side].wins[0] + equity) / (best + equity).max(f32::MIN_POSITIVE);
                model.cash_points[turns][side] = 1.0 - chance + chance * share.clamp(0.0, 1.0);
            }
        }
        model
    }

    /// The point at which `side` has effectively won, from its own view: its cash point if it can double, and otherwise
    /// a certain win.
    fn end(&self, turns: usize, side: usize, has_access: bool) -> Breakpoint {
        match self.payoffs.levels[turns][side] {
            CubeLevel { wins, would_double: true } if has_access => (self.cash_points[turns][side], wins[0]),
            _ => (1.0, self.gains[turns][side]),
        }
    }

    #[inline(always)]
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
