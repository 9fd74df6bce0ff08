//! Doubling, taking and dropping, and the cube's state for callers.

use serde::Serialize;

use super::{Action, ActionKind, Game};
use crate::error::{ErrorCode, Fault, NoDouble, Result};
use crate::rules::{Cube, Phase, Side};

/// The state of the doubling cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CubeState {
    /// The multiplier of the game's points. An offered double changes it only once it is taken.
    pub value: u8,
    /// The side that owns the cube. It has no owner while it is in the middle.
    pub owner: Option<Side>,
    /// Whether the side on turn has doubled, and the other has yet to answer.
    pub offered: bool,
    /// Whether the side on turn may double now.
    pub can_double: bool,
    /// Whether this is the Crawford game, in which nobody may double.
    pub crawford: bool,
}

impl Game {
    /// The side on turn offers the cube, before its roll. It stays on turn while the other answers.
    pub fn double(&mut self) -> Result<()> {
        self.act_in_turn(ActionKind::Double)
    }

    /// The side that was doubled takes, and owns the cube at twice its value.
    pub fn take(&mut self) -> Result<()> {
        self.act(Action { side: !self.side, kind: ActionKind::Take })
    }

    /// The side that was doubled refuses, and loses the game for the cube's old value.
    pub fn drop(&mut self) -> Result<()> {
        self.act(Action { side: !self.side, kind: ActionKind::Drop })
    }

    /// Returns `None` in a match without a cube.
    pub(crate) fn cube(&self) -> Option<Cube> {
        self.rules.cube.then_some(self.cube)
    }

    pub(crate) fn is_offered(&self) -> bool {
        self.last_action() == Some(ActionKind::Double)
    }

    pub(crate) fn was_just_taken(&self) -> bool {
        self.last_action() == Some(ActionKind::Take)
    }

    pub(crate) fn last_action(&self) -> Option<ActionKind> {
        self.log.since(0).next_back().map(|action| action.kind)
    }

    /// The side that is to act: the one on turn, unless it has doubled.
    pub(crate) fn decider(&self) -> Side {
        if self.is_offered() { !self.side } else { self.side }
    }

    /// Whether the side on turn may double now, and could gain by it.
    pub(crate) fn is_worth_doubling(&self) -> bool {
        self.awaits_roll()
            && !self.has_declined_to_double()
            && self.rules.is_worth_doubling(self.current().match_score, self.cube, self.side, &self.position)
    }

    pub(crate) fn awaits_roll(&self) -> bool {
        self.phase() == Phase::Roll && !self.is_opening && !self.is_offered()
    }

    /// Fails unless the side on turn may double now, or has just doubled.
    pub(crate) fn expect_cube_decision(&self) -> Result<()> {
        if self.phase() == Phase::Roll { self.check_double() } else { Err(self.wrong_phase("look at the cube")) }
    }

    pub(super) fn check_double(&self) -> Result<()> {
        let cause = self.rules.why_no_double(self.current().match_score, self.cube, self.side, &self.position);
        match cause.or(self.has_declined_to_double().then_some(NoDouble::Declined)) {
            Some(cause) => Err(ErrorCode::WrongPhase.because(Fault::CannotDouble { cause })),
            None => Ok(()),
        }
    }

    pub(super) fn cube_state(&self) -> Option<CubeState> {
        self.cube().map(|Cube { value, owner }| CubeState {
            value,
            owner,
            offered: self.is_offered(),
            can_double: self.awaits_roll() && self.check_double().is_ok(),
            crawford: self.current().match_score.is_crawford,
        })
    }
}
