//! Why one play is better than another, in terms that a player can check on the board.
//! A reason is a plain fact about the two resulting positions, so it is never false. It need not be the whole story.

use serde::Serialize;

use crate::bot::features::longest_run;
use crate::rules::{Checkers, Dice, Plays, Point, PointSet, Position, Variant};

/// A smaller difference in shots is seldom what decides.
const TELLING_SHOTS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reason {
    WinsNow,
    GuardsMother,
    Hits { better: u8, worse: u8 },
    Pins { point: Point },
    KeepsPin { point: Point },
    MakesPoint { point: Point },
    KeepsPoint { point: Point },
    FewerShots { better: u8, worse: u8 },
    LongerWall { better: u8, worse: u8 },
    BearsOff { better: u8, worse: u8 },
    BringsHome { better: u8, worse: u8 },
    Escapes { better: u8, worse: u8 },
}

/// The first fact, in a player's order of importance, that favours `better`. Both results have the opponent on roll.
pub fn reason(variant: Variant, before: &Position, better: &Position, worse: &Position) -> Option<Reason> {
    let wins = |after| variant.points_won(after, false).is_some_and(|points| points > 0);
    if wins(better) {
        return (!wins(worse)).then_some(Reason::WinsNow);
    }
    // How the two results compare by a count, if the better has more.
    let more =
        |count: &dyn Fn(&Position) -> u8| Some((count(better), count(worse))).filter(|(better, worse)| better > worse);
    let held = |after: &Position| !variant.open_points(after).mirrored() & PointSet::BOARD;
    let exposes_mother = |after: &Position| shots(variant, after, PointSet::of(Point::START)) > 0;

    let mother =
        || (variant.has_pins() && !exposes_mother(better) && exposes_mother(worse)).then_some(Reason::GuardsMother);
    let hits = || {
        let (better, worse) = more(&|after| after.mover.on(Point::BAR) - before.other.on(Point::BAR))?;
        Some(Reason::Hits { better, worse })
    };
    let pins = || {
        let point = (better.mover.pinned & !worse.mover.pinned).mirrored().lowest()?;
        let is_old = before.other.pinned.contains(point.mirrored());
        Some(if is_old { Reason::KeepsPin { point } } else { Reason::Pins { point } })
    };
    let points = || {
        let worth_having = PointSet::span(3, 9) | PointSet::span(18, 22);
        let count = |after: &Position| (after.other.made() & worth_having).len();
        more(&count).filter(|_| variant.has_mars() && better.has_contact())?;
        let point = (better.other.made() & !worse.other.made() & worth_having)
            .min_by_key(|point| point.number().abs_diff(5))?;
        Some(if before.mover.made().contains(point) {
            Reason::KeepsPoint { point }
        } else {
            Reason::MakesPoint { point }
        })
    };
    let safety = || {
        let (better, worse) = (shots(variant, better, PointSet::BOARD), shots(variant, worse, PointSet::BOARD));
        (better + TELLING_SHOTS <= worse || (better == 0 && worse > 0)).then_some(Reason::FewerShots { better, worse })
    };
    let wall = || {
        // Only what the opponent's last checker has yet to pass is a wall.
        let ahead = |after: &Position| PointSet::span(after.mover.rearmost().mirrored().number(), 25);
        let (better, worse) =
            more(&|after| longest_run(held(after) & ahead(after))).filter(|&(better, _)| better >= 3)?;
        Some(Reason::LongerWall { better, worse })
    };
    let off = || {
        let (better, worse) = more(&|after| after.other.borne_off() - before.mover.borne_off())?;
        Some(Reason::BearsOff { better, worse })
    };
    let home = || {
        let (better, worse) =
            more(&|after| after.other.within(PointSet::span(0, 6))).filter(|_| !better.has_contact())?;
        Some(Reason::BringsHome { better, worse })
    };
    let escapes = || {
        let back = |side: &Checkers| side.within(PointSet::span(19, 25));
        let (better, worse) = (back(&better.other), back(&worse.other));
        (better < worse).then_some(Reason::Escapes { better, worse })
    };
    mother()
        .or_else(hits)
        .or_else(pins)
        .or_else(points)
        .or_else(safety)
        .or_else(wall)
        .or_else(off)
        .or_else(home)
        .or_else(escapes)
}

/// The throws, of 36, with which the side on roll can legally hit or pin a checker on one of its opponent's `points`.
pub fn shots(variant: Variant, position: &Position, points: PointSet) -> u8 {
    let mut plays = Plays::new(variant);
    let free = |side: &Checkers| side.within(points & PointSet::BOARD & !side.pinned);
    let hits = |dice: &Dice| {
        plays.generate(position, *dice).iter().any(|play| match variant.has_pins() {
            true => !(play.after.mover.pinned & !position.other.pinned & points).is_empty(),
            false => free(&play.after.mover) < free(&position.other),
        })
    };
    Dice::ALL.into_iter().filter(hits).map(Dice::ways).sum()
}
