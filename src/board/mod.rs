//! The table as a player meets it: where things lie, what a press means, and what is moving. It knows no browser.

mod damage;
mod hand;
mod layout;
mod palette;
mod scene;
mod stage;
mod table;
mod timeline;
mod view;

pub use damage::Damage;
pub use hand::Pointer;
#[cfg(test)]
pub use layout::Overlay;
pub use layout::{Area, Corner, Layout, Rect, Xy};
pub use palette::Palette;
pub use scene::{Arrow, DieFace, Piece, Ring, Scene, Target};
pub use stage::Stage;
pub use table::{Preferences, Table};
pub use timeline::Event;
pub use view::{Mirror, Prompt, View};

#[cfg(test)]
mod tests;
