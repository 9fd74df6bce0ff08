//! Encodes a position for the nets, as a sparse list of the inputs that are not zero.

use std::ops::{Deref, Range};

use super::features::{FEATURES, features};
use super::kernel::Term;
use super::timing::{MOST_TIMING_INPUTS, timing, timing_inputs};
use crate::rules::{CHECKERS, Checkers, Point, Position, Variant};

/// Each place has an input for one, two, three, and four or more checkers, and one that grows with those past four.
const INPUTS_A_PLACE: usize = 5;
/// The number of places: 24 points and the bar, for each side.
pub const PLACES: usize = 50;
const STACK_INPUTS: usize = PLACES * INPUTS_A_PLACE;
/// The stack code of a pinned checker. Any other stack's code is its count.
const PINNED: usize = CHECKERS as usize + 1;
pub const STACKS: usize = PINNED + 1;

/// `side` is 0 for the side on roll, and 1 for the other.
#[inline(always)]
pub fn place_of(side: usize, point: Point) -> usize {
    side * PLACES / 2 + usize::from(point.number()) - 1
}

#[inline(always)]
pub fn stack_of(checkers: &Checkers, point: Point) -> usize {
    if checkers.pinned.contains(point) { PINNED } else { checkers.on(point).into() }
}

/// The number of inputs that describe the checkers alone. The pruning net reads only these.
pub fn board_inputs(variant: Variant) -> usize {
    STACK_INPUTS + if variant.has_pins() { PLACES } else { 0 }
}

/// The main net's timing inputs, which follow the board and the features.
pub fn timing_rows(variant: Variant) -> Range<usize> {
    let first = board_inputs(variant) + FEATURES;
    first..first + timing_inputs(variant)
}

/// The number of the main net's inputs.
pub fn all_inputs(variant: Variant) -> usize {
    timing_rows(variant).end
}

const _: () = assert!(4 * CHECKERS as usize + FEATURES + MOST_TIMING_INPUTS <= Inputs::ROOM);

pub struct Inputs {
    terms: [Term; Self::ROOM],
    len: usize,
}

impl Inputs {
    /// The capacity, which is ample for a board's thirty terms and all the other inputs.
    const ROOM: usize = 256;

    pub fn new() -> Self {
        Self { terms: [Term::default(); Self::ROOM], len: 0 }
    }

    pub fn set_board(&mut self, position: &Position) -> &[Term] {
        self.len = 0;
        for (side, checkers) in [(0, &position.mover), (1, &position.other)] {
            for point in checkers.occupied() {
                self.push_stack(place_of(side, point), stack_of(checkers, point));
            }
        }
        self
    }

    pub fn set_all(&mut self, variant: Variant, position: &Position) -> &[Term] {
        self.set_board(position);
        for (row, value) in (board_inputs(variant)..).zip(features(variant, position)) {
            self.push_if(value != 0.0, row, value);
        }
        if let Some(values) = timing(variant, position) {
            for (row, value) in timing_rows(variant).zip(values) {
                self.push_if(value != 0.0, row, value);
            }
        }
        self
    }

    /// The inputs of one stack alone.
    pub fn set_stack(&mut self, variant: Variant, place: usize, stack: usize) -> &[Term] {
        self.len = 0;
        if stack > 0 && (stack != PINNED || variant.has_pins()) {
            self.push_stack(place, stack);
        }
        self
    }

    #[inline(always)]
    fn push_stack(&mut self, place: usize, stack: usize) {
        let first = place * INPUTS_A_PLACE;
        self.push_if(true, if stack == PINNED { STACK_INPUTS + place } else { first + stack.min(4) - 1 }, 1.0);
        self.push_if(stack > 4 && stack != PINNED, first + 4, 0.5 * (stack as f32 - 4.0));
    }

    /// Writes the term either way, since a branch here would often be mispredicted.
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, row: usize, scale: f32) {
        self.terms[self.len % Self::ROOM] = Term { row: row as u32, scale };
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
