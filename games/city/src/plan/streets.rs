//! Roads, crossings and pavements, and the traffic on them.

use super::{Axis, MARGIN, PITCH, Plan, Prop, Quarter, Surface, TILE, corners};
use crate::things::{Kind, Mover};
use glyphic::prelude::*;
use glyphic::scene::tiles::Tile;

impl Plan {
    /// Covers the map with roads. Blocks are then built over them.
    pub(super) fn lay_streets(&mut self) {
        let blocks = self.blocks;
        // Ring roads go round the old town, round the inner city, and along the edge.
        let from_middle = |tile: i32| (2 * (tile - MARGIN).div_euclid(PITCH) - blocks).abs();
        let is_ring = |across: i32, along: i32| {
            [3, 7, blocks].contains(&from_middle(across))
                && from_middle(along) <= from_middle(across)
        };
        let side = self.map.size().width;
        for at in (0..side * side).map(|index| Point::new(index % side, index / side)) {
            let surface = match [at.x, at.y].map(|tile| (tile - MARGIN).rem_euclid(PITCH)) {
                [0 | 1, 0 | 1] => Surface::Junction,
                [0 | 1, 2 | 11] => Surface::Crossing(Axis::Y),
                [2 | 11, 0 | 1] => Surface::Crossing(Axis::X),
                [0 | 1, _] => Surface::Road { axis: Axis::Y, ring: is_ring(at.x, at.y) },
                _ => Surface::Road { axis: Axis::X, ring: is_ring(at.y, at.x) },
            };
            self.map.set(at, Tile::ground(surface));
        }
        let edge = Rect::from(self.map.size()).inset(MARGIN - 1, MARGIN - 1);
        self.pave(edge, -1);
    }

    /// Lays a pavement along the inner edge of the square `ring`, with its kerb outward (1) or inward (-1).
    fn pave(&mut self, ring: Rect, kerb: i8) {
        let side = |at: i32, start: i32, end: i32| {
            (i8::from(at == end - 1) - i8::from(at == start)) * kerb
        };
        let (right, bottom) = (ring.right() - 1, ring.bottom() - 1);
        let mut lay = |x: i32, y: i32| {
            let surface =
                Surface::Pavement(side(x, ring.x, right + 1), side(y, ring.y, bottom + 1));
            self.map.set(Point::new(x, y), Tile::ground(surface));
        };
        for along in 0..ring.width {
            let (x, y) = (ring.x + along, ring.y + along);
            for (x, y) in [(x, ring.y), (x, bottom), (ring.x, y), (right, y)] {
                lay(x, y);
            }
        }
    }

    /// Surrounds a block's buildings with a pavement, lamps, trees, people and cars.
    pub(super) fn surround(&mut self, block: Rect) -> Quarter {
        self.pave(block.inset(-1, -1), 1);
        let [low, high] = corners(block, TILE - 0.45);
        let mut quarter = Quarter {
            center: (low + high) * 0.5,
            radius: low.distance(high) * 0.5 + TILE * 2.0,
            ..Quarter::default()
        };
        let tree =
            [Kind::Palm, Kind::Tree(0), Kind::Tree(1), Kind::Tree(2)][self.rng.range(0..4_usize)];
        for (step, kind) in (1..block.width).step_by(3).zip([Kind::Lamp, tree].into_iter().cycle())
        {
            let along = TILE - 0.45 + step as f32 * TILE;
            let places = [
                low + vec2(along, 0.0),
                high - vec2(along, 0.0),
                vec2(high.x, low.y + along),
                vec2(low.x, high.y - along),
            ];
            for position in places {
                if kind == Kind::Lamp || self.rng.chance(0.55) {
                    quarter.props.push(Prop { kind, position });
                }
            }
        }
        for _ in 0..block.width * 5 / 8 {
            let clockwise = self.rng.chance(0.5);
            let path = corners(block, if clockwise { 2.4 } else { 1.7 });
            quarter.movers.push(self.stroller(path, clockwise));
        }
        // Each block's cars circle it by right turns, so no two lanes of traffic ever cross.
        let (cars, first) = (block.width / 8 + self.rng.range(0..2), self.rng.range(0.0..1.0));
        for car in 0..cars {
            let (paint, speed) = (self.rng.range(0..60_u8), self.rng.range(6.0..8.0));
            let kind =
                if block.width > 8 && car % 2 == 0 { Kind::Bus(paint) } else { Kind::Car(paint) };
            let start = first + car as f32 / cars as f32;
            quarter.movers.push(Mover::new(kind, corners(block, TILE * 1.5), start, speed));
        }
        quarter
    }

    /// Someone who walks round a rectangle.
    pub(super) fn stroller(&mut self, path: [Vec2; 2], clockwise: bool) -> Mover {
        let speed = self.rng.range(0.9..1.5) * if clockwise { 1.0 } else { -1.0 };
        Mover::new(Kind::Person(self.rng.range(8..248_u8)), path, self.rng.range(0.0..1.0), speed)
    }
}
