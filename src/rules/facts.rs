//! All that differs between the three games, as one table. The rest of the crate asks these facts, and never which game
//! it is.

use super::{CHECKERS, Meeting, Variant};

/// What bearing off first is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// One point, or two if the loser has borne off none.
    Mars,
    /// As `Mars`, and by an option three if the loser also has a checker on the bar or in the winner's home.
    MarsOrTriple,
    /// A point for each checker that the loser has left.
    Count,
}

pub struct Facts {
    /// In options, saves and the names of files.
    pub name: &'static str,
    /// Each side's points and their checkers.
    pub set_up: &'static [(u8, u8)],
    pub meeting: Meeting,
    /// Whether only the most advanced checker may move until one is home.
    pub has_first_runner: bool,
    pub scoring: Scoring,
    /// The size of an ordinary win, by which differences in equity are scaled to compare between games.
    pub ordinary_win: u8,
    /// How much a player of any strength loses by a move, in ordinary wins, beside Shesh Besh.
    pub looseness: f32,
    /// The lengths to which it is usually played, the default first.
    pub match_lengths: &'static [u8],
    /// Whether other programs know it as backgammon, so that it can have their cube, and their IDs and files can hold it.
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
