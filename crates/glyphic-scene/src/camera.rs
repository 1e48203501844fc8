//! The eye that every 3D renderer looks through.

use crate::Metres;
use glyphic_core::math::{self, PI, TAU, Vec2, Vec3, vec2, vec3};
use glyphic_core::{Draw, Frame, Size};

/// The shape of screen, width over height, across which the field of view is measured.
const USUAL_SHAPE: f32 = 16.0 / 9.0;
/// How much more than the usual screen's width the long side of a sliver may show.
const WIDEST: f32 = 1.5;

/// Where the player looks from. Renderers that are given the same camera hide each other correctly
/// in one frame.
///
/// Looking up or down slides the picture, as an architect's camera does, so upright lines stay
/// upright.
///
/// ```
/// # use glyphic_scene::Camera;
/// # use glyphic_core::math::{vec2, vec3};
/// let camera = Camera::new(vec3(0.0, 0.0, 1.6), 0.0);
/// let ahead = camera.projection((80, 24), 0.5).project(vec3(10.0, 0.0, 1.6));
/// assert_eq!(ahead, Some((vec2(40.0, 12.0), 10.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Camera {
    position: Vec3,
    yaw: f32,
    pitch: f32,
    fov: f32,
}

impl Camera {
    /// Nothing nearer than this is drawn.
    pub const NEAR: Metres = Metres(0.05);
    /// The farthest that it looks up or down, in radians.
    pub const MAX_PITCH: f32 = 0.9;

    /// A level camera at `position` that looks along the angle `yaw`, with an 80° field of view.
    pub fn new(position: impl Into<Vec3>, yaw: f32) -> Self {
        Self { position: position.into(), yaw: 0.0, pitch: 0.0, fov: 80.0 * PI / 180.0 }
            .with_yaw(yaw)
    }

    /// The same camera somewhere else.
    #[must_use]
    pub fn with_position(self, position: impl Into<Vec3>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// The same camera, looking along another angle. One that isn't finite changes nothing.
    #[must_use]
    pub fn with_yaw(self, yaw: f32) -> Self {
        if yaw.is_finite() { Self { yaw: yaw % TAU, ..self } } else { self }
    }

    /// The same camera, looking up by an angle, or down by a negative one, as far as
    /// [`MAX_PITCH`](Self::MAX_PITCH).
    #[must_use]
    pub fn with_pitch(self, pitch: f32) -> Self {
        let pitch = pitch.clamp(-Self::MAX_PITCH, Self::MAX_PITCH);
        if pitch.is_nan() { self } else { Self { pitch, ..self } }
    }

    /// The same camera with another field of view, from 0.05 to 2.8 radians.
    ///
    /// It is the angle across a 16:9 screen. A screen of another shape, such as a phone held
    /// upright, shows about the same area: less across and more from top to bottom.
    #[must_use]
    pub fn with_fov(self, fov: f32) -> Self {
        if fov.is_nan() { self } else { Self { fov: fov.clamp(0.05, 2.8), ..self } }
    }

    /// The same camera, turned and tilted toward a point.
    #[must_use]
    pub fn looking_at(self, target: impl Into<Vec3>) -> Self {
        let to = target.into() - self.position;
        self.with_yaw(math::atan2(to.y, to.x)).with_pitch(math::atan2(to.z, to.truncate().length()))
    }

    /// Where it is.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// The angle on the ground that it looks along.
    pub fn yaw(&self) -> f32 {
        self.yaw
    }

    /// How far it looks up.
    pub fn pitch(&self) -> f32 {
        self.pitch
    }

    /// Its [field of view](Self::with_fov).
    pub fn fov(&self) -> f32 {
        self.fov
    }

    /// The way it looks on the ground, one metre long.
    pub fn forward(&self) -> Vec2 {
        vec2(math::cos(self.yaw), math::sin(self.yaw))
    }

    /// The way to its right on the ground, one metre long.
    pub fn right(&self) -> Vec2 {
        self.forward().perp()
    }

    /// How it maps the world to a grid whose cells are `cell_aspect` times as wide as high.
    pub fn projection(&self, size: impl Into<Size>, cell_aspect: f32) -> Projection {
        let size = size.into();
        let aspect = if cell_aspect.is_nan() { 0.5 } else { cell_aspect.clamp(0.01, 100.0) };
        let cells = vec2(size.width.max(1) as f32, size.height.max(1) as f32);
        // Lengths on the screen, in cell widths.
        let (width, height) = (cells.x, cells.y / aspect);
        let usual_width = (width * height * USUAL_SHAPE).sqrt().max(width.max(height) / WIDEST);
        let focal = usual_width * 0.5 / math::tan(self.fov * 0.5);
        let scale = vec2(focal, focal * aspect);
        let center = cells * 0.5 + vec2(0.0, math::tan(self.pitch) * scale.y);
        Projection { eye: self.position, forward: self.forward(), scale, center }
    }

    /// Its [`projection`](Self::projection) for a frame.
    pub fn projection_for(&self, frame: &Frame) -> Projection {
        self.projection(frame.size(), frame.cell_aspect())
    }
}

impl Default for Camera {
    /// At the origin, looking along +x.
    fn default() -> Self {
        Self::new(Vec3::ZERO, 0.0)
    }
}

/// A [`Camera`] fitted to a grid.
///
/// In view space `x` is metres to the right, `y` metres up and `z` metres ahead. That `z` is the
/// depth that a frame's depth buffer holds. On the screen, cell (3, 4) spans 3 to 4 and 4 to 5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    eye: Vec3,
    forward: Vec2,
    scale: Vec2,
    center: Vec2,
}

