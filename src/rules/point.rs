//! Points in one side's own numbering, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use serde::{Deserialize, Deserializer, Serialize, de};

use super::Die;

/// A place for a checker in its side's own numbering: 24 down to 1, with the bar as 25 and off as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point(u8);

impl Point {
    /// Where checkers go when they are borne off.
    pub const OFF: Self = Self(0);
    /// Where hit checkers wait.
    pub const BAR: Self = Self(25);
    /// The point furthest from home.
    pub(crate) const START: Self = Self(24);

    /// The place with this number, if it is from 0 to 25.
    pub fn new(number: u8) -> Option<Self> {
        (number <= 25).then_some(Self(number))
    }

    /// The place's number, from 0 to 25.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The same point in the opponent's numbering.
    #[inline]
    pub(crate) fn mirrored(self) -> Self {
        Self(25 - self.0)
    }

    /// Where a die takes a checker from here.
    #[inline]
    pub(crate) fn advanced(self, die: Die) -> Self {
        Self(self.0.saturating_sub(die.pips()))
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such point"))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OFF => f.write_str("off"),
            Self::BAR => f.write_str("bar"),
            Self(number) => number.fmt(f),
        }
    }
}

/// A set of points, one bit each. It iterates from the highest to the lowest, the way checkers travel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PointSet(u32);

impl PointSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self::span(0, 25);
    pub const BOARD: Self = Self::span(1, 24);
    pub const HOME: Self = Self::span(1, 6);
    /// The opponent's home.
    pub const FAR_QUARTER: Self = Self::span(19, 24);
    /// Everywhere that a checker still in play can be.
    pub const IN_PLAY: Self = Self::span(1, 25);

    /// The points from `low` to `high`, both included.
    #[inline]
    pub const fn span(low: u8, high: u8) -> Self {
        Self(((2 << high) - 1) & !((1 << low) - 1))
    }

    #[inline]
    pub const fn of(point: Point) -> Self {
        Self(1 << point.0)
    }

    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALL.0)
    }

    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 == 1
    }

    #[inline]
    pub fn highest(self) -> Option<Point> {
        self.0.checked_ilog2().map(|number| Point(number as u8))
    }

    #[inline]
    pub fn lowest(self) -> Option<Point> {
        (self.0 != 0).then(|| Point(self.0.trailing_zeros() as u8))
    }

    /// The same points in the opponent's numbering.
    #[inline]
    pub const fn mirrored(self) -> Self {
        Self(self.0.reverse_bits() >> 6)
    }

    /// The points of the board that a die reaches from this set.
    #[inline]
    pub const fn advanced(self, die: Die) -> Self {
        Self(self.0 >> die.pips() & Self::BOARD.0)
    }

    /// The places from which a die reaches this set.
    #[inline]
    pub const fn behind(self, die: Die) -> Self {
        Self::from_bits(self.0 << die.pips())
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PointSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for PointSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

impl Iterator for PointSet {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = self.highest()?;
        self.0 ^= 1 << point.0;
        Some(point)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, |set, point| set | Self::of(point))
    }
}
