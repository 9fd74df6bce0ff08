//! The exports of the wasm that only some players need: files, IDs, the position editor and remote play.

mod formats;
mod remote;
