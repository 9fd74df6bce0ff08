//! One frame as a list of things to paint, in screen coordinates.

use super::routes::route_end;
use super::snapshot::ShownRoll;
use super::taps::DiceUse;
use super::timeline::{Flight, Motion};
use super::{CubeSpot, Layout, Snapshot, Table, Xy};
use crate::rules::{BySide, CHECKERS, Checkers, Die, Point, PointSet, Side, Step, Steps};

// How far arrowheads and target marks keep from the number on a tall stack, in checker radii.
const ARROWHEAD_CLEARANCE: f64 = 0.6;
const TARGET_CLEARANCE: f64 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    Movable,
    Selected,
    /// The checker arrived in the last move.
    Moved,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub side: Side,
    pub at: Xy,
    /// How high the checker is raised, from 0 on the board to 1 when held.
    pub lift: f64,
    /// The stack's size, shown on the top checker of a stack that is too tall to draw in full.
    pub count: Option<u8>,
    pub ring: Option<Ring>,
    pub is_pinned: bool,
    pub is_off: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DieFace {
    pub side: Side,
    pub die: Die,
    pub at: Xy,
    pub angle: f64,
    pub scale: f64,
    pub state: DieState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DieState {
    /// The die is waiting to be rolled, and shows no number.
    Ready,
    Thrown,
    /// The die will be played first.
    Leading,
    Used,
    /// The die belongs to the other side's last turn.
    Past,
}

/// A place that the selected checker can reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub side: Side,
    pub point: Point,
    pub at: Xy,
    /// The steps that take the selected checker there.
    pub route: Steps,
    pub is_under_pointer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Xy,
    pub to: Xy,
    /// The move's rank: 0 for the best or only move.
    pub rank: usize,
}

#[derive(Debug, Default)]
pub struct Scene {
    /// The checkers at rest, each stack from the bottom up.
    pub pieces: Vec<Piece>,
    /// The checker that is gliding or being dragged, painted above everything else.
    pub flying: Option<Piece>,
    /// Where the last move's checkers came from.
    pub footprints: Vec<Xy>,
    /// The start and end of each checker's trip in the last move, shown until the next move begins.
    pub trails: Vec<[Xy; 2]>,
    pub targets: Vec<Target>,
    pub dice: Vec<DieFace>,
    /// Where the cube lies, and the number that it shows.
    pub cube: Option<(CubeSpot, u8)>,
    pub arrows: Vec<Arrow>,
    /// Where a checker was just hit, and how far the flash has spread, from 0 to 1.
    pub flash: Option<(Xy, f64)>,
    /// The side whose point numbers are painted, if any.
    pub numbering: Option<Side>,
    /// The side whose home and direction of travel are marked, if any.
    pub way: Option<Side>,
    /// The side whose player sits across the screen, and whose numbers are turned round.
    pub upside_down_for: Option<Side>,
}

impl Table {
    /// The snapshot being displayed.
    pub(super) fn snapshot(&self) -> Snapshot {
        self.shown_instead
            .or(self.timeline.current().map(|(animation, _)| animation.snapshot))
            .unwrap_or_else(|| Snapshot::of(&self.game))
    }

    /// The snapshot that will be displayed once the animations are over.
    pub fn settled_snapshot(&self) -> Snapshot {
        self.shown_instead.unwrap_or_else(|| Snapshot::of(&self.game))
    }

    /// The current motion, and its progress from 0 to 1.
    pub(super) fn motion(&self) -> (Motion, f64) {
        let showing = self.timeline.current().filter(|_| self.shown_instead.is_none());
        showing.map_or((Motion::Still, 1.0), |(animation, progress)| (animation.motion, progress))
    }

