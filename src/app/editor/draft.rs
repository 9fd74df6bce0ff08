//! A position that is being set up by hand. It need not be one that can be played.

use serde::Deserialize;

use crate::board::Area;
use crate::game::{Game, MatchRules, MatchStart, Options, Situation};
use crate::notation::write_position;
use crate::rules::{BySide, Checkers, Cube, Dice, MatchScore, Point, PointSet, Position, Side, Variant};

type Board = BySide<Checkers>;

pub struct Draft {
    board: Board,
    /// The earlier boards, for Undo.
    earlier: Vec<Board>,
    /// All the options but the position.
    pub options: Options,
    pub is_doubled: bool,
}

/// A change to anything but the checkers.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum DraftChange {
    OnRoll(Side),
    Roll(Option<Dice>),
    /// The side on roll has doubled, and has not rolled.
    Doubled,
    Variant(Variant),
    Length(u8),
    Score(Side, u8),
    /// The cube, and with it the triple.
    Cube(bool),
    CubeValue(u8),
    CubeOwner(Option<Side>),
    Crawford(bool),
}

impl Draft {
    /// Starts from the turn in hand of a match.
    pub fn of(game: &Game) -> Self {
        let options =
            Options { position: None, seed: None, winner_starts: false, play_opening: false, ..game.options() };
        Self { board: game.board(), earlier: Vec::new(), options, is_doubled: game.is_offered() }
    }

    pub fn set(&mut self, change: DraftChange) {
        let (mut options, mut is_doubled) = (self.options.clone(), self.is_doubled);
        match change {
            DraftChange::OnRoll(side) => options.first = Some(side),
            DraftChange::Roll(roll) => (options.roll, is_doubled) = (roll, false),
            DraftChange::Doubled => (options.roll, is_doubled) = (None, true),
            DraftChange::Variant(variant) => options.variant = variant,
            DraftChange::Length(length) => options.match_to = Some(length),
            DraftChange::Score(side, points) => options.score.get_or_insert_default()[side] = points.into(),
            DraftChange::Cube(is_on) => (options.cube, options.triple) = (is_on, is_on),
            DraftChange::CubeValue(value) => options.cube_value = Some(value),
            DraftChange::CubeOwner(owner) => options.cube_owner = owner,
            DraftChange::Crawford(is_on) => options.crawford = Some(is_on),
        }
        self.set_options(options, is_doubled);
    }

    /// If the checkers stand in one game's set-up, they move to the new game's.
    fn set_options(&mut self, options: Options, is_doubled: bool) {
        let was_set_up = self.board == self.set_up();
        let options = match options.cube && options.variant.facts().is_backgammon {
            true => options,
            false => Options { cube: false, crawford: None, cube_value: None, cube_owner: None, ..options },
        };
        let was_crawford = self.options.crawford == Some(true);
        let is_set_to_crawford = options.crawford == Some(true) && !was_crawford && self.crawford().is_some();
        self.options = following_from(&self.options, options);
        self.is_doubled = is_doubled && self.options.cube && self.options.roll.is_none();
        // The Crawford game has no cube action, so whichever of the two was set last stands.
        if is_set_to_crawford {
            (self.options.cube_value, self.options.cube_owner, self.is_doubled) = (None, None, false);
        }
        self.options.crawford = self.crawford();
        if was_set_up {
            self.board = self.set_up();
        }
    }

    /// Puts a checker of this colour on a place, or with `None` takes the top one off. Returns false if there was none.
    pub fn touch(&mut self, area: Area, brush: Option<Side>) -> bool {
        self.change(|draft| match brush.filter(|_| area != Area::Tray) {
            Some(side) => draft.put(area, side),
            None => draft.take(area).is_some(),
        })
    }

    /// Carries the top checker of one place to another. From the tray, it is one of the brush's colour.
    pub fn carry(&mut self, from: Area, to: Area, brush: Option<Side>) -> bool {
        self.change(|draft| {
            let side = if from == Area::Tray { brush } else { draft.take(from) };
            side.is_some_and(|side| to == Area::Tray || draft.put(to, side))
        })
    }

    /// Takes every checker off, or if none is on lays them out for a new game.
    pub fn clear(&mut self) {
        let empty = BySide::from_fn(|_| Checkers::ALL_OFF);
        self.earlier.push(self.board);
        self.board = if self.board == empty { self.set_up() } else { empty };
    }

