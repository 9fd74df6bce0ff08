//! All that differs between the three games: set-up, closed points, who may move, what a landing does, and the score.

use std::str::FromStr;

use serde::Serialize;

use super::{CHECKERS, Checkers, Die, Point, PointSet, Position, Step};
use crate::error::{Error, ErrorCode};

/// One of the three games played on this board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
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

impl Variant {
    pub(crate) const ALL: [Self; 3] = [Self::SheshBesh, Self::Mahbousa, Self::Tawla31];

    /// Its name in options and saves, such as `"tawla-31"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::SheshBesh => "shesh-besh",
            Self::Mahbousa => "mahbousa",
            Self::Tawla31 => "tawla-31",
        }
    }

    pub(crate) fn set_up(self) -> Position {
        let stacks: &[(u8, u8)] = match self {
            Self::SheshBesh => &[(24, 2), (13, 5), (8, 3), (6, 5)],
            Self::Mahbousa | Self::Tawla31 => &[(24, CHECKERS)],
        };
        let stacks = stacks.iter().filter_map(|&(point, count)| Some((Point::new(point)?, count)));
        let checkers = Checkers::from_stacks(stacks).unwrap_or(Checkers::ALL_OFF);
        Position { mover: checkers, other: checkers }
    }

    pub(crate) fn default_match_length(self) -> u8 {
        if self == Self::Tawla31 { 31 } else { 1 }
    }

    /// The size of an ordinary win, by which differences in equity are scaled to compare between games.
    pub(crate) fn ordinary_win(self) -> u8 {
        if self == Self::Tawla31 { 5 } else { 1 }
    }

    pub(crate) fn has_bar(self) -> bool {
        self == Self::SheshBesh
    }

    pub(crate) fn has_mars(self) -> bool {
        self != Self::Tawla31
    }

    pub(crate) fn has_pins(self) -> bool {
        self == Self::Mahbousa
    }

    /// The points on which the mover may stop. Its own steps never change them.
    #[inline(always)]
    pub(crate) fn open_points(self, position: &Position) -> PointSet {
        let closed = match self {
            Self::SheshBesh => position.other.made().mirrored(),
            Self::Mahbousa => position.other.made().mirrored() | position.mover.pinned,
            Self::Tawla31 => position.other.occupied().mirrored(),
        };
        PointSet::BOARD & !closed
    }

    /// Whether only the side's first runner may move.
    #[inline(always)]
    pub(crate) fn waits_for_runner(self, side: &Checkers) -> bool {
        self == Self::Tawla31 && side.within(PointSet::span(0, 6)) == 0
    }

    /// The places whose top checker may move, dice aside.
    #[inline(always)]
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
    #[inline(always)]
    pub(crate) fn sources(self, side: &Checkers, open: PointSet, die: Die) -> PointSet {
        let mut fits = open.behind(die);
        if side.all_home() && side.pinned.is_empty() {
            let exact_or_highest = die.pips().min(side.rearmost().number());
            fits = fits | PointSet::span(exact_or_highest, exact_or_highest);
        }
        self.free_to_move(side) & fits
    }

    /// Moves a checker from one of the [`sources`](Self::sources) of `die`.
    #[inline(always)]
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

    /// What the opponent of `loser` scores by bearing off its last checker now.
    pub(crate) fn points_against(self, loser: &Checkers, triple: bool) -> u8 {
        match self {
            Self::Tawla31 => CHECKERS - loser.borne_off(),
            _ if loser.borne_off() > 0 => 1,
            Self::SheshBesh if triple && loser.rearmost().number() >= 19 => 3,
            _ => 2,
        }
    }

    /// The most that `loser` can still lose, however the game goes on.
    pub(crate) fn most_points_against(self, loser: &Checkers) -> u8 {
        if self.has_bar() && loser.borne_off() == 0 { 3 } else { self.points_against(loser, false) }
    }

    /// Whether both mothers could yet be pinned.
    pub(crate) fn can_be_void(self, position: &Position) -> bool {
        self.has_pins() && (position.mover.occupied() & position.other.occupied()).contains(Point::START)
    }

    /// What the side that has just moved scores if that ended the game: 0 for a void game.
    /// `position` has its opponent on roll.
    #[inline(always)]
    pub(crate) fn points_won(self, position: &Position, triple: bool) -> Option<u8> {
        let Position { mover: next, other: moved } = position;
        if moved.occupied().is_empty() {
            Some(self.points_against(next, triple))
        } else if !next.pinned.contains(Point::START) {
            None
        } else if moved.pinned.contains(Point::START) {
            Some(0)
        } else {
            (moved.on(Point::START) == 0).then_some(2)
        }
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|variant| variant.name() == name).ok_or_else(|| {
            ErrorCode::BadOption.because(format!("variant must be shesh-besh, mahbousa or tawla-31, not \"{name}\""))
        })
    }
}
