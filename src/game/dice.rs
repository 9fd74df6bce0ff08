//! Where a match's dice come from. The seed fixes every throw of a match, and anyone can recompute them with `sha256sum`.

use sha2::{Digest, Sha256};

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
    is_untouched: bool,
}

impl DiceSource {
    pub fn new(seed: String, is_manual: bool, first_roll: Option<Dice>) -> Self {
        Self { stream: DiceStream::new(seed), is_manual, first_roll, is_untouched: true }
    }

    /// The roll that was set, until its moment has passed.
    pub fn preset(&self) -> Option<Dice> {
        self.first_roll.filter(|_| self.is_untouched)
    }

    pub fn next_die(&self) -> Die {
        self.stream.clone().throw()
    }

    /// Nothing, if it is for the caller to give.
    pub fn next_roll(&self) -> Option<Dice> {
        self.preset().or_else(|| (!self.is_manual).then(|| self.stream.clone().roll()))
    }

    pub fn take_roll(&mut self, given: Dice) -> Result<()> {
        match (self.preset(), self.next_roll()) {
            (Some(due), _) if due != given => {
                return Err(ErrorCode::BadDice.because(Fault::NotTheSetRoll { due, given }));
            }
            (_, Some(due)) if due != given => {
                return Err(ErrorCode::BadDice.because(Fault::NotTheSeedsRoll { due, given }));
            }
            (None, Some(_)) => _ = self.stream.roll(),
            _ => {}
        }
        self.pass_preset();
        Ok(())
    }

    pub fn restore_preset(&mut self) {
        self.is_untouched = true;
    }

    pub fn pass_preset(&mut self) {
        self.is_untouched = false;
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
        hex(&Sha256::digest(&self.seed))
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

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