    pub fn scene(&self, layout: &Layout) -> Scene {
        let (snapshot, (motion, progress)) = (self.snapshot(), self.motion());
        let numbering = Some(self.numbering(snapshot.decider()));
        let mut builder = SceneBuilder {
            layout,
            snapshot,
            scene: Scene { numbering, cube: snapshot.cube_face(), ..Scene::default() },
        };
        let is_caught_up = snapshot.turns_played == self.game.current().turns_played;
        let shows_marks = is_caught_up && snapshot.roll.is_some() && !matches!(motion, Motion::Tumble);
        let selected = self.input.selected.filter(|_| shows_marks);
        let lifted_from = match (motion, selected, self.input.dragging) {
            (_, Some(from), Some(at)) => Some(builder.hold(from, at)),
            (Motion::Glide(flight), ..) => Some(builder.fly(flight, progress)),
            _ => None,
        };
        let movable = if shows_marks && selected.is_none() { self.movable() } else { PointSet::EMPTY };
        builder.add_stacks(lifted_from, movable, selected);
        for route in selected.map(|from| self.routes(from)).unwrap_or_default() {
            let under_pointer =
                self.input.dragging.and_then(|at| layout.area_at(at)).map(|area| area.seen_by(snapshot.side));
            let (side, point) = (snapshot.side, route_end(&route));
            let at = builder.target_slot(side, point);
            let route = route.into_iter().fold(Steps::NONE, Steps::with);
            builder.scene.targets.push(Target {
                side,
                point,
                at,
                route,
                is_under_pointer: under_pointer == Some(point),
            });
        }
        let tumbled = if matches!(motion, Motion::Tumble) { progress } else { 1.0 };
        builder.add_dice(tumbled, self.leading_die().filter(|_| shows_marks), self.dice_use().filter(|_| is_caught_up));
        let is_thinking = !self.is_opponents_turn() && self.input.selected.is_none() && self.arrows.is_empty();
        if is_caught_up && is_thinking && self.game.current().outcome.is_none() {
            builder.add_trails();
        }
        let start = if self.shown_instead.is_some() { snapshot.board } else { self.game.board() };
        if self.shown_instead.is_some() || snapshot.side == self.game.side() {
            self.arrows.iter().enumerate().for_each(|(rank, steps)| builder.add_arrows(start, steps, rank));
        }
        builder.scene
    }

    /// The board at rest, for a picture: ahead of any animation, and without the marks that guide a player.
    pub fn still_scene(&self, layout: &Layout) -> Scene {
        let snapshot = Snapshot { previous: None, opening: None, ..self.settled_snapshot() };
        let numbering = Some(self.numbering(snapshot.decider()));
        let scene = Scene { numbering, cube: snapshot.cube_face(), ..Scene::default() };
        let mut builder = SceneBuilder { layout, snapshot, scene };
        builder.add_stacks(None, PointSet::EMPTY, None);
        builder.add_dice(1.0, None, None);
        self.arrows.iter().enumerate().for_each(|(rank, steps)| builder.add_arrows(snapshot.board, steps, rank));
        builder.scene
    }
}

struct SceneBuilder<'a> {
    layout: &'a Layout,
    snapshot: Snapshot,
    scene: Scene,
}

