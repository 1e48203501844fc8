//! Banner text: letters that are many cells tall.

mod figlet;
mod smush;
mod thedraw;

use crate::{Error, ErrorKind};
use glyphic_core::{Cell, Color, Draw, Font, Grid, Size, SizeError, Sprite, Style, limits};
use smush::Layout;
use std::collections::BTreeMap;

/// A blank inside a letter, which a neighbour can't move into.
const HARD_BLANK: char = '\u{A0}';

/// A FIGlet (`.flf`) or TheDraw (`.tdf`) font, which turns text into a [`Sprite`].
///
/// ```
/// # use glyphic_art::BannerFont;
/// # use glyphic_core::{Color, Font};
/// let font = BannerFont::from_font(&Font::vga50());
/// let title = font.render("GO", Color::YELLOW)?;
/// assert_eq!(title.size().height, 4);
/// # Ok::<(), glyphic_art::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BannerFont {
    name: String,
    height: usize,
    letters: BTreeMap<char, Letter>,
    layout: Layout,
    /// Blank columns between letters.
    gap: usize,
    right_to_left: bool,
}

/// Rows of cells, which may be ragged or fewer than the font's. A transparent colour is the style's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Letter {
    width: usize,
    rows: Vec<Vec<Cell>>,
}

impl Letter {
    fn new(rows: Vec<Vec<Cell>>) -> Self {
        Self { width: rows.iter().map(Vec::len).max().unwrap_or(0), rows }
    }

    fn cell(&self, x: usize, y: usize) -> Cell {
        self.rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(Cell::TRANSPARENT)
    }
}

fn uncolored(glyph: char) -> Cell {
    Cell::new(glyph, Color::TRANSPARENT, Color::TRANSPARENT)
}

/// Counts the cells of a file's letters, as a short file can name many large ones.
fn spend(cells_used: &mut usize, letter: &Letter) -> Result<(), Error> {
    *cells_used += letter.width.max(1) * letter.rows.len();
    if *cells_used > limits::CELLS { Err(SizeError::Cells(*cells_used).into()) } else { Ok(()) }
}

impl BannerFont {
    /// Reads a `.flf` or a `.tdf`, which it tells apart by content. Of several fonts in one file,
    /// this is the first.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::read_all(bytes)?.swap_remove(0))
    }

    /// Reads every font in a file. There is at least one.
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Self>, Error> {
        if bytes.len() > limits::FILE_BYTES {
            Err(ErrorKind::TooLarge.into())
        } else if bytes.starts_with(thedraw::MAGIC) {
            thedraw::read(bytes)
        } else {
            Ok(vec![figlet::read(bytes)?])
        }
    }

    /// A screen font's Latin letters drawn large, in half blocks: two pixels a cell.
    pub fn from_font(font: &Font) -> Self {
        let Size { width, height } = font.size();
        let mut letters = BTreeMap::new();
        for character in (' '..='~').chain('¡'..='ÿ') {
            let Some(glyph) = font.glyph(character) else { continue };
            let cell = |x, y| match (glyph.is_lit((x, y)), glyph.is_lit((x, y + 1))) {
                (true, true) => uncolored('█'),
                (true, false) => uncolored('▀'),
                (false, true) => uncolored('▄'),
                (false, false) => Cell::TRANSPARENT,
            };
            let rows = (0..height).step_by(2).map(|y| (0..width).map(|x| cell(x, y)).collect());
            letters.insert(character, Letter::new(rows.collect()));
        }
        Self {
            name: font.size().to_string(),
            height: (height as usize).div_ceil(2),
            letters,
            layout: Layout::FULL_WIDTH,
            gap: 0,
            right_to_left: false,
        }
    }

    /// The name in the file. A FIGlet font has none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The rows in one line of text.
    pub fn height(&self) -> i32 {
        self.height as i32
    }

    /// Whether the font draws a character, in either letter case.
    pub fn has(&self, character: char) -> bool {
        self.letter(character).is_some()
    }

    /// Draws text, a line under a line. Blanks are transparent, and what the font [lacks](Self::has)
    /// is left out. `style` colours the letters, unless the font has colours of its own.
    pub fn render(&self, text: &str, style: impl Into<Style>) -> Result<Sprite, SizeError> {
        let mut rows = Vec::new();
        let mut size = Size::default();
        for line in text.lines() {
            rows.extend(self.line(line)?);
            let width = rows.last().map_or(0, Vec::len) as i32;
            size = Size::new(size.width.max(width), rows.len() as i32);
            limits::check(size)?;
        }

        let ink = style.into().cell(' ');
        let mut grid = Grid::new(size)?;
        for (row, y) in rows.iter().zip(0..) {
            for (&cell, x) in row.iter().zip(0..) {
                let bg = cell.bg().or(ink.bg());
                if !matches!(cell.glyph(), ' ' | HARD_BLANK) {
                    let inked = ink.with_glyph(cell.glyph()).with_fg(cell.fg().or(ink.fg()));
                    grid.set((x, y), inked.with_bg(bg));
                } else if !bg.is_transparent() {
                    grid.set((x, y), ink.with_bg(bg));
                }
            }
        }
        Ok(grid.into())
    }

    /// About how many bytes it takes.
    #[doc(hidden)]
    pub fn memory(&self) -> usize {
        let rows = self.letters.values().flat_map(|letter| &letter.rows);
        rows.map(|row| size_of_val(row) + size_of_val(&row[..])).sum()
    }

    fn letter(&self, character: char) -> Option<&Letter> {
        let cases = [character, character.to_ascii_uppercase(), character.to_ascii_lowercase()];
        cases.iter().find_map(|case| self.letters.get(case).filter(|letter| letter.width > 0))
    }

    /// The rows of one line, all of one length.
    fn line(&self, text: &str) -> Result<Vec<Vec<Cell>>, SizeError> {
        let mut letters: Vec<_> = text.chars().filter_map(|it| self.letter(it)).collect();
        if self.right_to_left {
            letters.reverse();
        }

        let mut rows = vec![Vec::new(); self.height];
        let mut previous_width = 0;
        for letter in letters {
            if previous_width > 0 {
                for row in &mut rows {
                    row.resize(row.len() + self.gap, Cell::TRANSPARENT);
                }
            }
            self.layout.append(&mut rows, letter, previous_width);
            previous_width = letter.width;
            limits::check(Size::new(rows[0].len() as i32, self.height()))?;
        }
        Ok(rows)
    }
}
