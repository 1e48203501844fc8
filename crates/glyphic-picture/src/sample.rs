//! Cuts an image into cells of a few samples each.

use glyphic_core::{Point, Size};
use std::ops::Range;

pub(crate) type Rgba = [u8; 4];

/// The pixels of a cell. Every glyph is judged at 8x16, whatever its font's size.
pub(crate) const AREA: i32 = 128;

/// The size of `columns` cells that keeps an image's proportions, in cells of 8x16.
pub fn size_for_width(pixels: impl Into<Size>, columns: i32) -> Size {
    let (pixels, columns) = (pixels.into(), columns.max(1));
    let rows = f64::from(columns) * f64::from(pixels.height) / f64::from(pixels.width.max(1)) / 2.0;
    Size::new(columns, (rows.round() as i32).max(1))
}

/// The largest size within `room` that keeps an image's proportions, in cells of 8x16.
pub fn fit(pixels: impl Into<Size>, room: impl Into<Size>) -> Size {
    let (pixels, room) = (pixels.into(), room.into());
    let rows = room.height.max(1);
    let columns = f64::from(rows) * 2.0 * f64::from(pixels.width) / f64::from(pixels.height.max(1));
    let size = size_for_width(pixels, room.width.min(columns.round() as i32));
    Size::new(size.width, size.height.min(rows))
}

/// How many square samples a cell is cut into: 2x4, 4x8 or 8x16.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Grain {
    Coarse,
    Medium,
    Fine,
}

impl Grain {
    pub(crate) const ALL: [Self; 3] = [Self::Coarse, Self::Medium, Self::Fine];

    pub(crate) const fn columns(self) -> usize {
        2 << self as usize
    }

    pub(crate) const fn samples(self) -> usize {
        self.columns() * self.columns() * 2
    }
}

/// Red, green and blue, each summed over the 128 pixels that a cell's samples stand for.
#[inline]
pub(crate) fn total(samples: &[Rgba]) -> [f32; 3] {
    // Two channels share each sum: 128 values of 255 fit in 16 bits.
    let (mut red_and_blue, mut green) = (0, 0);
    for &sample in samples {
        let bits = u32::from_le_bytes(sample);
        red_and_blue += bits & 0x00FF_00FF;
        green += bits >> 8 & 0xFF;
    }
    let pixels = AREA as u32 / samples.len() as u32;
    [red_and_blue & 0xFFFF, green, red_and_blue >> 16].map(|sum| (sum * pixels) as f32)
}

/// An image's rows, from `top` on.
#[derive(Clone, Copy)]
pub(crate) struct Band<'a> {
    pub(crate) pixels: &'a [Rgba],
    pub(crate) top: usize,
}

/// Stretches an image over a number of cells.
pub(crate) struct Sampler {
    image: [u64; 2],
    /// The samples across and down all the cells.
    samples: [u64; 2],
    pub(crate) grain: Grain,
}

impl Sampler {
    /// There is none if either has no area.
    pub(crate) fn new(size: Size, cells: Size) -> Option<Self> {
        if size.area() == 0 || cells.width < 1 || cells.height < 1 {
            return None;
        }
        let image = [size.width as u64, size.height as u64];
        let samples = |grain: Grain| {
            [cells.width as u64, cells.height as u64 * 2].map(|side| side * grain.columns() as u64)
        };
        // Finer samples than the image's own pixels would give the same cells, more slowly.
        let is_exact = |&grain: &Grain| (0..2).all(|axis| samples(grain)[axis] % image[axis] == 0);
        let grain = Grain::ALL.into_iter().find(is_exact).unwrap_or(Grain::Fine);
        Some(Self { image, samples: samples(grain), grain })
    }

    /// The image's rows that a row of cells takes its samples from.
    pub(crate) fn rows_under(&self, y: i32) -> Range<usize> {
        let samples = self.grain.columns() as u64 * 2;
        let first = y as u64 * samples;
        self.span(1, first).start..self.span(1, first + samples - 1).end
    }

    /// Fills `out` with a cell's samples, row by row.
    pub(crate) fn cell(&self, band: Band, at: Point, out: &mut [Rgba]) {
        match self.grain {
            Grain::Coarse => self.rows::<2>(band, at, out.as_chunks_mut().0),
            Grain::Medium => self.rows::<4>(band, at, out.as_chunks_mut().0),
            Grain::Fine => self.rows::<8>(band, at, out.as_chunks_mut().0),
        }
    }

    fn rows<const COLUMNS: usize>(&self, band: Band, at: Point, out: &mut [[Rgba; COLUMNS]]) {
        let width = self.image[0] as usize;
        let (left, top) = (at.x as u64 * COLUMNS as u64, at.y as u64 * COLUMNS as u64 * 2);
        let rows = out.iter_mut().zip(top..);
        if self.image == self.samples {
            for (row, y) in rows {
                let start = (y as usize - band.top) * width + left as usize;
                row.copy_from_slice(&band.pixels[start..][..COLUMNS]);
            }
            return;
        }

        let spans: [_; COLUMNS] = std::array::from_fn(|x| self.span(0, left + x as u64));
        for (row, y) in rows {
            let down = self.span(1, y);
            let pixels = &band.pixels[(down.start - band.top) * width..][..down.len() * width];
            for (sample, across) in row.iter_mut().zip(&spans) {
                *sample = if down.len() * across.len() == 1 {
                    pixels[across.start]
                } else {
                    mean(pixels.chunks_exact(width).map(|row| &row[across.clone()]))
                };
            }
        }
    }

    /// The pixels whose middles lie in a sample, or else the one under the sample's middle.
    fn span(&self, axis: usize, sample: u64) -> Range<usize> {
        let (pixels, samples) = (self.image[axis], self.samples[axis]);
        if pixels <= samples {
            let middle = ((sample * 2 + 1) * pixels / (samples * 2)) as usize;
            return middle..middle + 1;
        }
        let edge = |sample: u64| ((sample * pixels + samples / 2) / samples) as usize;
        edge(sample)..edge(sample + 1)
    }
}

/// Colours count by their alpha, since a clear pixel's colour is arbitrary.
fn mean<'a>(rows: impl Iterator<Item = &'a [Rgba]>) -> Rgba {
    let (mut sums, mut alphas, mut count) = ([0_u64; 3], 0, 0);
    for row in rows {
        count += row.len() as u64;
        for pixel in row {
            alphas += u64::from(pixel[3]);
            for (sum, &value) in sums.iter_mut().zip(pixel) {
                *sum += u64::from(value) * u64::from(pixel[3]);
            }
        }
    }
    let share = (alphas.max(1) as f32).recip();
    let [red, green, blue] = sums.map(|sum| (sum as f32 * share + 0.5) as u8);
    [red, green, blue, (alphas as f32 / count as f32 + 0.5) as u8]
}
