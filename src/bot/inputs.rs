//! A position as the nets see it: a short list of the inputs that are not zero.

use std::ops::Deref;

use super::features::{FEATURES, features};
use super::kernel::Term;
use crate::rules::{Checkers, Point, Position, Variant};

/// Each place has an input for one, two, three, and four or more checkers, and one that grows with those past four.
const INPUTS_A_PLACE: u32 = 5;
const PLACES: u32 = 25;
const STACK_INPUTS: u32 = 2 * PLACES * INPUTS_A_PLACE;

/// The inputs that describe the checkers alone, which are all that the scout reads.
pub fn board_inputs(variant: Variant) -> usize {
    (STACK_INPUTS + if variant.has_pins() { 2 * PLACES } else { 0 }) as usize
}

/// The inputs of the judge: the board, then the features.
pub fn all_inputs(variant: Variant) -> usize {
    board_inputs(variant) + FEATURES
}

pub struct Inputs {
    terms: [Term; Self::ROOM],
    len: usize,
}

impl Inputs {
    /// Two boards of at most thirty terms each, or one and the features.
    const ROOM: usize = 128;

    pub fn new() -> Self {
        Self { terms: [Term::default(); Self::ROOM], len: 0 }
    }

    pub fn set_board(&mut self, position: &Position) -> &[Term] {
        self.len = 0;
        for (side, checkers) in [(0, &position.mover), (1, &position.other)] {
            for point in checkers.occupied() {
                self.push_stack(side, checkers, point, 1.0);
            }
        }
        self
    }

    pub fn set_all(&mut self, variant: Variant, position: &Position) -> &[Term] {
        self.set_board(position);
        for (row, value) in (board_inputs(variant) as u32..).zip(features(variant, position)) {
            self.push_if(value != 0.0, row, value);
        }
        self
    }

    /// What turns the board inputs of `before` into those of `after`.
    #[inline(always)]
    pub fn set_change(&mut self, before: &Position, after: &Position) -> &[Term] {
        self.len = 0;
        self.push_change(0, &before.mover, &after.mover);
        self.push_change(1, &before.other, &after.other);
        self
    }

    #[inline(always)]
    fn push_change(&mut self, side: u32, before: &Checkers, after: &Checkers) {
        for point in before.differences(after) {
            self.push_stack(side, before, point, -1.0);
            self.push_stack(side, after, point, 1.0);
        }
    }

    #[inline(always)]
    fn push_stack(&mut self, side: u32, checkers: &Checkers, point: Point, sign: f32) {
        let place = side * PLACES + u32::from(point.number()) - 1;
        let (first, count) = (place * INPUTS_A_PLACE, u32::from(checkers.on(point)));
        let row = if checkers.pinned.contains(point) { STACK_INPUTS + place } else { first + count.clamp(1, 4) - 1 };
        self.push_if(count > 0, row, sign);
        self.push_if(count > 4, first + 4, sign * 0.5 * (count as f32 - 4.0));
    }

    /// Writes the term either way, since a branch here would often be mispredicted.
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, row: u32, scale: f32) {
        self.terms[self.len % Self::ROOM] = Term { row, scale };
        self.len += usize::from(wanted);
    }
}

impl Deref for Inputs {
    type Target = [Term];

    #[inline(always)]
    fn deref(&self) -> &[Term] {
        &self.terms[..self.len]
    }
}
