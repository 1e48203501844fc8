//! The one walk of a ray through the tiles, and what is built on it.

use super::{DISTRICT, Tile, TileMap};
use crate::Metres;
use glyphic_core::Point;
use glyphic_core::math::{Vec2, Vec3, vec2};

/// The gap, in tiles, that a body keeps from a wall, so that rounding never puts it inside.
const SKIN: f32 = 0.002;

/// The side of a tile through which a ray comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    West,
    East,
    North,
    South,
    /// The ray starts in the tile.
    Inside,
}

impl Side {
    /// The step out of the tile through this side.
    pub(crate) fn outward(self) -> Point {
        [(-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)][self as usize].into()
    }
}

/// A ray's stay in one tile. Distances are in lengths of the ray's direction.
pub(crate) struct Crossing<'a, M> {
    pub(crate) at: Point,
    pub(crate) tile: &'a Tile<M>,
    pub(crate) side: Side,
    pub(crate) enter: f32,
    pub(crate) leave: f32,
}

/// A ray on its way from tile to tile.
pub(crate) struct Crossings<'a, M> {
    map: &'a TileMap<M>,
    /// The coming tile, and how the ray gets into it.
    at: Point,
    side: Side,
    enter: f32,
    /// For each axis: the distance to the next edge, and between edges, and the way to step.
    next: Vec2,
    stride: Vec2,
    /// One over `stride`.
    pace: Vec2,
    step: Point,
    sides: (Side, Side),
}

impl<'a, M> Iterator for Crossings<'a, M> {
    type Item = Crossing<'a, M>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (at, tile, side, enter) = (self.at, self.map.get(self.at)?, self.side, self.enter);
        if self.next.x <= self.next.y {
            (self.enter, self.side) = (self.next.x, self.sides.0);
            (self.at.x, self.next.x) = (at.x + self.step.x, self.next.x + self.stride.x);
        } else {
            (self.enter, self.side) = (self.next.y, self.sides.1);
            (self.at.y, self.next.y) = (at.y + self.step.y, self.next.y + self.stride.y);
        }
        Some(Crossing { at, tile, side, enter, leave: self.enter })
    }
}

impl<M> Crossings<'_, M> {
    /// The corner of the coming tile's district.
    #[inline]
    pub(crate) fn district(&self) -> Point {
        Point::new(self.at.x & -DISTRICT, self.at.y & -DISTRICT)
    }

    /// Leaps over districts until one reaches above a line of sight, which starts at the height
    /// `eye` and gains `rise` for each length of the ray, or until the ray is past `reach`.
    #[inline]
    pub(crate) fn leap_under(&mut self, eye: f32, rise: f32, reach: f32) {
        while self.enter <= reach
            && self.map.get(self.at).is_some()
            && self.map.district_ceiling(self.at) <= eye + rise * self.enter
        {
            let within = |at: i32, step: i32| {
                if step > 0 { !at & (DISTRICT - 1) } else { at & (DISTRICT - 1) }
            };
            let (x, y) = (within(self.at.x, self.step.x), within(self.at.y, self.step.y));
            let out = self.next + self.stride * vec2(x as f32, y as f32);
            let edges = (out.min_element() - self.next) * self.pace;
            let passed = |edges: f32, most: i32| {
                if edges > 0.0 { (edges as i32).min(most - 1) + 1 } else { 0 }
            };
            if out.x <= out.y {
                (self.enter, self.side) = (out.x, self.sides.0);
                self.pass(x + 1, passed(edges.y, y));
            } else {
                (self.enter, self.side) = (out.y, self.sides.1);
                self.pass(passed(edges.x, x), y + 1);
            }
        }
    }

    /// Crosses some edges on each axis.
    #[inline]
    fn pass(&mut self, x: i32, y: i32) {
        self.at = Point::new(self.at.x + self.step.x * x, self.at.y + self.step.y * y);
        self.next += self.stride * vec2(x as f32, y as f32);
    }
}

/// Where a ray met a wall, the top of a block or the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The tile that was met.
    pub tile: Point,
    /// The point that was met.
    pub position: Vec3,
    /// The way that the surface faces. It is zero for a ray that starts inside a block.
    pub normal: Vec3,
    /// How far the ray went.
    pub distance: Metres,
}

