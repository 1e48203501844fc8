//! A flat world of [segments](Segment), as one of its inhabitants sees it: a single row of pixels.
//!
//! It takes the steps of a 3D rasteriser with one dimension fewer. One matrix moves the world to
//! the [`Viewer`]; each segment is clipped to the viewing triangle and projected; each of its
//! pixels gets a perspective-correct depth, is tested against the [`Strip`]'s depths, and is shaded.
//!
//! ```
//! # use glyphic_scene::flatland::*;
//! # use glyphic_core::*;
//! let level = Level::parse("glyphic-level 1\nstart 0 0 0\nwall 3 -9 3 0 #55ff55")?;
//! let mut screen = Screen::new((8, 1))?;
//! level.start().draw(&mut screen.frame(), level.walls());
//! assert_eq!(screen.grid().lines(), ["████"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod level;
mod read;
mod strip;
mod write;

pub use level::Level;
pub use read::LevelError;
pub use strip::{Pixel, Strip};

use crate::{Camera, Metres};
use glyphic_core::math::{self, Affine2, PI, TAU, Vec2, vec2};
use glyphic_core::{Color, Draw, Frame};
use std::borrow::Borrow;

/// A straight wall, which looks the same from both sides.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Segment {
    ends: [Vec2; 2],
    color: Color,
}

impl Segment {
    /// The colour of a segment that wasn't given one.
    pub const PLAIN: Color = Color::hex(0xDDDDDD);

    /// A light grey segment between two places.
    pub fn new(from: impl Into<Vec2>, to: impl Into<Vec2>) -> Self {
        Self { ends: [from.into(), to.into()], color: Self::PLAIN }
    }

    /// The same in another colour.
    #[must_use]
    pub fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Its two ends.
    pub fn ends(&self) -> [Vec2; 2] {
        self.ends
    }

    /// Its colour.
    pub fn color(&self) -> Color {
        self.color
    }

    /// Its point that is nearest to a place.
    pub fn nearest(&self, to: Vec2) -> Vec2 {
        let (from, along) = (self.ends[0], self.ends[1] - self.ends[0]);
        let share = (to - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
        from + along * share.clamp(0.0, 1.0)
    }
}

/// An eye in the plane.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Viewer {
    position: Vec2,
    angle: f32,
    fov: f32,
    range: f32,
}

impl Viewer {
    /// An eye at `position` that looks along `angle`, and sees 80° across and 40 m ahead.
    pub fn new(position: impl Into<Vec2>, angle: f32) -> Self {
        Self { position: position.into(), angle: 0.0, fov: 80.0 * PI / 180.0, range: 40.0 }
            .with_angle(angle)
    }

    /// The same eye somewhere else.
    #[must_use]
    pub fn with_position(self, position: impl Into<Vec2>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// The same eye, looking along another angle. One that isn't finite changes nothing.
    #[must_use]
    pub fn with_angle(self, angle: f32) -> Self {
        if angle.is_finite() { Self { angle: angle % TAU, ..self } } else { self }
    }

    /// The same eye with another field of view, from 0.05 to 2.8 radians.
    #[must_use]
    pub fn with_fov(self, fov: f32) -> Self {
        if fov.is_nan() { self } else { Self { fov: fov.clamp(0.05, 2.8), ..self } }
    }

    /// The same eye, seeing to another depth.
    #[must_use]
    pub fn with_range(self, range: Metres) -> Self {
        Self { range: range.0.max(0.0), ..self }
    }

    /// Where it is.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The angle that it looks along.
    pub fn angle(&self) -> f32 {
        self.angle
    }

    /// The way it looks, one metre long.
    pub fn forward(&self) -> Vec2 {
        vec2(math::cos(self.angle), math::sin(self.angle))
    }

    /// A 3D camera in the same place and at a height.
    pub fn camera(&self, height: Metres) -> Camera {
        Camera::new(self.position.extend(height.0), self.angle).with_fov(self.fov)
    }

    /// Draws what it sees across the frame. Every row is the same.
    pub fn draw(&self, frame: &mut Frame, walls: impl IntoIterator<Item: Borrow<Segment>>) {
        frame.with_scratch(|frame, strip: &mut Strip| {
            strip.look(self, walls, frame.width());
            strip.draw(frame);
        });
    }

    /// Takes the world to a space in which y is the depth, and the view is where |x| <= y.
    fn matrix(&self) -> Affine2 {
        let (ahead, right) = (self.forward(), self.forward().perp() / self.half_width());
        let origin = -vec2(right.dot(self.position), ahead.dot(self.position));
        Affine2::from_cols(vec2(right.x, ahead.x), vec2(right.y, ahead.y), origin)
    }

    /// Half of the view's width at a depth of one metre.
    fn half_width(&self) -> f32 {
        math::tan(self.fov * 0.5)
    }
}
