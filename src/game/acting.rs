//! The one place where a match goes forward: an action is checked, carried out and logged.

use super::log::Entry;
use super::{Action, Deed, Game, illegal};
use crate::error::{ErrorCode, Fault, Result};
use crate::notation::write_move;
use crate::rules::{Cube, Dice, Die, Ending, Outcome, Phase, Position, Refusal, Side, Stand, Steps, Turn};

impl Game {
    /// Checks an action against the rules and the dice, carries it out, and logs it.
    pub(crate) fn act(&mut self, action @ Action { side, deed }: Action) -> Result<()> {
        self.check_moment(deed)?;
        if side != self.decider() && !matches!(deed, Deed::Resign(_) | Deed::Award(_) | Deed::Begin(_)) {
            return Err(ErrorCode::WrongPhase.because(Fault::OutOfTurn { side }));
        }
        let entry = Entry { action, on_turn: self.side, before: self.position, cube: self.cube };
        let mut outcome = None;
        match deed {
            Deed::Throw(die) => self.take_throw(die)?,
            Deed::Roll(dice) => {
                self.dice.take_roll(dice, self.preset())?;
                self.turn = Some(Turn::new(self.terms.variant, self.position, dice));
            }
            Deed::Move(steps) => outcome = self.take_move(steps)?,
            Deed::Double => self.check_double()?,
            Deed::Take => self.cube = self.cube.taken_by(side),
            Deed::Drop => {
                outcome = Some(Outcome { winner: Some(!side), points: self.cube.value, ending: Ending::Dropped })
            }
            Deed::Resign(points) => outcome = Some(self.resignation(side, points)?),
            Deed::Award(points) => outcome = Some(Outcome { winner: Some(side), points, ending: Ending::Awarded }),
            Deed::Skip => (self.side, self.position) = (!side, self.position.flipped()),
            Deed::IllegalMove(steps) => outcome = self.take_illegal_move(steps)?,
            Deed::Beaver => self.cube.value *= 2,
            Deed::SetPosition(position, cube) => self.set_position(position, cube)?,
            Deed::NextGame => {
                let last = self.current();
                let winner = last.outcome.and_then(|outcome| outcome.winner);
                let stand = self.terms.stand_after(last.stand.score, last.score_after());
                self.begin_game(stand, winner.filter(|_| self.terms.winner_starts));
            }
            Deed::Begin(stand) => {
                self.terms.check_stand(stand)?;
                self.begin_game(stand, Some(side));
            }
        }
        self.turn.take_if(|_| outcome.is_some());
        self.log.push(entry, outcome);
        if let Some(joint) = self.dice.joint.as_mut().filter(|_| deed.ends_a_draw()) {
            joint.next_draw(self.dice.stream.seed());
        }
        Ok(())
    }

    pub(super) fn is_shut_out(&self) -> bool {
        self.awaits_roll() && self.terms.variant.cannot_move(&self.position)
    }

    fn begin_game(&mut self, stand: Stand, starter: Option<Side>) {
        (self.position, self.cube, self.turn) = (self.terms.variant.set_up(), Cube::default(), None);
        self.log.turn_page(stand);
        self.give_first_turn(starter);
    }

    /// This game's first roll, if it is not to be thrown: the one that was set, or the dice of the opening throw.
    pub(super) fn set_roll(&self) -> Option<Dice> {
        let opening = || self.current().opening().next_back().map(|[white, black]| Dice::new(white, black));
        let set = self.dice.first_roll.filter(|_| self.log.games().nth(1).is_none());
        set.or(self.terms.play_opening.then(opening).flatten())
    }

    /// The next roll, if it is set.
    pub(crate) fn preset(&self) -> Option<Dice> {
        (self.current().turns_played == 0 && self.phase() == Phase::Roll).then(|| self.set_roll())?
    }