impl<M> TileMap<M> {
    /// The tiles that a ray passes over, in order, until it leaves the map.
    #[inline]
    pub(crate) fn crossings(&self, origin: Vec2, direction: Vec2) -> Crossings<'_, M> {
        let (origin, direction) = (origin / self.tile_size, direction / self.tile_size);
        let extent = vec2(self.size().width as f32, self.size().height as f32);
        let sides = (
            if direction.x < 0.0 { Side::East } else { Side::West },
            if direction.y < 0.0 { Side::South } else { Side::North },
        );
        let step =
            Point::new(1 - 2 * (direction.x < 0.0) as i32, 1 - 2 * (direction.y < 0.0) as i32);
        let (mut enter, mut side) = (0.0, Side::Inside);
        let mut at = Point::new(origin.x as i32, origin.y as i32);
        if !(origin.cmpge(Vec2::ZERO) & origin.cmplt(extent)).all() || !direction.is_finite() {
            // From outside, skip to where the ray comes onto the map, if it ever does.
            let (low, high) = (-origin / direction, (extent - origin) / direction);
            let (near, far) = (low.min(high), low.max(high));
            (enter, side) = if near.x > near.y { (near.x, sides.0) } else { (near.y, sides.1) };
            let entry = (origin + direction * enter).min(extent - 0.5).max(Vec2::ZERO);
            let meets = origin.is_finite() && enter >= 0.0 && enter < far.min_element();
            at = if meets { entry.into() } else { Point::new(-1, -1) };
        }
        let stride = direction.abs().recip().min(Vec2::splat(1e30));
        let edge = Vec2::from(at + (step.x.max(0), step.y.max(0)));
        let next = (edge - origin).abs() * stride;
        Crossings { map: self, at, side, enter, next, stride, pace: direction.abs(), step, sides }
    }

    /// The first thing that a ray meets within `range`: a wall, the top of a block or the ground.
    ///
    /// To pick what is under the pointer, cast along [`Projection::ray`](crate::Projection::ray).
    pub fn cast(&self, origin: Vec3, direction: Vec3, range: Metres) -> Option<Hit> {
        let direction = direction.try_normalize()?;
        let crossings = self.crossings(origin.truncate(), direction.truncate());
        crossings.take_while(|crossing| crossing.enter <= range.0).find_map(|crossing| {
            let height = crossing.tile.height;
            let (distance, normal) = if origin.z + direction.z * crossing.enter < height {
                (crossing.enter, Vec2::from(crossing.side.outward()).extend(0.0))
            } else if direction.z < 0.0 {
                ((height - origin.z) / direction.z, Vec3::Z)
            } else {
                return None;
            };
            let position = origin + direction * distance;
            let hit = Hit { tile: crossing.at, position, normal, distance: Metres(distance) };
            (distance <= crossing.leave.min(range.0)).then_some(hit)
        })
    }

    /// Whether nothing solid lies between two points.
    pub fn sees(&self, from: Vec3, to: Vec3) -> bool {
        self.cast(from, to - from, Metres(from.distance(to) * 0.9999)).is_none()
    }

    /// Where a square body ends up when it tries to move `by` a vector: it slides along walls and
    /// the map's edge, and no speed takes it through one.
    ///
    /// `radius` is half its side, and counts for less than half a tile at most.
    pub fn slide(&self, from: Vec2, by: Vec2, radius: Metres) -> Vec2 {
        if !by.is_finite() {
            return from;
        }
        let skin = SKIN * self.tile_size;
        let radius = radius.0.max(0.0).min(self.tile_size * 0.49);
        let extent = vec2(self.size().width as f32, self.size().height as f32) * self.tile_size;
        [Vec2::X, Vec2::Y].into_iter().fold(from, |at, axis| {
            let wanted = by.dot(axis);
            let way = axis * wanted.signum();
            let to_edge = if wanted > 0.0 { (extent - at).dot(axis) } else { at.dot(axis) };
            let reach = Metres(wanted.abs() + radius + skin);
            let room = [radius, -radius].into_iter().fold(to_edge, |room, aside| {
                let hit = self.cast((at + axis.perp() * aside).extend(0.0), way.extend(0.0), reach);
                // A body that was put partly inside a wall may walk out of it.
                hit.filter(|hit| hit.normal != Vec3::ZERO)
                    .map_or(room, |hit| room.min(hit.distance.0))
            });
            at + way * wanted.abs().min(room - radius - skin).max(0.0)
        })
    }
}
