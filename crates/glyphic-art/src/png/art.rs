//! Drawing art into a PNG, straight from its glyphs' masks.

use super::{encoder, encoding, stream};
use crate::{Art, Error};
use glyphic_core::{Cell, Color, Draw, Font, Palette, Size, look};
use png::{BitDepth, ColorType};
use std::io::Write;

/// Marks a colour, as `0xRRGGBB`, as transparent.
const CLEAR: u32 = 1 << 24;

/// Writes the first frame row by row, with one image pixel per font pixel. Blinking cells are lit,
/// transparent backgrounds are transparent, and the credit goes in the PNG's text fields.
pub fn write_art(out: impl Write, art: &Art) -> Result<(), Error> {
    write_in_font(out, art, &art.font_for([art.still()]))
}

pub(crate) fn write_in_font(out: impl Write, art: &Art, font: &Font) -> Result<(), Error> {
    let grid = art.still();
    let Size { width: glyph_width, height: glyph_height } = font.size();
    let size = Size::new(grid.width() * glyph_width, grid.height() * glyph_height);
    let mut encoder = encoder(out, size)?;
    for (key, text) in credit(art).into_iter().filter(|(_, text)| !text.is_empty()) {
        encoder.add_itxt_chunk(key.into(), text).map_err(encoding)?;
    }

    let looks_of = |row| Look::of_row(row, font, art.palette());
    let table = Table::new(grid.rows().flat_map(looks_of).flat_map(|look| look.colors));
    let nibbles = glyph_width % 8 == 0 && table.as_ref().is_some_and(|it| it.colors.len() <= 16);
    let row_length = size.width as usize;
    let row_length = match &table {
        Some(table) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_depth(if nibbles { BitDepth::Four } else { BitDepth::Eight });
            let entries = table.colors.iter().map(|&color| rgba(color));
            encoder.set_palette(
                entries.clone().flat_map(|[r, g, b, _]| [r, g, b]).collect::<Vec<_>>(),
            );
            if table.colors.iter().any(|&color| color >= CLEAR) {
                encoder.set_trns(entries.map(|[.., alpha]| alpha).collect::<Vec<_>>());
            }
            row_length >> u8::from(nibbles)
        }
        None => {
            encoder.set_color(ColorType::Rgba);
            row_length * 4
        }
    };

    let (mut rows, mut looks) = (grid.rows(), Vec::new());
    stream(encoder, size.height, row_length, |y, pixels| {
        if y % glyph_height == 0 {
            looks.clear();
            looks.extend(looks_of(rows.next().unwrap_or_default()));
            if let Some(table) = &table {
                for it in looks.iter_mut() {
                    it.colors = it.colors.map(|color| table.index(color));
                }
            }
        }
        let line = Line::new(font.size(), y % glyph_height);
        match table {
            Some(_) if nibbles => line.nibbles(&looks, pixels),
            Some(_) => line.pixels(&looks, pixels, |index| [index as u8]),
            None => line.pixels(&looks, pixels, rgba),
        }
    })
}

/// One frame as red, green, blue and alpha. Every transparent pixel is the same.
#[cfg(feature = "pixels")]
pub(crate) fn paint(art: &Art, grid: &glyphic_core::Grid) -> Vec<u8> {
    let font = art.font_for([grid]);
    let Size { width: glyph_width, height: glyph_height } = font.size();
    let row_length = (grid.width() * glyph_width) as usize * 4;

    let mut pixels = vec![0; row_length * (grid.height() * glyph_height) as usize];
    for (cells, rows) in grid.rows().zip(pixels.chunks_mut(row_length * glyph_height as usize)) {
        let looks: Vec<_> = Look::of_row(cells, &font, art.palette()).collect();
        for (row, y) in rows.chunks_mut(row_length).zip(0..) {
            Line::new(font.size(), y).pixels(&looks, row, |color| rgba(color.min(CLEAR)));
        }
    }
    pixels
}

