//! The queue of animations. Input changes the match at once and the animations follow, except while dice are rolling.

use std::collections::VecDeque;

use super::{Snapshot, Xy};
use crate::rules::{CubeAction, Dice, Die, Point, Refusal, Side};

/// Something that happened on the table, for the app to save, sound or announce.
///
/// The events down to `PlayedOut` are emitted at once. The later ones are emitted when the animation reaches them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The match has changed in some way other than a roll, a move or a cube action.
    Changed,
    Roll,
    Move,
    Cube,
    GameOver,
    Refused {
        reason: Refusal,
    },
    RollFirst,
    /// The player tapped a point that several checkers can reach.
    AmbiguousTap,
    RollTakenBack,
    /// The computer has decided for a person while playing out a race.
    PlayedOut {
        side: Side,
        turns_played: usize,
        is_cube: bool,
    },
    /// The dice have started to roll.
    Tumbling,
    /// The table was created with no opening throw to show.
    Resumed,
    OpeningThrown {
        dice: [Die; 2],
    },
    Rolled {
        side: Side,
        dice: Dice,
    },
    Landed {
        side: Side,
        from: Point,
        to: Point,
        hit: bool,
    },
    Undone,
    CubeDecided {
        side: Side,
        action: CubeAction,
        /// The value to which the cube was doubled.
        value: u8,
    },
    Played {
        is_pass: bool,
    },
    GameOverShown,
}

impl Event {
    pub fn is_change(&self) -> bool {
        matches!(self, Self::Changed | Self::Roll | Self::Move | Self::Cube)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub side: Side,
    pub from: Point,
    pub to: Point,
    /// Where the glide starts, if the checker was dropped from a drag.
    pub origin: Option<Xy>,
    pub is_hit: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Motion {
    Still,
    Tumble,
    /// The snapshot already has the checker at its destination, and the flight draws it on its way there.
    Glide(Flight),
}

pub struct Animation {
    pub snapshot: Snapshot,
    pub motion: Motion,
    pub milliseconds: f64,
    /// The event to emit when the animation ends.
    pub then: Option<Event>,
}

#[derive(Default)]
pub struct Timeline {
    animations: VecDeque<Animation>,
    /// When the current animation began, in milliseconds.
    began: Option<f64>,
    progress: f64,
    pub events: Vec<Event>,
}

impl Timeline {
    pub fn push(&mut self, animation: Animation) {
        self.animations.push_back(animation);
    }

    pub fn is_idle(&self) -> bool {
        self.animations.is_empty()
    }

    /// Whether any queued roll has yet to finish showing.
    pub fn is_rolling(&self) -> bool {
        let is_not_a_roll = |animation: &&Animation| !matches!(animation.then, Some(Event::Rolled { .. }));
        self.animations.iter().rev().skip_while(is_not_a_roll).any(|animation| animation.milliseconds > 0.0)
    }

    /// The current animation, and its progress from 0 to 1.
    pub fn current(&self) -> Option<(&Animation, f64)> {
        self.animations.front().map(|animation| (animation, self.progress))
    }

    /// Advances to `now`. Returns the milliseconds until the picture next changes, or `None` if the queue is empty.
    pub fn advance(&mut self, now: f64) -> Option<f64> {
        loop {
            let animation = self.animations.front()?;
            if self.began.is_none() && matches!(animation.motion, Motion::Tumble) {
                self.events.push(Event::Tumbling);
            }
            let elapsed = (now - *self.began.get_or_insert(now)).max(0.0);
            if elapsed < animation.milliseconds {
                self.progress = elapsed / animation.milliseconds;
                return Some(if matches!(animation.motion, Motion::Still) {
                    animation.milliseconds - elapsed
                } else {
                    0.0
                });
            }
            self.finish_animation();
        }
    }

    /// Finishes every queued animation at once.
    pub fn skip(&mut self) {
        while !self.is_idle() {
            self.finish_animation();
        }
    }

    /// Removes the pauses, and shortens the animations that have not started.
    pub fn hurry(&mut self) {
        for (index, animation) in self.animations.iter_mut().enumerate() {
            match animation.motion {
                Motion::Still => animation.milliseconds = 0.0,
                _ if index > 0 => animation.milliseconds = animation.milliseconds.min(120.0),
                _ => {}
            }
        }
    }

    fn finish_animation(&mut self) {
        self.events.extend(self.animations.pop_front().and_then(|animation| animation.then));
        (self.began, self.progress) = (None, 0.0);
    }
}