impl Projection {
    /// A point of the world in view space.
    #[inline]
    pub fn to_view(&self, world: Vec3) -> Vec3 {
        let to = world - self.eye;
        vec3(to.truncate().dot(self.forward.perp()), to.z, to.truncate().dot(self.forward))
    }

    /// Where a point in view space lands, in cells. Clip to [`Camera::NEAR`] first.
    #[inline]
    pub fn to_screen(&self, view: Vec3) -> Vec2 {
        self.center + vec2(view.x, -view.y) * self.scale * view.z.recip()
    }

    /// Where a point of the world lands, in cells, and its depth, unless it is nearer than
    /// [`Camera::NEAR`] or behind the camera. It may lie outside the grid.
    #[inline]
    pub fn project(&self, world: Vec3) -> Option<(Vec2, f32)> {
        let view = self.to_view(world);
        (view.z >= Camera::NEAR.0 && view.is_finite()).then(|| (self.to_screen(view), view.z))
    }

    /// The way from the camera through a place on the screen, scaled to gain one metre of depth.
    #[inline]
    pub fn ray(&self, screen: Vec2) -> Vec3 {
        let slope = (screen - self.center) / self.scale;
        (self.forward + self.forward.perp() * slope.x).extend(-slope.y)
    }

    /// The columns and rows that a metre spans at a depth of one metre. Divide by a depth for
    /// any other.
    #[inline]
    pub fn scale(&self) -> Vec2 {
        self.scale
    }

    /// Where the horizon straight ahead lands, in cells.
    #[inline]
    pub fn center(&self) -> Vec2 {
        self.center
    }

    /// The camera's position.
    #[inline]
    pub fn eye(&self) -> Vec3 {
        self.eye
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_field_of_view_spans_a_wide_screen() {
        let lens = Camera::default().with_fov(PI / 2.0).projection((160, 45), 0.5);
        let (edge, depth) = lens.project(vec3(5.0, 5.0, 0.0)).unwrap();
        assert!(edge.distance(vec2(160.0, 22.5)) < 1e-3, "+y is to the right: {edge}");
        assert_eq!(depth, 5.0);
        assert_eq!(lens.project(vec3(-1.0, 0.0, 0.0)), None);
    }

    #[test]
    fn an_upright_phone_sees_a_useful_angle_both_ways() {
        let corner = Camera::default().projection((45, 48), 0.5).ray(Vec2::ZERO);
        let degrees = |slope: f32| 2.0 * math::atan(slope.abs()).to_degrees();
        assert!((45.0..60.0).contains(&degrees(corner.y)), "{corner}");
        assert!((75.0..100.0).contains(&degrees(corner.z)), "{corner}");
    }

    #[test]
    fn what_it_looks_at_is_in_the_middle_and_rays_undo_projection() {
        let target = vec3(-4.0, 9.0, 6.0);
        let lens = Camera::new((1.0, 2.0, 1.5), 0.0).looking_at(target).projection((80, 24), 0.5);
        assert!(lens.project(target).unwrap().0.distance(vec2(40.0, 12.0)) < 1e-3);
        let (place, depth) = lens.project(target + 1.0).unwrap();
        assert!((lens.eye() + lens.ray(place) * depth).distance(target + 1.0) < 1e-3);
    }
}
