//! How the table stands: what is to be done now, and each place as keys and screen readers meet it.

use serde::Serialize;

use super::hand::goal;
use super::timeline::Motion;
use super::{Area, Stage, Table};
use crate::rules::{BySide, Dice, Die, Phase, Point, Side};

/// What the player is to do or to wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Opening,
    Tie,
    Starts,
    Roll,
    EnterDice,
    Waiting,
    Choose,
    Enter,
    Place,
    Confirm,
    NoPlay,
    Over,
}

#[derive(Debug)]
pub struct View {
    // These follow the picture.
    pub prompt: Prompt,
    pub side: Side,
    /// The roll to call aloud.
    pub call: Option<Dice>,
    pub pips: BySide<u16>,
    pub score: BySide<u32>,
    // These follow the match.
    pub can_roll: bool,
    pub can_undo: bool,
    pub can_confirm: bool,
    pub is_moving: bool,
    pub awaits_dice: bool,
}

/// The board as buttons. It follows the match, and not the picture.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mirror {
    /// White's points 1 to 24, the bar and the tray.
    pub places: Vec<Place>,
    /// Whose tray and dice are meant.
    pub side: Side,
    /// The two dice, while either can be picked to go first.
    pub dice: Option<Dice>,
    pub preferred_die: Option<Die>,
    pub is_moving: bool,
    pub is_dragging: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    /// As the player names it.
    pub number: Point,
    pub checkers: BySide<u8>,
    pub pinned: Option<Side>,
    pub is_movable: bool,
    pub is_selected: bool,
    pub is_target: bool,
    /// How high the stack is that a finger can take hold of here.
    pub grip: u8,
}

impl Table {
    pub fn view(&self) -> View {
        let (stage, turn, phase) = (self.stage(), self.open_turn(), self.game.phase());
        let is_tumbling = matches!(self.motion().0, Motion::Tumble);
        let is_persons = !self.is_computers_turn() && self.exhibit.is_none();
        View {
            prompt: self.prompt(&stage, is_tumbling),
            side: stage.side,
            call: stage.throw.filter(|_| !is_tumbling).map(|throw| throw.dice),
            pips: BySide::from_fn(|side| stage.board[side].pips()),
            score: stage.score,
            can_roll: is_persons && phase == Phase::Roll && !self.awaits_dice(),
            can_undo: turn.is_some_and(|turn| !turn.steps().is_empty()) || self.can_take_back_roll(),
            can_confirm: turn.is_some_and(|turn| turn.is_whole()) && !self.confirms_itself(),
            is_moving: turn.is_some() && !self.confirms_itself(),
            awaits_dice: self.awaits_dice() && self.exhibit.is_none(),
        }
    }

    pub fn mirror(&self) -> Mirror {
        let turn = self.open_turn();
        Mirror {
            places: self.places(),
            side: self.game.side(),
            dice: turn.filter(|turn| turn.dice_left().count() == 2).map(|turn| turn.dice()),
            preferred_die: self.hand.preferred,
            is_moving: turn.is_some() && !self.confirms_itself(),
            is_dragging: self.hand.dragging.is_some(),
        }
    }

    fn prompt(&self, stage: &Stage, is_tumbling: bool) -> Prompt {
        let is_behind = stage.turns_played != self.game.current().turns_played;
        match (stage.opening, self.game.turn()) {
            (Some(_), _) if is_tumbling => Prompt::Opening,
            (Some([white, black]), _) if white == black => Prompt::Tie,
            (Some(_), None) if !self.awaits_dice() => Prompt::Starts,
            _ if is_behind || is_tumbling => Prompt::Waiting,
            _ if self.game.current().outcome.is_some() => Prompt::Over,
            _ if self.awaits_dice() => Prompt::EnterDice,
            (_, Some(turn)) if turn.is_whole() && turn.steps().is_empty() => Prompt::NoPlay,
            _ if self.is_computers_turn() => Prompt::Waiting,
            (_, None) => Prompt::Roll,
            (_, Some(turn)) if turn.is_whole() => Prompt::Confirm,
            _ if self.hand.selected.is_some() => Prompt::Place,
            (_, Some(turn)) if turn.now().mover.on(Point::BAR) > 0 => Prompt::Enter,
            _ => Prompt::Choose,
        }
    }

    fn places(&self) -> Vec<Place> {
        let Stage { board, side, .. } = self.exhibit.unwrap_or_else(|| Stage::of(&self.game));
        let (movable, routes) = (self.movable(), self.hand.selected.map(|from| self.routes(from)).unwrap_or_default());
        let place = |area: Area| {
            let number = area.seen_by(side);
            Place {
                number: area.seen_by(self.numbering(side)),
                checkers: BySide::from_fn(|side| board[side].on(area.seen_by(side))),
                pinned: Side::BOTH.into_iter().find(|&side| board[side].pinned.contains(area.seen_by(side))),
                is_movable: movable.contains(number),
                is_selected: self.hand.selected == Some(number),
                is_target: routes.iter().any(|route| goal(route) == number),
                grip: self.grip_height(number),
            }
        };
        Area::all().map(place).collect()
    }
}
