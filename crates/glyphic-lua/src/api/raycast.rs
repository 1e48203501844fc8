//! The raycaster: its scene, its light, and what stands in it.

use super::callbacks::{DrawWall, LookOfTile, PaintScene, Sketch};
use super::table::bindings;
use crate::convert::{Builder, Few, objects, values};
use crate::vm::{Call, Fault, Function, Give, Lender, Outcome, Take, Value, kind};
use glyphic::math::{Vec2, Vec3};
use glyphic::scene::raycast::{
    self, Billboard, Facing, Light, Materials, Overhead, Painter, Pose, Spot, Walker, Wall,
};
use glyphic::scene::tiles::TileMap;
use glyphic::scene::{Camera, Metres};
use glyphic::{Cell, Color, Context, Frame, Point, Size, Sprite};

/// For a ladder of sketches, of which each is within a grid's limits.
const MOST_SKETCH_ROWS: i32 = 256;
const MOST_SKETCH_FRAMES: u32 = 64;
const SKETCH_BYTES: usize = 1 << 20;
/// A pose stands in for this many of the palette's entries at most.
const POSE_COLORS: usize = 16;

/// A map, as the object that it is.
type TileMapObject<'a> = Value<'a>;

/// A scene without its map, which the object holds.
#[derive(Clone, Copy)]
struct Setting {
    camera: Camera,
    light: Light,
}

struct RaycastScene<'a> {
    map: Value<'a>,
    setting: Setting,
}

/// A [`Pose`] that owns its colours.
#[derive(Clone)]
struct Stance {
    pose: Pose<'static>,
    colors: Vec<Color>,
}

/// A table with the functions `wall`, `ground` and, if it likes, `backdrop`.
struct LuaMaterials<'a> {
    call: &'a Call,
    wall: Function<'a>,
    ground: Function<'a>,
    backdrop: Option<Function<'a>>,
    wall_lender: Lender<'a, Wall<'a>>,
    spot_lender: Lender<'a, Spot>,
}

kind!(Setting, c"raycast.Scene");
kind!(Painter<'_>, c"raycast.Painter");
values! {
    Light, c"Light";
}
objects! {
    Stance, c"Pose";
    Billboard, c"Billboard";
    Walker, c"Walker";
    Overhead, c"Overhead";
}

impl<'a> Take<'a> for &'a mut Painter<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        call.borrow_mut(call.next())
    }
}

impl<'a> Take<'a> for RaycastScene<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let object = call.next();
        Ok(Self { setting: *call.borrow(object)?, map: call.field(call.held(object), "map") })
    }
}

impl Give for RaycastScene<'_> {
    fn give(self, call: &Call) -> Outcome {
        let object = call.object(self.setting).value();
        call.scope(|call| call.set(call.held(object), "map", self.map))
    }
}

impl<'a> RaycastScene<'a> {
    fn scene(&self, call: &'a Call) -> Outcome<raycast::Scene<'a>> {
        let Setting { camera, light } = self.setting;
        Ok(raycast::Scene::new(call.borrow::<TileMap>(self.map)?, camera).with_light(light))
    }
}

/// A `Pose`, or a position.
impl Take<'_> for Stance {
    fn take(call: &Call) -> Outcome<Self> {
        if call.peek().holds::<Self>() {
            return call.borrow(call.next()).cloned();
        }
        Ok(Self { pose: Pose::at(Vec3::take(call)?), colors: Vec::new() })
    }
}

impl<'a> Take<'a> for LuaMaterials<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let table = call.next();
        let function = |name| Function::of(call.field(table, name));
        let (Some(wall), Some(ground)) = (function("wall"), function("ground")) else {
            return Err(Fault::wanted("a table with the functions `wall` and `ground`", table));
        };
        let (wall_lender, spot_lender) = (call.lender(), call.lender());
        Ok(Self { call, wall, ground, backdrop: function("backdrop"), wall_lender, spot_lender })
    }
}

impl Materials for LuaMaterials<'_> {
    fn wall(&self, material: char, wall: &mut Wall) {
        let arguments = (material, self.wall_lender.value());
        self.wall_lender.lend(wall, || self.call.tell(self.wall, arguments));
    }

    fn ground(&self, material: char, spot: &Spot) -> Cell {
        let (arguments, mut spot) = ((material, self.spot_lender.value()), *spot);
        let cell = self.spot_lender.lend(&mut spot, || self.call.ask(self.ground, arguments));
        cell.unwrap_or(Cell::BLANK)
    }

    fn backdrop(&self, wall: &mut Wall) {
        if let Some(backdrop) = self.backdrop {
            self.wall_lender.lend(wall, || self.call.tell(backdrop, self.wall_lender.value()));
        }
    }
}

bindings! {
    SCENE: raycast::Scene => c"raycast.Scene";

    fn new(map: TileMapObject, camera: Camera, call: &Call) -> RaycastScene {
        call.borrow::<TileMap>(map)?;
        RaycastScene { map, setting: Setting { camera, light: Light::default() } }
    }
    fn with_light(this: RaycastScene, light: Light) -> RaycastScene {
        RaycastScene { setting: Setting { light, ..this.setting }, ..this }
    }
    fn draw(this: RaycastScene, frame: &mut Frame, materials: LuaMaterials, call: &Call) {
        this.scene(call)?.draw(frame, &materials)
    }
    fn draw_with(
        this: RaycastScene, frame: &mut Frame, materials: LuaMaterials, add: PaintScene, call: &Call,
    ) {
        let lender = call.lender::<Painter>();
        this.scene(call)?.draw_with(frame, &materials, |painter| {
            lender.lend(painter, || call.tell(add, lender.value()));
        })
    }
    fn draw_overhead(
        this: RaycastScene, frame: &mut Frame, view: Size, column: Metres, legend: LookOfTile,
        call: &Call,
    ) -> Overhead {
        glyphic::limits::check(view)?;
        let legend = |&tile: &_| call.ask(legend, tile).unwrap_or(Cell::BLANK);
        this.scene(call)?.draw_overhead(frame, view, column, legend)
    }
}

