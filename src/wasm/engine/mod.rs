//! The exports of the engine's wasm.

mod bot;
mod game;
