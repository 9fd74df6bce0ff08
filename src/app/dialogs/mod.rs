//! What the dialogs show. Each is worked out when the page asks for it, and changes nothing.

mod game_over;
mod picture;
mod score_sheet;

pub use game_over::GameOver;
#[cfg(test)]
pub use picture::PictureFacts;
pub use score_sheet::ScoreSheet;
use serde::Serialize;

pub use super::lesson::Course;
use super::new_match::FormView;
use super::play::{Resignation, forfeit};
use super::review::ReviewSummary;
use super::screen::Screen;
use super::state::App;
use crate::bot::{Habit, Level};
use crate::coach::Day;
use crate::library::{Attempt, Players, Results, RunningScore, Seat, write_export};
use crate::rules::{Side, Variant};

/// What the menu can offer now.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Menu {
    /// Whether there is a match to show the score sheet and the dice of. A lesson or practice is none.
    pub is_match: bool,
    pub can_review: bool,
    /// Whether a position was given, and play has gone on from it.
    pub has_left_position: bool,
    /// One for each person who may resign.
    pub resignations: Vec<Resignation>,
    /// Whether the player may give up the whole match, which is more than the game.
    pub can_forfeit: bool,
    /// Whether a move is half made, which a resignation would drop.
    pub has_steps: bool,
}

/// What can be shared or saved from the page.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shareable {
    pub variant: Variant,
    /// A save that starts at the turn on show. `None` if nothing can be played from it.
    pub turn_save: Option<String>,
    /// The player's colour.
    pub side: Side,
    pub fits_mat: bool,
    pub started: f64,
}

/// The café's dialog: the regulars, the problems and the rivals, for one game today.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cafe {
    pub results: Results,
    /// From the lowest level.
    pub regulars: Vec<Regular>,
    /// The pairs of people who have played, the latest first.
    pub rivals: Vec<RunningScore>,
    /// The tries at today's problem.
    pub attempt: Attempt,
    pub streak: u32,
    pub mistakes_due: usize,
    /// The mistakes that are not yet solved, due or not.
    pub mistakes_open: usize,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Regular {
    pub habit: Option<Habit>,
    pub running_score: Option<RunningScore>,
}

impl App {
    pub fn menu(&self) -> Menu {
        let current = &self.matches.current;
        let shown = self.table().game();
        let is_match = if let Screen::Welcome = self.screen { current.target.is_stored() } else { self.shows_match() };
        let can_act = matches!(self.screen, Screen::Play(_)) && !self.table().is_read_only;
        Menu {
            is_match,
            can_review: is_match && current.can_review(),
            has_left_position: self.matches.has_left_position(),
            resignations: if can_act { Resignation::all(shown, self.players()) } else { Vec::new() },
            can_forfeit: can_act && forfeit(shown, self.players()).is_some(),
            has_steps: shown.turn().is_some_and(|turn| !turn.steps().is_empty()),
        }
    }

    pub fn form(&self) -> Option<FormView> {
        self.form.as_ref().map(|form| form.view(&self.journal))
    }

    pub fn game_over(&self) -> Option<GameOver> {
        GameOver::of(self)
    }

    pub fn score_sheet(&self) -> ScoreSheet {
        ScoreSheet::of(self.matches.current.game())
    }

    /// What the analysis found in one game, counted from 0, or with `None` in the whole match.
    pub fn review_summary(&self, game: Option<usize>) -> ReviewSummary {
        ReviewSummary::of(&self.matches.current.analysis, game, &self.matches.current.info.players)
    }

    pub fn course(&self, variant: Variant) -> Course {
        Course::of(variant, &self.journal)
    }

    pub fn cafe(&self, variant: Variant) -> Cafe {
        let (journal, today) = (&self.journal, (self.clock.today)());
        let regular = |level: Level| Regular {
            habit: level.habit(variant),
            running_score: journal.running_score(&Players { opponent: Seat::Computer(level), ..Players::default() }),
        };
        Cafe {
            results: journal.results.in_game(variant),
            regulars: Level::all().map(regular).collect(),
            rivals: journal.pairs.running_scores(),
            attempt: journal.days.attempt(variant, today),
            streak: journal.days.streak(today),
            mistakes_due: journal.mistakes.count_due(variant, today),
            mistakes_open: journal.mistakes.count_due(variant, Day::MAX),
        }
    }

    /// The results of each game that has any, the game that was played last first.
    pub fn results(&self) -> Vec<Results> {
        self.journal.results.by_game()
    }

    pub fn shareable(&self) -> Shareable {
        Shareable {
            variant: self.table().game().rules().variant,
            turn_save: self.turn_on_show().map(|game| game.save()),
            side: self.matches.last_players().side,
            fits_mat: self.matches.current.game().fits_mat(),
            started: self.matches.current.info.started,
        }
    }

    /// The match in play, as a file.
    pub fn record(&self) -> String {
        self.matches.current.record()
    }

    /// These stored matches and the journal, as one file.
    pub fn export(&self, records: &[String]) -> String {
        write_export(records, &self.journal.text())
    }
}
