//! Rooms: scattered, or one in each part of a divided map.

use super::{Layout, corridors};
use glyphic_core::{Rect, Rng, Size};

/// Tiles of map for each try at placing a room.
const TILES_PER_TRY: usize = 12;
/// Tiles of rock between scattered rooms: a wall each, and a corridor.
const ROOM_GAP: i32 = 3;

/// The shortest and longest side of a room.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Sides {
    least: i32,
    most: i32,
}

impl Sides {
    const USUAL: Self = Self { least: 4, most: 10 };

    fn new(least: i32, most: i32) -> Self {
        let least = least.clamp(1, i32::from(u16::MAX));
        Self { least, most: most.max(least) }
    }

    /// A room somewhere in `space`, which must not be empty. It is smaller if it has to be.
    fn room_in(self, space: Rect, rng: &mut Rng) -> Rect {
        let mut side = |room: i32| rng.range(self.least.min(room)..=self.most.min(room));
        let (width, height) = (side(space.width), side(space.height));
        let x = rng.range(space.x..=space.right() - width);
        Rect::new(x, rng.range(space.y..=space.bottom() - height), width, height)
    }
}

/// Generates rooms that are scattered over the map, and corridors between neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rooms {
    sides: Sides,
    most: usize,
    loops: f32,
}

impl Rooms {
    /// As many rooms as fit, of 4 to 10 tiles a side, with a few loops.
    pub const fn new() -> Self {
        Self { sides: Sides::USUAL, most: usize::MAX, loops: 0.3 }
    }

    /// Gives rooms sides from `least` to `most` tiles.
    #[must_use]
    pub fn with_sides(self, least: i32, most: i32) -> Self {
        Self { sides: Sides::new(least, most), ..self }
    }

    /// Stops at this many rooms, of at least one.
    #[must_use]
    pub fn with_count(self, most: usize) -> Self {
        Self { most: most.max(1), ..self }
    }

    /// Sets the chance that a room gets a corridor more than it needs, from 0 to 1.
    #[must_use]
    pub fn with_loops(self, chance: f32) -> Self {
        Self { loops: chance, ..self }
    }

    /// Digs a map of `size`.
    pub fn generate(&self, size: impl Into<Size>, rng: &mut Rng) -> Layout {
        let mut layout = Layout::solid(size.into());
        let inside = layout.inside();

        for _ in 0..inside.size().area().div_ceil(TILES_PER_TRY) {
            let room = self.sides.room_in(inside, rng);
            if !room.inset(-ROOM_GAP, -ROOM_GAP).points().any(|at| layout.is_floor(at)) {
                layout.floor.fill(room, true);
                layout.rooms.push(room);
            }
            if layout.rooms.len() == self.most {
                break;
            }
        }
        corridors::join_rooms(&mut layout, self.loops, rng);
        layout
    }
}

impl Default for Rooms {
    fn default() -> Self {
        Self::new()
    }
}

/// Generates rooms by binary space partition: the map is cut in two again and again, and each part
/// gets a room. They fill the map more evenly than [`Rooms`] do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bsp {
    sides: Sides,
    loops: f32,
}

impl Bsp {
    /// Rooms of 4 to 10 tiles a side, with a few loops.
    pub const fn new() -> Self {
        Self { sides: Sides::USUAL, loops: 0.3 }
    }

    /// Gives rooms sides from `least` to `most` tiles.
    #[must_use]
    pub fn with_sides(self, least: i32, most: i32) -> Self {
        Self { sides: Sides::new(least, most), ..self }
    }

    /// Sets the chance that a room gets a corridor more than it needs, from 0 to 1.
    #[must_use]
    pub fn with_loops(self, chance: f32) -> Self {
        Self { loops: chance, ..self }
    }

    /// Digs a map of `size`.
    pub fn generate(&self, size: impl Into<Size>, rng: &mut Rng) -> Layout {
        let mut layout = Layout::solid(size.into());
        let mut parts = Vec::from_iter(Some(layout.inside()).filter(|part| !part.is_empty()));

        while let Some(part) = parts.pop() {
            if let Some(halves) = self.cut(part, rng) {
                parts.extend(halves);
            } else {
                let room = self.sides.room_in(part, rng);
                layout.floor.fill(room, true);
                layout.rooms.push(room);
            }
        }
        corridors::join_rooms(&mut layout, self.loops, rng);
        layout
    }

    /// Cuts a part across its longer side, with a wall between the halves, unless it is small enough.
    fn cut(&self, part: Rect, rng: &mut Rng) -> Option<[Rect; 2]> {
        let Sides { least, most } = self.sides;
        let length = part.width.max(part.height);
        if length - ROOM_GAP <= most || length <= 2 * least {
            return None;
        }

        let margin = least.max(length / 3).min((length - 1) / 2);
        let first = rng.range(margin..length - margin);
        let (Rect { x, y, width, height }, rest) = (part, length - first - 1);
        if width >= height {
            Some([Rect::new(x, y, first, height), Rect::new(x + first + 1, y, rest, height)])
        } else {
            Some([Rect::new(x, y, width, first), Rect::new(x, y + first + 1, width, rest)])
        }
    }
}

impl Default for Bsp {
    fn default() -> Self {
        Self::new()
    }
}
