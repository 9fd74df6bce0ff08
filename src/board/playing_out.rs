//! "Play it out": the computer plays the rest of a race for the people at the table.

use super::Table;
use super::timeline::Event;
use crate::error::Result;
use crate::notation::read_move;
use crate::rules::{Side, Turn};

impl Table {
    /// Whether the game is a race that the computer can finish alone. Manual and remote dice need the players.
    pub fn can_play_out(&self) -> bool {
        let needs_people = self.game.dice().is_manual || self.game.remote_dice().is_some();
        !(self.game.position().has_contact() || needs_people || self.game.current().outcome.is_some())
    }

    /// Every whole turn that the half-made move can still become. Empty if no move is half made.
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

    /// Completes the half-made move as the first of the `ranked` moves that it can still become. Returns false if none
    /// fits.
    pub fn complete_move<'a>(&mut self, ranked: impl Iterator<Item = &'a str>) -> Result<bool> {
        let (turn, completions) = (self.game.turn_for("move")?, self.completions());
        let mut goals = ranked.filter_map(|text| read_move(&turn.rewound(0), text).ok());
        let Some(best) = goals.find_map(|goal| completions.iter().find(|whole| whole.now() == goal.now())) else {
            return Ok(false);
        };
        self.finish_move(&best.steps()[turn.steps().len()..]).map(|()| true)
    }

    /// Emits `PlayedOut` if the computer is about to decide for a person.
    pub(super) fn note_played_out(&mut self, side: Side, is_cube: bool) {
        if self.is_playing_out() && self.opponent != Some(side) {
            let turns_played = self.game.current().turns_played;
            self.timeline.events.push(Event::PlayedOut { side, turns_played, is_cube });
        }
    }
}
