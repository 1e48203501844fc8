//! One-dimensional eyes.

use super::files::parse;
use super::table::bindings;
use crate::convert::{Index, objects, values};
use crate::vm::{Call, Give, Outcome, Take};
use glyphic::math::Vec2;
use glyphic::scene::flatland::{Level, LevelError, Pixel, Segment, Strip, Viewer};
use glyphic::scene::{Camera, Metres};
use glyphic::{Color, Frame};

/// A `Level`, or a list of segments.
struct Walls(Vec<Segment>);

/// A pixel as a table, or `false` for one that shows no wall, so that a list has no holes.
struct Seen(Option<Pixel>);

values! {
    Segment, c"Segment";
    Viewer, c"Viewer";
}
objects! {
    Level, c"Level", |level| size_of_val(level.walls());
    Strip, c"Strip", |strip| size_of_val(strip.pixels());
}

impl Take<'_> for Walls {
    fn take(call: &Call) -> Outcome<Self> {
        if call.peek().holds::<Level>() {
            return Ok(Self(call.take::<&Level>()?.walls().into()));
        }
        call.take().map(Self)
    }
}

impl Give for Seen {
    fn give(self, call: &Call) -> Outcome {
        let Some(pixel) = self.0 else { return false.give(call) };
        let table = call.table();
        call.set(table, "depth", pixel.depth())?;
        call.set(table, "wall", Index(pixel.wall()))?;
        call.set(table, "color", pixel.color())
    }
}

bindings! {
    LEVEL: Level => c"Level";

    /// Reads a `.level` file in the game's folder.
    fn read(name: &str, call: &Call) -> Level { parse(call, name, |file| Level::parse(file))? }
    fn parse(text: &[u8]) -> Result<Level, LevelError>;
    fn new() -> Level;
    fn start(this: &Level) -> Viewer;
    fn set_start(this: &mut Level, start: Viewer);
    fn goal(this: &Level) -> Option<Vec2>;
    fn set_goal(this: &mut Level, goal: Option<Vec2>);
    fn walls(this: &Level) -> Vec<Segment> { this.walls().into() }
    /// Replaces the walls.
    fn set_walls(this: &mut Level, walls: Vec<Segment>) { *this.walls_mut() = walls }
    fn bounds(this: &Level) -> (Vec2, Vec2) { this.bounds().into() }
    fn slide(this: &Level, from: Vec2, by: Vec2, radius: Metres) -> Vec2;
    fn blocks(this: &Level, from: Vec2, to: Vec2) -> bool;
    fn __tostring(this: &Level) -> String { this.to_string() }
}

bindings! {
    SEGMENT: Segment => c"Segment";

    fn new(from: Vec2, to: Vec2) -> Segment;
    fn with_color(this: Segment, color: Color) -> Segment;
    fn ends(this: &Segment) -> (Vec2, Vec2) { this.ends().into() }
    fn color(this: &Segment) -> Color;
    fn nearest(this: &Segment, to: Vec2) -> Vec2;
}

bindings! {
    VIEWER: Viewer => c"Viewer";

    fn new(position: Vec2, angle: f32) -> Viewer;
    fn with_position(this: Viewer, position: Vec2) -> Viewer;
    fn with_angle(this: Viewer, angle: f32) -> Viewer;
    fn with_fov(this: Viewer, fov: f32) -> Viewer;
    fn with_range(this: Viewer, range: Metres) -> Viewer;
    fn position(this: &Viewer) -> Vec2;
    fn angle(this: &Viewer) -> f32;
    fn forward(this: &Viewer) -> Vec2;
    fn camera(this: &Viewer, height: Metres) -> Camera;
    fn draw(this: &Viewer, frame: &mut Frame, walls: Walls) { this.draw(frame, walls.0) }
}

bindings! {
    STRIP: Strip => c"Strip";

    /// A strip with no pixels yet.
    fn new() -> Strip { Strip::default() }
    fn look(this: &mut Strip, viewer: &Viewer, walls: Walls, width: i32) {
        this.look(viewer, walls.0, width)
    }
    /// Its pixels. One that shows no wall is `false`.
    fn pixels(this: &Strip) -> Vec<Seen> { this.pixels().iter().copied().map(Seen).collect() }
    fn shows(this: &Strip, place: Vec2) -> bool;
    fn draw(this: &Strip, frame: &mut Frame);
}
