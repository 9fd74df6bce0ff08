//! The exports of the table's wasm, and the canvas painter.

mod board_painter;
mod exports;
mod library;
mod paint;
