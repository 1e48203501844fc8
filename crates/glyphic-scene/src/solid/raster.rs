//! Fills projected triangles into samples.

use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Draw, Frame, Image, Rect};
use std::ops::Range;

/// The samples across and down a cell.
pub(super) const ACROSS: usize = 2;
pub(super) const DOWN: usize = 4;
/// A texture's pixel with less alpha is a hole.
const OPAQUE: u8 = 128;

#[derive(Clone, Copy)]
pub(super) struct Corner {
    /// In samples.
    pub(super) place: Vec2,
    /// One over the depth, which is linear across a triangle on the screen.
    pub(super) nearness: f32,
    /// From 0 to 1.
    pub(super) light: f32,
    pub(super) uv: Vec2,
}

pub(super) struct Surface<'a> {
    pub(super) color: [u8; 3],
    pub(super) texture: Option<&'a Image>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    /// Of the nearest triangle, or else of what the frame held before.
    pub(super) nearness: f32,
    /// Its alpha is 0 until a triangle shows here.
    pub(super) rgba: [u8; 4],
}

/// The triangles of one picture, over the cells of `area`.
#[derive(Debug, Default)]
pub(super) struct Samples {
    pub(super) area: Rect,
    samples: Vec<Sample>,
    /// For each row of cells, the samples across that a triangle may have touched.
    touched: Vec<Range<usize>>,
}

/// A value that is linear on the screen.
#[derive(Clone, Copy)]
struct Plane {
    at_origin: f32,
    slope: Vec2,
}

impl Plane {
    #[inline]
    fn at(self, offset: Vec2) -> f32 {
        self.at_origin + self.slope.dot(offset)
    }
}

impl Samples {
    pub(super) fn start(&mut self, frame: &mut Frame, range: f32) {
        self.area = frame.visible();
        let width = self.width();
        self.samples.resize(width * self.area.height as usize * DOWN, Sample::default());
        self.touched.clear();
        self.touched.resize(self.area.height as usize, width..0);
        for (band, y) in self.samples.chunks_exact_mut((width * DOWN).max(1)).zip(self.area.y..) {
            let depths = frame.row_with_depth(y).1;
            for (pair, depth) in band.as_chunks_mut().0.iter_mut().zip(depths) {
                *pair = [Sample { nearness: depth.min(range).recip(), rgba: [0; 4] }; ACROSS];
            }
            for row in 1..DOWN {
                band.copy_within(..width, row * width);
            }
        }
    }

    fn width(&self) -> usize {
        self.area.width as usize * ACROSS
    }

    #[inline]
    pub(super) fn place_of(&self, cells: Vec2) -> Vec2 {
        (cells - Vec2::from(self.area.origin())) * vec2(ACROSS as f32, DOWN as f32)
    }

    /// The cells of a row of `area` that may show a triangle: each column, and its samples.
    #[inline]
    pub(super) fn cells(
        &self,
        row: usize,
    ) -> impl Iterator<Item = (usize, [Sample; ACROSS * DOWN])> {
        let (touched, width) = (&self.touched[row], self.width());
        let [a, b, c, d] = [0, 1, 2, 3].map(|line| {
            self.samples[(row * DOWN + line) * width..][..width].as_chunks::<ACROSS>().0
        });
        (touched.start / ACROSS..touched.end.div_ceil(ACROSS)).map(move |x| {
            (x, [a[x][0], a[x][1], b[x][0], b[x][1], c[x][0], c[x][1], d[x][0], d[x][1]])
        })
    }

