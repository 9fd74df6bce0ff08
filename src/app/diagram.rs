//! A position that an author's attributes describe, shown still.

use super::panel::Panel;
use super::phrase::Phrase;
use crate::board::{Snapshot, Table};
use crate::coach::parse_cube_action;
use crate::error::{BadAttribute, Result};
use crate::game::{Game, MatchStart, Options};
use crate::library::Players;
use crate::notation::read_move;
use crate::rules::{CubeAction, Side};

/// The author's position, with their answer checked. No opening throw is made, so every reader sees the same.
pub fn game(start: MatchStart, answer: Option<&str>) -> std::result::Result<Game, BadAttribute> {
    let options = Options { first: start.options.first.or(Some(Side::White)), ..start.options };
    let game = MatchStart { options, is_rolled: true, ..start }.game().map_err(BadAttribute::named("position"))?;
    let check = |text| match game.turn() {
        Some(turn) => read_move(turn, text).map(drop),
        None => parse_cube_action(text, game.is_offered()).map(drop),
    };
    answer.map_or(Ok(()), check).map_err(BadAttribute::named("answer"))?;
    Ok(game)
}

/// Draws the answer as arrows, and lets nothing be moved.
pub fn show(table: &mut Table, answer: Option<&str>) -> Result<()> {
    answer.map_or(Ok(()), |answer| table.show_move(answer))?;
    table.shown_instead = Some(Snapshot::at(&table.game().situation(), 0));
    Ok(())
}

/// The caption: who is to do what.
pub fn panel(table: &Table, players: &Players) -> Panel {
    let view = table.view();
    let headline = match table.game().cube().filter(|_| view.is_offered) {
        Some(cube) => {
            Phrase::Cubed { name: players.name(!view.side), action: CubeAction::Double, value: 2 * cube.value }
        }
        None => Phrase::Turn { name: players.name(view.side) },
    };
    Panel { headline: Some(headline), note: Some(Phrase::Digits { dice: view.call, name: None }), ..Panel::default() }
}
