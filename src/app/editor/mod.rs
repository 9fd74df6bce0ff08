//! The table's part in the position editor: it shows the draft, and asks before the edits are dropped.

mod draft;

pub use draft::{Draft, Editor};

use super::effects::{Effect, Prompted};
use super::{Activity, App, Players};
use crate::board::Snapshot;
use crate::coach::read_unchecked_question;
use crate::error::Result;
use crate::game::{Game, Options, Situation};
use crate::json::Field;

/// The draft is the desk's, and the table only shows it.
pub struct Editing {
    /// What the editor opened on.
    first: Situation,
    is_edited: bool,
}

impl App {
    /// Shows the editor's draft, whether or not it can be played.
    pub fn sketch(&mut self, sketch: &Field) -> Result<()> {
        let situation =
            read_unchecked_question(&sketch.get("question"))?.situation().with_on_turn(sketch.get("side").side()?);
        let laid = Game::new(Options { variant: situation.rules.variant, ..Options::default() })?;
        let players = Players::two_people().seated_as(self.players().side);
        let first = if let Activity::Editor(editing) = &self.activity { editing.first } else { situation };
        self.turn_to(Activity::Editor(Editing { first, is_edited: situation != first }), Some((laid, players)));
        self.parts().1.table.shown_instead = Some(Snapshot::at(&situation, 0));
        self.settle()
    }

    pub(super) fn has_edits(&self) -> bool {
        matches!(self.activity, Activity::Editor(Editing { is_edited: true, .. }))
    }

    pub(super) fn ask_to_discard_edits(&mut self) -> Result<()> {
        self.outbox.open(Prompted::DiscardEdits);
        Ok(())
    }

    /// The player agrees to drop the edits: for the match that was proposed, or else to go back.
    pub fn discard_edits(&mut self) -> Result<()> {
        self.outbox.push(Effect::CloseDialogs);
        if self.proposed.is_some() { self.leave_for_proposed() } else { self.go_back() }
    }
}
