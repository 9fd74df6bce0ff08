//! The position, cube and score that an ID holds.

use crate::error::IdFault;
use crate::rules::{Cube, Dice, MatchScore, Position};

/// The contents of an ID, with the side on turn as White.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Id {
    pub position: Position,
    pub dice: Option<Dice>,
    pub cube: Cube,
    pub is_offered: bool,
    pub match_score: MatchScore,
    /// The match's length, or `None` for a Position ID without a Match ID.
    pub length: Option<u32>,
    /// Whether the ID has the Jacoby rule, beavers or an offer to resign, none of which is played here.
    pub has_more: bool,
}

impl Id {
    pub(super) fn of(position: Position) -> Self {
        let (cube, match_score) = Default::default();
        Self { position, dice: None, cube, is_offered: false, match_score, length: None, has_more: false }
    }
}

/// Returns the cube value 2 to this power.
pub(super) fn cube_value(power: u32) -> Result<u8, IdFault> {
    Cube::VALUES.get(power as usize).copied().ok_or(IdFault::CubeTooHigh)
}