    /// Whether the dice of the opening throw are to be played next.
    pub(crate) fn is_opening_roll_due(&self) -> bool {
        self.preset().is_some() && self.current().opening().next().is_some()
    }

    /// Nothing, if it is for the caller to give, or waits for a distant player.
    pub(crate) fn next_roll(&self) -> Option<Dice> {
        self.dice.due().and(self.preset()).or_else(|| self.dice.next_roll())
    }

    /// With no `starter`, the sides are to throw for it.
    pub(super) fn give_first_turn(&mut self, starter: Option<Side>) {
        self.side = starter.unwrap_or(Side::White);
        self.is_opening = starter.is_none();
    }

    pub(super) fn check_moment(&self, deed: Deed) -> Result<()> {
        let phase = self.phase();
        let (fits, call) = match deed {
            Deed::Throw(_) => (self.is_opening, "throw for the start"),
            Deed::Roll(_) => (self.awaits_roll(), "roll"),
            Deed::Move(_) => (phase == Phase::Move, "move"),
            Deed::Double => (self.awaits_roll(), "double"),
            Deed::Take => (self.is_offered(), "take"),
            Deed::Drop => (self.is_offered(), "drop"),
            Deed::Resign(_) => (matches!(phase, Phase::Roll | Phase::Move) && !self.is_opening, "resign"),
            Deed::NextGame => (phase == Phase::GameOver, "start the next game"),
            // The rest are what a record of a match at a real table can hold.
            _ if !self.dice.is_manual => {
                return Err(ErrorCode::BadDice.because(Fault::NotManual));
            }
            Deed::Award(_) | Deed::Begin(_) => (!self.is_opening, "write the score down"),
            Deed::Skip => (self.is_shut_out(), "pass without a roll"),
            Deed::IllegalMove(_) => (phase == Phase::Move && self.terms.variant.facts().is_backgammon, "move"),
            Deed::Beaver => {
                let follows_a_take = matches!(self.last_deed(), Some(Deed::Take | Deed::Beaver));
                (follows_a_take && self.cube.value < Cube::MOST, "beaver")
            }
            Deed::SetPosition(..) => (self.awaits_roll(), "set a position"),
        };
        match deed {
            _ if fits => Ok(()),
            Deed::Take | Deed::Drop => Err(ErrorCode::WrongPhase.because(Fault::NotDoubled)),
            _ => Err(self.wrong_phase(call)),
        }
    }

    fn take_throw(&mut self, die: Die) -> Result<()> {
        let due = self.dice.due_mut()?;
        if die != due.clone().throw() {
            return Err(ErrorCode::BadDice.because(Fault::NotManual));
        }
        due.throw();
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
        Ok(self.end_turn(turn.now()))
    }

    fn take_illegal_move(&mut self, steps: Steps) -> Result<Option<Outcome>> {
        let turn = self.turn_for("move")?;
        let trips: Vec<_> = steps.iter().map(|step| (step.from, step.to)).collect();
        let (_, after) = (self.position.after_trips(turn.dice(), &trips).filter(|(made, _)| *made == steps))
            .ok_or_else(|| illegal(write_move(&steps), &turn, Refusal::OtherPosition))?;
        Ok(self.end_turn(&after))
    }

    /// Passes the turn on from `after`, which is still seen from the mover. Gives the result if that ends the game.
    fn end_turn(&mut self, after: &Position) -> Option<Outcome> {
        let mover = self.side;
        (self.side, self.position, self.turn) = (!mover, after.flipped(), None);
        let outcome = self.terms.variant.outcome(mover, &self.position, self.terms.triple)?;
        Some(Outcome { points: outcome.points * self.cube.value, ..outcome })
    }

    fn set_position(&mut self, position: Position, cube: Cube) -> Result<()> {
        self.terms.variant.check(&position)?;
        self.terms.check_cube(self.current().stand, cube)?;
        (self.position, self.cube) = (position, cube);
        Ok(())
    }
}
