//! Routes, sight and light, over a script's function of each place.

use super::callbacks::{CostAt, TestAt};
use super::map::{Cost, LuaMap};
use super::searches::{route, search};
use super::table::bindings;
use crate::convert::{Builder, objects, place, values};
use crate::vm::{Call, Function, Outcome, Take};
use glyphic::map::{
    Distances, Lamp, Lighting, Moves, Pathfinder, Sight, flood, line_of_fire, line_of_sight,
    regions,
};
use glyphic::math::Vec2;
use glyphic::{Color, Point, Size, limits};

/// What each of these keeps for a tile, at most.
const TILE_BYTES: usize = 24;

/// A goal, and what reaching it costs.
struct Goal(Point, f32);

objects! {
    Pathfinder, c"Pathfinder", |pathfinder| pathfinder.size().area() * TILE_BYTES;
    Distances, c"Distances", |distances| distances.size().area() * TILE_BYTES;
    Sight, c"Sight", |sight| sight.size().area() * TILE_BYTES;
    Lighting, c"Lighting", |lighting| lighting.size().area() * TILE_BYTES;
}
values! {
    Lamp, c"Lamp";
}

impl Take<'_> for Goal {
    fn take(call: &Call) -> Outcome<Self> {
        let cost = call.peek().number_at(c"cost", 3).unwrap_or(0.0);
        Ok(Self(call.take()?, cost as f32))
    }
}

/// A size within the limits of a map.
pub(super) struct MapSize(pub(super) Size);

impl Take<'_> for MapSize {
    fn take(call: &Call) -> Outcome<Self> {
        let size = call.take()?;
        limits::check(size)?;
        Ok(Self(size))
    }
}

// The closures are behind pointers so that a page holds each algorithm once.

fn test<'a>(call: &'a Call, function: Function<'a>) -> impl FnMut(Point) -> bool + 'a {
    move |at| call.ask(function, place(at)).unwrap_or(false)
}

fn cost<'a>(call: &'a Call, function: Function<'a>) -> impl FnMut(Point) -> u8 + 'a {
    move |at| call.ask::<Cost>(function, place(at)).map_or(0, |cost| cost.0)
}

fn any(test: &mut impl FnMut(Point) -> bool) -> &mut dyn FnMut(Point) -> bool {
    test
}

bindings! {
    GLOBALS: map => c"";

    fn line_of_sight(from: Point, to: Point, is_clear: TestAt, call: &Call) -> bool {
        line_of_sight(from, to, any(&mut test(call, is_clear)))
    }
    fn line_of_fire(from: Point, to: Point, is_clear: TestAt, call: &Call) -> Vec<Point> {
        line_of_fire(from, to, any(&mut test(call, is_clear)))
    }
    fn flood(size: MapSize, from: Point, moves: Moves, is_open: TestAt, call: &Call) -> Vec<Point> {
        flood(size.0, from, moves, any(&mut test(call, is_open)))
    }
    fn regions(size: MapSize, moves: Moves, is_open: TestAt, call: &Call) -> Vec<Vec<Point>> {
        regions(size.0, moves, any(&mut test(call, is_open)))
    }
}

bindings! {
    PATHFINDER: Pathfinder => c"Pathfinder";

    fn new(size: MapSize, moves: Moves) -> Pathfinder { Pathfinder::new(size.0, moves) }
    fn size(this: &Pathfinder) -> Size;
    fn route(this: &mut Pathfinder, from: Point, to: Point, cost_at: CostAt, call: &Call)
        -> Option<Vec<Point>>
    {
        route(this, from, to, &mut cost(call, cost_at))
    }
    fn cost(this: &Pathfinder) -> Option<f32>;
}

bindings! {
    DISTANCES: Distances => c"Distances";

    fn new(size: MapSize, moves: Moves) -> Distances { Distances::new(size.0, moves) }
    fn size(this: &Distances) -> Size;
    /// Measures the way to the nearest of `goals` from everywhere. A goal may have a `cost` of its
    /// own: one of -10 is worth ten more steps than one of 0.
    fn search(this: &mut Distances, goals: Vec<Goal>, cost_at: CostAt, call: &Call) {
        let goals = goals.into_iter().map(|goal| (goal.0, goal.1)).collect();
        search(this, goals, &mut cost(call, cost_at))
    }
    fn flee(this: &mut Distances);
    [quick] fn cost_from(this: &Distances, from: Point) -> Option<f32>;
    [quick] fn step_from(this: &Distances, from: Point) -> Option<Point>;
    fn downhill_from(this: &Distances, from: Point) -> Vec<Point> { this.downhill_from(from).collect() }
    fn path_from(this: &Distances, from: Point) -> Vec<Point> { this.path_from(from).collect() }
    fn farthest(this: &Distances) -> Option<Point>;
}

bindings! {
    SIGHT: Sight => c"Sight";

    fn new(size: MapSize) -> Sight { Sight::new(size.0) }
    fn size(this: &Sight) -> Size;
    fn look(this: &mut Sight, eye: Point, radius: i32, is_clear: TestAt, call: &Call) {
        this.look(eye, radius, any(&mut test(call, is_clear)))
    }
    fn look_lit(
        this: &mut Sight, eye: Point, radius: i32, is_clear: TestAt, is_lit: TestAt, call: &Call,
    ) {
        this.look_lit(eye, radius, any(&mut test(call, is_clear)), any(&mut test(call, is_lit)))
    }
    fn look_also(this: &mut Sight, eye: Point, radius: i32, is_clear: TestAt, call: &Call) {
        this.look_also(eye, radius, any(&mut test(call, is_clear)))
    }
    [quick] fn sees(this: &Sight, at: Point) -> bool;
    [quick] fn remembers(this: &Sight, at: Point) -> bool;
    fn tiles(this: &Sight) -> Vec<Point> { this.tiles().into() }
    [quick] fn reveal(this: &mut Sight, at: Point);
    fn forget(this: &mut Sight);
    fn memorize(this: &Sight, world: LuaMap, memory: LuaMap, call: &Call) {
        for &at in this.tiles() {
            call.scope(|call| memory.set(call, at, world.get(call, at)))?;
        }
    }
}

bindings! {
    LAMP: Lamp => c"Lamp";

    fn new(at: Point, radius: f32, color: Color) -> Lamp;
    fn with_strength(this: Lamp, strength: f32) -> Lamp;
}

bindings! {
    LIGHTING: Lighting => c"Lighting";

    fn new(size: MapSize) -> Lighting { Lighting::new(size.0) }
    fn size(this: &Lighting) -> Size;
    fn with_ambient(this: Builder<Lighting>, color: Color) -> Builder<Lighting> {
        this.add(|lighting| lighting.with_ambient(color))?
    }
    fn shine(this: &mut Lighting, lamps: Vec<Lamp>, is_clear: TestAt, call: &Call) {
        let lamps = lamps.into_iter().take_while(|_| !call.has_failed());
        this.shine(lamps, any(&mut test(call, is_clear)))
    }
    fn shine_for(
        this: &mut Lighting, sight: &Sight, lamps: Vec<Lamp>, is_clear: TestAt, call: &Call,
    ) {
        let lamps = lamps.into_iter().take_while(|_| !call.has_failed());
        this.shine_for(sight, lamps, any(&mut test(call, is_clear)))
    }
    [quick] fn lit(this: &Lighting, at: Point, color: Color) -> Color;
    [quick] fn lit_smoothly(this: &Lighting, position: Vec2, color: Color) -> Color;
    [quick] fn brightness(this: &Lighting, at: Point) -> f32;
}
