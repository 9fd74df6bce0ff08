//! "Play it out": the computer plays the rest of a race for the people at the table.

use super::Table;
use super::timeline::Event;
use crate::error::Result;
use crate::notation::read_move;
use crate::rules::{Side, Turn};

impl Table {
    /// Whether the game has become a race that needs nobody, as real dice would.
    pub fn can_play_out(&self) -> bool {
        let needs_people = self.game.dice().is_manual || self.game.remote_dice().is_some();
        !(self.game.position().has_contact() || needs_people || self.game.current().outcome.is_some())
    }

    /// The turn as it could end, with the steps that have been made. Empty, unless a move is half made.
    pub fn completions(&self) -> Vec<Turn> {
        let (mut open, mut whole) = (Vec::new(), Vec::new());
        open.extend(self.game.turn().copied().filter(|turn| !turn.steps().is_empty() && !turn.is_whole()));
        while let Some(turn) = open.pop() {
            if turn.is_whole() {
                whole.push(turn);
            }
            open.extend(turn.continuations().map(|(_, next)| next));
        }
        whole
    }

    /// Completes a half-made move as the first of these whole moves that it can still become, and ends the turn.
    /// Gives whether there was one.
    pub fn complete_move<'a>(&mut self, ranked: impl Iterator<Item = &'a str>) -> Result<bool> {
        let (turn, completions) = (self.game.turn_for("move")?, self.completions());
        let mut goals = ranked.filter_map(|text| read_move(&turn.rewound(0), text).ok());
        let Some(best) = goals.find_map(|goal| completions.iter().find(|whole| whole.now() == goal.now())) else {
            return Ok(false);
        };
        self.finish_move(&best.steps()[turn.steps().len()..]).map(|()| true)
    }

    /// Tells of a decision that the computer is about to make for `side`, if that is a person's.
    pub(super) fn note_played_out(&mut self, side: Side, is_cube: bool) {
        if self.is_playing_out() && self.opponent != Some(side) {
            let turns_played = self.game.current().turns_played;
            self.timeline.events.push(Event::PlayedOut { side, turns_played, is_cube });
        }
    }
}
