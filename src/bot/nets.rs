//! The two networks that play one game, and their file.
//!
//! The file is `SBN1`, the variant's index, the number of the judge's layers, then as little-endian numbers: the games
//! trained on (32 bits), and the width of each of the judge's layers and of the scout's one hidden layer (16 bits each).
//! The weights follow as 16-bit floats, all the high bytes and then all the low ones, which compresses better. The first
//! eight bytes of the SHA-256 of all that close it.

use half::f16;
use sha2::{Digest, Sha256};

use super::chances::results_in;
use super::inputs::{all_inputs, board_inputs};
use super::kernel::LANES;
use super::network::{Network, WIDEST};
use crate::error::{Error, ErrorCode, Fault, NetFault, Result};
use crate::rules::Variant;

const MAGIC: &[u8; 4] = b"SBN1";
const CHECKSUM_BYTES: usize = 8;
const MOST_LAYERS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Nets {
    pub variant: Variant,
    /// Gives the chances of the side on roll.
    pub judge: Network,
    /// A tiny net whose first output ranks the plays of a roll, so that the judge sees only the likely ones.
    pub scout: Network,
    pub games_trained: u32,
}

impl Nets {
    /// Nets of zeros, where the last of `judge_widths` is the output.
    pub fn zeros(variant: Variant, judge_widths: &[usize], scout_width: usize) -> Result<Self> {
        let fits = |width: &usize| (LANES..=WIDEST).contains(width) && width.is_multiple_of(LANES);
        let has_outputs = judge_widths.last().is_some_and(|&outputs| outputs >= results_in(variant));
        if !(has_outputs && judge_widths.len() <= MOST_LAYERS && judge_widths.iter().all(fits) && fits(&scout_width)) {
            return Err(bad(NetFault::WrongShape { layers: MOST_LAYERS, step: LANES, widest: WIDEST }));
        }
        let judge = Network::zeros(all_inputs(variant), judge_widths);
        let scout = Network::zeros(board_inputs(variant), &[scout_width, LANES]);
        Ok(Self { variant, judge, scout, games_trained: 0 })
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if !bytes.starts_with(MAGIC) {
            return Err(bad(NetFault::UnknownFormat));
        }
        let whole = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum);
        let (body, _) = whole.ok_or_else(|| bad(NetFault::Damaged))?;
        Self::read(body).ok_or_else(|| bad(NetFault::WrongSize))
    }

    fn read(body: &[u8]) -> Option<Self> {
        let (&[variant, depth], rest) = body.strip_prefix(MAGIC)?.split_first_chunk()?;
        let (games_trained, rest) = rest.split_first_chunk()?;
        let (widths, weights) = rest.split_at_checked(2 * (usize::from(depth) + 1))?;
        let widths: Vec<_> = widths.as_chunks().0.iter().map(|&width| usize::from(u16::from_le_bytes(width))).collect();
        let (&scout_width, judge_widths) = widths.split_last()?;
        let mut nets = Self::zeros(*Variant::ALL.get(usize::from(variant))?, judge_widths, scout_width).ok()?;
        nets.games_trained = u32::from_le_bytes(*games_trained);
        if weights.len() != 2 * nets.weights().count() {
            return None;
        }
        let (high, low) = weights.split_at(weights.len() / 2);
        let slots = nets.judge.layers.iter_mut().chain(&mut nets.scout.layers).flat_map(|layer| layer.values_mut());
        for (slot, (&high, &low)) in slots.zip(high.iter().zip(low)) {
            *slot = f16::from_le_bytes([low, high]).to_f32();
        }
        let is_sound = nets.weights().all(f32::is_finite);
        is_sound.then_some(nets)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend([self.variant as u8, self.judge.layers.len() as u8]);
        bytes.extend(self.games_trained.to_le_bytes());
        let layers = self.judge.layers.iter().chain(self.scout.layers.first());
        bytes.extend(layers.flat_map(|layer| (layer.columns() as u16).to_le_bytes()));
        for byte in [1, 0] {
            bytes.extend(self.weights().map(|weight| f16::from_f32(weight).to_le_bytes()[byte]));
        }
        bytes.extend(checksum(&bytes));
        bytes
    }

    fn weights(&self) -> impl Iterator<Item = f32> {
        self.judge.layers.iter().chain(&self.scout.layers).flat_map(|layer| layer.values()).copied()
    }
}

fn bad(cause: NetFault) -> Error {
    ErrorCode::BadNet.because(Fault::BadNet { cause })
}

fn checksum(body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let digest = Sha256::digest(body);
    std::array::from_fn(|index| digest[index])
}
