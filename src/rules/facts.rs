//! Everything that differs between the three games, as one table. The rest of the crate reads these facts, and never
//! asks which game is being played.

use super::{CHECKERS, Meeting, Variant};

/// How a win is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// One point, or two if the loser has borne off none.
    Mars,
    /// Like `Mars`, but with the `triple` option a mars is three points if the loser has a checker on the bar or in the
    /// winner's home.
    MarsOrTriple,
    /// A point for each checker that the loser has left.
    Count,
}

pub struct Facts {
    /// The game's name in options, saves and file names.
    pub name: &'static str,
    /// Each side's starting stacks, as a point and a count.
    pub set_up: &'static [(u8, u8)],
    pub meeting: Meeting,
    /// Whether only the most advanced checker may move until one is home.
    pub has_first_runner: bool,
    pub scoring: Scoring,
    /// The points of an ordinary win. Equities are divided by this to compare them between games.
    pub ordinary_win: u8,
    /// How much equity a player of a given strength loses a move, in ordinary wins, relative to Shesh Besh.
    pub looseness: f32,
    /// The usual match lengths, the default first.
    pub match_lengths: &'static [u8],
    /// Whether other programs know the game as backgammon. Only then does it have the cube, IDs and `.mat` files.
    pub is_backgammon: bool,
}

impl Variant {
    #[inline]
    pub(crate) const fn facts(self) -> Facts {
        match self {
            Self::SheshBesh => Facts {
                name: "shesh-besh",
                set_up: &[(24, 2), (13, 5), (8, 3), (6, 5)],
                meeting: Meeting::Hit,
                has_first_runner: false,
                scoring: Scoring::MarsOrTriple,
                ordinary_win: 1,
                looseness: 1.0,
                match_lengths: &[1, 3, 5, 7],
                is_backgammon: true,
            },
            Self::Mahbousa => Facts {
                name: "mahbousa",
                set_up: &[(24, CHECKERS)],
                meeting: Meeting::Pin,
                has_first_runner: false,
                scoring: Scoring::Mars,
                ordinary_win: 1,
                looseness: 1.3,
                match_lengths: &[1, 3, 5, 7],
                is_backgammon: false,
            },
            Self::Tawla31 => Facts {
                name: "tawla-31",
                set_up: &[(24, CHECKERS)],
                meeting: Meeting::Block,
                has_first_runner: true,
                scoring: Scoring::Count,
                ordinary_win: 5,
                looseness: 3.0,
                match_lengths: &[31, 1],
                is_backgammon: false,
            },
        }
    }
}
