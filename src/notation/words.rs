//! Parses short values: a game's name, a roll, a score and a cube action.

use std::str::FromStr;

use super::tokens::{Token, normalise, tokenise, unwrapped};
use crate::error::{Error, ErrorCode, Expected, Result, check_length};
use crate::rules::{BySide, CubeAction, Dice, Die, Variant};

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
    Die::new(normalise(text).parse().ok()?)
}

/// Reads White's points and then Black's, as in `2-3`, `2:3` or `2 3`.
pub fn read_score(text: &str) -> Result<BySide<u32>> {
    check_length("score", text)?;
    let plain = normalise(text);
    let mut numbers = unwrapped(&plain).split(['-', ':', '/', ' ']).filter(|word| !word.is_empty()).map(str::parse);
    match [numbers.next(), numbers.next(), numbers.next()] {
        [Some(Ok(white)), Some(Ok(black)), None] if !plain.starts_with('-') => Ok(BySide { white, black }),
        _ => Err(ErrorCode::BadOption.must_be("score", Expected::Score, Some(text))),
    }
}

/// Reads one of the [choices](CubeAction::choices). From an answer for both sides, such as `double, pass`, it takes the
/// part of the side that decides.
pub fn read_cube_action(text: &str, is_offered: bool) -> Option<CubeAction> {
    let plain = normalise(text);
    let has = |spellings: &[&str]| plain.split([' ', '/', '-', '.', '!']).any(|word| spellings.contains(&word));
    let is_denied = has(&["no", "not", "too", "roll", "لا"]);
    match is_offered {
        true if has(&["take", "takes", "accept", "قبول"]) => Some(CubeAction::Take),
        true => has(&["drop", "drops", "pass", "passes", "رفض"]).then_some(CubeAction::Drop),
        false if is_denied => Some(CubeAction::NoDouble),
        false => has(&["double", "doubles", "redouble", "مضاعفة"]).then_some(CubeAction::Double),
    }
}

fn no_roll(found: &str) -> Error {
    ErrorCode::BadDice.must_be("roll", Expected::Roll, Some(found))
}
