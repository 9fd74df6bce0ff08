//! Where everything lies, in CSS pixels.
//!
//! The board is laid out once, lying down, with the viewer's home at the bottom right. That is "board space". Turning it
//! upright and moving home to another corner are one transform from there to the screen.

use serde::Serialize;

use crate::rules::{BySide, Point, Side};

/// The most checkers drawn on a point. A taller stack shows its size as a number.
pub const STACK_HEIGHT: u8 = 5;
const BAR_STACK_HEIGHT: u8 = 2;

// Lengths in point widths.
const BAR: f64 = 1.0;
const TRAY: f64 = 0.84;
const TRAY_WALL: f64 = 0.24;
/// How far from a checker's centre a finger can grab it. It exceeds the radius, since a finger is not exact.
const GRIP_REACH: f64 = 0.85;
const NARROWEST_FIELD: f64 = 8.2;
const WIDEST_FIELD: f64 = 12.2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy {
    pub x: f64,
    pub y: f64,
}

impl Xy {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        Self::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }

    pub fn distance(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn between(a: Xy, b: Xy) -> Self {
        Self { x: a.x.min(b.x), y: a.y.min(b.y), width: (a.x - b.x).abs(), height: (a.y - b.y).abs() }
    }

    pub fn centre(&self) -> Xy {
        Xy::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn inset(&self, by: f64) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }

    /// The intersection with `bounds`.
    fn within(&self, bounds: Self) -> Self {
        let near = Xy::new(self.x.max(bounds.x), self.y.max(bounds.y));
        let (right, bottom) = (self.x + self.width, self.y + self.height);
        Self::between(near, Xy::new(right.min(bounds.x + bounds.width), bottom.min(bounds.y + bounds.height)))
    }

    pub fn contains(&self, at: Xy) -> bool {
        (self.x..=self.x + self.width).contains(&at.x) && (self.y..=self.y + self.height).contains(&at.y)
    }
}

/// The corner of the screen in which the viewer's home lies.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corner {
    pub left: bool,
    pub top: bool,
}

impl Corner {
    /// Parses a name such as `bottom-right`.
    pub fn named(name: &str) -> Self {
        Self { left: name.ends_with("left"), top: name.starts_with("top") }
    }
}

/// The rectangles of the buttons that lie over the canvas, for each side on turn.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overlay {
    /// The points, the bar and the tray, in the order of `BoardLabels.places`.
    places: BySide<Vec<Rect>>,
    /// For each place, the rectangle in which a finger grabs a stack of one checker, of two, and so on.
    grips: BySide<Vec<Vec<Rect>>>,
    dice: BySide<[Rect; 2]>,
    /// The cube's rectangles, in the order of `CubeSpot::ALL`.
    cube: [Rect; 5],
    /// The canvas's size, in CSS pixels.
    width: f64,
    height: f64,
}

/// Where the cube can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CubeSpot {
    Middle,
    /// The cube is at its owner's end of the bar.
    Beside(Side),
    /// The cube is in the half of the side to which it is offered.
    Before(Side),
}

impl CubeSpot {
    pub const ALL: [Self; 5] = [
        Self::Middle,
        Self::Beside(Side::White),
        Self::Beside(Side::Black),
        Self::Before(Side::White),
        Self::Before(Side::Black),
    ];
}

/// A part of the board that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// A point in White's numbering.
    Point(Point),
    Bar,
    Tray,
}

