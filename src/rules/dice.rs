//! A die, and a roll of two.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

/// One die, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Die(u8);

impl Die {
    pub(crate) const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The die that shows `pips`, if there is one.
    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then_some(Self(pips))
    }

    /// The number that the die shows.
    pub const fn pips(self) -> u8 {
        self.0
    }
}

impl<'de> Deserialize<'de> for Die {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such die"))
    }
}

/// A roll of two dice, the larger first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dice(Die, Die);

impl Dice {
    /// The 21 different rolls.
    pub(crate) const ALL: [Self; 21] = {
        let mut all = [Self(Die(1), Die(1)); 21];
        let mut index = 1;
        while index < all.len() {
            let Self(Die(high), Die(low)) = all[index - 1];
            all[index] = if low < high { Self(Die(high), Die(low + 1)) } else { Self(Die(high + 1), Die(1)) };
            index += 1;
        }
        all
    };

    /// The roll of these two dice, in either order.
    pub fn new(one: Die, other: Die) -> Self {
        Self(one.max(other), one.min(other))
    }

    /// The larger die.
    pub const fn high(self) -> Die {
        self.0
    }

    /// The smaller die.
    pub const fn low(self) -> Die {
        self.1
    }

    pub(crate) const fn is_double(self) -> bool {
        self.0.0 == self.1.0
    }

    /// In how many of the 36 throws this roll comes up.
    pub(crate) const fn ways(self) -> u8 {
        if self.is_double() { 1 } else { 2 }
    }

    pub(crate) fn chance(self) -> f32 {
        f32::from(self.ways()) / 36.0
    }

    /// The dice to be played, larger first: four for a double.
    pub(crate) fn to_play(self) -> impl Iterator<Item = Die> {
        [self.0, self.1, self.0, self.1].into_iter().take(if self.is_double() { 4 } else { 2 })
    }

    /// The pips of all the dice to be played.
    pub(crate) fn pips(self) -> u8 {
        (self.0.0 + self.1.0) * if self.is_double() { 2 } else { 1 }
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(|[one, other]: [Die; 2]| Self::new(one, other))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0.0, self.1.0)
    }
}
