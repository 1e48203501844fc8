//! Generators of maps.

use super::chance::Chance;
use super::map::LuaMap;
use super::routes::MapSize;
use super::table::bindings;
use crate::convert::{objects, values};
use crate::vm::{Call, Value};
use glyphic::map::{Bsp, Caves, Layout, Maze, Noise, Rooms};
use glyphic::math::Vec2;
use glyphic::{Point, Rect, Size};

values! {
    Rooms, c"Rooms";
    Bsp, c"Bsp";
    Caves, c"Caves";
    Maze, c"Maze";
    Noise, c"Noise";
}
objects! {
    Layout, c"Layout", |layout| layout.size().area() + size_of_val(layout.rooms());
}

bindings! {
    ROOMS: Rooms => c"Rooms";

    fn new() -> Rooms;
    fn with_sides(this: Rooms, least: i32, most: i32) -> Rooms;
    fn with_count(this: Rooms, most: usize) -> Rooms;
    fn with_loops(this: Rooms, chance: f32) -> Rooms;
    fn generate(this: &Rooms, size: MapSize, rng: Chance) -> Layout { this.generate(size.0, rng.0) }
}

bindings! {
    BSP: Bsp => c"Bsp";

    fn new() -> Bsp;
    fn with_sides(this: Bsp, least: i32, most: i32) -> Bsp;
    fn with_loops(this: Bsp, chance: f32) -> Bsp;
    fn generate(this: &Bsp, size: MapSize, rng: Chance) -> Layout { this.generate(size.0, rng.0) }
}

bindings! {
    CAVES: Caves => c"Caves";

    fn new() -> Caves;
    fn with_openness(this: Caves, share: f32) -> Caves;
    fn generate(this: &Caves, size: MapSize, rng: Chance) -> Layout { this.generate(size.0, rng.0) }
}

bindings! {
    MAZE: Maze => c"Maze";

    fn new() -> Maze;
    fn with_loops(this: Maze, chance: f32) -> Maze;
    fn generate(this: &Maze, size: MapSize, rng: Chance) -> Layout { this.generate(size.0, rng.0) }
}

bindings! {
    LAYOUT: Layout => c"Layout";

    fn size(this: &Layout) -> Size;
    fn to_map(this: &Layout, floor: Value, wall: Value, call: &Call) -> LuaMap {
        LuaMap::filled_by(call, this.size(), |call, map, at| {
            map.set(call, at, if this.is_floor(at) { floor } else { wall })
        })?
    }
    [quick] fn is_floor(this: &Layout, at: Point) -> bool;
    fn floors(this: &Layout) -> Vec<Point>;
    fn rooms(this: &Layout) -> Vec<Rect> { this.rooms().into() }
    fn doorways(this: &Layout) -> Vec<Point>;
}

bindings! {
    NOISE: Noise => c"Noise";

    fn new(seed: u32) -> Noise;
    fn with_scale(this: Noise, tiles: f32) -> Noise;
    fn with_octaves(this: Noise, octaves: u32) -> Noise;
    [quick] fn at(this: &Noise, position: Vec2) -> f32;
}
