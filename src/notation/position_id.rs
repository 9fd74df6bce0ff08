//! GNU Backgammon's Position ID: 80 bits in base64. For each place from 1 to the bar there is a one for each checker and
//! then a zero, first for the side that is not on roll.

use super::tokens::plain;
use crate::rules::{Checkers, PointSet, Position};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const LENGTH: usize = 14;

/// Bits fill each byte from its low end, and base64 reads each from its high end.
fn bit_in_text(bit: usize) -> (usize, u8) {
    let index = bit / 8 * 8 + 7 - bit % 8;
    (index / 6, 1 << (5 - index % 6))
}

pub fn write_position_id(position: &Position) -> String {
    let (mut digits, mut bit) = ([0; LENGTH], 0);
    for side in [position.other, position.mover] {
        for count in (1..=25).filter_map(crate::rules::Point::new).map(|point| usize::from(side.on(point))) {
            (bit..bit + count).map(bit_in_text).for_each(|(digit, mask)| digits[digit] |= mask);
            bit += count + 1;
        }
    }
    digits.iter().map(|&digit| char::from(DIGITS[usize::from(digit)])).collect()
}

/// The position of the ID in `text`, which may have anything around it, such as a label, a Match ID or a whole board.
pub fn read_position_id(text: &str) -> Option<Position> {
    let text: String = text.chars().filter_map(plain).collect();
    let is_digit = |sign| u8::try_from(sign).is_ok_and(|byte| DIGITS.contains(&byte));
    let words: Vec<_> = text.split(|sign| !is_digit(sign)).collect();
    let label = words.windows(2).position(|pair| pair == ["Position", "ID"]);
    // Without its label, a word of position text could pass for one.
    let first = label.or(text.bytes().all(|byte| byte != b'|').then_some(0))?;
    words.into_iter().skip(first).filter(|word| word.len() == LENGTH).find_map(decode)
}

fn decode(id: &str) -> Option<Position> {
    let digits = id.bytes().map(|byte| DIGITS.iter().position(|&digit| digit == byte)).collect::<Option<Vec<_>>>()?;
    let mut bits = (0..80).map(bit_in_text).map(|(digit, mask)| digits[digit] & usize::from(mask) != 0);
    let mut side = || {
        let counts: Vec<_> = (1..=25).map(|_| bits.by_ref().take_while(|&bit| bit).count() as u8).collect();
        Checkers::from_stacks(PointSet::IN_PLAY.zip(counts.into_iter().rev()))
    };
    let (other, mover) = (side()?, side()?);
    (!bits.any(|bit| bit)).then_some(Position { mover, other })
}
