//! One ray for each column, and the walls and tops of blocks that they find.

use super::buffer::snap;
use super::lens::Lens;
use crate::tiles::{Crossing, Side, TileMap};
use glyphic_core::math::Vec2;
use glyphic_core::{Point, Size};
use std::ops::Range;

/// One side of a building, as far as neighbouring columns see it.
#[derive(Clone, Debug)]
pub(super) struct Face {
    side: Side,
    /// Its leftmost tile, seen from outside.
    pub(super) corner: Point,
    /// The tiles along it, and the tiles from it to the building's back.
    pub(super) tiles: Size,
    pub(super) columns: Range<i32>,
    /// Nearer walls hide every row from this one down.
    pub(super) bottom: i32,
    pub(super) depth: f32,
}

impl Face {
    /// The whole side of the building that a ray has come to.
    fn around<M: PartialEq>(map: &TileMap<M>, hit: &Crossing<M>, column: i32) -> Self {
        let out = hit.side.outward();
        let run = |from: Point, step: (i32, i32)| equal_tiles(map, from, step.into());
        let left = run(hit.at, (-out.y, out.x));
        let corner = hit.at + (-out.y * left, out.x * left);
        let along = left + 1 + run(hit.at, (out.y, -out.x));
        let tiles = Size::new(along, 1 + run(corner, (-out.x, -out.y)));
        Self { side: hit.side, corner, tiles, columns: column..column, bottom: 0, depth: hit.enter }
    }

    #[inline]
    fn holds(&self, at: Point, side: Side) -> bool {
        let (x, y) = (at.x - self.corner.x, at.y - self.corner.y);
        let (along, inward) = match side {
            Side::West => (y, x),
            Side::East => (-y, x),
            Side::North => (-x, y),
            _ => (x, y),
        };
        side == self.side && inward == 0 && (0..self.tiles.width).contains(&along)
    }

    pub(super) fn normal(&self) -> Vec2 {
        self.side.outward().into()
    }
}

/// How many tiles in a line from one are equal to it.
#[inline(never)]
fn equal_tiles<M: PartialEq>(map: &TileMap<M>, from: Point, step: Point) -> i32 {
    let tiles = std::iter::successors(Some(from + step), |&at| Some(at + step));
    tiles.take_while(|&at| map.get(at) == map.get(from)).count() as i32
}

/// The top of a block lower than the eye, in one column.
#[derive(Clone, Debug)]
pub(super) struct Top {
    pub(super) tile: Point,
    pub(super) column: i32,
    pub(super) rows: Range<i32>,
}

/// The nearest wall in a column that is higher than the eye. It hides all the ground beyond it, and
/// all else beyond it from the row `top` down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cover {
    pub(super) depth: f32,
    pub(super) top: i32,
}

/// What the rays of one frame found.
#[derive(Debug, Default)]
pub(super) struct Sight {
    faces: Vec<Face>,
    /// Indices into `faces`, the farthest first.
    order: Vec<usize>,
    pub(super) tops: Vec<Top>,
    /// One for each column.
    pub(super) covers: Vec<Cover>,
    /// No sky shows from this row down.
    pub(super) sky_bottom: i32,
    /// The faces that the last column saw, and those that this one has seen so far.
    open: [Vec<usize>; 2],
}

impl Sight {
    pub(super) fn look<M: PartialEq>(
        &mut self,
        map: &TileMap<M>,
        lens: &Lens,
        size: Size,
        range: f32,
    ) {
        self.faces.clear();
        self.tops.clear();
        self.covers.clear();
        self.sky_bottom = 0;
        self.open[1].clear();
        for column in 0..size.width {
            self.open.swap(0, 1);
            self.open[1].clear();
            self.march(map, lens, column, size.height, range);
        }
        // There are few, and a general sort would add kilobytes to a page.
        self.order.clear();
        for (index, face) in self.faces.iter().enumerate() {
            let place = self.order.partition_point(|&other| self.faces[other].depth >= face.depth);
            self.order.insert(place, index);
        }
    }

    /// The faces, from far to near.
    pub(super) fn faces(&self) -> impl ExactSizeIterator<Item = &Face> {
        self.order.iter().map(|&index| &self.faces[index])
    }

    /// Follows a ray past low buildings until nothing on the map could show above them.
    fn march<M: PartialEq>(
        &mut self,
        map: &TileMap<M>,
        lens: &Lens,
        column: i32,
        rows: i32,
        range: f32,
    ) {
        let eye = lens.eye.z;
        // Everything below this rise, in metres for each metre of depth, is hidden or off screen.
        let mut hidden = (lens.center.y - rows as f32) / lens.scale.y;
        let sky = lens.center.y / lens.scale.y;
        let row_of = |rise: f32| lens.center.y - rise * lens.scale.y;
        let (mut reach, mut cover) = (range, Cover { depth: f32::INFINITY, top: rows });
        let mut last = None;
        // A district is worth testing once: on coming into it, or when more of it has been hidden.
        let mut tested = None;
        let mut ray = map.crossings(lens.eye.truncate(), lens.ray(column as f32 + 0.5));
        loop {
            if hidden > 0.0 && tested != Some(ray.district()) {
                ray.leap_under(eye, hidden, reach);
                tested = Some(ray.district());
            }
            let Some(hit) = ray.next().filter(|hit| hit.enter <= reach) else { break };
            let (before, height) = (last.replace(hit.tile), hit.tile.height().0);
            let shows = hit.tile.top() - eye > hidden * hit.enter;
            if hit.tile.is_open() || (!shows && height >= eye) {
                continue;
            }
            if shows && hit.side != Side::Inside && before != Some(hit.tile) {
                self.extend_face(map, &hit, column, snap(row_of(hidden) + 1.0, rows));
                (hidden, tested) = (hidden.max((height - eye) / hit.enter), None);
                if height >= eye && hit.enter < cover.depth {
                    cover = Cover { depth: hit.enter, top: snap(row_of(hidden) + 1.0, rows) };
                }
                if hidden >= sky {
                    break;
                } else if hidden > 0.0 {
                    reach = reach.min((map.ceiling() - eye) / hidden);
                }
            }
            let far_edge = (height - eye) / hit.leave;
            if height < eye && far_edge > hidden {
                let rows = snap(row_of(far_edge), rows)..snap(row_of(hidden), rows);
                self.tops.push(Top { tile: hit.at, column, rows });
                hidden = far_edge;
            }
        }
        self.covers.push(cover);
        self.sky_bottom = self.sky_bottom.max(snap(row_of(hidden.max(0.0)) + 1.0, rows));
    }

    #[inline(never)]
    fn extend_face<M: PartialEq>(
        &mut self,
        map: &TileMap<M>,
        hit: &Crossing<M>,
        column: i32,
        bottom: i32,
    ) {
        let known = self.open[0].iter().find(|&&index| self.faces[index].holds(hit.at, hit.side));
        let index = known.copied().unwrap_or_else(|| {
            self.faces.push(Face::around(map, hit, column));
            self.faces.len() - 1
        });
        let face = &mut self.faces[index];
        face.columns.end = column + 1;
        face.bottom = face.bottom.max(bottom);
        face.depth = face.depth.max(hit.enter);
        self.open[1].push(index);
    }
}
