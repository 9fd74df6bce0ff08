//! A position that an author's attributes describe, shown still.

use super::panel::Panel;
use super::phrase::{Fixed, Phrase};
use crate::board::{Snapshot, Table};
use crate::coach::read_choice;
use crate::error::Result;
use crate::game::{Choice, Game, MatchStart, Options, Situation};
use crate::library::Name;
use crate::rules::{CubeAction, Side};

pub struct Diagram {
    /// An author's answer about the cube, which no arrow can show.
    pub cube_action: Option<CubeAction>,
}

/// The author's position, with its roll made. No opening throw is made, so every reader sees the same.
pub fn game(start: MatchStart) -> Result<Game> {
    let options = Options { first: start.options.first.or(Some(Side::White)), ..start.options };
    MatchStart { options, is_rolled: true, ..start }.game()
}

/// The author's answer to the roll or the cube decision that `game` is at.
pub fn read_answer(game: &Game, text: &str) -> Result<Choice> {
    read_choice(&game.situation().into(), text)
}

impl Diagram {
    pub fn new(answer: Option<Choice>) -> Self {
        Self { cube_action: if let Some(Choice::Cube(action)) = answer { Some(action) } else { None } }
    }

    pub fn panel(&self, game: &Game) -> Panel {
        let [headline, note] = caption(game, self.cube_action);
        Panel { headline: Some(headline), note: Some(note), ..Panel::default() }
    }
}

/// Who is to do what: the roll to play, or a cube decision's question or its `answer`.
pub fn caption(game: &Game, answer: Option<CubeAction>) -> [Phrase; 2] {
    let Situation { on_turn, dice, cube, is_offered, .. } = game.situation();
    let name = Name::Colour { side: on_turn };
    let headline = match is_offered {
        true => Phrase::Cubed { name, action: CubeAction::Double, value: 2 * cube.value },
        false => Phrase::Turn { name },
    };
    let note = match answer {
        _ if game.expect_cube_decision().is_err() => Phrase::Digits { dice, name: None },
        Some(action) => Phrase::CubeAnswer { action },
        None if is_offered => Fixed::TakeOrDrop.into(),
        None => Fixed::DoubleTask.into(),
    };
    [headline, note]
}

/// Draws a move as arrows, and lets nothing be moved.
pub fn show(table: &mut Table, answer: Option<Choice>) {
    table.shown_instead = Some(Snapshot::at(&table.game().situation(), 0));
    if let Some(Choice::Move(steps)) = answer {
        table.arrows.push(steps);
    }
}
