//! The position, cube and score that an ID holds.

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
}

/// The cube whose value is 2 to this power.
pub(super) fn cube_value(power: u32) -> Result<u8, IdFault> {
    Cube::VALUES.get(power as usize).copied().ok_or(IdFault::CubeTooHigh)
}
