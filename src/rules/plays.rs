//! The move generator: every whole-turn play of a roll, one for each resulting position.

use std::ops::Deref;

use super::{Dice, Die, Point, PointSet, Position, Steps, Variant};

/// The most plays that a roll can have: four steps shared among fifteen checkers.
const MOST_PLAYS: usize = 3_060;

#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub steps: Steps,
    /// The resulting position, with the opponent on roll.
    pub after: Position,
}

/// A reusable list of plays. Filling it never allocates.
pub struct Plays {
    variant: Variant,
    list: Vec<Play>,
    /// The pips of the dice that the listed plays use. "As many dice as possible, else the larger" is the same as "the
    /// most pips", with a play that bears off the last checker counted as the whole roll.
    pips_used: u8,
}

impl Plays {
    pub fn new(variant: Variant) -> Self {
        Self { variant, list: Vec::with_capacity(MOST_PLAYS), pips_used: 0 }
    }

    /// Lists the legal plays. A roll that cannot be played has one play with no steps.
    pub fn generate(&mut self, position: &Position, dice: Dice) -> &[Play] {
        self.list.clear();
        self.pips_used = 0;
        let open = self.variant.open_points(position);
        if dice.is_double() {
            self.add_double(position, open, dice.high(), Steps::NONE, PointSet::ALL);
        } else {
            self.add_pairs(position, open, dice);
        }
        &self.list
    }

    /// Takes the steps from high points to low ones, so that each set of steps is met once.
    fn add_double(&mut self, position: &Position, open: PointSet, die: Die, steps: Steps, allowed: PointSet) {
        let variant = self.variant;
        let sources = variant.sources(&position.mover, open, die);
        if sources.is_empty() {
            let played = if position.mover.occupied().is_empty() { 4 } else { steps.len() as u8 };
            return self.add(position, steps, played * die.pips());
        }
        // A runner that gets home frees the checkers behind it.
        let frees_others = variant.waits_for_runner(&position.mover);
        for from in sources & allowed {
            let mut next = *position;
            let steps = steps.with(variant.make_step(&mut next, from, die));
            if steps.len() == 4 {
                self.add(&next, steps, 4 * die.pips());
            } else {
                let allowed = if frees_others { PointSet::ALL } else { PointSet::span(0, from.number()) };
                self.add_double(&next, open, die, steps, allowed);
            }
        }
    }

    fn add_pairs(&mut self, position: &Position, open: PointSet, dice: Dice) {
        let variant = self.variant;
        // For each source of the low die, the sources of the high die that have already been paired with it.
        let mut paired = [PointSet::EMPTY; 26];
        for (first_die, second_die) in [(dice.high(), dice.low()), (dice.low(), dice.high())] {
            let high_first = first_die == dice.high();
            for from in variant.sources(&position.mover, open, first_die) {
                let mut halfway = *position;
                let first = variant.make_step(&mut halfway, from, first_die);
                let mut sources = variant.sources(&halfway.mover, open, second_die);
                if sources.is_empty() {
                    let pips = if halfway.mover.occupied().is_empty() { dice.pips() } else { first_die.pips() };
                    self.add_unless_listed(&halfway, Steps::NONE.with(first), pips);
                }
                if !high_first {
                    sources = sources & !paired[usize::from(from.number())];
                }
                for second_from in sources {
                    if high_first {
                        let followed = &mut paired[usize::from(second_from.number())];
                        *followed = *followed | PointSet::of(from);
                    }
                    let mut end = halfway;
                    let second = variant.make_step(&mut end, second_from, second_die);
                    let steps = Steps::NONE.with(first).with(second);
                    // Only one checker's trip, or bearing off, can reach a position in two ways.
                    if first.to == second.from || second.to == first.from || first.to.min(second.to) == Point::OFF {
                        self.add_unless_listed(&end, steps, dice.pips());
                    } else {
                        self.add(&end, steps, dice.pips());
                    }
                }
            }
        }
        if self.list.is_empty() {
            self.add(position, Steps::NONE, 0);
        }
    }

    #[inline]
    fn add(&mut self, end: &Position, steps: Steps, pips_used: u8) {
        if pips_used > self.pips_used {
            self.list.clear();
            self.pips_used = pips_used;
        }
        if pips_used == self.pips_used {
            self.list.push(Play { steps, after: end.flipped() });
        }
    }

    fn add_unless_listed(&mut self, end: &Position, steps: Steps, pips_used: u8) {
        let is_same = |play: &&mut Play| {
            play.after.other.differences(&end.mover).is_empty() && play.after.mover.differences(&end.other).is_empty()
        };
        match self.list.iter_mut().rev().find(is_same) {
            Some(listed) if pips_used == self.pips_used => {
                // Of two ways to one position, the simpler is kept: no pin in passing, and no needless step.
                if (steps.hits(), steps.len()) < (listed.steps.hits(), listed.steps.len()) {
                    listed.steps = steps;
                }
            }
            _ => self.add(end, steps, pips_used),
        }
    }
}

impl Deref for Plays {
    type Target = [Play];

    fn deref(&self) -> &[Play] {
        &self.list
    }
}
