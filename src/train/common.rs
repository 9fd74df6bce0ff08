//! What the commands share: their result type, reading nets, and seeded randomness.

use std::path::Path;

use fastrand::Rng;

use crate::bot::nets::Nets;
use crate::rules::{Dice, Die, Variant};

pub type CommandResult<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn read_nets(path: &Path, variant: Variant) -> CommandResult<Nets> {
    let failed = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    let nets =
        Nets::from_bytes(&std::fs::read(path).map_err(|error| failed(&error))?).map_err(|error| failed(&error))?;
    if nets.variant != variant {
        return Err(failed(&format!("these nets play {}, not {}", nets.variant.name(), variant.name())).into());
    }
    Ok(nets)
}

/// An independent generator for each piece of work, so that no result depends on which thread did it.
pub fn rng_for(seed: u64, index: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(index).u64(..))
}

pub fn random_dice(rng: &mut Rng) -> Dice {
    Dice::new(Die::ALL[rng.usize(..6)], Die::ALL[rng.usize(..6)])
}
