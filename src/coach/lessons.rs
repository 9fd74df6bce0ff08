//! The lessons: each is one roll to play on the real board. Their words are in the page's strings, under their names.

use crate::error::Result;
use crate::game::{Game, Options};
use crate::notation::read_move;
use crate::rules::{Turn, Variant};

pub struct Lesson {
    pub name: &'static str,
    pub variant: Variant,
    position: &'static str,
    roll: [u8; 2],
    /// A move that does what is asked.
    pub answer: &'static str,
    goal: Goal,
}

enum Goal {
    AnyMove,
    /// Any move that hits or pins.
    Hit,
    TheAnswer,
}

const SET_UP: &str = "24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5";

pub const LESSONS: [Lesson; 12] = {
    use Goal::{AnyMove, Hit, TheAnswer};
    use Variant::{Mahbousa, SheshBesh, Tawla31};
    const fn lesson(
        name: &'static str,
        variant: Variant,
        position: &'static str,
        roll: [u8; 2],
        answer: &'static str,
        goal: Goal,
    ) -> Lesson {
        Lesson { name, variant, position, roll, answer, goal }
    }
    [
        lesson("move", SheshBesh, SET_UP, [3, 1], "8/5 6/5", AnyMove),
        lesson("sum", SheshBesh, SET_UP, [6, 5], "24/13", TheAnswer),
        lesson("closed", SheshBesh, SET_UP, [5, 3], "24/16", TheAnswer),
        lesson("double", SheshBesh, SET_UP, [6, 6], "24/18(2) 13/7(2)", AnyMove),
        lesson("hit", SheshBesh, "24x2 13x5 8x3 6x5 | 24 18 13x5 8x3 6x5", [6, 2], "13/7* 13/11", Hit),
        lesson("enter", SheshBesh, "bar 24 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5", [6, 3], "bar/16", AnyMove),
        lesson("off", SheshBesh, "6x2 5x3 4x2 2 | 6x3 5x3 4x2", [6, 4], "6/off 4/off", TheAnswer),
        lesson("mars", SheshBesh, "4 2 | 13 8x2 6x5 5x4 4x3", [4, 2], "4/off 2/off", TheAnswer),
        lesson("pin", Mahbousa, "24x11 18x2 13x2 | 24x12 17 14x2", [5, 2], "13/8* 24/22", Hit),
        lesson("mother", Mahbousa, "14x4 12x4 9x3 7x2 5x2 | 24 15x5 10x5 8x4", [6, 2], "7/1* 14/12", Hit),
        lesson("runner", Tawla31, "24x14 11 | 24x14 9", [6, 3], "11/5 24/21", TheAnswer),
        lesson("wall", Tawla31, "24x5 15x2 12x2 10x2 5 4 3 2 | 24x9 14 12 11 8 6 5", [5, 4], "12/7 10/6", TheAnswer),
    ]
};

impl Lesson {
    /// The lesson's game, with its dice rolled.
    pub fn game(&self) -> Result<Game> {
        let (position, roll) = (Some(self.position.into()), Some(self.roll.try_into()?));
        let mut game = Game::new(Options { variant: self.variant, position, roll, ..Options::default() })?;
        game.roll()?;
        Ok(game)
    }

    /// Whether the move made in `game` does what is asked. Nothing, until it is whole.
    pub fn is_solved(&self, game: &Game) -> Option<bool> {
        // Bearing off the last checker has already ended the turn.
        let Some(turn) = game.turn() else { return Some(true) };
        let is_answer =
            |turn: &Turn| read_move(&turn.rewound(0), self.answer).is_ok_and(|answer| answer.now() == turn.now());
        let before = &game.position().other;
        turn.is_whole().then(|| match self.goal {
            Goal::AnyMove => true,
            Goal::Hit => turn.now().other != *before,
            Goal::TheAnswer => is_answer(turn),
        })
    }
}
