//! Turns samples into cells and depths.

use super::Scene;
use super::raster::{ACROSS, DOWN, Sample, Samples};
use glyphic_core::{Cell, Color, ColorDepth, Font, Frame, Glyph};
use glyphic_picture::{Glyphs, Matcher};

const IN_A_CELL: usize = ACROSS * DOWN;

/// The matchers that scenes have asked for, which take too long to make for each frame.
#[derive(Default)]
pub(super) struct Matchers(Vec<((Glyphs, ColorDepth), Matcher)>);

impl Matchers {
    pub(super) fn get(&mut self, glyphs: Glyphs, colors: ColorDepth) -> &Matcher {
        let known = self.0.iter().position(|entry| entry.0 == (glyphs, colors));
        let index = known.unwrap_or_else(|| {
            self.0.push(((glyphs, colors), Matcher::for_font(&font(), glyphs).with_colors(colors)));
            self.0.len() - 1
        });
        &self.0[index].1
    }
}

/// The VGA font, but for its half blocks, which part off the middle and would blur a sharp edge.
fn font() -> Font {
    let mut font = Font::basic_vga();
    let size = font.size();
    for (glyph, is_upper) in [('▀', true), ('▄', false)] {
        if let Ok(half) = Glyph::from_fn(size, |at| (at.y < size.height / 2) == is_upper) {
            font.set_glyph(glyph, &half);
        }
    }
    font
}

pub(super) fn show(frame: &mut Frame, samples: &Samples, matcher: &Matcher, scene: &Scene) {
    let (palette, has_colors) = (frame.palette().clone(), frame.colors() != ColorDepth::None);
    let (fog, fog_start) = scene.fog;
    let fog_per_metre = (scene.range - fog_start).max(1e-6).recip();
    let fog = if has_colors || fog.is_transparent() { palette.resolve(fog) } else { Color::BLACK };
    let fogged = |sample: &Sample| {
        let [red, green, blue, _] = sample.rgba;
        let amount = (sample.nearness.recip() - fog_start) * fog_per_metre;
        rgba(Color::rgb(red, green, blue).mix(fog, amount))
    };
    // Flat faces give runs of one cell.
    let mut last: Option<([[u8; 4]; IN_A_CELL], Cell)> = None;

    for (row, y) in (samples.area.y..samples.area.bottom()).enumerate() {
        let (cells, depths) = frame.row_with_depth(y);
        for (x, samples) in samples.cells(row) {
            let (covered, depth) = coverage(&samples);
            if covered == 0 {
                continue;
            }
            let mut colors = [[0; 4]; IN_A_CELL];
            for (color, sample) in colors.iter_mut().zip(&samples) {
                if sample.rgba[3] != 0 {
                    *color = if fog.is_transparent() { sample.rgba } else { fogged(sample) };
                } else if has_colors {
                    *color = rgba(palette.resolve(cells[x].bg()));
                }
            }

            let known = last.filter(|last| last.0 == colors);
            cells[x] = known.map_or_else(|| matcher.coarse_cell(&colors), |last| last.1);
            last = Some((colors, cells[x]));
            if covered * 2 >= IN_A_CELL {
                depths[x] = depth;
            }
        }
    }
}

/// A cell that is partly covered holds the outline, which has to stay.
pub(super) fn write_depth(frame: &mut Frame, samples: &Samples) {
    for (row, y) in (samples.area.y..samples.area.bottom()).enumerate() {
        let depths = frame.row_with_depth(y).1;
        for (x, samples) in samples.cells(row) {
            if let (IN_A_CELL, depth) = coverage(&samples) {
                // An outline may lie half a sample past the last one, where a steep face is deeper.
                let nearest = samples.iter().map(|sample| sample.nearness).fold(0.0, f32::max);
                depths[x] = depths[x].min((1.5 / depth - nearest * 0.5).max(0.0).recip());
            }
        }
    }
}

/// How many samples show a triangle, and the depth of the farthest, so that a line which lies on
/// the surface is not hidden by it.
#[inline]
fn coverage(samples: &[Sample; IN_A_CELL]) -> (usize, f32) {
    let (mut covered, mut least) = (0, f32::INFINITY);
    for sample in samples {
        let nearness = if sample.rgba[3] != 0 { sample.nearness } else { f32::INFINITY };
        covered += usize::from(sample.rgba[3] != 0);
        least = if nearness < least { nearness } else { least };
    }
    (covered, least.recip())
}

#[inline]
fn rgba(color: Color) -> [u8; 4] {
    let [red, green, blue] = color.to_rgb();
    [red, green, blue, u8::MAX]
}
