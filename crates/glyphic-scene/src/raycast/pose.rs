//! Where and how a billboard stands.

use glyphic_core::math::{self, Vec2, Vec3, vec2};
use glyphic_core::{Cell, Color, is_drawable};

const SHADES: usize = 8;

/// Where and how a [`Billboard`](super::Billboard) stands. A position alone converts to one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose<'a> {
    pub(super) position: Vec3,
    pub(super) heading: Option<Vec2>,
    pub(super) time: f32,
    pub(super) colors: &'a [Color],
    shades: [char; SHADES],
    pub(super) glow: Color,
    pub(super) light: Color,
}

impl<'a> Pose<'a> {
    /// Standing with its foot at `position`, and facing the camera.
    pub fn at(position: impl Into<Vec3>) -> Self {
        let (glow, light) = (Color::TRANSPARENT, Color::BLACK);
        let shades = [' '; SHADES];
        Self {
            position: position.into(),
            heading: None,
            time: 0.0,
            colors: &[],
            shades,
            glow,
            light,
        }
    }

    /// The same, facing along an angle.
    #[must_use]
    pub fn with_yaw(self, yaw: f32) -> Self {
        self.with_heading(vec2(math::cos(yaw), math::sin(yaw)))
    }

    /// The same, facing along a direction on the ground.
    #[must_use]
    pub fn with_heading(self, heading: Vec2) -> Self {
        Self { heading: Some(heading), ..self }
    }

    /// The same, this many seconds into its animation.
    #[must_use]
    pub fn with_time(self, time: f32) -> Self {
        Self { time, ..self }
    }

    /// The same, with these in place of the first palette entries, so that one drawing can dress
    /// a crowd.
    #[must_use]
    pub fn with_colors(self, colors: &'a [Color]) -> Self {
        Self { colors, ..self }
    }

    /// The same, with a glyph for each of the first eight palette entries. On a screen with no
    /// colours, it fills the cells that have that entry as their background, so that `" █"` makes
    /// a silhouette of entry 1. A space leaves an entry's cells as they are drawn.
    #[must_use]
    pub fn with_shades(mut self, glyphs: &str) -> Self {
        for (shade, glyph) in self.shades.iter_mut().zip(glyphs.chars()) {
            *shade = if is_drawable(glyph) { glyph } else { '?' };
        }
        self
    }

    pub(super) fn shaded(&self, cell: Cell) -> Cell {
        match cell.bg().index().and_then(|index| self.shades.get(usize::from(index))) {
            None | Some(' ') => cell,
            Some(&shade) => Cell::new(shade, Color::WHITE, Color::BLACK),
        }
    }

    /// The same, with one of the drawing's colours shining by itself, like a lamp's.
    #[must_use]
    pub fn with_glow(self, glow: Color) -> Self {
        Self { glow, ..self }
    }

    /// The same, with this light on it as well as the scene's.
    #[must_use]
    pub fn with_light(self, light: Color) -> Self {
        Self { light, ..self }
    }
}

impl From<Vec3> for Pose<'_> {
    fn from(position: Vec3) -> Self {
        Self::at(position)
    }
}

/// Standing on the ground.
impl From<Vec2> for Pose<'_> {
    fn from(position: Vec2) -> Self {
        Self::at(position.extend(0.0))
    }
}
