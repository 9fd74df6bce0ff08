//! Both sides' checkers, seen from the side on roll.

use super::{BySide, Checkers, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub mover: Checkers,
    pub other: Checkers,
}

impl Position {
    /// The same board with the other side on roll.
    #[inline]
    pub fn flipped(&self) -> Self {
        Self { mover: self.other, other: self.mover }
    }

    pub fn by_side(&self, mover: Side) -> BySide<Checkers> {
        BySide::seen_by(mover, [self.mover, self.other])
    }

    /// Whether any checker has yet to pass an opposing one.
    #[inline]
    pub fn has_contact(&self) -> bool {
        self.mover.rearmost().number() + self.other.rearmost().number() >= 25
    }

    /// A hash that is the same on every platform. Only its high bits are well mixed.
    pub fn fingerprint(&self) -> u64 {
        self.other.mix_into(self.mover.mix_into(0))
    }
}
