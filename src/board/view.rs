//! All that the page needs to fill in its text, its buttons and its mirror of the board, so that it needs no rule.

use serde::Serialize;

use super::hand::goal;
use super::timeline::Motion;
use super::{Area, Stage, Table};
use crate::game::PastTurn;
use crate::rules::{BySide, Dice, Die, Ending, Phase, Point, Side};

/// What the player is to do or to wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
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

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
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
    pub can_pick_die: bool,
    pub is_moving: bool,
    pub awaits_dice: bool,
    pub awaits_computer: bool,
    /// What resigning would give away, when a person may.
    pub resignation: Option<u8>,
    pub preset_roll: Option<Dice>,
    pub preferred_die: Option<Die>,
    pub last_move: Option<PastTurn>,
    pub ending: Option<Ending>,
    /// In the order of [`Area::all`].
    pub places: Vec<Place>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    /// As the player names it.
    pub number: Point,
    pub checkers: BySide<u8>,
    pub pinned: Option<Side>,
    pub is_movable: bool,
    pub is_selected: bool,
    pub is_target: bool,
}

impl Table {
    pub fn view(&self) -> View {
        let (stage, turn, phase) = (self.stage(), self.open_turn(), self.game.phase());
        let is_tumbling = matches!(self.motion().0, Motion::Tumble);
        let is_persons = !self.is_computers_turn() && self.exhibit.is_none();
        let can_pick_die = turn.is_some_and(|turn| turn.dice_left().count() == 2);
        View {
            prompt: self.prompt(&stage, is_tumbling),
            side: stage.side,
            call: stage.throw.filter(|_| !is_tumbling).map(|throw| throw.dice),
            pips: BySide::from_fn(|side| stage.board[side].pips()),
            score: stage.score,
            can_roll: is_persons && phase == Phase::Roll && !self.awaits_dice(),
            can_undo: turn.is_some_and(|turn| !turn.steps().is_empty()),
            can_confirm: turn.is_some_and(|turn| turn.is_whole()) && !self.confirms_itself(),
            can_pick_die,
            is_moving: turn.is_some() && !self.confirms_itself(),
            awaits_dice: self.awaits_dice() && self.exhibit.is_none(),
            awaits_computer: self.awaits_computer(),
            resignation: (is_persons && self.game.current().outcome.is_none())
                .then(|| self.game.terms().variant.points_against(&self.game.position().mover, false)),
            preset_roll: self.game.dice().preset(),
            preferred_die: self.hand.preferred,
            last_move: self.game.current().turns().nth(stage.turns_played.wrapping_sub(1)).map(PastTurn::from),
            ending: self.game.current().outcome.map(|result| result.ending),
            places: self.places(),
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
            }
        };
        Area::all().map(place).collect()
    }
}
