//! What JavaScript sees. It decides nothing: it reads arguments, forwards calls, and paints.
//!
//! Six wasm files are built from it. The table's, compiled for size, is all that the page needs in order to start. The
//! thinker's has only the search and the coach, for the page's worker. The desk's reads and writes files and IDs for the
//! page, the decoder's turns a file's bytes into text, and the post's plays with a distant friend. The engine's serves
//! `engine.js`.

mod convert;
#[cfg(feature = "decoder")]
mod decoder;
#[cfg(feature = "desk")]
mod desk;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "post")]
mod post;
#[cfg(feature = "table")]
mod table;
#[cfg(feature = "thinker")]
mod thinker;

/// Smaller than the standard allocator. The page's five files allocate little, while a program may ask anything of the
/// engine's.
#[cfg(not(feature = "engine"))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
