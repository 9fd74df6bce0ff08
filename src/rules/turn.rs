//! A turn as a person makes it: one step at a time, in any order.

use super::{Dice, Die, Point, Position, Step, Steps, Variant};

/// A roll and the steps made with it so far. Every step that it holds is part of some legal play.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    variant: Variant,
    start: Position,
    dice: Dice,
    steps: Steps,
    now: Position,
    /// The pips of the dice that a legal play uses, as in the move generator.
    pips_due: u8,
}

impl Turn {
    pub fn new(variant: Variant, start: Position, dice: Dice) -> Self {
        let turn = Self { variant, start, dice, steps: Steps::NONE, now: start, pips_due: 0 };
        Self { pips_due: turn.most_pips(), ..turn }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn dice(&self) -> Dice {
        self.dice
    }

    pub fn steps(&self) -> &Steps {
        &self.steps
    }

    /// The board after the steps so far, still seen from the mover.
    pub fn now(&self) -> &Position {
        &self.now
    }

    pub fn is_whole(&self) -> bool {
        self.pips_used() == self.pips_due
    }

    /// The different dice not yet played, larger first.
    pub fn dice_left(&self) -> impl Iterator<Item = Die> {
        let is_double = self.dice.is_double();
        let is_left = move |die: &Die| match is_double {
            true => self.steps.len() < 4,
            false => self.steps.iter().all(|step| step.die != *die),
        };
        self.dice.to_play().take(if is_double { 1 } else { 2 }).filter(is_left)
    }

    /// Each step that may come next with the turn that it leads to, the larger die's first.
    pub fn continuations(&self) -> impl Iterator<Item = (Step, Self)> {
        self.possible_steps().filter(|(_, next)| next.most_pips() == self.pips_due)
    }

    /// The turn with only its first `count` steps.
    pub fn rewound(&self, count: usize) -> Self {
        let start = Self { steps: Steps::NONE, now: self.start, ..*self };
        self.steps.iter().take(count).fold(start, |turn, step| turn.make(step.from, step.die).1)
    }

    /// Every way for the checker on `from` to go on, by one die or several, as its last step and the turn after it.
    /// Shorter trips come first.
    pub fn trips(&self, from: Point) -> Vec<(Step, Self)> {
        let mut trips: Vec<_> = self.continuations().filter(|(step, _)| step.from == from).collect();
        let mut extended = 0;
        while let Some(&(last, turn)) = trips.get(extended) {
            trips.extend(turn.continuations().filter(|(step, _)| step.from == last.to));
            extended += 1;
        }
        trips
    }

    /// The steps that would take this turn to the same position as `goal`, if it can still get there.
    pub fn way_to(&self, goal: &Self) -> Option<Steps> {
        if let Some((last, _)) = self.continuations().find(|(_, next)| next.is_whole() && next.now == goal.now) {
            return Some(Steps::NONE.with(last));
        }
        let mut left = goal.steps.to_vec();
        for made in self.steps.iter() {
            left.remove(left.iter().position(|step| (step.from, step.die) == (made.from, made.die))?);
        }
        Some(left.into_iter().fold(Steps::NONE, Steps::with))
    }

    /// Adds every position in which the turn can end, with the opponent on roll, by trying every order of steps. Tests
    /// and benchmarks compare the move generator with this.
    #[cfg(any(test, feature = "train"))]
    pub fn collect_ends(&self, ends: &mut std::collections::HashSet<Position>) {
        if self.is_whole() {
            ends.insert(self.now.flipped());
        }
        self.continuations().for_each(|(_, next)| next.collect_ends(ends));
    }

    pub(super) fn must_play_both_dice(&self) -> bool {
        self.pips_due == self.dice.pips()
    }

    /// The steps that the board allows, whether or not they would waste a die.
    pub(super) fn possible_steps(&self) -> impl Iterator<Item = (Step, Self)> {
        let open = self.variant.open_points(&self.now);
        self.dice_left()
            .flat_map(move |die| self.variant.sources(&self.now.mover, open, die).map(move |from| self.make(from, die)))
    }

    fn make(&self, from: Point, die: Die) -> (Step, Self) {
        let mut now = self.now;
        let step = self.variant.make_step(&mut now, from, die);
        (step, Self { now, steps: self.steps.with(step), ..*self })
    }

    fn pips_used(&self) -> u8 {
        match self.now.mover.occupied().is_empty() {
            true => self.dice.pips(),
            false => self.steps.iter().map(|step| step.die.pips()).sum(),
        }
    }

    /// The most pips that the turn can have used by its end.
    fn most_pips(&self) -> u8 {
        let mut most = self.pips_used();
        for (_, next) in self.possible_steps() {
            most = most.max(next.most_pips());
            if most == self.dice.pips() {
                break;
            }
        }
        most
    }
}