bindings! {
    PAINTER: raycast::Painter => c"raycast.Painter";

    fn billboard(this: &mut Painter, billboard: &Billboard, pose: Stance) {
        this.billboard(billboard, pose.pose.with_colors(&pose.colors))
    }
    fn sheet(this: &mut Painter, from: Vec2, to: Vec2, height: Metres, draw: DrawWall, call: &Call) {
        let lender = call.lender::<Wall>();
        this.sheet(from, to, height, |wall| lender.lend(wall, || call.tell(draw, lender.value())))
    }
    fn shadow(this: &mut Painter, center: Vec2, radius: Metres);
    fn lamplight(this: &mut Painter, center: Vec2, radius: Metres, color: Color);
}

bindings! {
    LIGHT: Light => c"Light";

    /// A clear day.
    fn new() -> Light { Light::default() }
    fn with_sun(this: Light, toward: Vec3, color: Color) -> Light;
    fn with_ambient(this: Light, ambient: Color) -> Light;
    fn with_sky(this: Light, zenith: Color, middle: Color, horizon: Color) -> Light;
    fn with_fog(this: Light, color: Color, range: Metres) -> Light;
    fn mix(this: Light, other: Light, amount: f32) -> Light;
}

bindings! {
    BILLBOARD: Billboard => c"Billboard";

    fn new(height: Metres) -> Billboard;
    fn with_drawing(this: Builder<Billboard>, facing: Facing, drawing: &Sprite, call: &Call)
        -> Builder<Billboard>
    {
        let cells = drawing.frames().len() * drawing.size().area();
        call.surroundings().label_bytes.set(cells * size_of::<Cell>());
        this.add(|billboard| billboard.with_drawing(facing, drawing.clone()))?
    }
    /// The same, with drawings in a ladder of sizes from `least_rows` to `most_rows`, all made by
    /// one function. It draws in metres, as on a wall, and its frames count from 1.
    fn with_sketches(
        this: Builder<Billboard>, facing: Facing, width: Metres, least_rows: i32, most_rows: i32,
        frames: u32, sketch: Sketch, call: &Call,
    ) -> Builder<Billboard> {
        let (rows, frames) = (least_rows..=most_rows.min(MOST_SKETCH_ROWS), frames.min(MOST_SKETCH_FRAMES));
        let lender = call.lender::<Wall>();
        let sketch = |wall: &mut Wall, frame: u32| {
            lender.lend(wall, || call.tell(sketch, (lender.value(), frame + 1)));
        };
        call.remake(this.value, |billboard: Billboard| {
            Ok(billboard.with_sketches(facing, width, rows, frames, &sketch)?)
        })?;
        call.surroundings().label_bytes.set(SKETCH_BYTES * frames as usize);
        this.add(|billboard| billboard)?
    }
    fn height(this: &Billboard) -> Metres;
}

bindings! {
    POSE: Pose => c"Pose";

    fn at(position: Vec3) -> Stance { Stance { pose: Pose::at(position), colors: Vec::new() } }
    fn with_yaw(this: Stance, yaw: f32) -> Stance { Stance { pose: this.pose.with_yaw(yaw), ..this } }
    fn with_heading(this: Stance, heading: Vec2) -> Stance {
        Stance { pose: this.pose.with_heading(heading), ..this }
    }
    fn with_time(this: Stance, time: f32) -> Stance { Stance { pose: this.pose.with_time(time), ..this } }
    fn with_colors(this: Stance, colors: Few<Color>) -> Stance {
        Stance { colors: colors.0.into_iter().take(POSE_COLORS).collect(), ..this }
    }
    fn with_shades(this: Stance, glyphs: &str) -> Stance {
        Stance { pose: this.pose.with_shades(glyphs), ..this }
    }
    fn with_glow(this: Stance, glow: Color) -> Stance {
        Stance { pose: this.pose.with_glow(glow), ..this }
    }
    fn with_light(this: Stance, light: Color) -> Stance {
        Stance { pose: this.pose.with_light(light), ..this }
    }
}

bindings! {
    WALKER: Walker => c"Walker";

    fn new(position: Vec2, yaw: f32) -> Walker;
    fn with_speed(this: &Walker, per_second: Metres) -> Walker { this.with_speed(per_second) }
    /// Turns and walks for one tick, sliding along walls, and gives the step that it took.
    fn update(this: &mut Walker, ctx: &Context, map: &TileMap) -> Vec2 {
        this.update(ctx.input(), map, ctx.size())
    }
    fn step(this: &mut Walker, by: Vec2, map: &TileMap) -> Vec2;
    fn position(this: &Walker) -> Vec2;
    fn camera(this: &Walker) -> Camera;
    fn camera_behind(this: &Walker, distance: Metres, map: &TileMap) -> Camera;
}

bindings! {
    OVERHEAD: Overhead => c"Overhead";

    fn cell_at(this: &Overhead, position: Vec2) -> Point;
    fn position_at(this: &Overhead, cell: Point) -> Vec2;
}
