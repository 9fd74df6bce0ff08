//! One side's fifteen checkers.

use super::{Point, PointSet};

/// The checkers that each side owns.
pub const CHECKERS: u8 = 15;

/// Where one side's checkers stand, in its own numbering.
///
/// The counts are bit-sliced: bit `p` of `planes[k]` is bit `k` of the count on point `p`. So the questions that move
/// generation asks ("which points hold two or more?") take a few instructions for the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Checkers {
    planes: [u32; 4],
    /// The points on which this side's lone checker lies under the opponent's.
    pub pinned: PointSet,
}

impl Checkers {
    pub const ALL_OFF: Self = Self { planes: [1; 4], pinned: PointSet::EMPTY };

    /// Places these stacks, with the other checkers borne off. Returns `None` if the stacks hold more than fifteen.
    pub fn from_stacks(stacks: impl IntoIterator<Item = (Point, u8)>) -> Option<Self> {
        let mut checkers = Self::ALL_OFF;
        for (point, count) in stacks {
            if count > checkers.borne_off() {
                return None;
            }
            (0..count).for_each(|_| checkers.shift(Point::OFF, point));
        }
        Some(checkers)
    }

    #[inline]
    pub fn on(&self, point: Point) -> u8 {
        let [ones, twos, fours, eights] = self.planes;
        let at = point.number();
        (ones >> at & 1 | (twos >> at & 1) << 1 | (fours >> at & 1) << 2 | (eights >> at & 1) << 3) as u8
    }

    #[inline]
    pub fn within(&self, points: PointSet) -> u8 {
        let [ones, twos, fours, eights] = self.planes;
        let count = |plane: u32| (plane & points.bits()).count_ones() as u8;
        count(ones) + 2 * count(twos) + 4 * count(fours) + 8 * count(eights)
    }

    #[inline]
    pub fn borne_off(&self) -> u8 {
        self.on(Point::OFF)
    }

    /// The points, and the bar, that hold a checker.
    #[inline]
    pub fn occupied(&self) -> PointSet {
        let [ones, twos, fours, eights] = self.planes;
        PointSet::from_bits(ones | twos | fours | eights) & PointSet::IN_PLAY
    }

    /// The points that hold two or more.
    #[inline]
    pub fn made(&self) -> PointSet {
        let [_, twos, fours, eights] = self.planes;
        PointSet::from_bits(twos | fours | eights) & PointSet::BOARD
    }

    /// The points that hold exactly one.
    #[inline]
    pub fn lone(&self) -> PointSet {
        self.occupied() & !self.made() & PointSet::BOARD
    }

    /// The places in play on which this side's stacks differ from the other's.
    #[inline]
    pub fn differences(&self, other: &Self) -> PointSet {
        let ([a, b, c, d], [e, f, g, h]) = (self.planes, other.planes);
        let pins = self.pinned.bits() ^ other.pinned.bits();
        PointSet::from_bits((a ^ e) | (b ^ f) | (c ^ g) | (d ^ h) | pins) & PointSet::IN_PLAY
    }

    #[inline]
    pub fn all_home(&self) -> bool {
        (self.occupied() & !PointSet::HOME).is_empty()
    }

    /// The place of the checker furthest from home, or off when none is left.
    #[inline]
    pub fn rearmost(&self) -> Point {
        self.occupied().highest().unwrap_or(Point::OFF)
    }

    /// Each occupied place with its count, from the bar down.
    pub fn stacks(&self) -> impl Iterator<Item = (Point, u8)> {
        self.occupied().map(|point| (point, self.on(point)))
    }

    pub fn pips(&self) -> u16 {
        self.stacks().map(|(point, count)| u16::from(point.number()) * u16::from(count)).sum()
    }

    /// Moves one checker, which must be there, with no regard to any rule.
    #[inline]
    pub fn shift(&mut self, from: Point, to: Point) {
        debug_assert!(self.on(from) > 0);
        // A subtraction with borrow, then an addition with carry, down the planes.
        let [a, b, c, d] = self.planes;
        let bit = PointSet::of(from).bits();
        let [a, b, c, d] = [a ^ bit, b ^ (bit & !a), c ^ (bit & !a & !b), d ^ (bit & !a & !b & !c)];
        let bit = PointSet::of(to).bits();
        self.planes = [a ^ bit, b ^ (bit & a), c ^ (bit & a & b), d ^ (bit & a & b & c)];
    }

    /// Mixes the checkers into a hash that is the same on every platform.
    #[inline]
    pub fn mix_into(&self, hash: u64) -> u64 {
        let mix = |hash: u64, high: u32, low: u32| {
            (hash.rotate_left(29) ^ (u64::from(high) << 32 | u64::from(low))).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let [a, b, c, d] = self.planes;
        mix(mix(hash, a, b), c, d ^ self.pinned.bits() << 6)
    }
}