    #[inline]
    pub(super) fn fill(&mut self, corners: [Corner; 3], surface: &Surface) {
        let [a, b, c] = corners;
        let (ab, ac) = (b.place - a.place, c.place - a.place);
        let per_area = ab.perp_dot(ac).recip();
        if !per_area.is_finite() {
            return;
        }
        let plane = |at_a: f32, at_b: f32, at_c: f32| Plane {
            at_origin: at_a,
            slope: (ab.perp() * (at_c - at_a) - ac.perp() * (at_b - at_a)) * per_area,
        };
        let (places, nearness) =
            ([a.place, b.place, c.place], plane(a.nearness, b.nearness, c.nearness));
        let light = plane(a.light * 256.0, b.light * 256.0, c.light * 256.0);
        let [red, green, blue] = surface.color;

        let Some(texture) = surface.texture else {
            return self.scan(places, |sample, offset| {
                let nearness = nearness.at(offset);
                if nearness > sample.nearness {
                    *sample =
                        Sample { nearness, rgba: dimmed([red, green, blue, 0], light.at(offset)) };
                }
            });
        };
        // Divided by the depth, a place in the texture is linear on the screen too.
        let [uv_a, uv_b, uv_c] = corners.map(|corner| corner.uv * corner.nearness);
        let (u, v) = (plane(uv_a.x, uv_b.x, uv_c.x), plane(uv_a.y, uv_b.y, uv_c.y));
        let (size, pixels) = (texture.size(), texture.rgba().as_chunks::<4>().0);
        self.scan(places, |sample, offset| {
            let nearness = nearness.at(offset);
            if nearness > sample.nearness {
                let uv = vec2(u.at(offset), v.at(offset)) * nearness.recip();
                let pixel = pixels
                    [wrapped(uv.y, size.height) * size.width as usize + wrapped(uv.x, size.width)];
                let tint = |n: usize| {
                    ((u16::from(pixel[n]) * (u16::from(surface.color[n]) + 1)) >> 8) as u8
                };
                if pixel[3] >= OPAQUE {
                    *sample = Sample {
                        nearness,
                        rgba: dimmed([tint(0), tint(1), tint(2), 0], light.at(offset)),
                    };
                }
            }
        });
    }

    /// Visits the samples whose middles lie in a triangle, with their offsets from its first corner.
    ///
    /// Each edge is followed from its upper end, so triangles that share one leave no gap.
    #[inline]
    fn scan(&mut self, places: [Vec2; 3], mut visit: impl FnMut(&mut Sample, Vec2)) {
        let ordered = |a: Vec2, b: Vec2| if a.y <= b.y { (a, b) } else { (b, a) };
        let (upper, lower) = ordered(places[0], places[1]);
        let (lower, bottom) = ordered(lower, places[2]);
        let (top, middle) = ordered(upper, lower);
        let (width, height) = (self.width(), self.touched.len() * DOWN);
        let first_past = |edge: f32, length: usize| ((edge + 0.5) as u32 as usize).min(length);

        let reach = (top.x.min(middle.x).min(bottom.x), top.x.max(middle.x).max(bottom.x));
        let columns = first_past(reach.0, width)..first_past(reach.1, width);
        let rows = first_past(top.y, height)..first_past(bottom.y, height);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        for touched in &mut self.touched[rows.start / DOWN..rows.end.div_ceil(DOWN)] {
            *touched = touched.start.min(columns.start)..touched.end.max(columns.end);
        }

        let edge = |from: Vec2, to: Vec2| (from, (to.x - from.x) / (to.y - from.y));
        let (long, short) = (edge(top, bottom), [edge(top, middle), edge(middle, bottom)]);
        for row in rows {
            let y = row as u32 as f32 + 0.5;
            let crossing =
                |(from, slope): (Vec2, f32)| first_past(from.x + (y - from.y) * slope, width);
            let ends = (crossing(long), crossing(short[usize::from(y > middle.y)]));
            let (left, right) = (ends.0.min(ends.1), ends.0.max(ends.1));
            let mut offset = vec2(left as u32 as f32 + 0.5, y) - places[0];
            for sample in &mut self.samples[row * width + left..row * width + right] {
                visit(sample, offset);
                offset.x += 1.0;
            }
        }
    }
}

/// An opaque colour under a light of 0 to 256.
#[inline]
fn dimmed(rgba: [u8; 4], light: f32) -> [u8; 4] {
    let (bits, light) = (u32::from_le_bytes(rgba), (light as u32).min(256));
    // Red and blue share one multiplication: they lie far enough apart not to meet.
    let dim = |mask: u32| ((bits & mask) * light) >> 8 & mask;
    (dim(0xFF_00FF) | dim(0x00_FF00) | 0xFF00_0000).to_le_bytes()
}

/// The pixel at a place in a texture that repeats.
#[inline]
fn wrapped(place: f32, length: i32) -> usize {
    // The low 16 bits of a fixed-point number are its fraction, below zero too.
    let fraction = (place * 65536.0) as i32 as u16;
    ((u64::from(fraction) * length as u64) >> 16) as usize
}