fn credit(art: &Art) -> [(&'static str, String); 4] {
    let sauce = art.sauce().cloned().unwrap_or_default();
    [
        ("Title", sauce.title().into()),
        ("Author", sauce.author().into()),
        ("Group", sauce.group().into()),
        ("Comment", sauce.comments().join("\n")),
    ]
}

fn rgba(color: u32) -> [u8; 4] {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue, if color >= CLEAR { 0 } else { 255 }]
}

/// What a cell's pixels are made of.
struct Look<'a> {
    mask: &'a [u8],
    /// The background and the foreground.
    colors: [u32; 2],
    underlined: bool,
}

impl<'a> Look<'a> {
    #[inline]
    fn of_row(row: &[Cell], font: &'a Font, palette: &Palette) -> impl Iterator<Item = Self> {
        let value =
            |color: Color| palette.hex(color) | if color.is_transparent() { CLEAR } else { 0 };
        (0..row.len()).map(move |x| {
            let look::Look { mask, fg, bg, is_underlined } = look::Look::new(row, x, font, true);
            Self { mask, colors: [value(bg), value(fg)], underlined: is_underlined }
        })
    }
}

/// The colours of a picture that has at most 256, in order.
struct Table {
    colors: Vec<u32>,
}

impl Table {
    fn new(used: impl Iterator<Item = u32>) -> Option<Self> {
        let mut colors = Vec::new();
        for color in used {
            match colors.binary_search(&color) {
                Ok(_) => {}
                Err(_) if colors.len() == 256 => return None,
                Err(place) => colors.insert(place, color),
            }
        }
        Some(Self { colors })
    }

    fn index(&self, color: u32) -> u32 {
        self.colors.partition_point(|&other| other < color) as u32
    }
}

/// One row of pixels through a row of cells.
struct Line {
    glyph_width: usize,
    /// Where this row starts in a mask.
    start: usize,
    has_underline: bool,
}

impl Line {
    fn new(glyph: Size, y: i32) -> Self {
        let glyph_width = glyph.width as usize;
        let start = y as usize * glyph_width.div_ceil(8);
        Self {
            glyph_width,
            start,
            has_underline: (glyph.height - y) as usize
                <= look::underline_rows(glyph.height as usize),
        }
    }

    #[inline]
    fn bits(&self, look: &Look, byte: usize) -> u8 {
        if self.has_underline && look.underlined { 0xFF } else { look.mask[self.start + byte] }
    }

    /// Draws four bits a pixel, eight pixels at a time.
    fn nibbles(&self, looks: &[Look], out: &mut [u8]) {
        /// Each bit of a byte, spread over a nibble.
        const SPREAD: [u32; 256] = {
            let mut spread = [0; 256];
            let mut byte = 1;
            while byte < 256 {
                spread[byte] = spread[byte >> 1] << 4 | ((byte as u32 & 1) * 15);
                byte += 1;
            }
            spread
        };
        let eight = |look: &Look, byte: usize| {
            let [bg, fg] = look.colors.map(|index| index * 0x1111_1111);
            (SPREAD[usize::from(self.bits(look, byte))] & (fg ^ bg) ^ bg).to_be_bytes()
        };

        // The usual width is quicker without the inner loop.
        if self.glyph_width == 8 {
            for (look, word) in looks.iter().zip(out.as_chunks_mut().0) {
                *word = eight(look, 0);
            }
            return;
        }
        for (look, words) in
            looks.iter().zip(out.as_chunks_mut().0.chunks_mut(self.glyph_width / 8))
        {
            for (byte, word) in words.iter_mut().enumerate() {
                *word = eight(look, byte);
            }
        }
    }

    /// Draws `N` bytes a pixel.
    fn pixels<const N: usize>(
        &self,
        looks: &[Look],
        out: &mut [u8],
        bytes: impl Fn(u32) -> [u8; N],
    ) {
        for (look, pixels) in looks.iter().zip(out.as_chunks_mut().0.chunks_mut(self.glyph_width)) {
            let colors = look.colors.map(&bytes);
            for (byte, eight) in pixels.chunks_mut(8).enumerate() {
                let bits = self.bits(look, byte);
                for (x, pixel) in eight.iter_mut().enumerate() {
                    *pixel = colors[usize::from(bits >> (7 - x) & 1)];
                }
            }
        }
    }
}
