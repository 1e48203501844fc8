//! The one-dimensional screen and its depth buffer.

use super::{Segment, Viewer};
use crate::Metres;
use glyphic_core::math::{Affine2, Vec2, lerp, vec2};
use glyphic_core::{Cell, Color, ColorDepth, Draw, Frame, limits};
use std::borrow::Borrow;

/// The triangle's tip is cut off here, as nothing can be projected from the eye itself.
const NEAR: f32 = 1e-3;
/// The depth at which a wall is half as bright, in metres.
const HALF_LIGHT: f32 = 14.0;

/// The nearest wall in one pixel of a [`Strip`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pixel {
    depth: f32,
    wall: usize,
    color: Color,
    light: f32,
}

impl Pixel {
    /// How far ahead the wall is, measured along the way that the viewer looks.
    pub fn depth(&self) -> Metres {
        Metres(self.depth)
    }

    /// The wall's place among those that were given, from 0.
    pub fn wall(&self) -> usize {
        self.wall
    }

    /// The wall's colour, darker with depth and as the wall turns away.
    pub fn color(&self) -> Color {
        self.color.scaled(self.light)
    }

    /// With few colours, the glyph carries the shade.
    fn cell(&self, colors: ColorDepth) -> Cell {
        let shade = ['░', '░', '▒', '▓', '█'][((self.light * 5.2) as usize).min(4)];
        if colors > ColorDepth::Ansi16 {
            Cell::new('█', self.color(), self.color())
        } else {
            Cell::new(shade, self.color, Color::BLACK)
        }
    }
}

/// What a [`Viewer`] sees, from left to right. Keep one and it allocates only when it grows.
///
/// ```
/// # use glyphic_scene::{Metres, flatland::*};
/// let mut strip = Strip::default();
/// strip.look(&Viewer::new((0.0, 0.0), 0.0), [Segment::new((4.0, -9.0), (4.0, 9.0))], 64);
/// assert_eq!(strip.pixels()[32].unwrap().depth(), Metres(4.0));
/// assert!(strip.shows((3.0, 0.0)) && !strip.shows((5.0, 0.0)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Strip {
    pixels: Vec<Option<Pixel>>,
    matrix: Affine2,
    range: f32,
}

/// A point of a segment in view space, and how many metres along the segment it lies.
#[derive(Clone, Copy)]
struct End {
    view: Vec2,
    along: f32,
}

impl Strip {
    /// Replaces the picture with one that is `width` pixels wide, up to 16,384.
    pub fn look(
        &mut self,
        viewer: &Viewer,
        walls: impl IntoIterator<Item: Borrow<Segment>>,
        width: i32,
    ) {
        (self.matrix, self.range) = (viewer.matrix(), viewer.range);
        self.pixels.clear();
        self.pixels.resize(width.clamp(0, 4 * limits::COLUMNS) as usize, None);
        let half_width = viewer.half_width();
        for (index, wall) in walls.into_iter().enumerate() {
            if let Some(ends) = self.clip(wall.borrow()) {
                self.fill(ends, index, wall.borrow().color, half_width);
            }
        }
    }

    /// Its pixels. One that shows no wall is `None`.
    pub fn pixels(&self) -> &[Option<Pixel>] {
        &self.pixels
    }

    /// Whether a place is in the viewing triangle with no wall before it.
    pub fn shows(&self, place: impl Into<Vec2>) -> bool {
        let view = self.matrix.transform_point2(place.into());
        let pixel = self.pixels.get(self.project(view) as usize).filter(|_| view.x.abs() < view.y);
        pixel.is_some_and(|pixel| view.y < pixel.map_or(self.range, |pixel| pixel.depth))
    }

    /// Draws a pixel in each column of a frame, from top to bottom.
    pub fn draw(&self, frame: &mut Frame) {
        let (colors, height) = (frame.colors(), frame.height());
        for (pixel, x) in self.pixels.iter().zip(0..) {
            frame.fill((x, 0, 1, height), pixel.map_or(Cell::BLANK, |pixel| pixel.cell(colors)));
        }
    }

    /// The part of a wall that lies in the viewing triangle.
    fn clip(&self, wall: &Segment) -> Option<[End; 2]> {
        let [a, b] = wall.ends.map(|end| self.matrix.transform_point2(end));
        let inside = |v: Vec2| [v.y - NEAR, v.y + v.x, v.y - v.x, self.range - v.y];
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for (from, to) in inside(a).into_iter().zip(inside(b)) {
            match (from < 0.0, to < 0.0) {
                (true, true) => return None,
                (true, false) => enter = enter.max(from / (from - to)),
                (false, true) => leave = leave.min(from / (from - to)),
                (false, false) => {}
            }
        }
        let length = wall.ends[0].distance(wall.ends[1]);
        let end = |share| End { view: a.lerp(b, share), along: length * share };
        (enter < leave && length.is_finite()).then(|| [end(enter), end(leave)])
    }

    fn project(&self, view: Vec2) -> f32 {
        (view.x / view.y + 1.0) * 0.5 * self.pixels.len() as f32
    }

    /// Fills the pixels whose middles a clipped wall covers, where it is the nearest.
    fn fill(&mut self, [a, b]: [End; 2], wall: usize, color: Color, half_width: f32) {
        let (a, b) = if self.project(a.view) <= self.project(b.view) { (a, b) } else { (b, a) };
        let (left, right, width) = (self.project(a.view), self.project(b.view), self.pixels.len());
        let normal = ((b.view - a.view) * vec2(half_width, 1.0)).normalize_or_zero().perp();
        for x in (left + 0.5) as usize..((right + 0.5) as usize).min(width) {
            // Depth is not linear across the screen, but whatever is divided by depth is.
            let share = (x as f32 + 0.5 - left) / (right - left);
            let depth = lerp(a.view.y.recip(), b.view.y.recip(), share).recip();
            if depth > 0.0 && self.pixels[x].is_none_or(|pixel| depth < pixel.depth) {
                let along = lerp(a.along / a.view.y, b.along / b.view.y, share) * depth;
                let ray = vec2(((x as f32 + 0.5) * 2.0 / width as f32 - 1.0) * half_width, 1.0);
                let light = light(depth, normal.dot(ray.normalize()).abs(), along);
                self.pixels[x] = Some(Pixel { depth, wall, color, light });
            }
        }
    }
}

/// Every other metre of a wall is a little darker, or walking along it would look like standing.
fn light(depth: f32, facing: f32, along: f32) -> f32 {
    let band = if along as i32 & 1 == 0 { 1.0 } else { 0.86 };
    (1.2 * HALF_LIGHT / (HALF_LIGHT + depth * 1.4) * (0.5 + 0.5 * facing)).min(1.0) * band
}
