//! A box that moves against tiles.

use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{DT, Point, Rect};
use std::ops::Range;

/// An overlap of up to this many tiles is rounding, and counts as touching.
const SKIN: f32 = 1.0 / 128.0;
/// A move is made in strides no longer than this, in tiles, so that it follows its slant.
const STRIDE: f32 = 0.25;
/// The longest move in one tick, and the longest side, in tiles. They bound a step's work.
const LONGEST_MOVE: f32 = 4096.0;
const LONGEST_SIDE: f32 = 256.0;

const X: usize = 0;
const Y: usize = 1;

/// What a tile is to a [`Body`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Block {
    /// Nothing stops it.
    #[default]
    Open,
    /// Every side stops it.
    Solid,
    /// It can stand on the top, and passes through from below and from the sides.
    OneWay,
    /// It passes through, and can stand on the topmost rung.
    Ladder,
}

/// Which sides of a [`Body`] touch something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Sides {
    /// A wall is to its left.
    pub left: bool,
    /// A wall is to its right.
    pub right: bool,
    /// A ceiling is over it.
    pub top: bool,
    /// It stands on something.
    pub bottom: bool,
}

/// A box that moves against tiles, and never through them, however fast it goes.
///
/// Gravity, running and jumping are the game's: it changes `velocity`, and then calls
/// [`step`](Self::step).
///
/// ```
/// # use glyphic_map::*;
/// let map: Map = "...\n...\n###".parse()?;
/// let mut hero = Body::standing((1, 0), (0.8, 1.0));
/// hero.velocity.y = 1000.0;
/// hero.step(|at| if map.is(at, '#') { Block::Solid } else { Block::Open });
/// assert!(hero.touching().bottom);
/// assert_eq!((hero.feet().y, hero.velocity.y), (2.0, 0.0));
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Body {
    /// The top left corner.
    pub position: Vec2,
    /// In tiles a second. What runs into a tile loses its speed along that axis.
    pub velocity: Vec2,
    size: Vec2,
    /// How far the last step went, which is how far it carries a rider.
    moved: Vec2,
    touching: Sides,
    on_ladder: bool,
    above_ladder: bool,
    dropping: bool,
}

impl Body {
    /// A box at rest with its top left corner at `position`. A side is from 1/16 to 256 tiles.
    pub fn new(position: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let size = size.into().to_array().map(|side| if side.is_nan() { 0.0 } else { side });
        Self {
            position: position.into(),
            velocity: Vec2::ZERO,
            size: Vec2::from(size).clamp(Vec2::splat(8.0 * SKIN), Vec2::splat(LONGEST_SIDE)),
            moved: Vec2::ZERO,
            touching: Sides::default(),
            on_ladder: false,
            above_ladder: false,
            dropping: false,
        }
    }

    /// A box at rest with its feet in the middle of a tile's lower edge.
    pub fn standing(tile: impl Into<Point>, size: impl Into<Vec2>) -> Self {
        let mut body = Self::new(tile.into(), size);
        body.position += vec2(0.5, 1.0) - body.size * vec2(0.5, 1.0);
        body
    }

    /// The width and height.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The middle.
    pub fn center(&self) -> Vec2 {
        self.position + self.size / 2.0
    }

    /// The middle of the lower edge.
    pub fn feet(&self) -> Vec2 {
        self.position + self.size * vec2(0.5, 1.0)
    }

    /// The tiles that it overlaps: where to look for coins and spikes.
    pub fn tiles(&self) -> Rect {
        let (columns, rows) = (self.span(X), self.span(Y));
        Rect::new(columns.start, rows.start, columns.len() as i32, rows.len() as i32)
    }

    /// Whether the two boxes overlap.
    pub fn overlaps(&self, other: &Body) -> bool {
        (self.center() - other.center()).abs().cmplt((self.size + other.size) / 2.0).all()
    }

    /// The sides that ran into something in the last step, or rest against something after it.
    pub fn touching(&self) -> Sides {
        self.touching
    }

    /// Whether its middle was in front of a ladder after the last step, so that it can climb.
    pub fn is_on_ladder(&self) -> bool {
        self.on_ladder
    }

    /// Whether it stood on a ladder's top after the last step. To climb down from there, call
    /// [`drop_through`](Self::drop_through).
    pub fn is_above_ladder(&self) -> bool {
        self.above_ladder
    }

    /// Lets the next step sink through the one-way tile, ladder's top or platform that it stands on.
    pub fn drop_through(&mut self) {
        self.dropping = true;
    }

    /// Moves by one tick of its velocity, up to 4,096 tiles. `block` is asked about places off the
    /// map too, so the game decides whether the edge is a wall or a pit.
    pub fn step(&mut self, block: impl Fn(Point) -> Block) {
        self.step_among(&[], block);
    }

    /// The same, among moving platforms, which have made their own step in this tick already. It
    /// lands on them from above, as on one-way tiles, and rides along.
    pub fn step_among(&mut self, platforms: &[Body], block: impl Fn(Point) -> Block) {
        if !self.position.is_finite() {
            return;
        }
        let start = *self;
        let mut way = self.way(platforms);
        let strides = (way.abs().max_element() / STRIDE).ceil().max(1.0);
        way /= strides;
        self.touching = Sides::default();

        for stride in 1..=strides as u32 {
            if self.advance(X, way.x, &block) {
                self.stop(X, way.x);
                way.x = 0.0;
            }

            let elapsed = Vec2::new(stride as f32 - 1.0, stride as f32) / strides;
            let landing = self.landing(platforms, way.y, elapsed);
            let fall = landing.unwrap_or(way.y);
            if self.advance(Y, fall, &block) {
                self.stop(Y, fall);
                way.y = 0.0;
            } else if landing.is_some() {
                self.stop(Y, 1.0);
            }
            self.dropping &= self.position.y - start.position.y < 2.0 * SKIN;
        }

        self.dropping = false;
        self.moved = self.position - start.position;
        self.feel_around(&block);
    }

