//! Turns presses, drags and releases into taps and checker moves.

use super::input_state::Press;
use super::routes::route_end;
use super::timeline::Event;
use super::{Area, Layout, Table, Xy};
use crate::rules::{Point, PointSet, Position, Refusal};

/// How far a press must travel to become a drag, in point widths.
const DRAG_THRESHOLD: f64 = 0.3;
/// How far a finger may slide and still have tapped, in CSS pixels.
const TAP_SLOP: f64 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// A mouse picks up a checker from anywhere on its point.
    Mouse,
    /// A finger must touch the checker itself, since a touch elsewhere may be scrolling the page.
    Finger,
}

impl Table {
    /// The height of the stack that the mover can grab on `point`, whether or not its top checker can move.
    pub(super) fn grip_height(&self, point: Point) -> u8 {
        let Some(turn) = self.persons_turn().filter(|_| point != Point::OFF) else { return 0 };
        let Position { mover, other } = turn.now();
        let height = if mover.on(point) == 0 {
            0
        } else {
            mover.on(point) + other.within(PointSet::of(point).mirrored() & PointSet::BOARD)
        };
        height.min(Layout::most_shown_on(point))
    }

    pub fn press(&mut self, layout: &Layout, at: Xy, pointer: Pointer) {
        let side = self.game.side();
        let point = layout.area_at(at).map(|area| area.seen_by(side));
        // A player who rolled by hand and reaches for a checker does not want to wait for the dice to settle.
        if !self.preferences.auto_roll && point.is_some_and(|point| self.grip_height(point) > 0) {
            self.settle_dice();
        }
        let is_held = |&point: &Point| match self.grip_height(point) {
            0 => false,
            height => pointer == Pointer::Mouse || layout.grip(side, point, height).contains(at),
        };
        let drag_threshold = if self.is_target(point) { TAP_SLOP } else { DRAG_THRESHOLD * layout.unit };
        let (pressed_checker, is_early) = (point.filter(is_held), self.is_rolling());
        self.input.press =
            Some(Press { at, pressed_checker, selected_before: self.input.selected, drag_threshold, is_early });
    }

    /// Moves the pointer. Returns whether a repaint is needed, because a checker follows the pointer or the drag was
    /// refused.
    pub fn drag(&mut self, layout: &Layout, to: Xy) -> bool {
        let (Some(Press { at, pressed_checker: Some(from), drag_threshold, .. }), Some(turn)) =
            (self.input.press, self.persons_turn())
        else {
            return false;
        };
        if self.is_rolling() || (self.input.dragging.is_none() && at.distance(to) <= drag_threshold) {
            return false;
        }
        if !self.routes(from).is_empty() {
            self.timeline.skip();
            (self.input.selected, self.input.dragging) = (Some(from), Some(to));
        } else if layout.area_at(to) != layout.area_at(at) || at.distance(to) > TAP_SLOP {
            (self.input.selected, self.input.press) = (None, None);
            self.refuse(turn.refusal_of_checker(from));
        }
        true
    }

    pub fn release(&mut self, layout: &Layout, at: Xy) {
        self.drag(layout, at);
        let Some(press) = self.input.press.take() else { return };
        let (pressed, released) = (layout.area_at(press.at), layout.area_at(at));
        let was_dragged = self.input.dragging.take().is_some();
        let is_tap = press.at.distance(at) <= TAP_SLOP;
        match (press.pressed_checker.filter(|_| was_dragged), pressed) {
            _ if press.is_early && (!was_dragged || released == pressed) => self.input.selected = None,
            (Some(_), Some(area)) if released == pressed && is_tap => {
                self.input.selected = press.selected_before;
                self.tap(area);
            }
            (Some(from), _) => self.drop_checker(from, released.filter(|_| released != pressed), at),
            (None, Some(area)) if is_tap => self.tap(area),
            (None, Some(area)) if released == pressed && self.is_target(Some(area.seen_by(self.game.side()))) => {
                self.tap(area)
            }
            (None, Some(_)) => self.ask_for_roll(),
            (None, None) if is_tap => self.tap_middle(layout, press.at),
            (None, None) => {}
        }
    }

    fn is_target(&self, point: Option<Point>) -> bool {
        self.input.selected.is_some_and(|from| self.routes(from).iter().any(|route| Some(route_end(route)) == point))
    }

    pub(super) fn must_roll(&self) -> bool {
        self.game.awaits_roll() && !self.is_opponents_turn() && self.shown_instead.is_none()
    }

    pub(super) fn ask_for_roll(&mut self) {
        match self.must_roll() {
            // Automatic rolling was about to happen, so the touch only hastens it.
            true if self.preferences.auto_roll && !self.awaits_dice() && !self.game.is_worth_doubling() => {
                self.input.has_tapped_dice = true
            }
            true => self.timeline.events.push(Event::RollFirst),
            false => {}
        }
    }

    /// Cancels the press, the drag and the selection, as when the browser cancels the pointer.
    pub fn deselect(&mut self) {
        self.input.press = None;
        if let (Some(at), Some(from)) = (self.input.dragging.take(), self.input.selected) {
            self.drop_checker(from, None, at);
        }
        self.input.selected = None;
    }

    fn drop_checker(&mut self, from: Point, area: Option<Area>, at: Xy) {
        let to = area.map(|area| area.seen_by(self.game.side()));
        if to.is_some_and(|to| self.move_checker(from, to, Some(at))) {
            return;
        }
        if let (Some(turn), Some(to)) = (self.persons_turn(), to) {
            self.refuse(turn.refusal_of_trip(from, to));
        }
        self.input.selected = None;
        self.glide_back(from, at);
    }

    pub(super) fn refuse(&mut self, reason: Refusal) {
        self.timeline.events.push(Event::Refused { reason });
    }
}
