//! A picture of the board: its scene, and what the words around it and its description need.

use serde::Serialize;

use crate::app::diagram;
use crate::app::phrase::Phrase;
use crate::app::screen::Screen;
use crate::app::state::App;
use crate::board::{BoardLabels, Layout, Preferences, Scene, Table};
use crate::notation::write_move;
use crate::rules::{BySide, Side};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PictureFacts {
    /// Who is to do what. Empty if there is no turn to play.
    pub caption: Vec<Phrase>,
    pub decider: Side,
    pub labels: BoardLabels,
    pub pips: BySide<u16>,
    pub score: BySide<u32>,
    /// The steps that have been made on the board in this turn. Empty if there are none.
    pub made: String,
    /// The moves that are drawn as arrows, the best first.
    pub arrows: Vec<String>,
}

impl App {
    /// Without `shows_move`, the picture is the turn as a question: before any step, and with no arrows.
    pub fn picture_scene(&self, shows_move: bool, layout: &Layout) -> Scene {
        self.turn_as_question(shows_move).as_ref().unwrap_or(self.table()).still_scene(layout)
    }

    pub fn picture_facts(&self, shows_move: bool) -> PictureFacts {
        let question = self.turn_as_question(shows_move);
        let table = question.as_ref().unwrap_or(self.table());
        let snapshot = table.settled_snapshot();
        let answer = if let Screen::Diagram(diagram) = &self.screen { diagram.cube_action } else { None };
        PictureFacts {
            caption: self.turn_on_show().map_or_else(Vec::new, |game| diagram::caption(&game, answer).into()),
            decider: snapshot.decider(),
            labels: table.labels(),
            pips: BySide::from_fn(|side| snapshot.board[side].pips()),
            score: snapshot.match_score.score,
            made: snapshot.roll.map(|roll| write_move(&roll.steps)).unwrap_or_default(),
            arrows: table.arrows.iter().map(|steps| write_move(steps)).collect(),
        }
    }

    fn turn_as_question(&self, shows_move: bool) -> Option<Table> {
        self.turn_on_show().filter(|_| !shows_move).map(|game| Table::new(game, None, Preferences::default()))
    }
}
