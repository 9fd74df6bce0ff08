//! Queues the table's animations and pauses, scaled by the player's pace.

use super::durations::{GLIDE, READING_PAUSE, TUMBLE};
use super::timeline::{Animation, Event, Flight, Motion};
use super::{Snapshot, Table, Xy};
use crate::rules::{Dice, Point};

/// The least delay, at any pace, between an automatic roll and the first tap that may play it, in milliseconds.
const REACTION: f64 = 250.0;
/// Durations are multiplied by this while a race is played out.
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

    /// Animates the roll just made. `tumbles` is false for the dice of the opening throw, which are already on the
    /// board.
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

    /// Whether a person's dice are still rolling. Taps and drags cannot play them until they settle.
    pub(super) fn is_rolling(&self) -> bool {
        self.persons_turn().is_some() && self.timeline.is_rolling()
    }

    /// Skips the roll's animation, for a player or a script that does not wait for it.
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

    /// Scales a pause by the pace, down to a floor: even with animations off, the player needs time to read.
    fn paced_pause(&self, milliseconds: f64) -> f64 {
        milliseconds * self.preferences.pace.max(0.6) * self.play_out_factor()
    }

    fn play_out_factor(&self) -> f64 {
        if self.is_playing_out() { PLAY_OUT_FACTOR } else { 1.0 }
    }
}
