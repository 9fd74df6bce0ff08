//! How a game ends, and what that is worth.

use serde::Serialize;

use super::facts::Scoring;
use super::{CHECKERS, Checkers, Point, Position, Side, Variant};

/// Why a game scored what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Ending {
    Single,
    Mars,
    Triple,
    Mother,
    Void,
    Count,
    Resigned,
    /// A double was refused.
    Dropped,
    /// The result was recorded in a match that was played elsewhere.
    Awarded,
}

/// A finished game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    /// The winner. A void game has none.
    pub winner: Option<Side>,
    pub points: u8,
    pub ending: Ending,
}

impl Variant {
    /// The result, if the move that `mover` has just made ended the game. `after` has its opponent on roll.
    pub(crate) fn outcome(self, mover: Side, after: &Position, triple: bool) -> Option<Outcome> {
        let (ending, points) = self.ending(after, triple)?;
        Some(Outcome { winner: (ending != Ending::Void).then_some(mover), points, ending })
    }

    /// The points of the side that has just moved, if its move ended the game: 0 for a void game. `position` has that
    /// side's opponent on roll.
    #[inline]
    pub(crate) fn points_won(self, position: &Position, triple: bool) -> Option<u8> {
        self.ending(position, triple).map(|(_, points)| points)
    }

    /// What the opponent of `loser` scores by bearing off its last checker now.
    pub(crate) fn points_against(self, loser: &Checkers, triple: bool) -> u8 {
        self.bearing_off_against(loser, triple).1
    }

    /// The most that `loser` can still lose, however the game goes on.
    pub(crate) fn most_points_against(self, loser: &Checkers) -> u8 {
        if self.has_triple() && loser.borne_off() == 0 { 3 } else { self.points_against(loser, false) }
    }

    /// Whether both mothers could yet be pinned.
    pub(crate) fn can_be_void(self, position: &Position) -> bool {
        self.has_pins() && (position.mover.occupied() & position.other.occupied()).contains(Point::START)
    }

    pub(crate) fn has_mars(self) -> bool {
        self.facts().scoring != Scoring::Count
    }

    pub(crate) fn has_triple(self) -> bool {
        self.facts().scoring == Scoring::MarsOrTriple
    }

    #[inline]
    fn ending(self, after: &Position, triple: bool) -> Option<(Ending, u8)> {
        let Position { mover: next, other: moved } = after;
        if moved.occupied().is_empty() {
            Some(self.bearing_off_against(next, triple))
        } else if !next.pinned.contains(Point::START) {
            None
        } else if moved.pinned.contains(Point::START) {
            Some((Ending::Void, 0))
        } else {
            (moved.on(Point::START) == 0).then_some((Ending::Mother, 2))
        }
    }

    fn bearing_off_against(self, loser: &Checkers, triple: bool) -> (Ending, u8) {
        match self.facts().scoring {
            Scoring::Count => (Ending::Count, CHECKERS - loser.borne_off()),
            _ if loser.borne_off() > 0 => (Ending::Single, 1),
            Scoring::MarsOrTriple if triple && loser.rearmost().number() >= 19 => (Ending::Triple, 3),
            Scoring::Mars | Scoring::MarsOrTriple => (Ending::Mars, 2),
        }
    }
}
