//! The table as a player meets it: where things lie, what a press means, and what is moving. It knows no browser.

mod chores;
mod damage;
mod hand;
mod hearing;
mod layout;
mod palette;
mod playing_out;
mod scene;
mod showing;
mod stage;
mod table;
mod taps;
mod timeline;
mod view;

pub use damage::Damage;
pub use hand::Pointer;
#[cfg(test)]
pub use layout::Overlay;
pub use layout::{Area, Corner, CubeSpot, Layout, Rect, Xy};
pub use palette::{Ornament, Palette};
pub use scene::{Arrow, DieFace, DieState, Piece, Ring, Scene, Target};
pub use stage::Stage;
pub use table::{Preferences, Table};
pub use taps::FirstTap;
pub use timeline::Event;
pub use view::{BoardLabels, Prompt, View};

#[cfg(test)]
mod tests;
