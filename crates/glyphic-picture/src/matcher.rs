//! Chooses each cell's glyph and colours.

use crate::Glyphs;
use crate::inks::{self, Choice, Ink, Inks, Pair, Target};
use crate::sample::{self, AREA, Band, Grain, Rgba, Sampler};
use crate::shapes::{LANES, Shapes};
use crate::simd::Level;
use glyphic_core::math::Vec3;
use glyphic_core::{
    Cell, Color, ColorDepth, Draw, Font, Grid, Image, Point, Rect, Size, SizeError, View,
};

/// A sample with less alpha than this is clear.
const OPAQUE: u8 = 128;
/// The share of a cell's error that diffusion passes on. All of it would smear a colour that the
/// palette lacks far across the picture.
const DIFFUSED: f32 = 0.85;

/// How colours that a palette lacks are made. In 24-bit colour there is no need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dither {
    /// They are not: each pixel comes as near as it can, and gradients turn to bands.
    None,
    /// A glyph's ink mixes two colours. No cell depends on another, so a moving picture is steady.
    #[default]
    Pattern,
    /// The same, and each cell passes its error on to its neighbours. Best for a still.
    Diffusion,
}

#[derive(Clone, Debug)]
enum Colors {
    Free,
    Palette(Inks),
    /// Glyphs alone.
    None,
}

/// Turns images into cells. Make it once, and keep it.
///
/// Clear pixels stay transparent. A cell that is partly clear gets the glyph of its outline, on a
/// transparent background.
#[derive(Clone, Debug)]
pub struct Matcher {
    shapes: Shapes,
    colors: Colors,
    dither: Dither,
    level: Level,
}

impl Matcher {
    /// A matcher in 24-bit colour, for the shapes that a set has in the VGA font.
    pub fn new(glyphs: Glyphs) -> Self {
        Self::for_font(&Font::basic_vga(), glyphs)
    }

    /// The same for another font.
    pub fn for_font(font: &Font, glyphs: Glyphs) -> Self {
        Self::from_chars(font, &glyphs.chars())
    }

    /// The same for a set of your own, of up to 1,024 shapes. Characters that the font lacks are
    /// left out, and with none left, it uses the space.
    pub fn from_chars(font: &Font, chars: &str) -> Self {
        let shapes = Shapes::new(font, chars);
        Self { shapes, colors: Colors::Free, dither: Dither::default(), level: Level::best() }
    }

    /// The same for a screen of so many colours. With none, the glyphs are light on black.
    #[must_use]
    pub fn with_colors(self, depth: ColorDepth) -> Self {
        match depth {
            ColorDepth::True => Self { colors: Colors::Free, ..self },
            ColorDepth::Ansi256 => Self { colors: Colors::Palette(Inks::Xterm), ..self },
            ColorDepth::Ansi16 => self.with_palette((0..16).map(Color::indexed)),
            ColorDepth::None => Self { colors: Colors::None, ..self },
        }
    }

    /// The same with these colours alone, of which the first 256 count. An empty palette gives
    /// glyphs alone.
    #[must_use]
    pub fn with_palette(self, colors: impl IntoIterator<Item = Color>) -> Self {
        let colors = colors.into_iter().take(256).filter(|color| !color.is_transparent());
        let inks: Vec<_> = colors.map(Ink::from).collect();
        Self {
            colors: if inks.is_empty() {
                Colors::None
            } else {
                Colors::Palette(Inks::Listed(inks))
            },
            ..self
        }
    }

    /// The same with another way to dither.
    #[must_use]
    pub fn with_dither(self, dither: Dither) -> Self {
        Self { dither, ..self }
    }

    /// An image as a grid of this size. [`fit`](crate::fit) gives one that doesn't stretch it.
    pub fn convert(&self, image: &Image, size: impl Into<Size>) -> Result<Grid, SizeError> {
        let mut grid = Grid::new(size)?;
        let bounds = grid.bounds();
        self.draw(&mut grid, bounds, image);
        Ok(grid)
    }

    /// Lays an image over a rectangle of a frame or a grid. Only the cells that show are matched.
    pub fn draw(&self, surface: &mut impl Draw, rect: impl Into<Rect>, image: &Image) {
        let mut view = surface.view(rect);
        let Some(sampler) = Sampler::new(image.size(), view.size()) else { return };
        let (band, visible) = (Band { pixels: image.rgba().as_chunks().0, top: 0 }, view.visible());
        let mut errors = self.errors_for(visible.width);
        for y in visible.y..visible.bottom() {
            self.draw_row(&mut view, y, &sampler, band, &mut errors);
        }
    }

