//! Where a match's dice come from. The seed fixes every throw of a match, and anyone can recompute them with `sha256sum`.

use super::{DiceStream, RemoteDice};
use crate::error::{ErrorCode, Fault, Result};
use crate::rules::Dice;

/// Says which dice are due, and refuses others.
#[derive(Clone, Debug)]
pub struct DiceSource {
    pub stream: DiceStream,
    /// Whether any roll will do, since they are thrown outside. Opening throws still come from the stream.
    pub is_manual: bool,
    /// A first roll that was set, and takes nothing from the stream.
    pub first_roll: Option<Dice>,
    /// Between distant players the dice are theirs, and the seed is only the match's name.
    pub remote_dice: Option<RemoteDice>,
}

impl DiceSource {
    pub fn new(seed: String, is_manual: bool, first_roll: Option<Dice>) -> Self {
        Self { stream: DiceStream::new(seed), is_manual, first_roll, remote_dice: None }
    }

    /// Nothing, while a distant player's link is missing.
    pub fn due(&self) -> Option<DiceStream> {
        self.remote_dice.as_ref().map_or(Some(&self.stream), |remote_dice| remote_dice.stream.as_ref()).cloned()
    }

    pub fn due_mut(&mut self) -> Result<&mut DiceStream> {
        let due = self.remote_dice.as_mut().map_or(Some(&mut self.stream), |remote_dice| remote_dice.stream.as_mut());
        due.ok_or_else(|| ErrorCode::BadDice.because(Fault::LinkMissing))
    }

    /// Nothing, if it is for the caller to give.
    pub fn next_roll(&self) -> Option<Dice> {
        self.due().filter(|_| !self.is_manual).map(|mut due| due.roll())
    }

    /// `preset_roll` is the roll that is due in place of the stream's, if one is.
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
