//! The interactive board: its layout, what a press means, and its animations. It uses no browser API, so it is tested
//! natively.
//!
//! `Table` holds a match and takes the player's input. It queues animations on a `Timeline`, and describes each frame
//! as a `Scene` for the painter.

mod animations;
mod auto_actions;
mod dirty_region;
mod durations;
mod input_state;
mod layout;
mod palette;
mod playing_out;
mod pointer;
mod preferences;
mod remote_actions;
mod routes;
mod scene;
mod snapshot;
mod table;
mod taps;
mod timeline;
mod view;

pub use dirty_region::DirtyRegion;
#[cfg(test)]
pub use layout::Overlay;
pub use layout::{Area, Corner, CubeSpot, Layout, Rect, Xy};
pub use palette::{Ornament, Palette};
pub use pointer::Pointer;
pub use preferences::{FirstTap, Preferences};
pub use scene::{Arrow, DieFace, DieState, Piece, Ring, Scene, Target};
pub use snapshot::Snapshot;
pub use table::Table;
pub use timeline::Event;
pub use view::{BoardLabels, Prompt, TableView};

#[cfg(test)]
mod tests;
