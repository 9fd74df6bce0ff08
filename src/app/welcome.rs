//! The first screen: the table laid for the last choices, and one button that plays.

use super::phrase::{Fixed, Phrase};
use super::view::{Button, Controls, Extra};
use super::{Activity, App, Players, Purpose};
use crate::coach::{Lesson, Series};
use crate::error::Result;
use crate::game::{Game, Options, State};

impl App {
    /// Opens on the first screen, unless a match is under way. One that has just ended outlasts a reload.
    pub fn greet(&mut self, is_reload: bool) -> Result<()> {
        self.is_greeting = !self.current.is_stored || (self.current.is_over() && !is_reload);
        if self.is_inviting() {
            self.outbox.open(self.current.invitation());
        }
        if self.is_greeting { self.turn_to_welcome() } else { self.step_into_transcript() }
    }

    /// Of the game on the table. The first screen has only a picture of one, so there it is the match's, and in a replay it
    /// is that of the moment on show.
    pub fn state(&self) -> State {
        match self.activity {
            Activity::Welcome => self.current.game().state(),
            Activity::Review(_) if self.purpose == Purpose::Replay => {
                self.shown().as_ref().unwrap_or(self.table().game()).state()
            }
            _ => self.table().game().state(),
        }
    }

    /// The options of the last match, for one from the set-up.
    pub(super) fn last_choices(&self) -> Options {
        self.with_other_dice().for_rematch()
    }

    /// The options that start the same match again. One that was played elsewhere says nothing of this player's choices.
    pub(super) fn with_other_dice(&self) -> Options {
        let game = self.current.game();
        match &self.usual {
            _ if game.is_from_mat() => Options::default(),
            Some((usual, _)) => usual.clone(),
            None => Options { seed: None, ..game.options() },
        }
    }

    pub(super) fn last_players(&self) -> Players {
        match self.usual.as_ref().map_or(&self.current.info.players, |(_, players)| players).clone() {
            _ if self.current.game().is_from_mat() => Players::default(),
            // One tap must still give a game.
            players if self.current.game().remote_dice().is_some() => players.at_home(),
            players => players,
        }
    }

    pub(super) fn turn_to_welcome(&mut self) -> Result<()> {
        let players = self.last_players();
        let laid = Game::new(Options { first: Some(players.side), ..self.last_choices() })?;
        self.lay_table(Activity::Welcome, Some((laid, players)));
        Ok(())
    }

    pub(super) fn play_as_last_time(&mut self) -> Result<()> {
        self.start(self.last_choices(), self.last_players())
    }

    /// The first lesson that is not finished, or the first of all.
    pub(super) fn learn_on(&mut self) -> Result<()> {
        let course =
            || Lesson::course(self.current.game().rules().variant).filter(|lesson| lesson.series() != Series::Cube);
        let lesson = course().find(|lesson| !self.journal.has_learnt(&lesson.progress_key())).or(course().next());
        lesson.map_or(Ok(()), |lesson| self.turn_to_lesson(lesson))
    }
}

pub fn controls(players: &Players) -> Controls {
    let opponent = players.far_side().map(|side| players.name(side));
    let mut controls = Controls {
        headline: Some(Fixed::Welcome.into()),
        detail: Some(Phrase::Against { opponent }),
        extra: Some(Extra::Welcome),
        ..Controls::default()
    };
    for button in [Button::Learn, Button::Choose, Button::Play] {
        controls.offer(button, true);
    }
    controls
}
