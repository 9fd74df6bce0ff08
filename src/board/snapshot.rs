//! The checkers, dice and cube to draw at one moment. During an animation the snapshot lags behind the match.

use super::CubeSpot;
use crate::game::{Game, Situation, TurnRecord};
use crate::rules::{BySide, Checkers, Cube, Dice, Die, MatchScore, Side, Steps};

/// A side's roll, with the steps that it has played so far.
#[derive(Clone, Copy, Debug)]
pub struct ShownRoll {
    pub dice: Dice,
    pub steps: Steps,
}

impl ShownRoll {
    /// Each die of the roll (four for a double), and whether it has been played.
    pub fn faces(&self) -> impl Iterator<Item = (Die, bool)> {
        let is_used = |(index, die): (usize, Die)| match self.dice.is_double() {
            true => (die, index < self.steps.len()),
            false => (die, self.steps.iter().any(|step| step.die == die)),
        };
        self.dice.to_play().enumerate().map(is_used)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Snapshot {
    pub board: BySide<Checkers>,
    pub side: Side,
    /// The roll of the side on turn.
    pub roll: Option<ShownRoll>,
    /// The other side's last turn, which stays marked on the board.
    pub previous: Option<ShownRoll>,
    /// The opening throw, White's die first. It is shown until the first roll.
    pub opening: Option<[Die; 2]>,
    pub match_score: MatchScore,
    /// `None` in a match without a cube, and in the Crawford game.
    pub cube: Option<Cube>,
    pub is_offered: bool,
    /// The number of finished turns in this game, which shows whether the snapshot has caught up with the match.
    pub turns_played: usize,
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        let record = game.current();
        let roll = game.turn().map(|turn| ShownRoll { dice: turn.dice(), steps: *turn.steps() });
        let is_opening = record.turns_played == 0 && roll.is_none() && record.outcome.is_none();
        Self {
            board: game.board(),
            roll,
            previous: record.turns().next_back().map(ShownRoll::from),
            opening: is_opening.then(|| record.opening().next_back()).flatten(),
            match_score: MatchScore { score: game.score(), ..record.match_score },
            ..Self::at(&game.situation(), record.turns_played)
        }
    }

    /// The snapshot of a situation before its decision is made.
    pub fn at(
        &Situation { rules, match_score, cube, is_offered, on_turn, position, dice }: &Situation,
        turns_played: usize,
    ) -> Self {
        Self {
            board: position.by_side(on_turn),
            side: on_turn,
            roll: dice.map(|dice| ShownRoll { dice, steps: Steps::NONE }),
            previous: None,
            opening: None,
            match_score,
            cube: (rules.cube && !match_score.is_crawford).then_some(cube),
            is_offered,
            turns_played,
        }
    }

    pub fn decider(&self) -> Side {
        if self.is_offered { !self.side } else { self.side }
    }

    /// Where the cube lies, and the number that it shows. An unturned cube shows 64, as a real one does.
    pub fn cube_face(&self) -> Option<(CubeSpot, u8)> {
        self.cube.map(|Cube { value, owner }| match owner {
            _ if self.is_offered => (CubeSpot::Before(!self.side), 2 * value),
            Some(owner) => (CubeSpot::Beside(owner), value),
            None => (CubeSpot::Middle, if value == 1 { Cube::MOST } else { value }),
        })
    }
}

impl From<TurnRecord> for ShownRoll {
    fn from(turn: TurnRecord) -> Self {
        Self { dice: turn.dice, steps: turn.steps }
    }
}
