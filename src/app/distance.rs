//! The app's part in a match with a distant friend. The post, which loads later, has the protocol and the secrets.
//! The two tell each other the whole match as a record, so either can be behind and nothing is lost.

use super::App;
use super::effects::Prompted;
use super::open_match::OpenMatch;
use super::reports::MatchSetup;
use crate::board::Table;
use crate::error::Result;
use crate::game::{Options, parse_save};
use crate::library::Seat;
use crate::library::read_record;

impl App {
    /// Takes the match as the two players have it. Gives false if that is another than the one in play.
    pub fn hear(&mut self, record: &str) -> Result<bool> {
        let (heard, info) = read_record(&parse_save(record)?, 0.0)?;
        if heard.options() != self.current.game().options() {
            return Ok(false);
        }
        let before = self.current.record();
        (self.current.info.players, self.current.heard) = (info.players, Some(heard));
        self.current.catch_up();
        if self.current.record() != before {
            self.save();
        }
        self.settle().map(|()| true)
    }

    /// Whether a distant friend was asked for, and has yet to be invited.
    pub fn is_inviting(&self) -> bool {
        self.current.lacks_friend()
    }
}

impl OpenMatch {
    pub fn lacks_friend(&self) -> bool {
        self.info.players.opponent == Seat::Remote && self.game().remote_dice().is_none()
    }

    pub fn invitation(&self) -> Prompted {
        let options = Options { seed: None, ..self.game().options() }.to_map();
        Prompted::Invite { rules: MatchSetup { options, players: self.info.players.clone() } }
    }

    pub fn catch_up(&mut self) {
        if let Some(heard) = &self.heard
            && self.table.follow_remote(heard) != Ok(true)
        {
            self.replace_table(Table::new(heard.clone(), self.info.players.far_side(), self.table.preferences));
        }
    }
}
