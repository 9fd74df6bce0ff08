//! The files and IDs that are exchanged with people and other programs, with a module for each format.
//!
//! To add a format, write its module beside `mat`, add a variant to [`Format`], and recognise it in [`detect`]. The
//! compiler then points to the `match` in `library::import` that opens it. Remove it from `unreadable` if it is listed.

mod detect;
#[cfg(any(feature = "extras", test))]
mod encoding;
mod ids;
mod mat;
mod positions;
mod unreadable;

pub use detect::{Format, as_unknown_format, detect};
#[cfg(any(feature = "extras", test))]
pub use encoding::decode;
pub use mat::{Imported, Warning, name_in_mat};
pub use positions::{SharedPosition, attributes_of, has_several_ids, read_start, resolve};

#[cfg(test)]
mod tests;
