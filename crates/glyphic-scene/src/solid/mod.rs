//! Lit, coloured and textured [solids](Solid), seen through a [`Camera`].
//!
//! Triangles are drawn at two by four samples a cell, against the frame's depth buffer, and each
//! cell then goes through the picture matcher.
//!
//! ```
//! # use glyphic_scene::{Camera, solid::Scene};
//! # use glyphic_core::{*, math::*};
//! let ball = Solid::sphere(1.0, 16);
//! let mut screen = Screen::new((60, 20))?;
//! let mut frame = screen.frame();
//! Scene::new(Camera::default()).draw(&mut frame, |painter| {
//!     painter.solid(&ball, Affine3::from_translation(vec3(5.0, 0.0, 0.0)), Color::LIGHT_RED);
//! });
//! assert_eq!(frame.depth((30, 10)).round(), 4.0);
//! # Ok::<(), SizeError>(())
//! ```

mod raster;
mod resolve;

use crate::wire::frustum::{Frustum, cut};
use crate::{Camera, Metres, Projection};
use glyphic_core::math::{Affine3, Vec2, Vec3, vec3};
use glyphic_core::{Color, Draw, Frame, Solid, Triangle};
use glyphic_picture::Glyphs;
use raster::{Corner, Samples, Surface};
use resolve::Matchers;

/// A camera, a light and a set of glyphs: all that one picture needs. Make one in each `draw`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    camera: Camera,
    glyphs: Glyphs,
    sun: Vec3,
    ambient: f32,
    range: f32,
    fog: (Color, f32),
}

impl Scene {
    /// Block glyphs under a high sun, as far as 100 m, with no fog.
    pub fn new(camera: Camera) -> Self {
        Self {
            camera,
            glyphs: Glyphs::Blocks,
            sun: vec3(-0.5, -0.35, 0.8).normalize(),
            ambient: 0.2,
            range: 100.0,
            fog: (Color::TRANSPARENT, 0.0),
        }
    }

    /// The same with other glyphs.
    #[must_use]
    pub fn with_glyphs(self, glyphs: Glyphs) -> Self {
        Self { glyphs, ..self }
    }

    /// The same with the sun in another direction. One with no length changes nothing.
    #[must_use]
    pub fn with_sun(self, toward: impl Into<Vec3>) -> Self {
        Self { sun: toward.into().try_normalize().unwrap_or(self.sun), ..self }
    }

    /// The same with another brightness for what faces away from the sun, from 0 to 1. At 1 there
    /// is no shading.
    #[must_use]
    pub fn with_ambient(self, ambient: f32) -> Self {
        Self { ambient: if ambient > 0.0 { ambient.min(1.0) } else { 0.0 }, ..self }
    }

    /// The same with another draw distance.
    #[must_use]
    pub fn with_range(self, range: Metres) -> Self {
        Self { range: range.0.max(0.0), ..self }
    }

    /// The same with surfaces fading to `color`, from the depth `start` to the draw distance. A
    /// transparent colour turns the fading off.
    #[must_use]
    pub fn with_fog(self, color: Color, start: Metres) -> Self {
        Self { fog: (color, start.0), ..self }
    }

    /// Draws what `add` paints over the frame, in the colours that the player's screen has. The
    /// statistics (F3) count the triangles of the solids in sight.
    pub fn draw(&self, frame: &mut Frame, add: impl FnOnce(&mut Painter)) {
        frame.with_scratch(|frame, samples: &mut Samples| {
            self.paint(frame, samples, add);
            frame.with_scratch(|frame, matchers: &mut Matchers| {
                let matcher = matchers.get(self.glyphs, frame.colors());
                resolve::show(frame, samples, matcher, self);
            });
        });
    }

    /// Gives the frame the depth of what `add` paints, and nothing else. A wireframe that is drawn
    /// next loses its back lines.
    pub fn hide_behind(&self, frame: &mut Frame, add: impl FnOnce(&mut Painter)) {
        frame.with_scratch(|frame, samples: &mut Samples| {
            self.paint(frame, samples, add);
            resolve::write_depth(frame, samples);
        });
    }

    fn paint(&self, frame: &mut Frame, samples: &mut Samples, add: impl FnOnce(&mut Painter)) {
        let projection = self.camera.projection_for(frame);
        let frustum = Frustum::new(&projection, self.camera.forward(), frame.visible(), self.range);
        samples.start(frame, self.range);
        let mut painter = Painter { scene: self, projection, frustum, samples, triangles: 0 };
        add(&mut painter);
        frame.count("triangles", painter.triangles);
    }
}

