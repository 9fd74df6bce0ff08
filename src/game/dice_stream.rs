//! Fair dice: the seed fixes every throw of a match, and anyone can recompute them with `sha256sum`.

use sha2::{Digest, Sha256};

use crate::error::{ErrorCode, Fault, Result};
use crate::rules::Die;

/// The bytes below this fall evenly on the six faces.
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
        hex(&Sha256::digest(&self.seed))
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
