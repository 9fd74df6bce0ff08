//! GNU Backgammon's Position ID and Match ID, which are bit strings in base64.
//!
//! A Position ID has 80 bits. For each place from 1 to the bar there is a one for each checker and then a zero, first
//! for the side that is not on roll. A Match ID has the bit fields that [`read_match_id`] lists.

use super::contents::{Id, cube_value};
use crate::error::IdFault;
use crate::rules::{BySide, Checkers, Cube, Dice, MatchScore, PointSet, Position, Side};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const LENGTH: usize = 14;
const MATCH_ID_LENGTH: usize = 12;

/// Returns the index and the mask of the base64 digit that holds a bit. Bits fill each byte from its low end, while
/// base64 reads each byte from its high end.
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

/// Finds the first ID in normalised text, which may have anything around it, such as labels or a board diagram.
pub(super) fn find_gnu_id(text: &str, wants_match: bool) -> Option<Result<Id, IdFault>> {
    let is_digit = |ch| u8::try_from(ch).is_ok_and(|byte| DIGITS.contains(&byte));
    let words: Vec<_> = text.split(|ch| !is_digit(ch)).filter(|word| !word.is_empty()).collect();
    let label = words.windows(2).position(|pair| pair == ["Position", "ID"]);
    let mut alone = None;
    for (index, word) in words.iter().enumerate().skip(label.unwrap_or(0)) {
        let Some(position) = read_position_id(word) else { continue };
        if !wants_match {
            alone = Some(Ok(Id::of(position)));
            break;
        }
        let after = &words[index + 1..];
        let labelled = after.windows(3).find(|three| three[..2] == ["Match", "ID"]).map(|three| three[2]);
        let beside = [after.first().copied(), labelled, index.checked_sub(1).map(|before| words[before])];
        if let Some(id) = beside.into_iter().flatten().find_map(|word| read_match_id(word, position)) {
            return Some(id);
        }
        let end = word.as_ptr().addr() - text.as_ptr().addr() + LENGTH;
        let is_joined =
            text.get(end..).and_then(|rest| rest.strip_prefix(':')).is_some_and(|rest| rest.starts_with(is_digit));
        alone = alone.or(Some(if is_joined || labelled.is_some() {
            Err(IdFault::BadMatchId)
        } else {
            Ok(Id::of(position))
        }));
    }
    // Without a label, a word of position text could be mistaken for a Position ID.
    alone.filter(|_| label.is_some() || text.bytes().all(|byte| byte != b'|'))
}

fn bits_of(word: &str, length: usize) -> Option<impl Iterator<Item = bool>> {
    let digit = |byte| DIGITS.iter().position(|&digit| digit == byte);
    let digits = (word.len() == length).then(|| word.bytes().map(digit).collect::<Option<Vec<_>>>())??;
    Some((0..length * 6 / 8 * 8).map(bit_in_text).map(move |(digit, mask)| digits[digit] & usize::from(mask) != 0))
}

fn read_position_id(word: &str) -> Option<Position> {
    let mut bits = bits_of(word, LENGTH)?;
    let mut side = || {
        let counts: Vec<_> = (1..=25).map(|_| bits.by_ref().take_while(|&bit| bit).count() as u8).collect();
        Checkers::from_stacks(PointSet::IN_PLAY.zip(counts.into_iter().rev()))
    };
    let (other, mover) = (side()?, side()?);
    (!bits.any(|bit| bit)).then_some(Position { mover, other })
}

/// Returns `None` if the word is not a Match ID.
fn read_match_id(word: &str, position: Position) -> Option<Result<Id, IdFault>> {
    let mut bits = bits_of(word, MATCH_ID_LENGTH)?;
    let mut take = |count| bits.by_ref().take(count).zip(0..).map(|(bit, place)| u32::from(bit) << place).sum::<u32>();
    let [power, owner, on_roll, crawford, _state, _decider, doubled, resigned] =
        [4, 2, 1, 1, 3, 1, 1, 2].map(&mut take);
    let [one, other, length, first_score, second_score, no_jacoby, rest] = [3, 3, 15, 15, 15, 1, 5].map(&mut take);
    let dice = if [one, other] == [0, 0] { None } else { Some(Dice::try_from([one as u8, other as u8]).ok()?) };
    if owner == 2 || rest != 0 || (length > 0 && first_score.max(second_score) > 2 * length) {
        return None;
    }
    let colour = |player| if player == on_roll { Side::White } else { Side::Black };
    Some(cube_value(power).map(|value| Id {
        position,
        dice,
        cube: Cube { value, owner: (owner < 2).then(|| colour(owner)) },
        is_offered: doubled == 1,
        match_score: MatchScore {
            score: BySide::seen_by(colour(0), [first_score, second_score]),
            is_crawford: crawford == 1,
        },
        length: Some(length),
        has_more: resigned > 0 || (length == 0 && no_jacoby == 0),
    }))
}
