//! Where a match's dice come from. The seed fixes every throw of a match, and anyone can recompute them with `sha256sum`.

use sha2::{Digest, Sha256};

use super::RemoteDice;
use crate::error::{ErrorCode, Fault, Result};
use crate::rules::{Dice, Die};

/// The bytes below this fall evenly on the six faces.
const EVEN_BYTES: u8 = 252;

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

#[derive(Clone, Debug)]
pub struct DiceStream {
    seed: String,
    blocks_read: u64,
    unread: std::array::IntoIter<u8, 32>,
}

impl DiceStream {
    pub fn new(seed: String) -> Self {
        Self { seed, blocks_read: 0, unread: Default::default() }
    }

    pub fn seed(&self) -> &str {
        &self.seed
    }

    pub fn commitment(&self) -> String {
        sha256(&self.seed)
    }

    fn roll(&mut self) -> Dice {
        Dice::new(self.throw(), self.throw())
    }

    pub fn throw(&mut self) -> Die {
        loop {
            if let Some(byte) = self.unread.find(|&byte| byte < EVEN_BYTES) {
                return Die::ALL[usize::from(byte % 6)];
            }
            let block: [u8; 32] = Sha256::digest(format!("{}:{}", self.seed, self.blocks_read)).into();
            self.unread = block.into_iter();
            self.blocks_read += 1;
        }
    }
}

pub fn random_seed() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|_| ErrorCode::Unsupported.because(Fault::NoRandomness))?;
    Ok(hex(&bytes))
}

/// In hex, as `sha256sum` prints it.
pub fn sha256(text: &str) -> String {
    hex(&Sha256::digest(text))
}

pub fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}
