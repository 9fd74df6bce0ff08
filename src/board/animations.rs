//! Queues the picture of what happens on the table, at the player's pace.

use super::durations::{GLIDE, READING_PAUSE, TUMBLE};
use super::timeline::{Animation, Event, Flight, Motion};
use super::{Snapshot, Table, Xy};
use crate::rules::{Dice, Point};

/// The least time, at any pace, between dice that roll themselves and a tap that can be meant for them.
const REACTION: f64 = 250.0;
/// What all of those are multiplied by while a race is played out.
const PLAY_OUT_FACTOR: f64 = 0.4;

impl Table {
    pub(super) fn show_opening(&mut self) {
        let snapshot = Snapshot::of(&self.game);
        if snapshot.opening.is_none() {
            return;
        }
        for dice in self.game.current().opening().collect::<Vec<_>>() {
            let snapshot = Snapshot { opening: Some(dice), ..snapshot };
            self.animate(snapshot, Motion::Tumble, TUMBLE, Some(Event::OpeningThrown { dice }));
            let milliseconds = self.paced_pause(READING_PAUSE);
            self.timeline.push(Animation { snapshot, motion: Motion::Still, milliseconds, then: None });
        }
    }

    /// Shows the roll just made. The dice of the opening throw are on the table already, and do not tumble.
    pub(super) fn show_roll(&mut self, dice: Dice, tumbles: bool) {
        let (snapshot, rolled) = (Snapshot::of(&self.game), Some(Event::Rolled { side: self.game.side(), dice }));
        let (motion, milliseconds) = if tumbles { (Motion::Tumble, TUMBLE) } else { (Motion::Still, 0.0) };
        let pause = REACTION - milliseconds * self.preferences.pace;
        if self.preferences.auto_roll && !self.is_opponents_turn() && pause > 0.0 {
            self.animate(snapshot, motion, milliseconds, None);
            self.timeline.push(Animation { snapshot, motion: Motion::Still, milliseconds: pause, then: rolled });
        } else {
            self.animate(snapshot, motion, milliseconds, rolled);
        }
    }

    /// Whether a person's dice have yet to settle. Until they have, nothing plays them.
    pub(super) fn is_rolling(&self) -> bool {
        self.persons_turn().is_some() && self.timeline.is_rolling()
    }

    /// Shows the roll at once, for a player or a script that does not wait for it.
    pub fn settle_dice(&mut self) {
        if self.is_rolling() {
            self.timeline.skip();
        }
    }

    pub(super) fn glide_back(&mut self, from: Point, origin: Xy) {
        let flight = Flight { side: self.game.side(), from, to: from, origin: Some(origin), is_hit: false };
        self.animate(Snapshot::of(&self.game), Motion::Glide(flight), GLIDE, None);
    }

    pub(super) fn animate(&mut self, snapshot: Snapshot, motion: Motion, milliseconds: f64, then: Option<Event>) {
        self.timeline.push(Animation {
            snapshot,
            motion,
            milliseconds: milliseconds * self.preferences.pace * self.play_out_factor(),
            then,
        });
    }

    pub(super) fn wait(&mut self, milliseconds: f64, then: Option<Event>) {
        let milliseconds = self.paced_pause(milliseconds);
        self.timeline.push(Animation { snapshot: Snapshot::of(&self.game), motion: Motion::Still, milliseconds, then });
    }

    /// A pause follows the pace, but without motion it is still needed for reading.
    fn paced_pause(&self, milliseconds: f64) -> f64 {
        milliseconds * self.preferences.pace.max(0.6) * self.play_out_factor()
    }

    fn play_out_factor(&self) -> f64 {
        if self.is_playing_out() { PLAY_OUT_FACTOR } else { 1.0 }
    }
}