    /// [`convert`](Self::convert), for an image of so many `pixels` that is never whole in memory.
    /// Each call of `push_row` adds its next row.
    #[doc(hidden)]
    pub fn convert_rows<E: From<SizeError>>(
        &self,
        pixels: Size,
        size: Size,
        mut push_row: impl FnMut(&mut Vec<[u8; 4]>) -> Result<(), E>,
    ) -> Result<Grid, E> {
        let mut grid = Grid::new(size)?;
        let Some(sampler) = Sampler::new(pixels, size) else { return Ok(grid) };
        let (mut view, mut errors) = (grid.view(size), self.errors_for(size.width));

        let (width, mut kept, mut top) = (pixels.width as usize, Vec::new(), 0);
        for y in 0..size.height {
            let rows = sampler.rows_under(y);
            let done = (rows.start - top).min(kept.len() / width);
            kept.drain(..done * width);
            top += done;
            while kept.len() < (rows.end - top) * width {
                push_row(&mut kept)?;
            }
            self.draw_row(&mut view, y, &sampler, Band { pixels: &kept, top }, &mut errors);
        }
        Ok(grid)
    }

    /// The errors for a row and the next, with a spare one at each end. Only diffusion has any.
    fn errors_for(&self, columns: i32) -> [Vec<Vec3>; 2] {
        let diffuses = self.dither == Dither::Diffusion && !matches!(self.colors, Colors::Free);
        let length = if diffuses { columns as usize + 2 } else { 0 };
        [vec![Vec3::ZERO; length], vec![Vec3::ZERO; length]]
    }

    fn draw_row(
        &self,
        view: &mut View,
        y: i32,
        sampler: &Sampler,
        band: Band,
        [errors, below]: &mut [Vec<Vec3>; 2],
    ) {
        let visible = view.visible();
        let samples = &mut [[0; 4]; Grain::Fine.samples()][..sampler.grain.samples()];
        for (column, x) in (visible.x..visible.right()).enumerate() {
            sampler.cell(band, Point::new(x, y), samples);
            let carried = errors.get(column + 1).copied();
            let (cell, error) = self.cell(samples, sampler.grain, carried.unwrap_or_default());
            view.put((x, y), cell);
            if carried.is_some() {
                // Floyd and Steinberg's weights.
                let sixteenth = error * (DIFFUSED / 16.0);
                errors[column + 2] += sixteenth * 7.0;
                for (error, share) in below[column..].iter_mut().zip([3.0, 5.0, 1.0]) {
                    *error += sixteenth * share;
                }
            }
        }
        std::mem::swap(errors, below);
        below.fill(Vec3::ZERO);
    }

    /// About how much memory it holds.
    #[doc(hidden)]
    pub fn heap_bytes(&self) -> usize {
        self.shapes.chars.len() * Grain::ALL.map(Grain::samples).iter().sum::<usize>()
    }

    /// The cell for two by four samples, row by row, whose alpha is ignored.
    #[doc(hidden)]
    #[inline]
    pub fn coarse_cell(&self, samples: &[[u8; 4]; 8]) -> Cell {
        match self.colors {
            Colors::Free => self.free_cell(samples, Grain::Coarse),
            _ => self.opaque_cell(samples, Grain::Coarse, Vec3::ZERO).0,
        }
    }

    /// A cell, and by how much its mean colour falls short.
    fn cell(&self, samples: &mut [Rgba], grain: Grain, carried: Vec3) -> (Cell, Vec3) {
        match samples.iter().filter(|sample| sample[3] >= OPAQUE).count() {
            0 => (Cell::TRANSPARENT, Vec3::ZERO),
            count if count == samples.len() => self.opaque_cell(samples, grain, carried),
            count => (self.edge_cell(samples, grain, count), Vec3::ZERO),
        }
    }

