//! What lies on the table at one moment. While things move, this lags behind the match.

use crate::game::{Game, TurnRecord};
use crate::rules::{BySide, Checkers, Dice, Die, Side, Steps};

/// A side's dice on the table, with the steps that it has made with them.
#[derive(Clone, Copy, Debug)]
pub struct Throw {
    pub dice: Dice,
    pub steps: Steps,
}

impl Throw {
    /// Each die to be played, and whether it has been.
    pub fn faces(&self) -> impl Iterator<Item = (Die, bool)> {
        let is_used = |(index, die): (usize, Die)| match self.dice.is_double() {
            true => (die, index < self.steps.len()),
            false => (die, self.steps.iter().any(|step| step.die == die)),
        };
        self.dice.to_play().enumerate().map(is_used)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub board: BySide<Checkers>,
    pub side: Side,
    /// The roll of the side on turn.
    pub throw: Option<Throw>,
    /// The other side's last turn, which stays marked.
    pub previous: Option<Throw>,
    /// White's die and Black's, until the first roll.
    pub opening: Option<[Die; 2]>,
    pub score: BySide<u32>,
    /// Tells one turn from another.
    pub turns_played: usize,
}

impl Stage {
    pub fn of(game: &Game) -> Self {
        let record = game.current();
        let throw = game.turn().map(|turn| Throw { dice: turn.dice(), steps: *turn.steps() });
        Self {
            board: game.board(),
            side: game.side(),
            throw,
            previous: record.turns().next_back().map(Throw::from),
            opening: (record.turns_played == 0 && throw.is_none()).then(|| record.opening().next_back()).flatten(),
            score: game.score(),
            turns_played: record.turns_played,
        }
    }

    /// A recorded turn, after its roll and before its move.
    pub fn before(turn: &TurnRecord, score: BySide<u32>, turns_played: usize) -> Self {
        Self {
            board: turn.before.by_side(turn.side),
            side: turn.side,
            throw: Some(Throw { dice: turn.dice, steps: Steps::NONE }),
            previous: None,
            opening: None,
            score,
            turns_played,
        }
    }
}

impl From<TurnRecord> for Throw {
    fn from(turn: TurnRecord) -> Self {
        Self { dice: turn.dice, steps: turn.steps }
    }
}
