//! Who sits on each side, and what each is called.

use serde::{Serialize, Serializer};

use crate::bot::Level;
use crate::error::{Expected, Result, shortened};
use crate::json::Field;
use crate::rules::{BySide, Side};

/// As it is typed and shown. A file may hold a longer one.
pub const LONGEST_NAME: usize = 24;
const HUMAN: &str = "human";
/// In a file for other programs, whatever the page's language.
const LEVEL_NAMES: [&str; 7] = ["Novice", "Beginner", "Amateur", "Regular", "Sharp", "Expert", "Master"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    /// A person at this device.
    Person,
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Name {
    /// The person who faces the computer, and has given no name.
    You,
    Colour {
        side: Side,
    },
    Given {
        text: String,
    },
    Computer {
        level: Level,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Players {
    /// Who faces the person on `side`.
    #[cfg_attr(test, ts(type = "Level | \"human\""))]
    pub opponent: Seat,
    /// The colour of the person whose home is nearest.
    pub side: Side,
    /// Empty where none was given.
    pub names: BySide<String>,
}

impl Default for Players {
    fn default() -> Self {
        Self { opponent: Seat::Computer(Level::USUAL), side: Side::White, names: BySide::default() }
    }
}

impl Players {
    pub fn two_people() -> Self {
        Self { opponent: Seat::Person, ..Self::default() }
    }

    pub fn read(players: &Field) -> Result<Self> {
        Ok(Self {
            opponent: Seat::read(&players.get("opponent"))?,
            side: players.get("side").side()?,
            names: players.get("names").by_side(|name| Ok(name.long_text().unwrap_or_default()))?,
        })
    }

    /// With the near person on `side`. The names go with their owners.
    pub fn seated_as(self, side: Side) -> Self {
        let names = BySide::from_fn(|colour| self.names[if side == self.side { colour } else { !colour }].clone());
        Self { side, names, ..self }
    }

    pub fn seat(&self, side: Side) -> Seat {
        if side == self.side { Seat::Person } else { self.opponent }
    }

    /// The side that the computer plays, if it plays.
    pub fn computer(&self) -> Option<Side> {
        (self.opponent != Seat::Person).then_some(!self.side)
    }

    /// The near side, and then the far one.
    pub fn sides(&self) -> [Side; 2] {
        [self.side, !self.side]
    }

    pub fn name(&self, side: Side) -> Name {
        match self.seat(side) {
            Seat::Computer(level) => Name::Computer { level },
            Seat::Person if !self.names[side].is_empty() => {
                Name::Given { text: shortened(&self.names[side], LONGEST_NAME) }
            }
            Seat::Person if self.opponent == Seat::Person => Name::Colour { side },
            Seat::Person => Name::You,
        }
    }

    pub fn name_in_files(&self, side: Side) -> &str {
        match self.seat(side) {
            Seat::Computer(level) => LEVEL_NAMES[level.number()],
            Seat::Person => &self.names[side],
        }
    }
}

impl Seat {
    pub fn read(field: &Field) -> Result<Self> {
        let seat = field.one_of(&[HUMAN]).map(|_| Self::Person).or_else(|_| Level::read(field).map(Self::Computer));
        let choices = || Level::NUMBERS.map(|level| level.to_string()).chain([HUMAN.into()]).collect();
        seat.map_err(|_| field.must_be(Expected::OneOf { choices: choices() }))
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match self {
            Self::Person => HUMAN.serialize(serializer),
            Self::Computer(level) => level.serialize(serializer),
        }
    }
}
