//! Position text: `24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5`, the side on roll first.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::heading::Heading;
use super::id::Id;
use super::tokens::{Token, take, take_point, tokenise};
use crate::error::{ErrorCode, Expected, Fault, IdFault, MAX_PASTED_CHARS, Result, TextFault, check_length_within};
use crate::rules::{Checkers, Point, PointSet, Position, Variant};

/// The page's first wasm file leaves IDs to `extras`, so that a player who uses none does not download their parser.
const READS_IDS: bool = cfg!(any(not(target_arch = "wasm32"), feature = "engine", feature = "extras"));

pub fn write_position(position: &Position) -> String {
    format!("{} | {}", write_side(&position.mover), write_side(&position.other))
}

/// A position is serialized as its text.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&write_position(self))
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        read_sides(&String::deserialize(deserializer)?).map_err(|_| de::Error::custom("not position text"))
    }
}

fn write_side(side: &Checkers) -> String {
    let word = |(point, count): (Point, u8)| match count {
        1 if side.pinned.contains(point) => format!("{point}p"),
        1 => point.to_string(),
        _ => format!("{point}x{count}"),
    };
    if side.occupied().is_empty() { "-".into() } else { side.stacks().map(word).collect::<Vec<_>>().join(" ") }
}

/// Reads a position that can start a turn of `variant`. In Shesh Besh it may be given as an ID. If the text has a
/// heading, only the heading's game is checked.
pub fn read_position(variant: Variant, text: &str) -> Result<Position> {
    check_length_within(MAX_PASTED_CHARS, "position", text)?;
    let (heading, text) = Heading::split(text);
    if let Some(named) = heading.variant.filter(|&named| named != variant) {
        let expected = Expected::OneOf { choices: vec![named.name().into()] };
        return Err(ErrorCode::BadPosition.must_be("variant", expected, Some(variant.name())));
    }
    let in_an_id = |unreadable| match (READS_IDS && variant.facts().is_backgammon).then(|| Id::find_position(text)) {
        None | Some(Err(IdFault::NotFound)) => Err(Fault::UnreadablePosition { cause: unreadable }),
        Some(found) => found.map_err(|cause| Fault::BadId { cause }),
    };
    let position = read_sides(text).or_else(in_an_id).map_err(|fault| ErrorCode::BadPosition.because(fault))?;
    variant.check(&position)?;
    Ok(position)
}

/// Reads a position without checking that it can be played.
pub fn read_sides(text: &str) -> std::result::Result<Position, TextFault> {
    let tokens = tokenise(text)?;
    match tokens.split(|&token| token == Token::Divider).collect::<Vec<_>>()[..] {
        [mover, other] => Ok(Position { mover: read_side(mover)?, other: read_side(other)? }),
        _ => Err(TextFault::NeedsTwoSides),
    }
}

fn read_side(mut tokens: &[Token]) -> std::result::Result<Checkers, TextFault> {
    let (mut stacks, mut pinned) = (Vec::new(), PointSet::EMPTY);
    if tokens == [Token::Dash] {
        return Ok(Checkers::ALL_OFF);
    }
    while !tokens.is_empty() {
        let point = take_point(&mut tokens)?;
        if point == Point::OFF {
            return Err(TextFault::ListsBorneOff);
        }
        let count = match take(&mut tokens, Token::Times).then(|| tokens.split_off_first()) {
            None => 1,
            Some(Some(&Token::Number(count @ 1..))) => count,
            Some(_) => return Err(TextFault::NeedsCount { point }),
        };
        if take(&mut tokens, Token::Pinned) {
            pinned = pinned | PointSet::of(point);
        }
        stacks.push((point, count));
    }
    let count = stacks.iter().map(|&(_, count)| u32::from(count)).sum();
    let mut side = Checkers::from_stacks(stacks).ok_or(TextFault::TooManyCheckers { count })?;
    side.pinned = pinned;
    Ok(side)
}
