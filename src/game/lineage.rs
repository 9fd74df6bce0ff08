//! Tells whether one save goes on from another, without playing either again.

use super::{Options, read_options};
use crate::error::{MAX_SAVE_BYTES, Result};
use crate::json::Field;
use crate::notation::normalise;

pub struct Lineage {
    options: Options,
    /// Without a half-made move.
    actions: Vec<String>,
}

impl Lineage {
    pub fn of(save: &Field) -> Result<Self> {
        let actions = save.get("actions").items(MAX_SAVE_BYTES as u32)?;
        let mut actions = actions.iter().map(|action| Ok(normalise(&action.text()?))).collect::<Result<Vec<_>>>()?;
        actions.pop_if(|last| last.starts_with("steps"));
        Ok(Self { options: read_options(&save.get("options"))?, actions })
    }

    /// Whether it holds all that `earlier` does.
    pub fn covers(&self, earlier: &Self) -> bool {
        self.options == earlier.options && self.actions.starts_with(&earlier.actions)
    }

    pub fn turns(&self) -> usize {
        self.actions.iter().filter(|action| action.starts_with("move") || action.starts_with("illegal")).count()
    }

    pub fn is_from_set_up(&self) -> bool {
        self.options.position.is_none()
    }
}
