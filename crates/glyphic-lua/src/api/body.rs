//! A moving box, its legs, and the camera that follows it.

use super::callbacks::{BlockAt, LookAt, LookWithin};
use super::table::bindings;
use crate::convert::{objects, place, values};
use crate::vm::{Call, Fault, Give, Outcome, Take, Value, kind};
use glyphic::map::{Block, Body, Camera2d, Legs, Sides, Square, Viewport};
use glyphic::math::Vec2;
use glyphic::{Action, Cell, Grid, Input, Point, Rect, Size, View};

/// A body is a table, so that `body.velocity.y = 0` works and a game can add fields of its own.
/// The rest of it is an object under this name.
const STATE: &str = "_state";

/// A body that a binding changes.
struct Moving<'a> {
    table: Value<'a>,
    body: Body,
}

kind!(Body, c"BodyState");
objects! {
    Viewport, c"Viewport";
}
values! {
    Legs, c"Legs";
    Camera2d, c"Camera2d";
}

impl Take<'_> for Body {
    fn take(call: &Call) -> Outcome<Self> {
        let table = call.next();
        call.scope(|call| {
            let state = call.field(table, STATE);
            if !state.holds::<Self>() {
                return Err(Fault::wanted("a Body", table));
            }
            let mut body = *call.borrow::<Self>(state)?;
            body.position = call.read(call.field(table, "position"))?;
            body.velocity = call.read(call.field(table, "velocity"))?;
            Ok(body)
        })
    }
}

impl Give for Body {
    fn give(self, call: &Call) -> Outcome {
        let table = call.record(c"Body", 3);
        call.scope(|call| call.set(table, STATE, call.object(self).value()))?;
        call.set(table, "position", self.position)?;
        call.set(table, "velocity", self.velocity)
    }
}

impl<'a> Take<'a> for Moving<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        Ok(Self { table: call.peek(), body: call.take()? })
    }
}

impl Moving<'_> {
    /// The vectors are new tables, since the old ones may be a spawn point's too.
    fn change<T>(mut self, call: &Call, change: impl FnOnce(&mut Body) -> T) -> Outcome<T> {
        let result = change(&mut self.body);
        *call.borrow_mut(call.field(self.table, STATE))? = self.body;
        call.set(self.table, "position", self.body.position)?;
        call.set(self.table, "velocity", self.body.velocity)?;
        Ok(result)
    }

    fn step(self, call: &Call, platforms: &[Body], block: BlockAt) -> Outcome {
        let block = |at| match call.ask::<Option<Block>>(block, place(at)) {
            Some(block) => block.unwrap_or(Block::Open),
            None => Block::Solid,
        };
        self.change(call, |body| body.step_among(platforms, block))
    }
}

impl Give for Sides {
    fn give(self, call: &Call) -> Outcome {
        let table = call.table();
        call.set(table, "left", self.left)?;
        call.set(table, "right", self.right)?;
        call.set(table, "top", self.top)?;
        call.set(table, "bottom", self.bottom)
    }
}

bindings! {
    BODY_STATE: private => c"BodyState";
}

bindings! {
    BODY: Body => c"Body";

    fn new(position: Vec2, size: Vec2) -> Body;
    fn standing(tile: Point, size: Vec2) -> Body;
    fn size(this: Body) -> Vec2 { this.size() }
    fn center(this: Body) -> Vec2 { this.center() }
    fn feet(this: Body) -> Vec2 { this.feet() }
    fn tiles(this: Body) -> Rect { this.tiles() }
    fn overlaps(this: Body, other: Body) -> bool { this.overlaps(&other) }
    fn touching(this: Body) -> Sides { this.touching() }
    fn is_on_ladder(this: Body) -> bool { this.is_on_ladder() }
    fn is_above_ladder(this: Body) -> bool { this.is_above_ladder() }
    fn drop_through(this: Moving, call: &Call) { this.change(call, Body::drop_through)? }
    fn step(this: Moving, block: BlockAt, call: &Call) { this.step(call, &[], block)? }
    fn step_among(this: Moving, platforms: Vec<Body>, block: BlockAt, call: &Call) {
        this.step(call, &platforms, block)?
    }
}

bindings! {
    LEGS: Legs => c"Legs";

    fn new() -> Legs;
    fn with_speed(this: Legs, speed: f32) -> Legs;
    fn with_jump(this: Legs, height: f32, seconds: f32) -> Legs;
    fn update(this: &mut Legs, body: Moving, run: f32, ctx: &Input, jump: Action, call: &Call) -> bool {
        body.change(call, |body| this.update(body, run, ctx, jump))?
    }
    fn launch(this: &mut Legs, body: Moving, height: f32, call: &Call) {
        body.change(call, |body| this.launch(body, height))?
    }
}

bindings! {
    CAMERA_2D: Camera2d => c"Camera2d";

    fn new() -> Camera2d;
    fn with_bounds(this: Camera2d, tiles: Rect) -> Camera2d;
    fn with_tile_size(this: Camera2d, cells: Size) -> Camera2d;
    fn with_lag(this: Camera2d, seconds: f32) -> Camera2d;
    fn with_slack(this: Camera2d, tiles: Vec2) -> Camera2d;
    fn center(this: &Camera2d) -> Vec2;
    fn jump_to(this: &mut Camera2d, position: Vec2);
    fn follow(this: &mut Camera2d, position: Vec2);
    fn shake(this: &mut Camera2d, tiles: f32, seconds: f32);
    fn view(this: &Camera2d, area: Rect) -> Viewport;
}

bindings! {
    VIEWPORT: Viewport => c"Viewport";

    fn area(this: &Viewport) -> Rect;
    fn tile_size(this: &Viewport) -> Size;
    fn tiles(this: &Viewport) -> Rect;
    [quick] fn to_screen(this: &Viewport, position: Vec2) -> Vec2;
    fn to_world(this: &Viewport, cell: Point) -> Vec2;
    fn tile_at(this: &Viewport, cell: Point) -> Option<Point>;
    /// Draws every tile that shows, as `look` gives it: one glyph or two and their colours, or
    /// nothing.
    fn draw(this: &Viewport, on: View, look: LookAt, call: &Call) {
        this.draw(&mut on, |at| call.ask::<Square>(look, place(at)))
    }
    fn shade(this: &Viewport, on: View, look: LookWithin, call: &Call) {
        this.shade(&mut on, |tile, within| {
            let cell = call.ask::<Option<Cell>>(look, (place(tile), place(within)));
            cell.flatten().unwrap_or(Cell::TRANSPARENT)
        })
    }
    fn put(this: &Viewport, on: View, position: Vec2, look: Square) { this.put(&mut on, position, look) }
    fn blit(this: &Viewport, on: View, position: Vec2, grid: &Grid) { this.blit(&mut on, position, grid) }
}
