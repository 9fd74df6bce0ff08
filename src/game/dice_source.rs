//! Where a match's dice come from: its seed, the caller, or two remote players.

use super::{DiceStream, RemoteDice};
use crate::error::{ErrorCode, Fault, Result};
use crate::rules::Dice;

/// Knows which dice are due, and refuses any others.
#[derive(Clone, Debug)]
pub struct DiceSource {
    pub stream: DiceStream,
    /// Whether the caller gives the rolls. Opening throws still come from the stream.
    pub is_manual: bool,
    /// The first roll, if the options fix it. It takes nothing from the stream.
    pub first_roll: Option<Dice>,
    /// In a remote match the dice come from here, and the seed only identifies the match.
    pub remote_dice: Option<RemoteDice>,
}

impl DiceSource {
    pub fn new(seed: String, is_manual: bool, first_roll: Option<Dice>) -> Self {
        Self { stream: DiceStream::new(seed), is_manual, first_roll, remote_dice: None }
    }

    /// A copy of the stream that gives the next dice. Returns `None` while a remote player's link is missing.
    pub fn due(&self) -> Option<DiceStream> {
        self.remote_dice.as_ref().map_or(Some(&self.stream), |remote_dice| remote_dice.stream.as_ref()).cloned()
    }

    pub fn due_mut(&mut self) -> Result<&mut DiceStream> {
        let due = self.remote_dice.as_mut().map_or(Some(&mut self.stream), |remote_dice| remote_dice.stream.as_mut());
        due.ok_or_else(|| ErrorCode::BadDice.because(Fault::LinkMissing))
    }

    /// Returns `None` if the dice are manual, or a remote player's link is missing.
    pub fn next_roll(&self) -> Option<Dice> {
        self.due().filter(|_| !self.is_manual).map(|mut due| due.roll())
    }

    /// Checks that `given` is the roll that is due, and consumes it. A `preset_roll` is due instead of the stream's.
    pub fn take_roll(&mut self, given: Dice, preset_roll: Option<Dice>) -> Result<()> {
        let (next, stream) = (self.next_roll(), self.due_mut()?);
        let fault = match (preset_roll, next) {
            (Some(due), _) if due != given => Fault::NotTheSetRoll { due, given },
            (None, Some(due)) if due != given => Fault::NotTheSeedsRoll { due, given },
            (None, Some(_)) => {
                stream.roll();
                return Ok(());
            }
            _ => return Ok(()),
        };
        Err(ErrorCode::BadDice.because(fault))
    }
}
