//! Solids and models.

use super::callbacks::PaintSolids;
use super::files;
use super::table::bindings;
use super::wire::Placement;
use crate::convert::values;
use crate::vm::{Call, Fault, Outcome, Take, kind};
use glyphic::art::model::{self, Model};
use glyphic::math::{Vec2, Vec3};
use glyphic::picture::Glyphs;
use glyphic::scene::solid::{self, Painter};
use glyphic::scene::{Camera, Metres};
use glyphic::{Color, Frame, Image, Mesh, Solid, Triangle, limits};

type SolidScene = solid::Scene;

kind!(Painter<'_>, c"solid.Painter");
values! {
    Triangle, c"Triangle", |triangle| texture_bytes(std::slice::from_ref(triangle));
    Solid, c"Solid", |solid| solid_bytes(solid);
    Model, c"Model", |model| solid_bytes(model.solid()) + size_of_val(model.mesh().edges());
    SolidScene, c"solid.Scene";
}

impl<'a> Take<'a> for &'a mut Painter<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        call.borrow_mut(call.next())
    }
}

fn solid_bytes(solid: &Solid) -> usize {
    size_of_val(solid.triangles()) + texture_bytes(solid.triangles())
}

/// Triangles keep their textures alive, whatever becomes of the script's own image.
fn texture_bytes(triangles: &[Triangle]) -> usize {
    let mut textures: Vec<_> =
        triangles.iter().filter_map(Triangle::texture).map(Image::rgba).collect();
    textures.sort_by_key(|pixels| pixels.as_ptr());
    textures.dedup_by_key(|pixels| pixels.as_ptr());
    textures.iter().map(|pixels| pixels.len()).sum()
}

fn exactly<T, const N: usize>(points: Vec<T>) -> Outcome<[T; N]> {
    let count = points.len();
    points
        .try_into()
        .map_err(|_| Fault::new(format_args!("this takes a list of {N} points, not {count}")))
}

fn joined(solid: Solid, other: Solid) -> Outcome<Solid> {
    if solid.triangles().len() + other.triangles().len() > limits::EDGES {
        return Err(Fault::new(format_args!("a solid has at most {} triangles", limits::EDGES)));
    }
    Ok(solid.with(other))
}

bindings! {
    TRIANGLE: Triangle => c"Triangle";

    fn new(corners: Vec<Vec3>) -> Triangle { Triangle::new(exactly(corners)?) }
    fn with_normals(this: Triangle, normals: Vec<Vec3>) -> Triangle { this.with_normals(exactly(normals)?) }
    fn with_uvs(this: Triangle, uvs: Vec<Vec2>) -> Triangle { this.with_uvs(exactly(uvs)?) }
    fn with_color(this: Triangle, color: Color) -> Triangle;
    fn with_texture(this: Triangle, texture: &Image) -> Triangle;
    fn corners(this: &Triangle) -> Vec<Vec3> { this.corners().into() }
    fn normals(this: &Triangle) -> Vec<Vec3> { this.normals().into() }
    fn uvs(this: &Triangle) -> Vec<Vec2> { this.uvs().into() }
    fn color(this: &Triangle) -> Color;
    fn texture(this: &Triangle) -> Option<Image> { this.texture().cloned() }
}

bindings! {
    SOLID: Solid => c"Solid";

    /// A solid of these triangles, or of none.
    fn new(triangles: Option<Vec<Triangle>>) -> Solid { triangles.into_iter().flatten().collect() }
    fn quad(corners: Vec<Vec3>) -> Solid { Solid::quad(exactly(corners)?) }
    fn cuboid(from: Vec3, to: Vec3) -> Solid;
    fn sphere(radius: f32, sides: u16) -> Solid;
    fn cone(radius: f32, height: f32, sides: u16) -> Solid;
    fn with(this: Solid, other: Solid) -> Solid { joined(this, other)? }
    fn with_color(this: Solid, color: Color) -> Solid;
    fn with_texture(this: Solid, texture: &Image) -> Solid;
    fn transformed(this: Solid, transform: Placement) -> Solid { this.transformed(transform.0) }
    fn triangles(this: &Solid) -> Vec<Triangle> { this.triangles().into() }
    fn bounds(this: &Solid) -> Option<(Vec3, Vec3)> { this.bounds().map(Into::into) }
}

bindings! {
    MODEL: Model => c"Model";

    /// Reads an `.obj`, `.stl`, `.gltf` or `.glb` in the game's folder, with the files that it names.
    fn read(name: &str, call: &Call) -> Model {
        model::read(name, &files::read(call, name)?, |path| files::read(call, path).ok())?
    }
    fn solid(this: &Model) -> Solid { this.solid().clone() }
    fn mesh(this: &Model) -> Mesh { this.mesh().clone() }
    fn origin(this: &Model) -> (f64, f64, f64) { this.origin().into() }
    fn warnings(this: &Model) -> Vec<String> { this.warnings().into() }
    fn fitted(this: Model, radius: f32) -> Model;
}

bindings! {
    SCENE: solid::Scene => c"solid.Scene";

    fn new(camera: Camera) -> SolidScene;
    fn with_glyphs(this: SolidScene, glyphs: Glyphs) -> SolidScene;
    fn with_sun(this: SolidScene, toward: Vec3) -> SolidScene;
    fn with_ambient(this: SolidScene, ambient: f32) -> SolidScene;
    fn with_range(this: SolidScene, range: Metres) -> SolidScene;
    fn with_fog(this: SolidScene, color: Color, start: Metres) -> SolidScene;
    fn draw(this: &SolidScene, frame: &mut Frame, add: PaintSolids, call: &Call) {
        let lender = call.lender::<Painter>();
        this.draw(frame, |painter| lender.lend(painter, || call.tell(add, lender.value())))
    }
    fn hide_behind(this: &SolidScene, frame: &mut Frame, add: PaintSolids, call: &Call) {
        let lender = call.lender::<Painter>();
        this.hide_behind(frame, |painter| lender.lend(painter, || call.tell(add, lender.value())))
    }
}

bindings! {
    PAINTER: solid::Painter => c"solid.Painter";

    fn solid(this: &mut Painter, solid: &Solid, transform: Placement, color: Color) {
        this.solid(solid, transform.0, color)
    }
}
