//! A cache of evaluated positions, since different rolls and plays often lead to the same position.

use super::chances::Chances;
use crate::rules::Position;

const BITS: u32 = 12;

/// A direct-mapped cache: each position hashes to one slot, and replaces whatever was there.
pub struct Cache {
    slots: Vec<Option<(Position, u8, Chances)>>,
}

impl Cache {
    pub fn new() -> Self {
        Self { slots: vec![None; 1 << BITS] }
    }

    #[inline(always)]
    pub fn get(&self, position: &Position, plies: u8) -> Option<Chances> {
        let (known, depth, chances) = self.slots[slot(position)].as_ref()?;
        let is_same =
            known.mover.differences(&position.mover).is_empty() && known.other.differences(&position.other).is_empty();
        (is_same && *depth == plies).then_some(*chances)
    }

    #[inline(always)]
    pub fn put(&mut self, position: &Position, plies: u8, chances: Chances) -> Chances {
        self.slots[slot(position)] = Some((*position, plies, chances));
        chances
    }

    pub fn clear(&mut self) {
        self.slots.fill(None);
    }
}

#[inline(always)]
fn slot(position: &Position) -> usize {
    (position.fingerprint() >> (u64::BITS - BITS)) as usize
}