impl SceneBuilder<'_> {
    /// The index of a side's lowest checker on a point: 1 if it stands on a pinned checker, and otherwise 0.
    fn base(&self, side: Side, point: Point) -> u8 {
        self.snapshot.board[!side].pinned.contains(point.mirrored()).into()
    }

    fn slot(&self, side: Side, point: Point, index: u8) -> Xy {
        let [own, pinning] = [self.snapshot.board[side].on(point), self.base(side, point)];
        self.layout.slot(side, point, pinning + index, pinning + own)
    }

    fn is_clear_of_counts(&self, at: Xy, radii: f64) -> bool {
        let mut counted = self.scene.pieces.iter().filter(|piece| piece.count.is_some());
        counted.all(|piece| piece.at.distance(at) >= radii * self.layout.radius())
    }

    /// Where to mark a target: the slot where a checker would land, or the nearest one that does not hide the stack's
    /// number.
    fn target_slot(&self, side: Side, point: Point) -> Xy {
        let next = self.snapshot.board[side].on(point);
        let mut slots = (next..CHECKERS).chain((0..next).rev()).map(|index| self.slot(side, point, index));
        slots.find(|&at| self.is_clear_of_counts(at, TARGET_CLEARANCE)).unwrap_or_else(|| self.slot(side, point, next))
    }

    /// Shortens an arrow whose head would be hidden, since a stack's number is painted over arrows.
    fn arrow_tip(&self, from: Xy, to: Xy) -> Xy {
        let stride = 0.1 * self.layout.radius() / from.distance(to).max(self.layout.unit);
        let mut tips = (0..20).map(|strides| to.towards(from, f64::from(strides) * stride));
        tips.find(|&at| self.is_clear_of_counts(at, ARROWHEAD_CLEARANCE)).unwrap_or(to)
    }

    /// Adds the dragged checker. Returns the stack from which it must be left out.
    fn hold(&mut self, from: Point, at: Xy) -> (Side, Point) {
        self.scene.flying = Some(Piece { ring: Some(Ring::Selected), lift: 1.0, ..piece(self.snapshot.side, at) });
        (self.snapshot.side, from)
    }

    /// Adds the gliding checker. Returns the stack from which it must be left out.
    fn fly(&mut self, Flight { side, from, to, origin, is_hit }: Flight, progress: f64) -> (Side, Point) {
        let checkers = &self.snapshot.board[side];
        let start = origin.unwrap_or_else(|| self.slot(side, from, checkers.on(from)));
        let end = self.slot(side, to, checkers.on(to).saturating_sub(1));
        let (eased, lift) = match origin {
            Some(_) => (ease_out(progress), 1.0 - progress),
            None if is_hit => (ease_out(progress), hop(progress)),
            None => (progress * progress * (3.0 - 2.0 * progress), hop(progress)),
        };
        self.scene.flying = Some(Piece { lift, ..piece(side, start.towards(end, eased)) });
        self.scene.flash = is_hit.then_some((start, progress));
        (side, to)
    }

    fn add_stacks(&mut self, lifted_from: Option<(Side, Point)>, movable: PointSet, selected: Option<Point>) {
        let Snapshot { board, side: on_turn, previous, .. } = self.snapshot;
        let last_move = previous.map_or(Steps::NONE, |roll| roll.steps);
        // Pinned checkers come first, so that the checkers pinning them overlap them.
        for (side, points) in [true, false].into_iter().flat_map(|pinned| {
            Side::BOTH.map(|side| (side, if pinned { board[side].pinned } else { !board[side].pinned }))
        }) {
            for point in points {
                let count = board[side].on(point).saturating_sub((lifted_from == Some((side, point))).into());
                let shown = count.min(Layout::most_shown_on(point) - self.base(side, point));
                let arrived = if side == on_turn { 0 } else { net_arrivals(&last_move, point) };
                for index in 0..shown {
                    let is_top = index + 1 == shown;
                    let is_movers_top = is_top && side == on_turn;
                    let ring = if is_movers_top && selected == Some(point) && lifted_from.is_none() {
                        Some(Ring::Selected)
                    } else if is_movers_top && movable.contains(point) {
                        Some(Ring::Movable)
                    } else {
                        (i16::from(shown - index) <= arrived).then_some(Ring::Moved)
                    };
                    self.scene.pieces.push(Piece {
                        lift: if ring == Some(Ring::Selected) { 0.4 } else { 0.0 },
                        count: (is_top && (count > shown || point == Point::OFF)).then_some(count),
                        ring,
                        is_pinned: board[side].pinned.contains(point),
                        is_off: point == Point::OFF,
                        ..piece(side, self.slot(side, point, index))
                    });
                }
                for gone in 0..(-arrived).max(0) as u8 {
                    self.scene.footprints.push(self.slot(side, point, count + gone));
                }
            }
        }
    }

    /// `progress` is how far the newest dice have tumbled.
    fn add_dice(&mut self, progress: f64, preferred_die: Option<Die>, dice_use: Option<DiceUse>) {
        let Snapshot { side, roll, previous, opening, .. } = self.snapshot;
        for (side, die) in Side::BOTH.into_iter().zip(opening.into_iter().flatten()) {
            self.scene.dice.push(self.die(side, die, (0, 1), progress));
        }
        if let Some(ShownRoll { dice, .. }) = previous {
            // The last roll stays in its half of the board, and shrinks once the next roll is made.
            for (index, die) in dice.to_play().take(2).enumerate() {
                let face = self.die(!side, die, (index, 2), 1.0);
                let scale = if roll.is_some() { 0.8 } else { 1.0 };
                self.scene.dice.push(DieFace { scale, state: DieState::Past, ..face });
            }
        }
        if roll.is_none() && opening.is_none() && dice_use == Some(DiceUse::Roll) {
            let ready = |index| DieFace { state: DieState::Ready, ..self.die(side, Die::ALL[0], (index, 2), 1.0) };
            self.scene.dice.extend([0, 1].map(ready));
        }
        let Some(roll) = roll else { return };
        let count = roll.dice.to_play().count();
        for (index, (die, is_used)) in roll.faces().enumerate() {
            let is_swapped = dice_use == Some(DiceUse::Swap)
                && preferred_die.is_some()
                && preferred_die != roll.dice.to_play().next();
            let face = self.die(side, die, (index ^ usize::from(is_swapped), count), progress);
            let state = match is_used {
                true => DieState::Used,
                false if preferred_die == Some(die) => DieState::Leading,
                false => DieState::Thrown,
            };
            self.scene.dice.push(DieFace { state, ..face });
        }
    }

    fn die(&self, side: Side, die: Die, (index, count): (usize, usize), progress: f64) -> DieFace {
        let variation = usize::from(die.pips()) * 5 + index * 3;
        let (rest, left) = (((variation % 7) as f64 - 3.0) * 0.055, 1.0 - ease_out(progress));
        // The face changes ever more slowly, and shows the real number well before the die stops.
        let turns = (left * 7.0) as usize;
        DieFace {
            side,
            die: if turns == 0 { die } else { Die::ALL[(variation + turns * 5) % 6] },
            at: self.layout.die(side, index, count).towards(self.layout.throw_origin(side), left),
            angle: rest + left * if index % 2 == 0 { 7.0 } else { -6.0 },
            scale: 1.0 + 0.45 * (1.0 - progress) * hop((0.5 + 2.5 * progress).fract()),
            state: DieState::Thrown,
        }
    }

    fn add_trails(&mut self) {
        let Snapshot { board, side, roll, previous: Some(last), .. } = self.snapshot else { return };
        if roll.is_some_and(|roll| !roll.steps.is_empty()) {
            return;
        }
        // Steps of one checker are joined into one trail, unless it hit on the way.
        let mut trips: Vec<Step> = Vec::new();
        for &step in last.steps.iter() {
            match trips.iter_mut().find(|trip| trip.to == step.from && !trip.hit) {
                Some(trip) => *trip = Step { from: trip.from, ..step },
                None => trips.push(step),
            }
        }
        let checkers = &board[!side];
        for (index, trip) in trips.iter().enumerate() {
            let among =
                |trips: &[Step], is_like: &dyn Fn(&Step) -> bool| trips.iter().filter(|it| is_like(it)).count() as u8;
            let from = checkers.on(trip.from) + among(&trips[..index], &|other| other.from == trip.from);
            let to = checkers.on(trip.to).saturating_sub(among(&trips[index..], &|other| other.to == trip.to));
            let ends = [self.slot(!side, trip.from, from), self.slot(!side, trip.to, to)];
            self.scene.trails.push(ends);
        }
    }

    fn add_arrows(&mut self, mut board: BySide<Checkers>, steps: &Steps, rank: usize) {
        let side = self.snapshot.side;
        for (index, step) in steps.iter().enumerate() {
            // Identical steps land in reverse order, so that their arrows do not cross.
            let is_like = |other: &&Step| (other.from, other.to) == (step.from, step.to);
            let [earlier, later] =
                [&steps[..index], &steps[index + 1..]].map(|part| part.iter().filter(is_like).count() as u8);
            let from = self.slot(side, step.from, board[side].on(step.from).saturating_sub(1));
            let to = self.slot(side, step.to, (board[side].on(step.to) + later).saturating_sub(earlier));
            board[side].shift(step.from, step.to);
            self.scene.arrows.push(Arrow { from, to: self.arrow_tip(from, to), rank });
        }
    }
}

fn piece(side: Side, at: Xy) -> Piece {
    Piece { side, at, lift: 0.0, count: None, ring: None, is_pinned: false, is_off: false }
}

/// How many more checkers a move brought to `point` than it took away.
fn net_arrivals(steps: &Steps, point: Point) -> i16 {
    steps.iter().map(|step| i16::from(step.to == point) - i16::from(step.from == point)).sum()
}

/// A parabola that rises from 0 to 1 and falls back.
fn hop(progress: f64) -> f64 {
    4.0 * progress * (1.0 - progress)
}

fn ease_out(progress: f64) -> f64 {
    1.0 - (1.0 - progress).powi(3)
}
