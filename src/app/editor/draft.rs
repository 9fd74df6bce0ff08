//! A position that is being set up by hand.

use serde::Serialize;

use crate::board::Area;
use crate::bot::Question;
use crate::error::Fault;
use crate::formats::{SharedPosition, attributes_of};
use crate::game::MatchStart;
use crate::game::{Game, MatchRules, OptionMap, Options, Situation};
use crate::notation::write_position;
use crate::rules::{BySide, Checkers, Cube, MatchScore, Point, PointSet, Position, Side};

type Board = BySide<Checkers>;

pub struct Editor {
    board: Board,
    /// For Undo.
    earlier: Vec<Board>,
    /// All but the position.
    options: Options,
    is_doubled: bool,
}

/// How the editor stands.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draft {
    /// For the table to show.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub sketch: Sketch,
    #[cfg_attr(test, ts(type = "GameOptions"))]
    pub options: OptionMap,
    pub is_doubled: bool,
    /// Whether the score is one at which a game can be the Crawford game.
    pub may_be_crawford: bool,
    /// The checkers that are not on the board.
    pub spare: BySide<u8>,
    pub can_undo: bool,
    /// Why it cannot be played. If it can, there are the other two.
    pub fault: Option<Fault>,
    pub problem: Option<SharedPosition>,
    #[cfg_attr(test, ts(type = "Record<string, string> | null"))]
    pub attributes: Option<OptionMap>,
}

#[derive(Debug, Serialize)]
pub struct Sketch {
    question: Question,
    side: Side,
}

impl Editor {
    /// Starts from the turn in hand of a match.
    pub fn of(game: &Game) -> Self {
        let options =
            Options { position: None, seed: None, winner_starts: false, play_opening: false, ..game.options() };
        Self { board: game.board(), earlier: Vec::new(), options, is_doubled: game.is_offered() }
    }

    /// Sets all but the checkers. Those of one game's set-up become the other's.
    pub fn set(&mut self, options: Options, is_doubled: bool) {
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

    /// Puts a checker of this colour on a place, or with none takes the top one off. Gives whether there was one.
    pub fn touch(&mut self, area: Area, brush: Option<Side>) -> bool {
        self.change(|editor| match brush.filter(|_| area != Area::Tray) {
            Some(side) => editor.put(area, side),
            None => editor.take(area).is_some(),
        })
    }

    /// Carries the top checker of one place to another. From the tray, it is one of the brush's colour.
    pub fn carry(&mut self, from: Area, to: Area, brush: Option<Side>) -> bool {
        self.change(|editor| {
            let side = if from == Area::Tray { brush } else { editor.take(from) };
            side.is_some_and(|side| to == Area::Tray || editor.put(to, side))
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

    pub fn draft(&self) -> Draft {
        let (Options { variant, cube, cube_value, cube_owner, roll, .. }, side) =
            (self.options.clone(), self.options.first.unwrap_or_default());
        let position = Position { mover: self.board[side], other: self.board[!side] };
        let options = Options { position: Some(write_position(&position)), ..self.options.clone() };
        let start = MatchStart { options, is_rolled: roll.is_some(), is_doubled: self.is_doubled };
        let game = start.game();
        // What cannot be played is shown as it was set.
        let situation = game.as_ref().map(Game::situation).unwrap_or(Situation {
            rules: MatchRules { variant, cube, ..MatchRules::default() },
            match_score: MatchScore::default(),
            cube: Cube { value: cube_value.unwrap_or(1), owner: cube_owner },
            is_offered: false,
            on_turn: side,
            position,
            dice: roll,
        });
        Draft {
            sketch: Sketch { question: situation.into(), side },
            options: self.options.to_map(),
            is_doubled: self.is_doubled,
            may_be_crawford: self.crawford().is_some(),
            spare: BySide::from_fn(|side| self.board[side].borne_off()),
            can_undo: !self.earlier.is_empty(),
            fault: game.as_ref().err().map(|error| error.fault().clone()),
            problem: game.as_ref().ok().map(SharedPosition::of),
            attributes: game.is_ok().then(|| attributes_of(&start)),
        }
    }

    /// Whether the draft is of the Crawford game. Nothing, at a score that has no such game.
    fn crawford(&self) -> Option<bool> {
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

    /// It pins a lone opposing checker in a game that has pins, and else takes the place of any.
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