    fn opaque_cell(&self, samples: &[Rgba], grain: Grain, carried: Vec3) -> (Cell, Vec3) {
        let mixes = self.dither != Dither::None;
        let target = |samples| {
            let mean = Vec3::from(sample::total(samples)) / AREA as f32;
            let tone = (mean + carried).clamp(Vec3::ZERO, Vec3::splat(255.0));
            Target { samples, grain, mean, tone, mixes }
        };
        let choose = |target: Target, pairs: &[Pair]| {
            let Choice { glyph, pair, tone } =
                inks::choose(self.level, &self.shapes, &target, pairs);
            (Cell::new(self.shapes.chars[glyph], pair[0].color, pair[1].color), target.tone - tone)
        };

        match &self.colors {
            Colors::Free => (self.free_cell(samples, grain), Vec3::ZERO),
            Colors::Palette(palette) => {
                let (target, (_, means)) = (target(samples), self.split(samples, grain));
                let [fg, bg] = means.map(|mean| palette.nearest(mean + carried));
                if mixes {
                    let [near, far] = palette.mixtures(target.tone);
                    choose(target, &[[fg, bg], [bg, fg], near, far])
                } else {
                    let flat = palette.nearest(target.mean);
                    choose(target, &[[flat, flat], [fg, bg], [bg, fg]])
                }
            }
            Colors::None => {
                let greys = &mut [[0; 4]; Grain::Fine.samples()][..samples.len()];
                for (grey, &[red, green, blue, _]) in greys.iter_mut().zip(samples) {
                    *grey = [Color::rgb(red, green, blue).luma(); 4];
                }
                // The densest glyph stands for white, or letters could show only the shadows.
                let white = if mixes { 255.0 * AREA as f32 / self.shapes.most_ink } else { 255.0 };
                let ink = Ink { color: Color::LIGHT_GREY, look: Vec3::splat(white) };
                choose(target(greys), &[[ink, Color::BLACK.into()]])
            }
        }
    }

    #[inline]
    fn free_cell(&self, samples: &[Rgba], grain: Grain) -> Cell {
        let (glyph, [fg, bg]) = self.split(samples, grain);
        let (fg, bg) = (rounded(fg), rounded(bg));
        Cell::new(self.shapes.chars[if fg == bg { 0 } else { glyph }], fg, bg)
    }

    /// The best glyph for any two colours, and those colours.
    #[inline]
    fn split(&self, samples: &[Rgba], grain: Grain) -> (usize, [Vec3; 2]) {
        let (batches, total) = (&self.shapes.batches, sample::total(samples));
        let distinct = &batches[..self.shapes.distinct_batches];
        let (glyph, inked) = self.level.best_split(distinct, grain as usize, samples, total);

        let (total, inked) = (Vec3::from(total), Vec3::from(inked));
        let ink = batches[glyph / LANES].ink[glyph % LANES];
        let rest = AREA as f32 - ink;
        if ink * rest == 0.0 {
            return (glyph, [total / AREA as f32; 2]);
        }
        (glyph, [inked * ink.recip(), (total - inked) * rest.recip()])
    }

    /// A cell of which only `opaque` samples, and at least one, are.
    fn edge_cell(&self, samples: &mut [Rgba], grain: Grain, opaque: usize) -> Cell {
        let outline = &mut [[0; 4]; Grain::Fine.samples()][..samples.len()];
        for (mark, sample) in outline.iter_mut().zip(&mut *samples) {
            if sample[3] >= OPAQUE {
                *mark = [u8::MAX; 4];
            } else {
                *sample = [0; 4];
            }
        }
        if matches!(self.colors, Colors::None) {
            return self.opaque_cell(samples, grain, Vec3::ZERO).0.with_bg(Color::TRANSPARENT);
        }

        let share = opaque as f32 / samples.len() as f32;
        let mean = Vec3::splat(255.0 * share);
        let target = Target { samples: outline, grain, mean, tone: mean, mixes: false };
        let pair = [Color::WHITE.into(), Color::BLACK.into()];
        let choice = inks::choose(self.level, &self.shapes, &target, &[pair]);
        let look = Vec3::from(sample::total(samples)) / (AREA as f32 * share);
        let color = match &self.colors {
            Colors::Palette(palette) => palette.nearest(look).color,
            _ => rounded(look),
        };

        // No letter covers a cell, so one that is mostly opaque needs a background.
        let covered = choice.tone.x / 255.0;
        if 1.0 - share < share - covered {
            Cell::new(self.shapes.chars[0], color, color)
        } else if covered == 0.0 {
            Cell::TRANSPARENT
        } else {
            Cell::new(self.shapes.chars[choice.glyph], color, Color::TRANSPARENT)
        }
    }
}

#[inline]
fn rounded(look: Vec3) -> Color {
    Color::rgb((look.x + 0.5) as u8, (look.y + 0.5) as u8, (look.z + 0.5) as u8)
}
