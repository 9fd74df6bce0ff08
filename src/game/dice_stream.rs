//! The dice that a seed gives. Anyone can recompute them with `sha256sum`.

use sha2::{Digest, Sha256};

use crate::error::{ErrorCode, Fault, Result};
use crate::rules::{Dice, Die};

/// Bytes from this value up are skipped, so that the rest divide evenly among the six faces.
const EVEN_BYTES: u8 = 252;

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

    pub(super) fn roll(&mut self) -> Dice {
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

/// The SHA-256 of `text` in hex, as `sha256sum` prints it.
pub fn sha256(text: &str) -> String {
    hex(&Sha256::digest(text))
}

pub fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}
