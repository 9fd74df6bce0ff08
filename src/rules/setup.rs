//! Where a match starts, and why some positions cannot start one.

use serde::Serialize;
use thiserror::Error;

use super::{BySide, Cube, Die, Point, PointSet, Position, Side, Variant};

/// The checkers, the side on roll, the score and the cube as a match begins. The position has been checked as playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// `None` means the game's usual set-up.
    position: Option<Position>,
    first: Option<Side>,
    pub match_score: MatchScore,
    pub cube: Cube,
}

/// The score as one of a match's games begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchScore {
    pub score: BySide<u32>,
    /// Whether this is the Crawford game, in which nobody may double.
    pub is_crawford: bool,
}

impl Setup {
    /// The game's usual set-up.
    pub fn usual(first: Option<Side>) -> Self {
        Self { position: None, first, match_score: MatchScore::default(), cube: Cube::default() }
    }

    pub fn of(variant: Variant, position: Position, first: Option<Side>) -> Result<Self, SetupFault> {
        variant.check(&position)?;
        Ok(Self { position: Some(position), ..Self::usual(first) })
    }

    pub fn at(self, match_score: MatchScore, cube: Cube) -> Self {
        Self { match_score, cube, ..self }
    }

    /// The position that was set, if one was.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// The side that was named to start, if one was.
    pub fn first(&self) -> Option<Side> {
        self.first
    }

    /// The side that starts, or `None` if the sides throw for it. From a set position White starts, unless Black is
    /// named.
    pub fn on_roll(&self) -> Option<Side> {
        self.first.or(self.position.map(|_| Side::White))
    }
}

/// Why a position cannot start a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SetupFault {
    #[error("{} has no bar", variant.name())]
    NoBar { variant: Variant },
    #[error("{} has no pins", variant.name())]
    NoPins { variant: Variant },
    #[error("the pinned checker on {point} must be alone, under a free opposing checker")]
    LoosePin { point: Point },
    #[error("both sides are on one point, {point} for one and {mirrored} for the other")]
    SharedPoint { point: Point, mirrored: Point },
    #[error("the game is already over")]
    AlreadyOver,
    #[error("the sides block each other for good")]
    Deadlock,
}

impl Variant {
    /// Refuses a position that cannot start a turn.
    pub(crate) fn check(self, position: &Position) -> Result<(), SetupFault> {
        self.check_mover(position)?;
        self.check_mover(&position.flipped())?;
        let is_over = position.mover.occupied().is_empty() || self.points_won(position, false).is_some();
        if is_over { Err(SetupFault::AlreadyOver) } else { Ok(()) }
    }

    /// Whether the game can only end in passes without end. No play from the set-up leads there.
    pub(crate) fn is_deadlock(self, position: &Position) -> bool {
        let both = |test: fn(Self, &Position) -> bool| test(self, position) && test(self, &position.flipped());
        both(Self::cannot_move) || both(Self::is_walled_in)
    }

    /// Whether no roll would let the mover move.
    pub(crate) fn cannot_move(self, position: &Position) -> bool {
        Die::ALL.into_iter().all(|die| self.sources(&position.mover, self.open_points(position), die).is_empty())
    }

    /// Whether the first runner cannot get home past opposing checkers that are waiting for their own runner.
    fn is_walled_in(self, Position { mover, other }: &Position) -> bool {
        let waiting = other.made() | (other.occupied() & !self.free_to_move(other));
        let open = PointSet::BOARD & !waiting.mirrored();
        let onward =
            |reached: PointSet| Die::ALL.iter().fold(reached, |all, &die| all | (reached.advanced(die) & open));
        let reached = (0..Point::START.number()).fold(self.free_to_move(mover), |reached, _| onward(reached));
        self.waits_for_runner(mover) && (reached & PointSet::HOME).is_empty()
    }

    fn check_mover(self, Position { mover, other }: &Position) -> Result<(), SetupFault> {
        let shared = mover.occupied() & other.occupied().mirrored();
        let captors = shared & !other.pinned.mirrored();
        if mover.on(Point::BAR) > 0 && !self.has_bar() {
            Err(SetupFault::NoBar { variant: self })
        } else if !mover.pinned.is_empty() && !self.has_pins() {
            Err(SetupFault::NoPins { variant: self })
        } else if let Some(point) = (mover.pinned & !(mover.lone() & captors)).highest() {
            Err(SetupFault::LoosePin { point })
        } else if let Some(point) = (captors & !mover.pinned).highest() {
            Err(SetupFault::SharedPoint { point, mirrored: point.mirrored() })
        } else {
            Ok(())
        }
    }
}
