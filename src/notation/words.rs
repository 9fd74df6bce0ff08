//! The values that are a word or two: a game's name, and a roll.

use std::str::FromStr;

use super::tokens::{Token, plain_word, tokenise};
use crate::error::{Error, ErrorCode, Expected, Result, check_length};
use crate::rules::{Dice, Die, Variant};

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name).ok_or_else(|| {
            let choices = Self::ALL.map(|variant| variant.name().into()).into();
            ErrorCode::BadOption.must_be("variant", Expected::OneOf { choices }, Some(name))
        })
    }
}

impl TryFrom<[u8; 2]> for Dice {
    type Error = Error;

    fn try_from([one, other]: [u8; 2]) -> Result<Self> {
        match (Die::new(one), Die::new(other)) {
            (Some(one), Some(other)) => Ok(Self::new(one, other)),
            _ => Err(no_roll(&format!("{one}-{other}"))),
        }
    }
}

/// Reads a roll such as `6-5`, `6 5` or `65`.
pub fn read_dice(text: &str) -> Result<Dice> {
    use Token::{Dash, Number, Slash};
    check_length("roll", text)?;
    match tokenise(text).as_deref() {
        Ok(&([Number(one), Number(other)] | [Number(one), Dash | Slash, Number(other)])) => [one, other].try_into(),
        Ok(&[Number(both @ 10..100)]) => [both / 10, both % 10].try_into(),
        _ => Err(no_roll(text)),
    }
}

pub fn read_die(text: &str) -> Option<Die> {
    Die::new(plain_word(text).parse().ok()?)
}

fn no_roll(found: &str) -> Error {
    ErrorCode::BadDice.must_be("roll", Expected::Roll, Some(found))
}
