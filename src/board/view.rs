//! The table's state for the page: the prompt, what the player can do, and the labels for keyboards and screen readers.

use serde::Serialize;

use super::routes::route_end;
use super::taps::DiceUse;
use super::timeline::Motion;
use super::{Area, CubeSpot, Snapshot, Table};
use crate::rules::{BySide, Cube, Dice, Die, MatchScore, Point, Side};

/// What the player is to do or to wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Opening,
    Tie,
    Starts,
    Roll,
    EnterDice,
    Waiting,
    /// The dice cannot be rolled until the remote player's link arrives.
    AwaitingLink,
    ChooseChecker,
    EnterFromBar,
    ChooseTarget,
    Confirm,
    NoPlay,
    /// A person is to take or drop a double to this value.
    TakeOrDrop(u8),
    Over,
}

#[derive(Debug)]
pub struct TableView {
    // These fields follow the animation.
    pub prompt: Prompt,
    pub side: Side,
    /// The roll to call aloud.
    pub call: Option<Dice>,
    pub pips: BySide<u16>,
    pub match_score: MatchScore,
    // These fields follow the match, which may be ahead of the animation.
    pub can_roll: bool,
    pub can_undo: bool,
    pub can_confirm: bool,
    pub is_moving: bool,
    pub awaits_dice: bool,
    /// Whether a person may double, or must answer a double.
    pub has_cube_decision: bool,
    pub is_offered: bool,
}

/// The data for the buttons that lie over the canvas. It follows the match, and does not wait for animations.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardLabels {
    /// White's points 1 to 24, the bar and the tray.
    pub places: Vec<Place>,
    /// The side on turn, whose tray and dice have buttons.
    pub side: Side,
    pub dice_use: Option<DiceUse>,
    pub dice: Option<Dice>,
    pub preferred_die: Option<Die>,
    pub is_moving: bool,
    pub is_dragging: bool,
    /// Whether the dice are still rolling, during which a tap plays nothing.
    pub is_rolling: bool,
    pub cube: Option<CubePlace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CubePlace {
    pub cube: Cube,
    pub is_offered: bool,
    /// An index into the overlay's `cube` rectangles.
    pub spot: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    /// The point's number as the player sees it.
    pub number: Point,
    pub checkers: BySide<u8>,
    pub pinned: Option<Side>,
    pub is_movable: bool,
    pub is_selected: bool,
    pub is_target: bool,
    /// The height of the stack that a finger can grab here.
    pub grip: u8,
}

impl Table {
    pub fn view(&self) -> TableView {
        let (snapshot, turn) = (self.snapshot(), self.persons_turn());
        let is_tumbling = matches!(self.motion().0, Motion::Tumble);
        let is_persons = !self.is_opponents_turn() && self.shown_instead.is_none();
        TableView {
            prompt: self.prompt(&snapshot, is_tumbling),
            side: snapshot.decider(),
            call: snapshot.roll.filter(|_| !is_tumbling).map(|roll| roll.dice),
            pips: BySide::from_fn(|side| snapshot.board[side].pips()),
            match_score: snapshot.match_score,
            can_roll: is_persons && self.can_roll(),
            can_undo: turn.is_some_and(|turn| !turn.steps().is_empty()) || self.can_take_back_roll(),
            can_confirm: turn.is_some_and(|turn| turn.is_whole()) && !self.confirms_itself(),
            is_moving: turn.is_some() && !self.confirms_itself(),
            awaits_dice: self.awaits_dice() && self.shown_instead.is_none(),
            // A double can be answered only after its animation has shown it.
            has_cube_decision: is_persons && self.awaits_cube_action() && snapshot.is_offered == self.game.is_offered(),
            is_offered: snapshot.is_offered,
        }
    }

    pub fn labels(&self) -> BoardLabels {
        let (turn, snapshot) = (self.persons_turn(), self.settled_snapshot());
        let spot = snapshot.cube_face().and_then(|(spot, _)| CubeSpot::ALL.iter().position(|&each| each == spot));
        BoardLabels {
            places: self.places(snapshot),
            cube: snapshot.cube.zip(spot).map(|(cube, spot)| CubePlace { cube, is_offered: snapshot.is_offered, spot }),
            side: self.game.side(),
            dice_use: self.dice_use(),
            dice: turn.map(|turn| turn.dice()),
            preferred_die: self.leading_die(),
            is_moving: turn.is_some() && !self.confirms_itself(),
            is_dragging: self.input.dragging.is_some(),
            is_rolling: self.is_rolling(),
        }
    }

    fn prompt(&self, snapshot: &Snapshot, is_tumbling: bool) -> Prompt {
        let is_behind = snapshot.turns_played != self.game.current().turns_played;
        match (snapshot.opening, self.game.turn()) {
            (Some(_), _) if is_tumbling => Prompt::Opening,
            (Some([white, black]), _) if white == black => Prompt::Tie,
            (Some(_), None) if !self.awaits_dice() => Prompt::Starts,
            _ if is_behind || is_tumbling || snapshot.is_offered != self.game.is_offered() => Prompt::Waiting,
            _ if self.game.current().outcome.is_some() => Prompt::Over,
            _ if self.game.missing_link().is_some() => Prompt::AwaitingLink,
            _ if self.awaits_dice() => Prompt::EnterDice,
            (_, Some(turn)) if turn.is_whole() && turn.steps().is_empty() => Prompt::NoPlay,
            _ if self.is_opponents_turn() => Prompt::Waiting,
            _ if snapshot.is_offered => Prompt::TakeOrDrop(snapshot.cube_face().map_or(0, |(_, value)| value)),
            (_, None) => Prompt::Roll,
            (_, Some(turn)) if turn.is_whole() => Prompt::Confirm,
            _ if self.input.selected.is_some() => Prompt::ChooseTarget,
            (_, Some(turn)) if turn.now().mover.on(Point::BAR) > 0 => Prompt::EnterFromBar,
            _ => Prompt::ChooseChecker,
        }
    }

    fn places(&self, snapshot @ Snapshot { board, side, .. }: Snapshot) -> Vec<Place> {
        let (movable, routes) = (self.movable(), self.input.selected.map(|from| self.routes(from)).unwrap_or_default());
        let place = |area: Area| {
            let number = area.seen_by(side);
            Place {
                number: area.seen_by(self.numbering(snapshot.decider())),
                checkers: BySide::from_fn(|side| board[side].on(area.seen_by(side))),
                pinned: Side::BOTH.into_iter().find(|&side| board[side].pinned.contains(area.seen_by(side))),
                is_movable: movable.contains(number),
                is_selected: self.input.selected == Some(number),
                is_target: routes.iter().any(|route| route_end(route) == number),
                grip: self.grip_height(number),
            }
        };
        Area::all().map(place).collect()
    }
}