    /// How far it means to go in this tick, by itself and with the platform that it stands on.
    fn way(&self, platforms: &[Body]) -> Vec2 {
        let own = (self.velocity * DT).to_array().map(|way| if way.is_nan() { 0.0 } else { way });
        let mut way = Vec2::from(own);

        let carries = |platform: &&Body| {
            let before = platform.position - platform.moved;
            (self.feet().y - before.y).abs() <= SKIN && self.is_level_with(before.x, platform)
        };
        if self.dropping {
            let sinking = platforms.iter().find(carries).map_or(0.0, |under| under.moved.y);
            way.y = way.y.max(4.0 * SKIN) + sinking.max(0.0);
        } else if let Some(platform) = platforms.iter().find(carries).filter(|_| way.y >= 0.0) {
            way += platform.moved.max(vec2(f32::MIN, 0.0));
        }
        way.clamp(Vec2::splat(-LONGEST_MOVE), Vec2::splat(LONGEST_MOVE))
    }

    /// How far down the nearest platform's top is, if a fall of `fall` meets it between the two
    /// fractions of the tick in `elapsed`.
    fn landing(&self, platforms: &[Body], fall: f32, elapsed: Vec2) -> Option<f32> {
        let feet = self.feet().y;
        let meets = |platform: &Body| {
            let at = |elapsed: f32| platform.position - platform.moved * (1.0 - elapsed);
            let (before, after) = (at(elapsed.x), at(elapsed.y));
            let crosses = feet <= before.y + SKIN && feet + fall >= after.y - SKIN / 8.0;
            (crosses && self.is_level_with(after.x, platform)).then_some(after.y - feet)
        };
        platforms.iter().filter(|_| !self.dropping).filter_map(meets).reduce(f32::min)
    }

    /// Whether it shares columns with a platform whose left edge is at `left`.
    fn is_level_with(&self, left: f32, platform: &Body) -> bool {
        self.position.x < left + platform.size.x && left < self.position.x + self.size.x
    }

    /// Moves along one axis, and tells whether a tile stopped it.
    fn advance(&mut self, axis: usize, way: f32, block: &impl Fn(Point) -> Block) -> bool {
        let span = self.span(axis);
        let goal = self.position[axis] + way;

        if way > 0.0 {
            let mut entered = span.end..(goal + self.size[axis]).ceil() as i32;
            if let Some(line) = entered.find(|&line| self.stops(axis, line, true, block)) {
                self.position[axis] = line as f32 - self.size[axis];
                return true;
            }
        } else if way < 0.0 {
            let mut entered = goal.floor() as i32..span.start;
            if let Some(line) = entered.rfind(|&line| self.stops(axis, line, false, block)) {
                self.position[axis] = line as f32 + 1.0;
                return true;
            }
        }
        self.position[axis] = goal;
        false
    }

    fn stop(&mut self, axis: usize, way: f32) {
        // A jump away from a rising platform, or a walk against a carrying one, keeps its speed.
        if self.velocity[axis] * way > 0.0 {
            self.velocity[axis] = 0.0;
        }
        match (axis, way > 0.0) {
            (X, false) => self.touching.left = true,
            (X, true) => self.touching.right = true,
            (_, false) => self.touching.top = true,
            (_, true) => self.touching.bottom = true,
        }
    }

    /// Whether a column or row of tiles, where the box would enter it, stops the box.
    fn stops(&self, axis: usize, line: i32, onward: bool, block: &impl Fn(Point) -> Block) -> bool {
        let lands = axis == Y && onward && !self.dropping;
        self.span(1 - axis).any(|across| {
            let at = if axis == X { Point::new(line, across) } else { Point::new(across, line) };
            match block(at) {
                Block::Open => false,
                Block::Solid => true,
                Block::OneWay => lands,
                Block::Ladder => lands && block(at - (0, 1)) != Block::Ladder,
            }
        })
    }

    /// Notes what it rests against, and the ladders.
    fn feel_around(&mut self, block: &impl Fn(Point) -> Block) {
        let rests = |axis: usize, onward: bool| {
            let edge = self.position[axis] + if onward { self.size[axis] } else { 0.0 };
            let line = (edge.round() as i32).saturating_sub(i32::from(!onward));
            (edge - edge.round()).abs() <= SKIN && self.stops(axis, line, onward, block)
        };
        let stands = self.velocity.y >= 0.0 && rests(Y, true);
        self.touching = Sides {
            left: self.touching.left || rests(X, false),
            right: self.touching.right || rests(X, true),
            top: self.touching.top || rests(Y, false),
            bottom: self.touching.bottom || stands,
        };

        let column = self.center().x.floor() as i32;
        let is_ladder = |row: i32| block(Point::new(column, row)) == Block::Ladder;
        self.on_ladder = self.span(Y).any(is_ladder);
        self.above_ladder = stands && !self.on_ladder && is_ladder(self.span(Y).end);
    }

    /// The columns or rows that it overlaps.
    fn span(&self, axis: usize) -> Range<i32> {
        let start = self.position[axis];
        (start + SKIN).floor() as i32..(start + self.size[axis] - SKIN).ceil() as i32
    }
}
