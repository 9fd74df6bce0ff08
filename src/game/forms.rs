//! The forms that an option's value can take: how a program gives each, and how a person types it.

use serde::Serialize;

use crate::error::Result;
use crate::json::Field;
use crate::notation::{plain_word, read_dice};
use crate::rules::{Dice, Side, Variant};

pub const LONGEST_MATCH: u8 = 99;

/// An option's value as a program gives it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Given {
    Nothing,
    Flag(bool),
    Number(u32),
    Text(String),
    Dice(Dice),
}

impl Given {
    /// A whole number or a word, in any script, case and spacing.
    pub fn typed(text: &str) -> Self {
        let word = plain_word(text);
        word.parse().map_or(Self::Text(word), Self::Number)
    }
}

pub trait Form {
    /// In Rust.
    type Value;
    #[cfg(test)]
    const TYPESCRIPT: &str;

    fn read(field: &Field) -> Result<Self::Value>;
    fn given(value: &Self::Value) -> Given;
    fn typed(text: &str) -> Result<Given> {
        Ok(Given::typed(text))
    }
}

pub struct Switch;

impl Form for Switch {
    type Value = bool;
    #[cfg(test)]
    const TYPESCRIPT: &str = "boolean";

    fn read(field: &Field) -> Result<bool> {
        field.flag()
    }

    fn given(value: &bool) -> Given {
        Given::Flag(*value)
    }

    /// Like HTML's own switches, it is on by being there.
    fn typed(text: &str) -> Result<Given> {
        Ok(Given::Flag(plain_word(text) != "false"))
    }
}

/// A switch that is turned on by a word.
pub struct Manual;

impl Form for Manual {
    type Value = bool;
    #[cfg(test)]
    const TYPESCRIPT: &str = "\"manual\"";

    fn read(field: &Field) -> Result<bool> {
        Ok(field.optional(|field| field.one_of(&["manual"]))?.is_some())
    }

    fn given(value: &bool) -> Given {
        if *value { Given::Text("manual".into()) } else { Given::Nothing }
    }
}

pub struct Length;

impl Form for Length {
    type Value = Option<u8>;
    #[cfg(test)]
    const TYPESCRIPT: &str = "number";

    fn read(field: &Field) -> Result<Self::Value> {
        field.optional(|field| field.byte(0..=LONGEST_MATCH))
    }

    fn given(value: &Self::Value) -> Given {
        value.map_or(Given::Nothing, |length| Given::Number(length.into()))
    }
}

/// Of up to `MOST` characters.
pub struct Text<const MOST: usize>;

impl<const MOST: usize> Form for Text<MOST> {
    type Value = Option<String>;
    #[cfg(test)]
    const TYPESCRIPT: &str = "string";

    fn read(field: &Field) -> Result<Self::Value> {
        field.optional(|field| field.text_within(MOST))
    }

    fn given(value: &Self::Value) -> Given {
        value.clone().map_or(Given::Nothing, Given::Text)
    }

    fn typed(text: &str) -> Result<Given> {
        Ok(Given::Text(text.into()))
    }
}

impl Form for Variant {
    type Value = Self;
    #[cfg(test)]
    const TYPESCRIPT: &str = "Variant";

    fn read(field: &Field) -> Result<Self> {
        Ok(field.optional(Field::variant)?.unwrap_or_default())
    }

    fn given(value: &Self) -> Given {
        Given::Text(value.name().into())
    }
}

impl Form for Side {
    type Value = Option<Self>;
    #[cfg(test)]
    const TYPESCRIPT: &str = "Side";

    fn read(field: &Field) -> Result<Self::Value> {
        field.optional(Field::side)
    }

    fn given(value: &Self::Value) -> Given {
        value.map_or(Given::Nothing, |side| Given::Text(side.name().into()))
    }
}

impl Form for Dice {
    type Value = Option<Self>;
    #[cfg(test)]
    const TYPESCRIPT: &str = "Readonly<Dice>";

    fn read(field: &Field) -> Result<Self::Value> {
        field.optional(Field::dice)
    }

    fn given(value: &Self::Value) -> Given {
        value.map_or(Given::Nothing, Given::Dice)
    }

    fn typed(text: &str) -> Result<Given> {
        read_dice(text).map(Given::Dice)
    }
}
