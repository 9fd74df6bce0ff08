//! Why one play is better than another, in terms that a player can check on the board. A reason is a fact about the two
//! resulting positions, so it is never false, though it may not be the whole explanation.

use serde::{Deserialize, Serialize};

use super::measures::{Measure, blockade, shots};
use crate::bot::CubeAnalysis;
use crate::rules::{Checkers, CubeAction, Meeting, Point, PointSet, Position, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reason {
    WinsNow,
    GuardsMother,
    Pins {
        point: Point,
    },
    KeepsPin {
        point: Point,
    },
    MakesPoint {
        point: Point,
    },
    KeepsPoint {
        point: Point,
    },
    Count {
        measure: Measure,
        better: u8,
        worse: u8,
    },
    /// `win` is the doubler's chance of winning, in percent.
    Cube {
        proper: ProperCube,
        win: u8,
    },
}

/// The correct cube action for both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ProperCube {
    NoDouble,
    DoubleTake,
    DoubleDrop,
    /// The doubler gains more by playing on for a mars.
    TooGood,
}

impl ProperCube {
    pub(super) fn of(analysis: &CubeAnalysis) -> Self {
        match [false, true].map(|is_offered| analysis.ranked(is_offered)[0]) {
            [CubeAction::Double, CubeAction::Take] => Self::DoubleTake,
            [CubeAction::Double, _] => Self::DoubleDrop,
            [_, CubeAction::Take] => Self::NoDouble,
            _ => Self::TooGood,
        }
    }
}

/// Returns the most important fact that favours `better` over `worse`. Both positions have the opponent on roll.
pub fn reason(variant: Variant, before: &Position, better: &Position, worse: &Position) -> Option<Reason> {
    let wins = |after| variant.points_won(after, false).is_some_and(|points| points > 0);
    if wins(better) {
        return (!wins(worse)).then_some(Reason::WinsNow);
    }
    let count = |measure: Measure| {
        measure.favours(variant, before, [better, worse]).map(|[better, worse]| Reason::Count {
            measure,
            better,
            worse,
        })
    };
    let exposes_mother = |after: &Position| shots(variant, after, PointSet::of(Point::START)) > 0;
    let mother =
        || (variant.has_pins() && !exposes_mother(better) && exposes_mother(worse)).then_some(Reason::GuardsMother);
    let pins = || {
        let point = (better.mover.pinned & !worse.mover.pinned).mirrored().lowest()?;
        let is_old = before.other.pinned.contains(point.mirrored());
        Some(if is_old { Reason::KeepsPin { point } } else { Reason::Pins { point } })
    };
    let points = || {
        let [with, without] = [better, worse].map(|after| points_worth_having(variant, after));
        let point = (with & !without).min_by_key(|point| point.number().abs_diff(5))?;
        let is_old = held(variant, &before.mover).contains(point);
        (with.len() > without.len() && better.has_contact()).then_some(if is_old {
            Reason::KeepsPoint { point }
        } else {
            Reason::MakesPoint { point }
        })
    };
    mother()
        .or_else(|| count(Measure::Hits))
        .or_else(pins)
        .or_else(points)
        .or_else(|| Measure::ALL.into_iter().find_map(count))
}

fn held(variant: Variant, side: &Checkers) -> PointSet {
    if variant.facts().meeting == Meeting::Block { side.occupied() } else { side.made() }
}

fn points_worth_having(variant: Variant, after: &Position) -> PointSet {
    match variant.facts().meeting {
        Meeting::Hit | Meeting::Pin => after.other.made() & (PointSet::span(3, 9) | PointSet::span(18, 22)),
        Meeting::Block => blockade(variant, after),
    }
}
