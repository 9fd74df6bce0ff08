//! The queue of what is yet to be shown. Input acts at once and the picture follows, except while dice are still rolling.

use std::collections::VecDeque;

use super::{Snapshot, Xy};
use crate::rules::{CubeAction, Dice, Die, Point, Refusal, Side};

/// Something for the app to sound, announce or pass on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The match has changed, and is to be saved. These five come at once, ahead of the picture.
    Changed,
    Roll,
    Move,
    Cube,
    GameOver,
    Refused {
        reason: Refusal,
    },
    RollFirst,
    /// A place was tapped that several checkers can reach.
    AmbiguousTap,
    RollTakenBack,
    /// The computer has decided for a person, with so many turns of the game played.
    PlayedOut {
        side: Side,
        turns_played: usize,
        is_cube: bool,
    },
    /// The rest come as the picture reaches them.
    Tumbling,
    /// The table has been laid with no opening throw to show.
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
        /// What the cube was turned to.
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
    /// Where it sets out, if a hand has dropped it somewhere.
    pub origin: Option<Xy>,
    pub is_hit: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Motion {
    Still,
    Tumble,
    /// The top checker at the flight's end is still on its way there.
    Glide(Flight),
}

pub struct Animation {
    pub snapshot: Snapshot,
    pub motion: Motion,
    pub milliseconds: f64,
    /// Given out when the cue ends.
    pub then: Option<Event>,
}

#[derive(Default)]
pub struct Timeline {
    animations: VecDeque<Animation>,
    /// When the first cue began.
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

    /// Whether any time is left before the last roll has been shown.
    pub fn is_rolling(&self) -> bool {
        let is_not_a_roll = |animation: &&Animation| !matches!(animation.then, Some(Event::Rolled { .. }));
        self.animations.iter().rev().skip_while(is_not_a_roll).any(|animation| animation.milliseconds > 0.0)
    }

    /// The cue that is showing, and how far along it is, from 0 to 1.
    pub fn current(&self) -> Option<(&Animation, f64)> {
        self.animations.front().map(|animation| (animation, self.progress))
    }

    /// Moves the clock to `now`. Gives the milliseconds until the picture next changes, if it will.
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

    /// Catches up with the match at once.
    pub fn skip(&mut self) {
        while !self.is_idle() {
            self.finish_animation();
        }
    }

    /// Drops the waiting and shortens the motion that has yet to start, since the player is ahead.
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
