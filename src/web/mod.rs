//! What JavaScript sees. It decides nothing: it reads arguments, forwards calls, and paints.
//!
//! Two wasm files are built from it. The engine's, compiled for speed, serves `engine.js` and the page's worker. The
//! table's, compiled for size, is all that the page needs in order to start.

mod convert;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "table")]
mod table;