    pub fn undo(&mut self) {
        self.board = self.earlier.pop().unwrap_or(self.board);
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// How many of a side's checkers are not on the board.
    pub fn spare(&self, side: Side) -> u8 {
        self.board[side].borne_off()
    }

    pub fn start(&self) -> MatchStart {
        let options = Options { position: Some(write_position(&self.position())), ..self.options.clone() };
        MatchStart { is_rolled: options.roll.is_some(), options, is_doubled: self.is_doubled }
    }

    /// The draft as it was set, for showing one that cannot be played.
    pub fn unchecked_situation(&self) -> Situation {
        let Options { variant, cube, cube_value, cube_owner, roll, first, .. } = self.options;
        Situation {
            rules: MatchRules { variant, cube, ..MatchRules::default() },
            match_score: MatchScore::default(),
            cube: Cube { value: cube_value.unwrap_or(1), owner: cube_owner },
            is_offered: false,
            on_turn: first.unwrap_or_default(),
            position: self.position(),
            dice: roll,
        }
    }

    fn position(&self) -> Position {
        let side = self.options.first.unwrap_or_default();
        Position { mover: self.board[side], other: self.board[!side] }
    }

    /// Whether the draft is of the Crawford game. `None` at a score that has no such game.
    pub fn crawford(&self) -> Option<bool> {
        let sides_at_match_point =
            self.options.rules().map_or(0, |rules| rules.sides_at_match_point(self.options.score.unwrap_or_default()));
        let has_cube_action = self.is_doubled || self.options.cube_value > Some(1) || self.options.cube_owner.is_some();
        (sides_at_match_point > 0)
            .then(|| !has_cube_action && self.options.crawford.unwrap_or(sides_at_match_point == 1))
    }

    fn set_up(&self) -> Board {
        self.options.variant.set_up().by_side(Side::White)
    }

    /// A change that fails leaves no trace.
    fn change(&mut self, change: impl FnOnce(&mut Self) -> bool) -> bool {
        let before = self.board;
        let has_changed = change(self);
        if has_changed {
            self.earlier.push(before)
        } else {
            self.board = before
        }
        has_changed
    }

    /// The new checker pins a lone opposing one in a game that has pins, and else takes the place of any.
    fn put(&mut self, area: Area, side: Side) -> bool {
        let [own, theirs] = [side, !side].map(|side| area.seen_by(side));
        let (has_pins, other) = (self.options.variant.has_pins(), &mut self.board[!side]);
        let (count, is_under) = (other.on(theirs), other.pinned.contains(theirs));
        if area != Area::Bar && !is_under && count > 0 {
            if has_pins && count == 1 && self.board[side].on(own) == 0 {
                self.board[!side].pinned = self.board[!side].pinned | PointSet::of(theirs);
            } else {
                while self.take(area).is_some() {}
            }
        }
        let has_spare = self.board[side].borne_off() > 0;
        if has_spare {
            self.board[side].shift(Point::OFF, own);
        }
        has_spare
    }

    fn take(&mut self, area: Area) -> Option<Side> {
        let is_on_top =
            |side: &Side| (self.board[*side].occupied() & !self.board[*side].pinned).contains(area.seen_by(*side));
        let side = Side::BOTH.into_iter().find(is_on_top)?;
        self.board[side].shift(area.seen_by(side), Point::OFF);
        self.board[!side].pinned = self.board[!side].pinned & self.board[side].occupied().mirrored();
        Some(side)
    }
}

/// `new`, with whatever depended on an option that has changed brought into line.
fn following_from(old: &Options, mut new: Options) -> Options {
    if new.match_to != old.match_to && new.match_to <= Some(1) {
        new.score = None;
    }
    if (new.match_to, new.score) != (old.match_to, old.score) {
        new.crawford = None;
    }
    // A cube has an owner once it has been turned, and not before.
    let is_turned = new.cube_value > Some(1);
    if new.cube_owner != old.cube_owner && new.cube_owner.is_some() != is_turned {
        new.cube_value = new.cube_owner.map(|_| 2);
    } else if new.cube_value != old.cube_value {
        new.cube_owner = is_turned.then(|| new.cube_owner.or(new.first).unwrap_or_default());
    }
    new
}
