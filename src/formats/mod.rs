//! The files and IDs that are exchanged with people and other programs.

mod positions;

pub use positions::{SharedPosition, attributes_of, has_several_ids, read_start, resolve};
