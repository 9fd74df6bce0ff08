//! What a tap plays: on a checker, on a place that checkers can reach, or on the dice.

use serde::Serialize;

use super::routes::route_end;
use super::timeline::Event;
use super::{Area, FirstTap, Layout, Table, Xy};
use crate::rules::{Die, Meeting, Point, Step, Turn};

/// What a tap on the dice does now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum DiceUse {
    Roll,
    /// The tapped die will be played first.
    Pick,
    /// The two dice swap their order of play.
    Swap,
    Confirm,
}

impl Table {
    /// Handles a tap, a click or a key press on an area.
    pub fn tap(&mut self, area: Area) {
        let Some(turn) = self.persons_turn() else { return self.ask_for_roll() };
        if self.is_rolling() {
            return;
        }
        self.catch_up();
        let point = area.seen_by(self.game.side());
        let (selected, routes) = (self.input.selected.take(), self.routes(point));
        if selected.is_some_and(|from| self.move_checker(from, point, None)) {
            return;
        }
        let plays = match self.preferences.first_tap {
            _ if selected == Some(point) => true,
            _ if self.input.was_target_tapped && self.input.last_tap_moved_to == Some(point) => false,
            FirstTap::Picks => false,
            FirstTap::PlaysIfSure => routes.len() == 1,
            FirstTap::Plays => true,
        };
        let leading = routes.iter().find(|route| route.len() == 1 && Some(route[0].die) == self.input.preferred_die);
        match (leading.or(routes.first()), selected) {
            (Some(route), _) if plays => self.play_tapped_steps(route),
            (Some(_), _) => self.input.selected = Some(point),
            (None, Some(from)) => {
                self.input.selected = selected;
                self.refuse(turn.refusal_of_trip(from, point));
            }
            // The player tapped a checker and then its target, but the first tap had already moved it there.
            (None, None) if self.input.last_tap_moved_to == Some(point) => self.input.last_tap_moved_to = None,
            (None, None) => {
                self.bring_checkers_to(&turn, point);
                self.input.was_target_tapped = self.input.last_tap_moved_to == Some(point);
            }
        }
    }

    /// Handles a tap on a target: moves the two checkers that make `point`, or else the only checker that can reach it.
    fn bring_checkers_to(&mut self, turn: &Turn, point: Point) {
        let arrivals = |turn: &Turn| turn.continuations().filter(|(step, _)| step.to == point).collect::<Vec<_>>();
        let is_held_by_one = turn.variant().facts().meeting == Meeting::Block;
        let wants_two = point == Point::OFF || (!is_held_by_one && turn.now().mover.on(point) == 0);
        let pair = arrivals(turn).iter().find_map(|(first, next)| Some([*first, arrivals(next).first()?.0]));
        if let Some(pair) = pair.filter(|_| wants_two) {
            return self.play_tapped_steps(&pair);
        }
        let mut routes: Vec<_> =
            self.movable().flat_map(|from| self.routes(from)).filter(|route| route_end(route) == point).collect();
        // A tap on the tray prefers a checker that a single die bears off.
        if point == Point::OFF && routes.iter().any(|route| route.len() == 1) {
            routes.retain(|route| route.len() == 1);
        }
        match &routes[..] {
            [] => self.refuse(turn.refusal_of_checker(point)),
            [only] => self.play_tapped_steps(only),
            _ => self.timeline.events.push(Event::AmbiguousTap),
        }
    }

    fn play_tapped_steps(&mut self, steps: &[Step]) {
        if self.make_steps(steps, None).is_ok() {
            self.input.last_tap_moved_to = Some(route_end(steps));
        }
    }

    pub(super) fn dice_use(&self) -> Option<DiceUse> {
        match self.persons_turn() {
            None => self.must_roll().then_some(DiceUse::Roll),
            Some(turn) if turn.is_whole() => (!self.confirms_itself()).then_some(DiceUse::Confirm),
            Some(turn) if turn.dice_left().count() < 2 => None,
            Some(_) if self.preferences.first_tap == FirstTap::Plays => Some(DiceUse::Swap),
            Some(_) => Some(DiceUse::Pick),
        }
    }

    /// The die that is highlighted to be played first.
    pub(super) fn leading_die(&self) -> Option<Die> {
        let larger = self.persons_turn().and_then(|turn| turn.dice_left().next());
        self.input.preferred_die.or(larger.filter(|_| self.dice_use() == Some(DiceUse::Swap)))
    }

    /// Handles a tap on the die at `index` among those shown.
    pub fn tap_die(&mut self, index: usize) {
        let die = match self.dice_use() {
            None => return,
            // A tap on rolling dice was probably meant to roll them.
            _ if self.is_rolling() => return,
            Some(DiceUse::Roll | DiceUse::Confirm) => return self.input.has_tapped_dice = true,
            Some(DiceUse::Pick) => index,
            Some(DiceUse::Swap) => 1,
        };
        let die = self.persons_turn().and_then(|turn| turn.dice().to_play().nth(die));
        self.input.preferred_die = die.filter(|_| die != self.input.preferred_die);
    }

    /// Returns, once, whether a tap on the dice asked to roll or to end the turn. The app decides whether to do so.
    pub fn take_dice_tap(&mut self) -> bool {
        std::mem::take(&mut self.input.has_tapped_dice)
    }

    pub fn was_touched_before_roll(&self) -> bool {
        self.timeline.events.contains(&Event::RollFirst)
    }

    pub(super) fn tap_middle(&mut self, layout: &Layout, at: Xy) {
        let side = self.game.side();
        let die_of = |side| (0..2).find(|&index| layout.die_rect(side, index).contains(at));
        // Before a roll, players also tap the opponent's last dice, which are the most visible.
        match die_of(side).or(die_of(!side).filter(|_| self.must_roll())) {
            Some(index) => self.tap_die(index),
            None => self.input.selected = None,
        }
    }

    /// Hurries or skips the animations, since a player who touches the board is not waiting for them.
    fn catch_up(&mut self) {
        if self.snapshot().turns_played == self.game.current().turns_played {
            self.timeline.hurry()
        } else {
            self.timeline.skip()
        }
    }
}
