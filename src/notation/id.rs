//! Finds another program's ID in pasted text: an XGID, or GNU Backgammon's Position ID with its Match ID.

use super::gnu_id::find_gnu_id;
use super::tokens::normalise_char;
use super::xgid::find_xgid;
use crate::error::IdFault;
use crate::rules::{Cube, Dice, MatchScore, Position};

/// What an ID holds. The side on turn is taken as White.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Id {
    pub position: Position,
    pub dice: Option<Dice>,
    pub cube: Cube,
    pub is_offered: bool,
    pub match_score: MatchScore,
    /// Nothing, for a Position ID on its own.
    pub length: Option<u32>,
    /// Whether it has the Jacoby rule, beavers or an offer to resign, none of which is played here.
    pub has_more: bool,
}

impl Id {
    pub(super) fn of(position: Position) -> Self {
        let (cube, match_score) = Default::default();
        Self { position, dice: None, cube, is_offered: false, match_score, length: None, has_more: false }
    }

    /// The first one in `text`. A Position ID on its own counts only if there is no other.
    pub fn find(text: &str) -> Result<Self, IdFault> {
        Self::search(text, true)
    }

    /// The checkers of the first one, whatever the state of any Match ID.
    pub(super) fn find_position(text: &str) -> Result<Position, IdFault> {
        Self::search(text, false).map(|id| id.position)
    }

    fn search(text: &str, wants_match: bool) -> Result<Self, IdFault> {
        let (at, xgid) = find_xgid(text).unzip();
        let gnu_id =
            |text: &str| find_gnu_id(&text.chars().filter_map(normalise_char).collect::<String>(), wants_match);
        let earlier = gnu_id(at.and_then(|at| text.get(..at)).unwrap_or(text));
        match (earlier, xgid) {
            (Some(Ok(id)), _) if id.length.is_some() => Ok(id),
            (earlier, xgid) => xgid.or(earlier).unwrap_or(Err(IdFault::NotFound)),
        }
    }
}

/// The cube whose value is 2 to this power.
pub(super) fn cube_value(power: u32) -> Result<u8, IdFault> {
    Cube::VALUES.get(power as usize).copied().ok_or(IdFault::CubeTooHigh)
}