/// Puts solids in a [`Scene`], in any order.
#[derive(Debug)]
pub struct Painter<'a> {
    scene: &'a Scene,
    projection: Projection,
    frustum: Frustum,
    samples: &'a mut Samples,
    triangles: u64,
}

/// A corner in view space.
#[derive(Clone, Copy, Default)]
struct Vertex {
    place: Vec3,
    light: f32,
    uv: Vec2,
}

impl Painter<'_> {
    /// Draws a solid where `transform` puts it. Triangles with no colour of their own take `color`.
    pub fn solid(&mut self, solid: &Solid, transform: Affine3, color: Color) {
        if solid.bounds().is_none_or(|bounds| self.frustum.misses_box(bounds, &transform)) {
            return;
        }
        self.triangles += solid.triangles().len() as u64;
        let to_view = self.frustum.to_view(&transform);
        let turn = Solid::normal_transform(&to_view);
        let sun = self.frustum.to_view(&Affine3::IDENTITY).transform_vector3(self.scene.sun);

        for triangle in solid.triangles() {
            let color = triangle.color().or(color);
            let [a, b, c] = triangle.corners();
            let places = [
                to_view.transform_point3(a),
                to_view.transform_point3(b),
                to_view.transform_point3(c),
            ];
            if !color.is_transparent() {
                let vertices = self.lit(triangle, places, &turn, sun);
                self.clip_and_fill(
                    vertices,
                    &Surface { color: color.to_rgb(), texture: triangle.texture() },
                );
            }
        }
    }

    #[inline]
    fn lit(
        &self,
        triangle: &Triangle,
        places: [Vec3; 3],
        turn: &Affine3,
        sun: Vec3,
    ) -> [Vertex; 3] {
        // Files wind their faces either way, so the side that is lit is the one that is seen.
        let face = (places[1] - places[0]).cross(places[2] - places[0]);
        let seen = face * -face.dot(places[0]).signum();
        let (normals, uvs, ambient) = (triangle.normals(), triangle.uvs(), self.scene.ambient);
        let vertex = |n: usize| {
            let normal = turn.transform_vector3(normals[n]);
            let facing = normal.dot(sun) * normal.dot(seen).signum() / normal.length().max(1e-20);
            // Light that wraps around keeps the shape of the shaded side.
            let wrapped = facing * 0.5 + 0.5;
            Vertex {
                place: places[n],
                light: ambient + (1.0 - ambient) * wrapped * wrapped,
                uv: uvs[n],
            }
        };
        [vertex(0), vertex(1), vertex(2)]
    }

    #[inline]
    fn clip_and_fill(&mut self, vertices: [Vertex; 3], surface: &Surface) {
        let is_ahead = |vertex: &Vertex| vertex.place.z >= Camera::NEAR.0;
        if vertices.iter().all(is_ahead) {
            return self.fill(vertices, surface);
        }

        let (mut kept, mut count) = ([Vertex::default(); 4], 0);
        for (from, to) in [(0, 1), (1, 2), (2, 0)].map(|(a, b)| (vertices[a], vertices[b])) {
            if is_ahead(&from) {
                kept[count] = from;
                count += 1;
            }
            if is_ahead(&from) != is_ahead(&to) {
                // Always from behind, so that two triangles cut the edge that they share alike.
                let (near, far) = if is_ahead(&to) { (from, to) } else { (to, from) };
                let share = (Camera::NEAR.0 - near.place.z) / (far.place.z - near.place.z);
                kept[count] = Vertex {
                    place: cut(near.place, far.place, Camera::NEAR.0),
                    light: near.light + (far.light - near.light) * share,
                    uv: near.uv.lerp(far.uv, share),
                };
                count += 1;
            }
        }
        for last in 2..count {
            self.fill([kept[0], kept[last - 1], kept[last]], surface);
        }
    }

    #[inline]
    fn fill(&mut self, [a, b, c]: [Vertex; 3], surface: &Surface) {
        let corner = |Vertex { place, light, uv }| Corner {
            place: self.samples.place_of(self.projection.to_screen(place)),
            nearness: place.z.recip(),
            light,
            uv,
        };
        self.samples.fill([corner(a), corner(b), corner(c)], surface);
    }
}
