//! The three games, and how checkers move in each: which points are closed, which checkers may move, and what a landing
//! does.

use serde::{Deserialize, Serialize};

use super::{Checkers, Die, Point, PointSet, Position, Step};

/// One of the three games played on this board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Variant {
    /// Shesh Besh: a lone checker is hit to the bar.
    #[default]
    #[serde(rename = "shesh-besh")]
    SheshBesh,
    /// Mahbousa: a lone checker is pinned where it stands.
    #[serde(rename = "mahbousa")]
    Mahbousa,
    /// Tawla 31: a lone checker closes its point.
    #[serde(rename = "tawla-31")]
    Tawla31,
}

/// What happens where a checker meets a lone opposing one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Meeting {
    /// The lone checker is sent to the bar.
    Hit,
    /// The lone checker is pinned. Pinning the last checker on its starting point, the mother, can end the game.
    Pin,
    /// The lone checker closes its point.
    Block,
}

impl Variant {
    pub(crate) const ALL: [Self; 3] = [Self::SheshBesh, Self::Mahbousa, Self::Tawla31];

    /// The game's name in options and saves, such as `"tawla-31"`.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub(crate) fn set_up(self) -> Position {
        let stacks = self.facts().set_up.iter().filter_map(|&(point, count)| Some((Point::new(point)?, count)));
        let checkers = Checkers::from_stacks(stacks).unwrap_or(Checkers::ALL_OFF);
        Position { mover: checkers, other: checkers }
    }

    pub(crate) fn has_bar(self) -> bool {
        self.facts().meeting == Meeting::Hit
    }

    pub(crate) fn has_pins(self) -> bool {
        self.facts().meeting == Meeting::Pin
    }

    /// The points on which the mover may stop. The mover's own steps never change this set.
    #[inline]
    pub(crate) fn open_points(self, position: &Position) -> PointSet {
        let closed = match self.facts().meeting {
            Meeting::Hit => position.other.made().mirrored(),
            Meeting::Pin => position.other.made().mirrored() | position.mover.pinned,
            Meeting::Block => position.other.occupied().mirrored(),
        };
        PointSet::BOARD & !closed
    }

    /// Whether only the side's first runner may move.
    #[inline]
    pub(crate) fn waits_for_runner(self, side: &Checkers) -> bool {
        self.facts().has_first_runner && side.within(PointSet::span(0, 6)) == 0
    }

    /// The places whose top checker may move, dice aside.
    #[inline]
    pub(crate) fn free_to_move(self, side: &Checkers) -> PointSet {
        let occupied = side.occupied();
        if occupied.contains(Point::BAR) {
            PointSet::of(Point::BAR)
        } else if self.waits_for_runner(side) {
            occupied.lowest().map_or(PointSet::EMPTY, PointSet::of)
        } else {
            occupied & !side.pinned
        }
    }

    /// The places from which a checker can move by `die`, given the mover's [`open_points`](Self::open_points).
    #[inline]
    pub(crate) fn sources(self, side: &Checkers, open: PointSet, die: Die) -> PointSet {
        let mut fits = open.behind(die);
        if side.all_home() && side.pinned.is_empty() {
            let exact_or_highest = die.pips().min(side.rearmost().number());
            fits = fits | PointSet::span(exact_or_highest, exact_or_highest);
        }
        self.free_to_move(side) & fits
    }

    /// Moves a checker from one of the [`sources`](Self::sources) of `die`.
    #[inline]
    pub(crate) fn make_step(self, position: &mut Position, from: Point, die: Die) -> Step {
        let Position { mover, other } = position;
        let to = from.advanced(die);
        let hit = (other.lone() & !other.pinned).contains(to.mirrored());
        mover.shift(from, to);
        if self.has_pins() {
            if hit {
                other.pinned = other.pinned | PointSet::of(to.mirrored());
            }
            if !mover.occupied().contains(from) {
                other.pinned = other.pinned & !PointSet::of(from.mirrored());
            }
        } else if hit {
            other.shift(to.mirrored(), Point::BAR);
        }
        Step { from, to, die, hit }
    }
}
