//! Wireframe 3D: [meshes](Mesh) of edges, seen through a [`Camera`].
//!
//! Each edge passes five [`Stage`]s that drop what can't be seen, and is then stepped against the
//! frame's depth buffer, so walls that were drawn before hide it.
//!
//! ```
//! # use glyphic_scene::{Camera, wire::*};
//! # use glyphic_core::{*, math::*};
//! let cube = Mesh::cuboid(Vec3::splat(-1.0), Vec3::splat(1.0));
//! let mut screen = Screen::new((60, 20))?;
//! let counts = Scene::new(Camera::default()).draw(&mut screen.frame(), |painter| {
//!     painter.mesh(&cube, Affine3::from_translation(vec3(5.0, 0.0, 0.0)), Color::LIGHT_CYAN);
//!     painter.mesh(&cube, Affine3::from_translation(vec3(-5.0, 0.0, 0.0)), Color::LIGHT_RED);
//! });
//! assert_eq!((counts.given(), counts.drawn()), (24, 12));
//! # Ok::<(), SizeError>(())
//! ```

pub(crate) mod frustum;
mod plot;
mod stage;

pub use plot::Lines;
pub use stage::{Counts, Stage};

use crate::{Camera, Metres, Projection};
use frustum::{Frustum, cut};
use glyphic_core::math::{Affine3, Vec3};
use glyphic_core::{Color, Draw, Edge, Frame, Mesh};
use plot::{Fog, Marks, Plotter};

/// A camera and a way to draw lines: all that one picture needs. Make one in each `draw`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    camera: Camera,
    lines: Lines,
    range: f32,
    detail_range: f32,
    fog: (Color, f32),
    stages: [bool; Stage::COUNT],
}

impl Scene {
    /// Braille lines that fade toward black and end 100 m away, with every stage on.
    pub fn new(camera: Camera) -> Self {
        Self {
            camera,
            lines: Lines::default(),
            range: 100.0,
            detail_range: 30.0,
            fog: (Color::BLACK, 0.0),
            stages: [true; Stage::COUNT],
        }
    }

    /// The same with other glyphs.
    #[must_use]
    pub fn with_lines(self, lines: Lines) -> Self {
        Self { lines, ..self }
    }

    /// The same with another draw distance.
    #[must_use]
    pub fn with_range(self, range: Metres) -> Self {
        Self { range: range.0.max(0.0), ..self }
    }

    /// The same with [details](Mesh::with_details) drawn up to this depth rather than 30 m.
    #[must_use]
    pub fn with_detail_range(self, range: Metres) -> Self {
        Self { detail_range: range.0.max(0.0), ..self }
    }

    /// The same with lines fading toward `color`, from the depth `start` to the draw distance.
    /// A transparent colour turns the fading off.
    #[must_use]
    pub fn with_fog(self, color: Color, start: Metres) -> Self {
        Self { fog: (color, start.0), ..self }
    }

    /// The same with a stage on or off.
    #[must_use]
    pub fn with_stage(mut self, stage: Stage, on: bool) -> Self {
        self.stages[stage as usize] = on;
        self
    }

    /// Draws what `add` paints over the frame, and tells how many lines each stage left. The
    /// statistics (F3) show the same counts.
    pub fn draw(&self, frame: &mut Frame, add: impl FnOnce(&mut Painter)) -> Counts {
        let projection = self.camera.projection_for(frame);
        let far = if self.runs(Stage::Distance) { self.range } else { f32::INFINITY };
        let frustum = Frustum::new(&projection, self.camera.forward(), frame.visible(), far);
        let fog = Fog::new(self.fog.0, self.fog.1, self.range, frame.colors());
        let counts = frame.with_scratch(|frame, marks: &mut Marks| {
            let plotter = Plotter::new(frame, marks, self.lines, fog);
            let mut painter = Painter {
                scene: self,
                projection,
                frustum,
                far,
                plotter,
                counts: Counts::default(),
            };
            add(&mut painter);
            let counts = painter.counts;
            marks.show(frame, self.lines);
            counts
        });
        counts.report(frame);
        counts
    }

    #[inline]
    fn runs(&self, stage: Stage) -> bool {
        self.stages[stage as usize]
    }
}

/// Puts meshes and lines in a [`Scene`], in any order.
#[derive(Debug)]
pub struct Painter<'a> {
    scene: &'a Scene,
    projection: Projection,
    frustum: Frustum,
    far: f32,
    plotter: Plotter<'a>,
    counts: Counts,
}

impl Painter<'_> {
    /// Draws a mesh where `transform` puts it. Edges with no colour of their own take `color`.
    #[inline]
    pub fn mesh(&mut self, mesh: &Mesh, transform: Affine3, color: Color) {
        let Some(bounds) = mesh.bounds() else { return };
        let lines = mesh.edges().len() + mesh.details().len();
        self.counts.give(lines);
        if self.scene.runs(Stage::Bounds) && self.frustum.misses_box(bounds, &transform) {
            self.counts.drop(Stage::Bounds, lines);
        } else {
            self.edges(mesh, &transform, color);
        }
    }

    /// Draws one line between two points of the world.
    pub fn line(&mut self, from: impl Into<Vec3>, to: impl Into<Vec3>, color: Color) {
        self.counts.give(1);
        self.clip_and_plot([from.into(), to.into()].map(|end| self.projection.to_view(end)), color);
    }

    fn edges(&mut self, mesh: &Mesh, transform: &Affine3, color: Color) {
        let to_view = self.frustum.to_view(transform);
        let ends = |edge: &Edge| edge.ends().map(|end| to_view.transform_point3(end));
        for edge in mesh.edges() {
            self.clip_and_plot(ends(edge), edge.color().or(color));
        }
        for edge in mesh.details() {
            let [a, b] = ends(edge);
            if self.scene.runs(Stage::Detail) && a.z.min(b.z) > self.scene.detail_range {
                self.counts.drop(Stage::Detail, 1);
            } else {
                self.clip_and_plot([a, b], edge.color().or(color));
            }
        }
    }

    #[inline]
    fn clip_and_plot(&mut self, ends: [Vec3; 2], color: Color) {
        match self.clip(ends) {
            Ok(ends) => {
                let places = ends.map(|end| self.projection.to_screen(end));
                self.plotter.line(places, ends.map(|end| end.z), color);
            }
            Err(stage) => self.counts.drop(stage, 1),
        }
    }

    /// What is left of a line in view space, or the stage that drops it.
    #[inline]
    fn clip(&self, [a, b]: [Vec3; 2]) -> Result<[Vec3; 2], Stage> {
        let (mut near, mut far) = if a.z <= b.z { (a, b) } else { (b, a) };
        if near.z < Camera::NEAR.0 {
            // A point behind the eye has no place on the screen: without clipping, the line is lost.
            if far.z < Camera::NEAR.0 || !self.scene.runs(Stage::Near) {
                return Err(Stage::Near);
            }
            near = cut(near, far, Camera::NEAR.0);
        }
        if near.z > self.far {
            return Err(Stage::Distance);
        } else if far.z > self.far {
            far = cut(near, far, self.far);
        }
        if self.scene.runs(Stage::View) && self.frustum.misses_line(near, far) {
            return Err(Stage::View);
        }
        Ok([near, far])
    }
}
