//! The two networks that play one game.

use super::chances::results_in;
use super::inputs::{all_inputs, board_inputs};
use super::kernel::LANES;
use super::network::{Network, WIDEST};
use crate::error::{Error, ErrorCode, Fault, NetFault, Result};
use crate::rules::Variant;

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
}

pub(super) fn bad(cause: NetFault) -> Error {
    ErrorCode::BadNet.because(Fault::BadNet { cause })
}

pub fn built_in_net(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::SheshBesh => include_bytes!("../../nets/shesh-besh.net"),
        Variant::Mahbousa => include_bytes!("../../nets/mahbousa.net"),
        Variant::Tawla31 => include_bytes!("../../nets/tawla-31.net"),
    }
}
