//! The nearest colours that a screen can show.

use glyphic_core::{Cell, Color, ColorDepth, Draw, Grid, Palette, look};
use std::hint::select_unpredictable;

/// Colours this far apart in brightness must not become one, or the glyph would vanish.
const LEGIBLE_CONTRAST: u8 = 40;

/// Maps colours to a depth. Its results are `0xRRGGBB` in 24-bit colour, else an index into the
/// default palette.
#[derive(Debug)]
pub struct ColorMap {
    depth: ColorDepth,
    /// In 16 colours, the nearest for each colour of four bits a channel.
    nearest_of_16: Vec<u8>,
    palette: Palette,
    mapped_palette: [u32; 256],
}

impl ColorMap {
    /// A map to `depth`, under the default palette.
    pub fn new(depth: ColorDepth) -> Self {
        let widened = |i: u32| (i >> 8 << 16 | (i >> 4 & 15) << 8 | i & 15) * 17;
        let nearest_of_16 = match depth {
            ColorDepth::Ansi16 => (0..4096).map(|i| nearest(widened(i), 0..16)).collect(),
            _ => Vec::new(),
        };
        let mut map =
            Self { depth, nearest_of_16, palette: Palette::default(), mapped_palette: [0; 256] };
        map.map_palette();
        map
    }

    /// The depth that it maps to.
    pub fn depth(&self) -> ColorDepth {
        self.depth
    }

    /// Changes a grid to look, under the default palette, as it would on a terminal of this depth.
    pub fn reduce(&mut self, grid: &mut Grid, palette: &Palette) {
        self.set_palette(palette);
        let width = grid.width().max(1) as usize;
        for row in grid.cells_mut().chunks_mut(width) {
            for x in 0..row.len() {
                row[x] = look::shown(row, x, look::fits);
            }
        }

        for cell in grid.cells_mut() {
            let (fg, bg) = self.colors(*cell, self.depth);
            let [fg, bg] = match self.depth {
                ColorDepth::True => [fg, bg].map(Color::hex),
                _ => [fg as u8, bg as u8].map(Color::indexed),
            };
            *cell = cell.with_fg(if cell.fg().is_transparent() { bg } else { fg }).with_bg(bg);
        }
    }

    pub(crate) fn set_palette(&mut self, palette: &Palette) {
        if self.palette != *palette {
            self.palette.clone_from(palette);
            self.map_palette();
        }
    }

    /// A cell's foreground and background. `depth` is this map's; a constant there lets a hot loop
    /// be compiled for one depth.
    #[inline(always)]
    pub(crate) fn colors(&self, cell: Cell, depth: ColorDepth) -> (u32, u32) {
        let map = |color: Color| match color.index() {
            Some(index) if depth != ColorDepth::True => self.mapped_palette[usize::from(index)],
            _ => self.map_hex(self.palette.hex(color), depth),
        };
        let (fg, bg) = (map(cell.fg()), map(cell.bg()));
        // Cells of one colour are common, and must not cost a branch.
        let have_merged = select_unpredictable(cell.fg() == cell.bg(), u32::MAX, fg) == bg;
        match depth {
            ColorDepth::None => (7, 0),
            ColorDepth::Ansi16 if have_merged => (self.legible(cell, bg), bg),
            _ => (fg, bg),
        }
    }

    /// Among 16 colours, a foreground for a cell whose two colours both map to `shared`.
    fn legible(&self, cell: Cell, shared: u32) -> u32 {
        let [fg, bg] = [cell.fg(), cell.bg()].map(|color| self.palette.resolve(color).luma());
        match shared {
            _ if fg.abs_diff(bg) < LEGIBLE_CONTRAST => shared,
            0..8 if fg > bg => shared + 8,
            0..8 => {
                if shared == 7 {
                    8
                } else {
                    0
                }
            }
            8 if fg > bg => 7,
            _ if fg > bg => 15,
            _ => shared - 8,
        }
    }

    #[inline(always)]
    fn map_hex(&self, hex: u32, depth: ColorDepth) -> u32 {
        match depth {
            ColorDepth::True => hex,
            ColorDepth::Ansi256 => nearest_of_256(hex).into(),
            ColorDepth::Ansi16 => self.nearest_of_16
                [(hex >> 12 & 0xF00 | hex >> 8 & 0xF0 | hex >> 4 & 0xF) as usize]
                .into(),
            ColorDepth::None => 0,
        }
    }

    fn map_palette(&mut self) {
        for index in 0..=255 {
            let hex = self.palette.hex(Color::indexed(index));
            self.mapped_palette[usize::from(index)] = self.map_hex(hex, self.depth);
        }
    }
}

/// Leaves out the first 16, which a terminal's theme may have changed.
fn nearest_of_256(hex: u32) -> u8 {
    let [_, red, green, blue] = hex.to_be_bytes();
    let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
    let mean = (u32::from(red) + u32::from(green) + u32::from(blue)) / 3;
    let grey = 232 + (mean.saturating_sub(3) / 10).min(23) as u8;
    nearest(hex, [16 + level(red) * 36 + level(green) * 6 + level(blue), grey].into_iter())
}

fn nearest(hex: u32, candidates: impl Iterator<Item = u8>) -> u8 {
    let distance = |&index: &u8| {
        let (want, have) = (Color::hex(hex).to_rgb(), Color::indexed(index).to_rgb());
        let [red, green, blue] = [0, 1, 2].map(|i| i32::from(want[i]) - i32::from(have[i]));
        // The second term is the error in hue alone, which keeps muted colours from going grey.
        let brightness = 3 * red * red + 4 * green * green + 2 * blue * blue;
        brightness + (red - green).pow(2) + (green - blue).pow(2) + (blue - red).pow(2)
    };
    candidates.min_by_key(distance).unwrap_or(0)
}
