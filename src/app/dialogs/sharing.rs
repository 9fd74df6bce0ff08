//! What can be shared or saved from the page.

use serde::Serialize;

use crate::app::diagram::caption;
use crate::app::phrase::Phrase;
use crate::app::state::App;
use crate::board::BoardLabels;
use crate::game::Game;
use crate::notation::write_move;
use crate::rules::{BySide, Side, Variant};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shareable {
    pub variant: Variant,
    /// A save that starts at the turn on show. `None` at the end of a game, and for a position that cannot be played.
    pub turn: Option<String>,
    /// The player's colour.
    pub side: Side,
    pub fits_mat: bool,
    pub started: f64,
    pub picture: PictureFacts,
}

/// What a picture of the board shows, for the words around it and for its description.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PictureFacts {
    /// Who is to do what. Empty if there is no turn to play.
    pub caption: Vec<Phrase>,
    pub on_turn: Side,
    pub labels: BoardLabels,
    pub pips: BySide<u16>,
    pub score: BySide<u32>,
    /// The moves that are drawn as arrows, the best first.
    pub arrows: Vec<String>,
}

impl Shareable {
    pub(super) fn of(app: &App) -> Self {
        let (table, turn, current) = (app.table(), app.turn_on_show(), &app.matches.current);
        let snapshot = table.settled_snapshot();
        Self {
            variant: table.game().rules().variant,
            turn: turn.as_ref().map(Game::save),
            side: app.matches.last_players().side,
            fits_mat: current.game().fits_mat(),
            started: current.info.started,
            picture: PictureFacts {
                caption: turn.map_or_else(Vec::new, |game| caption(&game, None).into()),
                on_turn: snapshot.side,
                labels: table.labels(),
                pips: BySide::from_fn(|side| snapshot.board[side].pips()),
                score: snapshot.match_score.score,
                arrows: table.arrows.iter().map(|steps| write_move(steps)).collect(),
            },
        }
    }
}
