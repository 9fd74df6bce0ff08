//! The file format of a game's nets.
//!
//! A file starts with one of `SBN1` to `SBN4`, the variant's index and the number of the main net's layers. Then, as
//! little-endian numbers, come the games trained on (32 bits), and the widths of the main net's layers and of the
//! pruning net's hidden layer (16 bits each).
//!
//! The weights follow row by row, the main net's layers first. In `SBN1` each is a 16-bit float. In `SBN2` so are the
//! biases, the output layers and the features' rows, whose rounding would do three times the harm of all the rest.
//! Every other row is a 16-bit float for its scale, and a signed byte for each weight. The floats' high bytes come
//! first, then their low bytes, and then the signed bytes, which compresses better than mixing them.
//!
//! `SBN3` is `SBN1`, and `SBN4` is `SBN2`, with rows for the timing inputs after those of the features. `SBN4` has them
//! as signed bytes. Where a file lacks them their weights are zero, and a game with no such inputs is written without.
//!
//! The file ends with the first eight bytes of the SHA-256 of everything before them.

use half::f16;
use sha2::{Digest, Sha256};

use super::inputs::{board_inputs, timing_rows};
use super::nets::{Nets, built_in_net, net_error};
use crate::error::{NetFault, Result};
use crate::rules::Variant;

const CHECKSUM_BYTES: usize = 8;

/// Names the game's shipped nets, by the games that they have learnt from. It is read when compiling, so no wasm has to
/// carry the nets for it.
pub fn shipped_net(variant: Variant) -> u32 {
    const fn games_trained(variant: Variant) -> u32 {
        let file = built_in_net(variant);
        u32::from_le_bytes([file[6], file[7], file[8], file[9]])
    }
    const GAMES: [u32; 3] =
        [games_trained(Variant::ALL[0]), games_trained(Variant::ALL[1]), games_trained(Variant::ALL[2])];
    GAMES[variant as usize]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The format of a training run's files.
    SixteenBits,
    /// The format of the shipped nets, at little more than half the size.
    EightBits,
}

/// How a file's weights are laid out.
#[derive(Clone, Copy)]
struct Layout {
    format: Format,
    has_timing_rows: bool,
}

impl Layout {
    fn all() -> impl Iterator<Item = Self> {
        let formats = [Format::SixteenBits, Format::EightBits];
        formats.into_iter().flat_map(|format| [false, true].map(|has_timing_rows| Self { format, has_timing_rows }))
    }

    fn magic(self) -> &'static [u8; 4] {
        match (self.format, self.has_timing_rows) {
            (Format::SixteenBits, false) => b"SBN1",
            (Format::EightBits, false) => b"SBN2",
            (Format::SixteenBits, true) => b"SBN3",
            (Format::EightBits, true) => b"SBN4",
        }
    }
}

impl Nets {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let layout = Layout::all().find(|layout| bytes.starts_with(layout.magic()));
        let layout = layout.ok_or_else(|| net_error(NetFault::UnknownFormat))?;
        let whole = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum);
        let (body, _) = whole.ok_or_else(|| net_error(NetFault::Damaged))?;
        Self::read(body, layout).ok_or_else(|| net_error(NetFault::WrongSize))
    }

    pub fn to_bytes(&self, format: Format) -> Vec<u8> {
        let layout = Layout { format, has_timing_rows: !timing_rows(self.variant).is_empty() };
        let mut bytes = layout.magic().to_vec();
        bytes.extend([self.variant as u8, self.main_net.layers.len() as u8]);
        bytes.extend(self.games_trained.to_le_bytes());
        let layers = self.main_net.layers.iter().chain(self.pruning_net.layers.first());
        bytes.extend(layers.flat_map(|layer| (layer.columns() as u16).to_le_bytes()));

        let (mut floats, mut steps) = (Vec::new(), Vec::new());
        for (row, is_scaled) in self.clone().rows(layout) {
            if is_scaled {
                let largest = row.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
                let scale = f16::from_f32(largest / f32::from(i8::MAX));
                floats.push(scale);
                steps.extend(row.iter().map(|weight| ((weight / scale.to_f32()).round() as i8).cast_unsigned()));
            } else {
                floats.extend(row.iter().map(|&weight| f16::from_f32(weight)));
            }
        }
        for byte in [1, 0] {
            bytes.extend(floats.iter().map(|float| float.to_le_bytes()[byte]));
        }
        bytes.extend(steps);
        bytes.extend(checksum(&bytes));
        bytes
    }

    fn read(body: &[u8], layout: Layout) -> Option<Self> {
        let (&[variant, depth], rest) = body.strip_prefix(layout.magic())?.split_first_chunk()?;
        let (games_trained, rest) = rest.split_first_chunk()?;
        let (widths, weights) = rest.split_at_checked(2 * (usize::from(depth) + 1))?;
        let widths: Vec<_> = widths.as_chunks().0.iter().map(|&width| usize::from(u16::from_le_bytes(width))).collect();
        let (&pruning_width, main_widths) = widths.split_last()?;
        let mut nets = Self::zeros(*Variant::ALL.get(usize::from(variant))?, main_widths, pruning_width).ok()?;
        nets.games_trained = u32::from_le_bytes(*games_trained);

        let float_count = nets.rows(layout).map(|(row, is_scaled)| if is_scaled { 1 } else { row.len() }).sum();
        let (high, rest) = weights.split_at_checked(float_count)?;
        let (low, mut steps) = rest.split_at_checked(float_count)?;
        let mut floats = high.iter().zip(low).map(|(&high, &low)| f16::from_le_bytes([low, high]).to_f32());
        let mut next_float = || floats.next().filter(|float| float.is_finite());
        for (row, is_scaled) in nets.rows(layout) {
            if is_scaled {
                let (scale, steps) = (next_float()?, steps.split_off(..row.len())?);
                row.iter_mut().zip(steps).for_each(|(weight, step)| *weight = scale * f32::from(step.cast_signed()));
            } else {
                row.iter_mut().try_for_each(|weight| next_float().map(|float| *weight = float))?;
            }
        }
        steps.is_empty().then_some(nets)
    }

    /// Each row of weights in the file's order, and whether it is stored as scaled bytes.
    fn rows(&mut self, layout: Layout) -> impl Iterator<Item = (&mut [f32], bool)> {
        let (board, timing) = (board_inputs(self.variant), timing_rows(self.variant));
        let mut rows = Vec::new();
        for network in [&mut self.main_net, &mut self.pruning_net] {
            let output = network.layers.len() - 1;
            for (depth, layer) in network.layers.iter_mut().enumerate() {
                let (bias, columns) = (layer.rows() - 1, layer.columns());
                for (index, row) in layer.values_mut().chunks_mut(columns).enumerate() {
                    let is_timing = depth == 0 && timing.contains(&index);
                    let is_feature = depth == 0 && index >= board && !is_timing;
                    let needs_precision = index == bias || depth == output || is_feature;
                    if layout.has_timing_rows || !is_timing {
                        rows.push((row, layout.format == Format::EightBits && !needs_precision));
                    }
                }
            }
        }
        rows.into_iter()
    }
}

