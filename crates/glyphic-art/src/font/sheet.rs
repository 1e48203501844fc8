//! Fonts drawn as one picture, as roguelikes have them.

use super::Builder;
use crate::Error;
use glyphic_core::{Font, Glyph, Image, Point, Rect, Size, cp437};

const MAGENTA: [u8; 3] = [255, 0, 255];
/// The rows of libtcod's own layout.
const TCOD_ROWS: [&str; 5] = [
    " !\"#$%&'()*+,-./0123456789:;<=>?",
    "@[\\]^_`{|}~░▒▓│─┼┤┴├┬└┌┐┘▘▝▀▖▚▐▗",
    "↑↓←→▲▼◄►↕↔☐☑○◉║═╬╣╩╠╦╚╔╗╝",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "abcdefghijklmnopqrstuvwxyz",
];
/// The pixels between glyphs, and around them all, that a sheet may have.
const GRID_LINES: [(i32, i32); 5] = [(0, 0), (1, 1), (1, 0), (2, 2), (2, 0)];

/// Where a PNG sheet has each glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetLayout {
    /// 16 by 16 in CP437 order, row by row. Its file's name may end in `_ro.png`.
    Rows,
    /// The same, column by column: `_as.png`.
    Columns,
    /// libtcod's 32 by 8: `_tc.png`.
    Tcod,
}

impl SheetLayout {
    /// The layout that a file's name gives, as libtcod's names do.
    pub(super) fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().strip_suffix(".png")?.rsplit_once('_')?.1 {
            "ro" => Some(Self::Rows),
            "as" => Some(Self::Columns),
            "tc" => Some(Self::Tcod),
            _ => None,
        }
    }

    fn glyphs(self) -> Size {
        if self == Self::Tcod { Size::new(32, 8) } else { Size::new(16, 16) }
    }

    /// Each character, and its column and row.
    fn places(self) -> Vec<(char, Point)> {
        let cp437 = |place: fn(i32) -> Point| {
            (0..=255).map(|byte| (cp437::to_char(byte), place(byte.into()))).collect()
        };
        let row = |(row, y): (&'static str, i32)| {
            row.chars().zip(0..).map(move |(character, x)| (character, Point::new(x, y)))
        };
        match self {
            Self::Rows => cp437(|index| Point::new(index % 16, index / 16)),
            Self::Columns => cp437(|index| Point::new(index / 16, index % 16)),
            Self::Tcod => TCOD_ROWS.into_iter().zip(0..).flat_map(row).collect(),
        }
    }
}

/// Reads a PNG sheet in whichever [layout](SheetLayout) has a blank space and the most of ASCII.
/// Ink is marked by alpha, by a magenta key, or by brightness. Grid lines are left out.
pub fn read_sheet(bytes: &[u8]) -> Result<Font, Error> {
    let image = crate::png::read(bytes)?;
    let layouts = [SheetLayout::Rows, SheetLayout::Columns, SheetLayout::Tcod];
    let sheets = layouts.into_iter().filter_map(|layout| Sheet::cut(&image, layout));
    let rated = sheets.filter_map(|sheet| Some((sheet.likelihood()?, sheet)));
    // Of equals, this takes the last that it meets.
    match rated.rev().max_by_key(|(likelihood, _)| *likelihood) {
        Some((_, sheet)) => sheet.font(),
        None => Err(Error::foreign(format!(
            "the layout of this {} sheet can't be told: end its name in _ro.png for 16 by 16 glyphs \
             in rows, _as.png for the same in columns, or _tc.png for TCOD's 32 by 8",
            image.size()
        ))),
    }
}

/// Reads a PNG sheet whose layout is known.
pub fn read_sheet_as(bytes: &[u8], layout: SheetLayout) -> Result<Font, Error> {
    let image = crate::png::read(bytes)?;
    let Some(sheet) = Sheet::cut(&image, layout) else {
        let (size, Size { width, height }) = (image.size(), layout.glyphs());
        return Err(Error::invalid(format!("{size} pixels are not {width} by {height} glyphs")));
    };
    sheet.font()
}

