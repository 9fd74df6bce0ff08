//! The table as a player meets it: where things lie, what a press means, and what is moving. It knows no browser.

mod hand;
mod layout;
mod scene;
mod stage;
mod table;
mod timeline;
mod view;

pub use layout::{Area, Corner, Layout, Rect, Xy};
pub use scene::{Arrow, DieFace, Piece, Ring, Scene, Target};
pub use stage::Stage;
pub use table::{Preferences, Table};

#[cfg(test)]
mod tests;
