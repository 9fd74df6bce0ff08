//! Splits a `.mat` file, in any program's dialect, into games and their cells. It checks no rule.

mod cell;
mod game;
mod illegal_play;
mod line;

pub use cell::{Cell, Content, write_set_position};
pub use game::WrittenGame;
pub use illegal_play::position_after;
use line::Line;

use crate::rules::BySide;

/// The set-up of Nackgammon, as a `Set Pos` comment gives it.
const NACKGAMMON: &str = "-bb---D-C---dD---c-d---BB-/0";

#[derive(Debug, Default)]
pub struct Transcript {
    pub length: Option<u32>,
    pub tags: Tags,
    pub games: Vec<WrittenGame>,
    /// The line at which another match begins, if one does.
    pub second_match_line: Option<usize>,
}

/// The rules that are given in comments such as `; [Jacoby "On"]`.
#[derive(Debug, Default)]
pub struct Tags {
    /// Whether the cube stays at 1.
    pub is_cubeless: bool,
    is_without_crawford: bool,
    /// The line that turns the Jacoby rule on.
    jacoby: Option<usize>,
    is_nackgammon: bool,
    /// The name of a game that is not played here, such as Hypergammon.
    pub other_variation: Option<String>,
}

/// Whether `text` looks like a `.mat` file, which it does if a line starts a game.
pub fn is_mat(text: &str) -> bool {
    Line::all(text).any(|line| line.game_number().is_some())
}

impl Transcript {
    pub fn read(text: &str) -> Self {
        let mut transcript = Self::default();
        for line in Line::all(text) {
            if line.is_comment() {
                transcript.read_comment(&line);
            } else if transcript.games.last_mut().is_some_and(|game| game.read_heading(&line)) {
                // A name can look like any other line, so a heading is tried first.
            } else if let Some(length) = line.match_length() {
                if !transcript.games.is_empty() {
                    transcript.second_match_line = Some(line.number);
                    break;
                }
                transcript.length = Some(length);
            } else if let Some(number) = line.game_number() {
                transcript.games.push(WrittenGame::new(number, &line));
            } else if let Some(game) = transcript.games.last_mut() {
                game.read_row(&line);
            }
        }
        let set_up = transcript.tags.is_nackgammon.then_some(NACKGAMMON);
        let names = transcript.names();
        for game in &mut transcript.games {
            game.finish(set_up);
            game.follow_columns(&names);
        }
        transcript
    }

    /// The players of the first heading.
    pub fn names(&self) -> BySide<String> {
        let heading = self.games.iter().find_map(|game| game.heading.as_ref());
        BySide::from_fn(|side| heading.map(|heading| heading[side].0.clone()).unwrap_or_default())
    }

    /// The line that turns the Jacoby rule on, unless the match has a length, where the rule has no effect.
    pub fn jacoby(&self) -> Option<usize> {
        self.tags.jacoby.filter(|_| self.length.unwrap_or(0) == 0)
    }

    /// Whether `game` can be the Crawford game. Some matches are played without that rule, and not all of them say so.
    pub fn may_be_crawford(&self, game: &WrittenGame) -> bool {
        !self.tags.is_without_crawford && !game.uses_the_cube()
    }

    fn read_comment(&mut self, line: &Line) {
        if let Some(game) = self.games.last_mut() {
            // A rule's tag after the first game belongs to a following match, so only the game's own comments are read.
            return game.read_comment(line);
        }
        let tags = &mut self.tags;
        match line.tag() {
            Some(("cubelimit", limit)) => tags.is_cubeless = limit == "1",
            Some(("crawford", switch)) => tags.is_without_crawford = switch == "off",
            Some(("jacoby", switch)) => tags.jacoby = (switch == "on").then_some(line.number),
            Some(("variation", "nackgammon")) => tags.is_nackgammon = true,
            Some(("variation", name)) if name.contains("gammon") && !name.contains("backgammon") => {
                tags.other_variation = Some(name.into());
            }
            _ => {}
        }
    }
}
