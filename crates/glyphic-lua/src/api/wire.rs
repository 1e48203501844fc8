//! Wireframes.

use super::callbacks::PaintLines;
use super::files::parse;
use super::table::bindings;
use crate::convert::values;
use crate::vm::{Call, Fault, Give, Outcome, Take, kind};
use glyphic::math::{Affine3, Vec3};
use glyphic::scene::wire::{self, Counts, Lines, Painter, Stage as WireStage};
use glyphic::scene::{Camera, Metres};
use glyphic::{Color, Edge, Frame, Mesh, art, limits};

type WireScene = wire::Scene;

/// A transform, or a place to move to.
pub(super) struct Placement(pub(super) Affine3);

/// The two ends of an edge.
struct Ends([Vec3; 2]);

kind!(Painter<'_>, c"wire.Painter");
values! {
    Affine3, c"Affine3";
    Mesh, c"Mesh", |mesh| size_of_val(mesh.edges()) + size_of_val(mesh.details());
    WireScene, c"wire.Scene";
    Counts, c"Counts";
}

impl<'a> Take<'a> for &'a mut Painter<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        call.borrow_mut(call.next())
    }
}

impl Take<'_> for Placement {
    fn take(call: &Call) -> Outcome<Self> {
        if call.peek().holds::<Affine3>() {
            return call.take().map(Self);
        }
        Ok(Self(Affine3::from_translation(call.take()?)))
    }
}

impl Take<'_> for Ends {
    fn take(call: &Call) -> Outcome<Self> {
        let ends = call.next();
        Ok(Self([call.read(call.item(ends, 1))?, call.read(call.item(ends, 2))?]))
    }
}

impl Give for Edge {
    fn give(self, call: &Call) -> Outcome {
        let (table, [from, to]) = (call.table(), self.ends());
        call.set(table, "from", from)?;
        call.set(table, "to", to)?;
        call.set(table, "color", self.color())
    }
}

fn joined(mesh: Mesh, other: Mesh, join: fn(Mesh, Mesh) -> Mesh) -> Outcome<Mesh> {
    let count = |mesh: &Mesh| mesh.edges().len() + mesh.details().len();
    if count(&mesh) + count(&other) > limits::EDGES {
        return Err(Fault::new(format_args!("a mesh has at most {} edges", limits::EDGES)));
    }
    Ok(join(mesh, other))
}

bindings! {
    AFFINE_3: Affine3 => c"Affine3";

    const IDENTITY: Affine3 = Affine3::IDENTITY;

    /// A move. In `a * b`, `b` is done first.
    fn from_translation(by: Vec3) -> Affine3;
    /// A stretch along each axis.
    fn from_scale(by: Vec3) -> Affine3;
    /// A turn about the x axis.
    fn from_rotation_x(angle: f32) -> Affine3;
    /// A turn about the y axis.
    fn from_rotation_y(angle: f32) -> Affine3;
    /// A turn about the z axis, which points up.
    fn from_rotation_z(angle: f32) -> Affine3;
    /// Where it takes a point.
    fn transform_point3(this: &Affine3, point: Vec3) -> Vec3;
    fn __mul(this: Affine3, first: Affine3) -> Affine3 { this * first }
}

bindings! {
    MESH: Mesh => c"Mesh";

    /// Reads the edges of an `.obj` model in the game's folder.
    fn read(name: &str, call: &Call) -> Mesh { parse(call, name, |file| art::obj::read(file))? }
    fn new() -> Mesh;
    fn lines(lines: Vec<Ends>) -> Mesh { Mesh::lines(lines.into_iter().map(|ends| ends.0)) }
    fn path(points: Vec<Vec3>) -> Mesh;
    fn polygon(points: Vec<Vec3>) -> Mesh;
    fn ring(radius: f32, sides: u16) -> Mesh;
    fn cuboid(from: Vec3, to: Vec3) -> Mesh;
    fn with(this: Mesh, other: Mesh) -> Mesh { joined(this, other, Mesh::with)? }
    fn with_details(this: Mesh, other: Mesh) -> Mesh { joined(this, other, Mesh::with_details)? }
    fn with_color(this: Mesh, color: Color) -> Mesh;
    fn transformed(this: Mesh, transform: Placement) -> Mesh { this.transformed(transform.0) }
    fn fitted(this: Mesh, radius: f32) -> Mesh;
    fn edges(this: &Mesh) -> Vec<Edge> { this.edges().into() }
    fn details(this: &Mesh) -> Vec<Edge> { this.details().into() }
    fn bounds(this: &Mesh) -> Option<(Vec3, Vec3)> { this.bounds().map(Into::into) }
}

bindings! {
    SCENE: wire::Scene => c"wire.Scene";

    fn new(camera: Camera) -> WireScene;
    fn with_lines(this: WireScene, lines: Lines) -> WireScene;
    fn with_range(this: WireScene, range: Metres) -> WireScene;
    fn with_detail_range(this: WireScene, range: Metres) -> WireScene;
    fn with_fog(this: WireScene, color: Color, start: Metres) -> WireScene;
    fn with_stage(this: WireScene, stage: WireStage, on: bool) -> WireScene;
    fn draw(this: &WireScene, frame: &mut Frame, add: PaintLines, call: &Call) -> Counts {
        let lender = call.lender::<Painter>();
        this.draw(frame, |painter| lender.lend(painter, || call.tell(add, lender.value())))
    }
}

bindings! {
    PAINTER: wire::Painter => c"wire.Painter";

    fn mesh(this: &mut Painter, mesh: &Mesh, transform: Placement, color: Color) {
        this.mesh(mesh, transform.0, color)
    }
    fn line(this: &mut Painter, from: Vec3, to: Vec3, color: Color);
}

bindings! {
    COUNTS: Counts => c"Counts";

    fn given(this: &Counts) -> u64;
    fn after(this: &Counts, stage: WireStage) -> u64;
    fn drawn(this: &Counts) -> u64;
}
