//! Position text: `24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5`, the side on roll first.

use super::position_id::read_position_id;
use super::tokens::{Token, take, take_point, tokenise};
use crate::error::{ErrorCode, Result, check_length};
use crate::rules::{CHECKERS, Checkers, Point, PointSet, Position, Variant};

pub fn write_position(position: &Position) -> String {
    format!("{} | {}", write_side(&position.mover), write_side(&position.other))
}

fn write_side(side: &Checkers) -> String {
    let word = |(point, count): (Point, u8)| match count {
        1 if side.pinned.contains(point) => format!("{point}p"),
        1 => point.to_string(),
        _ => format!("{point}x{count}"),
    };
    if side.occupied().is_empty() { "-".into() } else { side.stacks().map(word).collect::<Vec<_>>().join(" ") }
}

/// Reads a position that can start a turn of `variant`. In Shesh Besh it may be a Position ID.
pub fn read_position(variant: Variant, text: &str) -> Result<Position> {
    check_length("position", text)?;
    let position = read_sides(text)
        .or_else(|cause| {
            read_position_id(text).filter(|_| variant.facts().is_backgammon && !text.contains('|')).ok_or(cause)
        })
        .map_err(|cause| ErrorCode::BadPosition.because(format!("the position cannot be read: {cause}")))?;
    check_position(variant, &position)?;
    Ok(position)
}

fn read_sides(text: &str) -> std::result::Result<Position, String> {
    let tokens = tokenise(text)?;
    match tokens.split(|&token| token == Token::Divider).collect::<Vec<_>>()[..] {
        [mover, other] => Ok(Position { mover: read_side(mover)?, other: read_side(other)? }),
        _ => Err("it needs two sides with one \"|\" between them".into()),
    }
}

fn read_side(mut tokens: &[Token]) -> std::result::Result<Checkers, String> {
    let (mut stacks, mut pinned) = (Vec::new(), PointSet::EMPTY);
    if tokens == [Token::Dash] {
        return Ok(Checkers::ALL_OFF);
    }
    while !tokens.is_empty() {
        let point = take_point(&mut tokens)?;
        if point == Point::OFF {
            return Err("checkers that are borne off are left out".into());
        }
        let count = match take(&mut tokens, Token::Times).then(|| tokens.split_off_first()) {
            None => 1,
            Some(Some(&Token::Number(count @ 1..))) => count,
            Some(_) => return Err(format!("\"{point}x\" needs a count of 1 or more")),
        };
        if take(&mut tokens, Token::Pinned) {
            pinned = pinned | PointSet::of(point);
        }
        stacks.push((point, count));
    }
    let total: usize = stacks.iter().map(|&(_, count)| usize::from(count)).sum();
    let mut side = Checkers::from_stacks(stacks)
        .ok_or_else(|| format!("a side has {total} checkers, and the most is {CHECKERS}"))?;
    side.pinned = pinned;
    Ok(side)
}

/// Refuses a position that cannot start a turn of `variant`.
fn check_position(variant: Variant, position: &Position) -> Result<()> {
    let is_over = position.mover.occupied().is_empty() || variant.points_won(position, false).is_some();
    let fault = side_fault(variant, position)
        .or_else(|| side_fault(variant, &position.flipped()))
        .or_else(|| is_over.then(|| "the game is already over".into()));
    fault.map_or(Ok(()), |fault| Err(ErrorCode::BadPosition.because(format!("the position cannot be played: {fault}"))))
}

fn side_fault(variant: Variant, Position { mover: side, other }: &Position) -> Option<String> {
    let shared = side.occupied() & other.occupied().mirrored();
    let captors = shared & !other.pinned.mirrored();
    if side.on(Point::BAR) > 0 && !variant.has_bar() {
        Some(format!("{} has no bar", variant.name()))
    } else if !side.pinned.is_empty() && !variant.has_pins() {
        Some(format!("{} has no pins", variant.name()))
    } else if let Some(point) = (side.pinned & !(side.lone() & captors)).highest() {
        Some(format!("the pinned checker on {point} must be alone, under a free opposing checker"))
    } else {
        let point = (captors & !side.pinned).highest()?;
        Some(format!("both sides are on one point, {point} for one and {} for the other", point.mirrored()))
    }
}