impl Area {
    /// The points from 1 to 24, then the bar and the tray.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=24).filter_map(Point::new).map(Self::Point).chain([Self::Bar, Self::Tray])
    }

    pub fn of(side: Side, point: Point) -> Self {
        match point {
            Point::BAR => Self::Bar,
            Point::OFF => Self::Tray,
            _ => Self::Point(Self::Point(point).seen_by(side)),
        }
    }

    /// This place in `side`'s own numbering.
    pub fn seen_by(self, side: Side) -> Point {
        match self {
            Self::Point(point) if side == Side::White => point,
            Self::Point(point) => point.mirrored(),
            Self::Bar => Point::BAR,
            Self::Tray => Point::OFF,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The width of a point, by which everything else is measured.
    pub unit: f64,
    pub frame: f64,
    /// The board's size in board space.
    pub length: f64,
    pub breadth: f64,
    upright: bool,
    home: Corner,
    viewer: Side,
}

impl Layout {
    /// The largest board that fits, turned upright if the room is taller than it is wide.
    pub fn fit(room: Xy, home: Corner, viewer: Side) -> Self {
        let (long, short) = (room.x.max(room.y).max(1.0), room.x.min(room.y).max(1.0));
        // A small screen gives less to the frame and more to the checkers.
        let frame = (0.22 + long / 2_800.0).clamp(0.46, 0.62);
        let length = 12.0 + BAR + TRAY_WALL + TRAY + 2.0 * frame;
        let unit = (long / length).min(short / (NARROWEST_FIELD + 2.0 * frame));
        let breadth = short.min((WIDEST_FIELD + 2.0 * frame) * unit);
        Self { unit, frame: frame * unit, length: length * unit, breadth, upright: room.y > room.x, home, viewer }
    }

    /// The board's size on the screen.
    pub fn size(&self) -> Xy {
        if self.upright { Xy::new(self.breadth, self.length) } else { Xy::new(self.length, self.breadth) }
    }

    pub fn on_screen(&self, at: Xy) -> Xy {
        let (at, size) = (if self.upright { Xy::new(at.y, at.x) } else { at }, self.size());
        Xy::new(if self.home.left { size.x - at.x } else { at.x }, if self.home.top { size.y - at.y } else { at.y })
    }

    fn rect_on_screen(&self, rect: Rect) -> Rect {
        let far = Xy::new(rect.x + rect.width, rect.y + rect.height);
        Rect::between(self.on_screen(Xy::new(rect.x, rect.y)), self.on_screen(far))
    }

    pub fn viewer(&self) -> Side {
        self.viewer
    }

    pub fn radius(&self) -> f64 {
        0.475 * self.unit
    }

    /// How far a point reaches into the field.
    pub fn reach(&self) -> f64 {
        (self.breadth / 2.0 - self.frame - 0.56 * self.unit).min(4.85 * self.unit)
    }

    /// One half of the field in board space: the outer quarters, or the two homes.
    pub fn half(&self, homes: bool) -> Rect {
        let x = self.frame + if homes { (6.0 + BAR) * self.unit } else { 0.0 };
        Rect { x, y: self.frame, width: 6.0 * self.unit, height: self.breadth - 2.0 * self.frame }
    }

    /// The line along which the board folds, in board space.
    pub fn hinge(&self) -> f64 {
        self.frame + (6.0 + BAR / 2.0) * self.unit
    }

    /// The tray for `side`'s borne-off checkers, in board space.
    pub fn tray(&self, side: Side) -> Rect {
        let height = self.breadth / 2.0 - self.frame - 0.16 * self.unit;
        let y = if side == self.viewer { self.breadth - self.frame - height } else { self.frame };
        Rect { x: self.length - self.frame - TRAY * self.unit, y, width: TRAY * self.unit, height }
    }

    /// The place at `depth` from the edge along the middle of one of `side`'s points, in board space.
    pub fn along_point(&self, side: Side, point: Point, depth: f64) -> Xy {
        let number = if side == self.viewer { point } else { point.mirrored() }.number();
        let column = if number <= 12 { 12 - number } else { number - 13 };
        let x = self.frame + (f64::from(column) + if column < 6 { 0.5 } else { 0.5 + BAR }) * self.unit;
        Xy::new(x, if number <= 12 { self.breadth - self.frame - depth } else { self.frame + depth })
    }

    /// How many checkers are drawn on a place before its stack shows a number.
    pub fn most_shown_on(point: Point) -> u8 {
        match point {
            Point::OFF => u8::MAX,
            Point::BAR => BAR_STACK_HEIGHT,
            _ => STACK_HEIGHT,
        }
    }

    /// The screen centre of the checker at `index` in a stack. The checkers overlap only as much as the stack's
    /// `height` needs.
    pub fn slot(&self, side: Side, point: Point, index: u8, height: u8) -> Xy {
        let gaps = height.saturating_sub(1).max(index).clamp(1, STACK_HEIGHT - 1);
        let index = f64::from(index.min(Self::most_shown_on(point) - 1));
        let outwards = if side == self.viewer { 1.0 } else { -1.0 };
        self.on_screen(match point {
            Point::OFF => {
                let tray = self.tray(side);
                let from_middle = tray.height / 2.0 - 0.06 * self.unit - (index + 0.5) * self.slab_thickness();
                Xy::new(tray.centre().x, tray.centre().y + outwards * from_middle)
            }
            // A hit checker waits on the side where it will enter.
            Point::BAR => Xy::new(self.hinge(), self.breadth / 2.0 - outwards * (0.92 + 0.8 * index) * self.unit),
            _ => {
                let spacing = ((self.reach() - self.unit) / f64::from(gaps)).min(2.02 * self.radius());
                self.along_point(side, point, 0.5 * self.unit + index * spacing)
            }
        })
    }

    fn slab_thickness(&self) -> f64 {
        ((self.tray(self.viewer).height - 0.12 * self.unit) / 15.0).min(0.3 * self.unit)
    }

    /// The screen rectangle of a borne-off checker standing on its edge at `centre`.
    pub fn slab(&self, centre: Xy) -> Rect {
        let (across, thick) = ((TRAY - 0.1) * self.unit / 2.0, 0.46 * self.slab_thickness());
        let (x, y) = if self.upright { (thick, across) } else { (across, thick) };
        Rect::between(Xy::new(centre.x - x, centre.y - y), Xy::new(centre.x + x, centre.y + y))
    }

    /// Where one of `count` dice comes to rest on the screen, either side of the star in `side`'s half.
    pub fn die(&self, side: Side, index: usize, count: usize) -> Xy {
        let offsets: &[f64] = match count {
            1 => &[1.9],
            2 => &[-1.9, 1.9],
            _ => &[-2.48, -1.56, 1.56, 2.48],
        };
        let centre = self.half(side == self.viewer).centre();
        let is_reversed = if self.upright { self.home.top } else { self.home.left };
        let offset = offsets[index % offsets.len()] * if is_reversed { -self.unit } else { self.unit };
        self.on_screen(Xy::new(centre.x + offset, centre.y))
    }

    /// The screen rectangle in which a tap hits one of `side`'s two dice, or two of a double's four.
    pub fn die_rect(&self, side: Side, index: usize) -> Rect {
        let [one, other] = [2 * index, 2 * index + 1].map(|index| self.die(side, index, 4));
        Rect::between(one, other).inset(-0.55 * self.unit)
    }

    /// The cube's face, on the screen.
    pub fn cube(&self, spot: CubeSpot) -> Rect {
        let inset = self.frame + 0.55 * self.unit;
        let (centre, half) = match spot {
            CubeSpot::Middle => (Xy::new(self.hinge(), self.breadth / 2.0), 0.41),
            CubeSpot::Beside(side) => {
                (Xy::new(self.hinge(), if side == self.viewer { self.breadth - inset } else { inset }), 0.41)
            }
            CubeSpot::Before(side) => (self.half(side == self.viewer).centre(), 0.62),
        };
        Rect::between(self.on_screen(centre), self.on_screen(centre)).inset(-half * self.unit)
    }

    /// Where `side` throws from, on the screen.
    pub fn throw_origin(&self, side: Side) -> Xy {
        let half = self.half(side == self.viewer);
        let y = if side == self.viewer { half.y + half.height - self.unit } else { half.y + self.unit };
        self.on_screen(Xy::new(half.centre().x, y))
    }

    /// The screen rectangle of an area. The tray is that of the side on turn.
    pub fn rect(&self, area: Area, on_turn: Side) -> Rect {
        let half = self.unit / 2.0;
        self.rect_on_screen(match area {
            Area::Point(point) => {
                let [base, tip] = [0.0, self.reach()].map(|depth| self.along_point(Side::White, point, depth));
                Rect::between(Xy::new(base.x - half, base.y), Xy::new(tip.x + half, tip.y))
            }
            Area::Bar => Rect { x: self.hinge() - BAR * half, width: BAR * self.unit, ..self.half(true) },
            Area::Tray => {
                let tray = self.tray(on_turn);
                let x = tray.x - TRAY_WALL * self.unit;
                Rect { x, width: self.length - x, ..tray }
            }
        })
    }

    /// The screen rectangle in which a finger grabs a stack of `height` checkers.
    pub fn grip(&self, side: Side, point: Point, height: u8) -> Rect {
        let [foot, top] = [0, height.saturating_sub(1)].map(|index| self.slot(side, point, index, height));
        Rect::between(foot, top).inset(-GRIP_REACH * self.unit).within(self.rect(Area::of(side, point), side))
    }

    /// `size` is the board's, as rounded to whole pixels of the screen.
    pub fn overlay(&self, size: Xy) -> Overlay {
        let grips = |side, point| (1..=STACK_HEIGHT).map(|height| self.grip(side, point, height)).collect();
        Overlay {
            places: BySide::from_fn(|side| Area::all().map(|area| self.rect(area, side)).collect()),
            grips: BySide::from_fn(|side| Area::all().map(|area| grips(side, area.seen_by(side))).collect()),
            dice: BySide::from_fn(|side| [0, 1].map(|index| self.die_rect(side, index))),
            cube: CubeSpot::ALL.map(|spot| self.cube(spot).inset(-0.12 * self.unit)),
            width: size.x,
            height: size.y,
        }
    }

    /// The area under a press. A press on the frame counts for the area beside it, and both trays count as `Tray`.
    pub fn area_at(&self, at: Xy) -> Option<Area> {
        let (size, margin) = (self.size(), self.frame + 0.01);
        if !Rect::between(Xy::default(), size).inset(-self.unit).contains(at) {
            return None;
        }
        let at = Xy::new(at.x.max(margin).min(size.x - margin), at.y.max(margin).min(size.y - margin));
        Area::all().find(|&area| Side::BOTH.iter().any(|&side| self.rect(area, side).contains(at)))
    }
}
