//! The one place where a match changes: by an action, or by taking back a roll of real dice.

use super::{Action, Deed, Game, illegal};
use crate::error::{ErrorCode, Fault, Result};
use crate::notation::write_move;
use crate::rules::{Die, Outcome, Phase, Refusal, Side, Steps, Turn};

impl Game {
    /// Checks an action against the rules and the dice, carries it out, and logs it.
    pub(crate) fn act(&mut self, action: Action) -> Result<()> {
        self.check_moment(action.deed)?;
        if action.side != self.side && action.deed != Deed::Resign {
            return Err(ErrorCode::WrongPhase.because(Fault::OutOfTurn { side: action.side }));
        }
        let (variant, on_turn, before) = (self.terms.variant, self.side, self.position);
        let mut outcome = None;
        match action.deed {
            Deed::Throw(die) => self.take_throw(die)?,
            Deed::Roll(dice) => {
                self.dice.take_roll(dice)?;
                self.turn = Some(Turn::new(variant, before, dice));
            }
            Deed::Move(steps) => outcome = self.take_move(steps)?,
            Deed::Resign => {
                outcome = Some(self.resignation(action.side));
                self.turn = None;
            }
            Deed::NextGame => {
                let winner = self.log.current().outcome.and_then(|outcome| outcome.winner);
                self.position = variant.set_up();
                self.dice.pass_preset();
                self.give_first_turn(winner.filter(|_| self.terms.winner_starts));
            }
        }
        self.log.push(action, on_turn, before, outcome);
        Ok(())
    }

    /// The result if `loser` gave up now. Steps that are not confirmed do not count.
    pub(crate) fn resignation(&self, loser: Side) -> Outcome {
        self.terms.variant.resignation(loser, &self.position.by_side(self.side)[loser])
    }

    /// With manual dice, takes back the roll just given, and any steps made.
    pub fn unroll(&mut self) -> Result<()> {
        if !self.dice.is_manual {
            return Err(ErrorCode::BadDice.because(Fault::NotManual));
        }
        self.expect(Phase::Move, "take the roll back")?;
        self.take_back_roll();
        Ok(())
    }

    /// Whether the last roll of this game was given by the caller, and the game goes on.
    pub(crate) fn has_given_roll(&self) -> bool {
        let rolls = self.current().turns_played + usize::from(self.turn.is_some());
        let is_preset = self.dice.first_roll.is_some() && self.log.len() <= 2;
        self.dice.is_manual && self.current().outcome.is_none() && rolls > 0 && !is_preset
    }

    /// Goes back to before the last roll, past its move if that has been made. The dice must be manual, and the game on.
    pub(crate) fn take_back_roll(&mut self) {
        let actions = if self.turn.take().is_some() { 1 } else { 2 };
        if let Some((action, before)) = (0..actions).filter_map(|_| self.log.erase()).last() {
            (self.side, self.position) = (action.side, before);
        }
        if !self.has_begun() {
            self.dice.restore_preset();
        }
    }

    /// With no `starter`, the sides are to throw for it.
    pub(super) fn give_first_turn(&mut self, starter: Option<Side>) {
        self.side = starter.unwrap_or(Side::White);
        self.is_opening = starter.is_none();
    }

    fn check_moment(&self, deed: Deed) -> Result<()> {
        let phase = self.phase();
        let (fits, call) = match deed {
            Deed::Throw(_) => (self.is_opening, "throw for the start"),
            Deed::Roll(_) => (phase == Phase::Roll && !self.is_opening, "roll"),
            Deed::Move(_) => (phase == Phase::Move, "move"),
            Deed::Resign => (matches!(phase, Phase::Roll | Phase::Move) && !self.is_opening, "resign"),
            Deed::NextGame => (phase == Phase::GameOver, "start the next game"),
        };
        if fits { Ok(()) } else { Err(self.wrong_phase(call)) }
    }

    fn take_throw(&mut self, die: Die) -> Result<()> {
        if die != self.dice.next_die() {
            return Err(ErrorCode::BadDice.because(Fault::NotManual));
        }
        self.dice.stream.throw();
        let last = self.log.since(0).next_back();
        match last {
            Some(Action { side: Side::White, deed: Deed::Throw(white) }) => {
                self.give_first_turn((white != die).then_some(if white > die { Side::White } else { Side::Black }));
            }
            _ => self.side = Side::Black,
        }
        Ok(())
    }

    fn take_move(&mut self, steps: Steps) -> Result<Option<Outcome>> {
        let in_hand = self.turn_for("move")?;
        let turn = match *in_hand.steps() == steps {
            true => in_hand,
            false => self.turn_after(steps.iter().map(|step| (step.from, step.to, Some(step.die))))?,
        };
        if !turn.is_whole() {
            return Err(illegal(write_move(&steps), &turn, Refusal::NotWhole));
        }
        // The steps also say what they hit, and the log must not hold a false word.
        if *turn.steps() != steps {
            return Err(illegal(write_move(&steps), &turn, Refusal::OtherPosition));
        }
        let mover = self.side;
        self.side = !mover;
        self.position = turn.now().flipped();
        self.turn = None;
        Ok(self.terms.variant.outcome(mover, &self.position, self.terms.triple))
    }
}