fn checksum(body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let digest = Sha256::digest(body);
    std::array::from_fn(|index| digest[index])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::Bot;
    use crate::error::Fault;
    use crate::game::{Game, Options};

    const RELEASED: &[u8] = include_bytes!("../../tests/release/489e101/tiny.net");

    #[test]
    fn a_16_bit_net_file_is_written_back_byte_for_byte() {
        assert_eq!(Nets::from_bytes(RELEASED).unwrap().to_bytes(Format::SixteenBits), RELEASED);
    }

    /// Tiny nets from `scripts/train learn tawla-31 --games 100 --hidden 16 --scout 16`, and from 100 games more.
    fn fixture(version: &str) -> Vec<u8> {
        std::fs::read(format!("tests/fixtures/nets/tawla-31-{version}.net")).unwrap()
    }

    #[test]
    fn the_timing_rows_are_written_even_if_the_file_that_was_read_lacked_them() {
        assert_eq!(Nets::from_bytes(&fixture("SBN3")).unwrap().to_bytes(Format::SixteenBits), fixture("SBN3"));
        let older = Nets::from_bytes(&fixture("SBN1")).unwrap();
        let written = older.to_bytes(Format::SixteenBits);
        assert!(written.starts_with(b"SBN3") && Nets::from_bytes(&written).unwrap() == older);
    }

    #[test]
    fn a_file_of_each_version_gives_the_equity_that_it_gave_when_it_was_written() {
        let position = Some("24x10 6 5 4 3 2 | 24x13 9 2".into());
        let game = Game::new(Options { variant: Variant::Tawla31, match_to: Some(0), position, ..Options::default() });
        let game = game.unwrap();
        for (version, expected) in [("SBN1", 0.004_900), ("SBN2", 0.004_905), ("SBN3", 0.007_279), ("SBN4", 0.007_283)]
        {
            let file = fixture(version);
            let equity = Bot::from_bytes(&file).unwrap().evaluate(&game, 0).unwrap().equity;
            assert!(file.starts_with(version.as_bytes()) && (equity - expected).abs() < 3e-6, "{version}: {equity}");
        }
    }

    #[test]
    fn eight_bits_keep_each_weight_to_half_a_step_of_its_row_and_the_rest_exactly() {
        let mut exact = Nets::from_bytes(RELEASED).unwrap();
        let bytes = exact.to_bytes(Format::EightBits);
        assert!(bytes.len() < RELEASED.len() * 3 / 4);
        let mut rounded = Nets::from_bytes(&bytes).unwrap();
        let layout = Layout { format: Format::EightBits, has_timing_rows: false };
        for ((before, is_scaled), (after, _)) in exact.rows(layout).zip(rounded.rows(layout)) {
            let largest = before.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
            let allowed = if is_scaled { largest / 250.0 } else { 0.0 };
            assert!(before.iter().zip(after).all(|(before, after)| (before - *after).abs() <= allowed));
        }
    }

    #[test]
    fn weights_that_do_not_fit_the_header_are_refused_even_with_a_right_checksum() {
        for format in [Format::SixteenBits, Format::EightBits] {
            let whole = Nets::from_bytes(RELEASED).unwrap().to_bytes(format);
            let body = whole.len() - CHECKSUM_BYTES;
            for length in [4, 12, 100, body - 1, body + 1] {
                let bytes = [&whole[..length], &checksum(&whole[..length])].concat();
                assert_eq!(
                    Nets::from_bytes(&bytes).unwrap_err().fault(),
                    &Fault::BadNet { cause: NetFault::WrongSize }
                );
            }
        }
    }
}
