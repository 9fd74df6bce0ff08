//! Why a checker may not move as a player asked.

use serde::Serialize;
use thiserror::Error;

use super::{Die, Meeting, Point, Step, Turn};

/// The rule that forbids a step. The page words it in the player's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Refusal {
    #[error("no die is left to play")]
    NoDiceLeft,
    #[error("the mover has no checker there")]
    NoChecker,
    #[error("enter from the bar first")]
    EnterFirst,
    #[error("that checker is pinned")]
    Pinned,
    #[error("the first checker must get home first")]
    RunnerFirst,
    #[error("checkers move from higher points to lower ones")]
    Backwards,
    #[error("that point is closed by two or more opposing checkers")]
    Closed,
    #[error("that point is closed, since one opposing checker is enough in this game")]
    ClosedByOne,
    #[error("that point is closed while a checker is pinned there")]
    ClosedByPin,
    #[error("the points on the way are closed")]
    WayClosed,
    #[error("the dice do not give that distance")]
    NoSuchDie,
    #[error("all checkers must be home before bearing off")]
    NotAllHome,
    #[error("a side with a pinned checker cannot bear off")]
    PinnedCannotBearOff,
    #[error("a larger die bears off from the highest point only")]
    HigherChecker,
    #[error("both dice must be played")]
    BothDice,
    #[error("the larger die must be played")]
    LargerDie,
    #[error("that checker has no open point to go to")]
    Blocked,
    #[error("the move is not whole, since a die that can be played is left")]
    NotWhole,
    #[error("it has more steps than there are dice")]
    TooManySteps,
    #[error("it has a * but hits nothing")]
    HitsNothing,
    #[error("the move belongs to another position")]
    OtherPosition,
}

impl Turn {
    /// Returns the turn after one more step, made with `die` or else with the larger die that fits.
    pub fn stepped(&self, from: Point, to: Point, die: Option<Die>) -> Result<Self, Refusal> {
        let fits = |step: &Step| step.from == from && step.to == to && die.is_none_or(|die| die == step.die);
        let found = self.continuations().find(|(step, _)| fits(step));
        found.map(|(_, next)| next).ok_or_else(|| self.refusal_of_step(from, to, die))
    }

    /// Why the checker on `from`, which has no legal step, cannot move.
    pub fn refusal_of_checker(&self, from: Point) -> Refusal {
        self.hindrance(from).unwrap_or_else(|| {
            if self.possible_steps().any(|(step, _)| step.from == from) {
                return self.wasted_die();
            }
            let overshoots = self.dice_left().all(|die| from.advanced(die) == Point::OFF);
            if overshoots { self.refusal_of_trip(from, Point::OFF) } else { Refusal::Blocked }
        })
    }

    /// Why no legal trip, by one die or several, leads from `from` to `to`.
    pub fn refusal_of_trip(&self, from: Point, to: Point) -> Refusal {
        let refusal = self.refusal_of_step(from, to, None);
        let (dice, played) = (self.dice(), self.steps().len() as u8);
        let distance = from.number().saturating_sub(to.number());
        let is_sum = match dice.is_double() {
            true => (2..=4 - played).any(|count| count * dice.high().pips() == distance),
            false => played == 0 && distance == dice.pips(),
        };
        match refusal {
            Refusal::NoSuchDie if is_sum && self.now().mover.on(Point::BAR) > 1 => Refusal::EnterFirst,
            Refusal::NoSuchDie if is_sum => Refusal::WayClosed,
            _ => refusal,
        }
    }

    /// Why no single legal step leads from `from` to `to`.
    fn refusal_of_step(&self, from: Point, to: Point, die: Option<Die>) -> Refusal {
        let mover = &self.now().mover;
        let fits = |candidate: Die| from.advanced(candidate) == to && die.is_none_or(|die| die == candidate);
        if let Some(hindrance) = self.hindrance(from) {
            hindrance
        } else if to >= from {
            Refusal::Backwards
        } else if self.possible_steps().any(|(step, _)| step.from == from && fits(step.die)) {
            self.wasted_die()
        } else if to == Point::OFF && !mover.pinned.is_empty() {
            Refusal::PinnedCannotBearOff
        } else if to == Point::OFF && !mover.all_home() {
            Refusal::NotAllHome
        } else if to == Point::OFF && self.dice_left().any(fits) {
            Refusal::HigherChecker
        } else if to != Point::OFF && !self.variant().open_points(self.now()).contains(to) {
            match self.variant().facts().meeting {
                Meeting::Block => Refusal::ClosedByOne,
                _ if mover.pinned.contains(to) => Refusal::ClosedByPin,
                _ => Refusal::Closed,
            }
        } else {
            Refusal::NoSuchDie
        }
    }

    /// The rule, if any, that keeps the checker on `from` from moving whatever the dice.
    fn hindrance(&self, from: Point) -> Option<Refusal> {
        let mover = &self.now().mover;
        if !mover.occupied().contains(from) {
            Some(Refusal::NoChecker)
        } else if self.dice_left().next().is_none() {
            Some(Refusal::NoDiceLeft)
        } else if self.variant().free_to_move(mover).contains(from) {
            None
        } else if mover.pinned.contains(from) {
            Some(Refusal::Pinned)
        } else if mover.on(Point::BAR) > 0 {
            Some(Refusal::EnterFirst)
        } else {
            Some(Refusal::RunnerFirst)
        }
    }

    fn wasted_die(&self) -> Refusal {
        if self.must_play_both_dice() { Refusal::BothDice } else { Refusal::LargerDie }
    }
}
