//! Shesh Besh, Mahbousa and Tawla 31: the rules, matches with fair dice, and a trained opponent.
//!
//! ```
//! use shesh_besh::{Bot, Game, Options, Phase, Variant};
//!
//! let mut game = Game::new(Options::default())?;
//! let mut bot = Bot::new(Variant::SheshBesh)?;
//! while game.phase() == Phase::Roll {
//!     game.roll()?;
//!     let chosen = bot.choose(&game, 3)?;
//!     game.play(&chosen)?;
//! }
//! assert!(game.state().result.is_some());
//! # Ok::<(), shesh_besh::Error>(())
//! ```

// The wasm files and the trainer each use parts that the others do not. A build of them all finds what none uses.
#![cfg_attr(
    not(all(
        target_arch = "wasm32",
        feature = "decoder",
        feature = "desk",
        feature = "engine",
        feature = "post",
        feature = "table",
        feature = "thinker",
        feature = "train"
    )),
    allow(dead_code, unused_imports)
)]

mod board;
mod bot;
mod coach;
mod desk;
mod error;
mod game;
mod json;
mod notation;
#[cfg(any(feature = "post", test))]
mod post;
mod rules;
mod sitting;
#[cfg(test)]
mod testing;
#[cfg(feature = "train")]
mod train;
#[cfg(test)]
mod typescript;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod web;

pub use bot::{Analysis, Bot, CubeAnalysis};
pub use coach::Performance;
pub use error::{Error, ErrorCode};
pub use game::{CubeState, Game, GameResult, Imported, Move, Options, PastTurn, State, Warning};
pub use rules::{BySide, Dice, Die, Phase, Point, Side, Step, Variant};
#[cfg(feature = "train")]
#[doc(hidden)]
pub use train::main as train_main;
