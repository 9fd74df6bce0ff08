//! The kinds of value that an option can have, and how each is read from a program or from typed text.

use serde::Serialize;

use crate::error::Result;
use crate::json::Field;
use crate::notation::{normalise, read_dice, read_score};
use crate::rules::{BySide, Cube, Dice, Side, Variant};

pub const LONGEST_MATCH: u8 = 99;
/// The highest score from which play without end can start.
pub const MOST_POINTS: u32 = 1_000_000;

/// An option's value in its JSON form.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum OptionValue {
    Nothing,
    Flag(bool),
    Number(u32),
    Text(String),
    Dice(Dice),
    Score(BySide<u32>),
}

impl OptionValue {
    /// Parses a whole number or a word, in any script, case and spacing.
    pub fn typed(text: &str) -> Self {
        let word = normalise(text);
        word.parse().map_or(Self::Text(word), Self::Number)
    }

    /// The value as the text of an attribute.
    pub fn text(&self) -> String {
        match self {
            Self::Nothing | Self::Flag(true) => String::new(),
            Self::Flag(false) => "false".into(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Dice(dice) => dice.to_string(),
            Self::Score(score) => format!("{}-{}", score.white, score.black),
        }
    }
}

pub trait OptionKind {
    /// The option's type in `Options`.
    type Value;
    #[cfg(test)]
    const TYPESCRIPT: &str;

    fn read(field: &Field) -> Result<Self::Value>;
    fn write(value: &Self::Value) -> OptionValue;
    fn typed(text: &str) -> Result<OptionValue> {
        Ok(OptionValue::typed(text))
    }
}

pub struct Switch;

impl Switch {
    /// Like an HTML boolean attribute, a switch is on whenever it is present, unless its text is `false`.
    pub fn is_on(text: &str) -> bool {
        normalise(text) != "false"
    }
}

impl OptionKind for Switch {
    type Value = bool;
    #[cfg(test)]
    const TYPESCRIPT: &str = "boolean";

    fn read(field: &Field) -> Result<bool> {
        field.flag()
    }

    fn write(value: &bool) -> OptionValue {
        OptionValue::Flag(*value)
    }

    fn typed(text: &str) -> Result<OptionValue> {
        Ok(OptionValue::Flag(Self::is_on(text)))
    }
}

/// A switch whose default depends on other options, so that leaving it out differs from false.
pub struct YesOrNo;

impl OptionKind for YesOrNo {
    type Value = Option<bool>;
    #[cfg(test)]
    const TYPESCRIPT: &str = "boolean";

    fn read(field: &Field) -> Result<Self::Value> {
        field.optional(Field::flag)
    }

    fn write(value: &Self::Value) -> OptionValue {
        value.map_or(OptionValue::Nothing, OptionValue::Flag)
    }

    fn typed(text: &str) -> Result<OptionValue> {
        Switch::typed(text)
    }
}

/// A switch that is turned on by the word `manual`.
pub struct Manual;

impl OptionKind for Manual {
    type Value = bool;
    #[cfg(test)]
    const TYPESCRIPT: &str = "\"manual\"";

    fn read(field: &Field) -> Result<bool> {
        Ok(field.optional(|field| field.one_of(&["manual"]))?.is_some())
    }

    fn write(value: &bool) -> OptionValue {
        if *value { OptionValue::Text("manual".into()) } else { OptionValue::Nothing }
    }
}

pub type Length = UpTo<LONGEST_MATCH>;
pub type CubeValue = UpTo<{ Cube::MOST }>;

/// A whole number from 0 to `MOST`.
pub struct UpTo<const MOST: u8>;

impl<const MOST: u8> OptionKind for UpTo<MOST> {
    type Value = Option<u8>;
    #[cfg(test)]
    const TYPESCRIPT: &str = "number";

    fn read(field: &Field) -> Result<Self::Value> {
        field.optional(|field| field.byte(0..=MOST))
    }

    fn write(value: &Self::Value) -> OptionValue {
        value.map_or(OptionValue::Nothing, |number| OptionValue::Number(number.into()))
    }
}

pub struct Score;

impl OptionKind for Score {
    type Value = Option<BySide<u32>>;
    #[cfg(test)]
    const TYPESCRIPT: &str = "Readonly<BySide<number>>";

    fn read(field: &Field) -> Result<Self::Value> {
        field.optional(|score| {
            score.check_keys(&Side::BOTH.map(Side::name))?;
            score.by_side(|points| Ok(points.optional(|points| points.whole(0..=MOST_POINTS))?.unwrap_or(0)))
        })
    }

    fn write(value: &Self::Value) -> OptionValue {
        value.map_or(OptionValue::Nothing, OptionValue::Score)
    }

    fn typed(text: &str) -> Result<OptionValue> {
        read_score(text).map(OptionValue::Score)
    }
}

/// Text of up to `MOST` characters.
pub struct Text<const MOST: usize>;

impl<const MOST: usize> OptionKind for Text<MOST> {
    type Value = Option<String>;
    #[cfg(test)]
    const TYPESCRIPT: &str = "string";

    fn read(field: &Field) -> Result<Self::Value> {
        field.optional(|field| field.text_within(MOST))
    }

    fn write(value: &Self::Value) -> OptionValue {
        value.clone().map_or(OptionValue::Nothing, OptionValue::Text)
    }

    fn typed(text: &str) -> Result<OptionValue> {
        Ok(OptionValue::Text(text.into()))
    }
}

impl OptionKind for Variant {
    type Value = Self;
    #[cfg(test)]
    const TYPESCRIPT: &str = "Variant";

    fn read(field: &Field) -> Result<Self> {
        Ok(field.optional(Field::variant)?.unwrap_or_default())
    }

    fn write(value: &Self) -> OptionValue {
        OptionValue::Text(value.name().into())
    }
}

impl OptionKind for Side {
    type Value = Option<Self>;
    #[cfg(test)]
    const TYPESCRIPT: &str = "Side";

    fn read(field: &Field) -> Result<Self::Value> {
        field.optional(Field::side)
    }

    fn write(value: &Self::Value) -> OptionValue {
        value.map_or(OptionValue::Nothing, |side| OptionValue::Text(side.name().into()))
    }
}

impl OptionKind for Dice {
    type Value = Option<Self>;
    #[cfg(test)]
    const TYPESCRIPT: &str = "Readonly<Dice>";

    fn read(field: &Field) -> Result<Self::Value> {
        field.optional(Field::dice)
    }

    fn write(value: &Self::Value) -> OptionValue {
        value.map_or(OptionValue::Nothing, OptionValue::Dice)
    }

    fn typed(text: &str) -> Result<OptionValue> {
        read_dice(text).map(OptionValue::Dice)
    }
}
