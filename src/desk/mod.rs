//! What comes in from outside and goes out: files, IDs and the editor's positions.
//!
//! It has a wasm of its own, which loads only for those who use it. So it holds no match, and deals with the sitting in
//! the forms that the sitting reads anyway: records and attributes.

mod editor;
mod intake;
mod merger;
mod positions;

pub use editor::Editor;
pub use intake::{Device, import, to_mat};
pub use positions::{Problem, resolve};
#[cfg(test)]
pub use {editor::Draft, intake::Import, merger::*};

#[cfg(test)]
mod tests;