/// A picture, taken to be in one layout.
struct Sheet {
    size: Size,
    /// Each character's pixels, row by row.
    glyphs: Vec<(char, Vec<bool>)>,
}

impl Sheet {
    fn cut(image: &Image, layout: SheetLayout) -> Option<Self> {
        let (whole, count) = (image.size(), layout.glyphs());
        let (size, line, margin) = GRID_LINES.into_iter().find_map(|(line, margin)| {
            let side = |pixels: i32, glyphs: i32| {
                let inner = pixels - 2 * margin - (glyphs - 1) * line;
                (inner > 0 && inner % glyphs == 0).then_some(inner / glyphs)
            };
            let size =
                Size::new(side(whole.width, count.width)?, side(whole.height, count.height)?);
            Some((size, line, margin))
        })?;

        let pixels = image.rgba().as_chunks::<4>().0;
        let pixels_at = |place: Point| {
            let (x, y) = (place.x * (size.width + line), place.y * (size.height + line));
            let area = Rect::at((x + margin, y + margin), size);
            area.points().map(move |at| pixels[(at.y * whole.width + at.x) as usize])
        };
        let is_ink = ink_test(&Rect::from(count).points().flat_map(pixels_at).collect::<Vec<_>>());
        let glyph = |(character, place)| (character, pixels_at(place).map(&is_ink).collect());
        Some(Self { size, glyphs: layout.places().into_iter().map(glyph).collect() })
    }

    /// Whether its space is wholly blank, and how much of ASCII it draws, if it can be a font at all.
    fn likelihood(&self) -> Option<(bool, usize)> {
        let ink = |pixels: &[bool]| pixels.iter().filter(|&&is_ink| is_ink).count();
        let in_space = ink(&self.glyphs.iter().find(|(character, _)| *character == ' ')?.1);
        let ascii = self.glyphs.iter().filter(|(character, _)| character.is_ascii_graphic());
        let drawn = ascii.filter(|(_, pixels)| pixels.contains(&true)).count();

        let Size { width, height } = self.size;
        let is_strip = width > height * 2 || height > width * 4;
        let has_ink = self.glyphs.iter().any(|(_, pixels)| pixels.contains(&true));
        (!is_strip && has_ink && in_space <= self.size.area() / 8).then_some((in_space == 0, drawn))
    }

    fn font(&self) -> Result<Font, Error> {
        let mut font = Builder::new(self.size)?;
        for (character, pixels) in &self.glyphs {
            let is_ink = |at: Point| pixels[(at.y * self.size.width + at.x) as usize];
            font.add(*character, &Glyph::from_fn(self.size, is_ink)?)?;
        }
        font.finish()
    }
}

/// Works out how a sheet marks its ink.
fn ink_test(pixels: &[[u8; 4]]) -> impl Fn([u8; 4]) -> bool + use<> {
    let is_paper =
        |[red, green, blue, alpha]: [u8; 4]| alpha < 128 || [red, green, blue] == MAGENTA;
    let brightness = |[red, green, blue, _]: [u8; 4]| red.max(green).max(blue);
    let drawn = || pixels.iter().copied().filter(move |&pixel| !is_paper(pixel));
    // Where alpha or a key marks the paper, ink of any colour counts. Near-black beside a bright
    // ink is an outline or a shadow, though, and would clog a glyph of one bit.
    let keyed = drawn().count() < pixels.len();
    let brightest = drawn().map(brightness).max().unwrap_or(0);
    let least = if !keyed {
        brightest / 5 * 2 + 1
    } else if brightest < 128 {
        0
    } else {
        brightest / 8
    };
    move |pixel| !is_paper(pixel) && brightness(pixel) >= least
}
