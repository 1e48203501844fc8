//! A grid's changes as pixels.

use crate::diff::{Diff, Run};
use crate::finish;
use crate::simd::{Job, Lanes, Level, Stamp};
use crate::target::{PixelOrder, Target};
use glyphic_core::look::{self, Look};
use glyphic_core::{Cell, Draw, Finish, Font, Grid, Palette, Rect, Size};
use std::sync::atomic::{AtomicBool, Ordering};

/// Everything that decides a frame's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    /// The cells.
    pub grid: &'a Grid,
    /// Their indexed colours.
    pub palette: &'a Palette,
    /// The last pass.
    pub finish: &'a Finish,
    /// Whether blinking glyphs show.
    pub blink_lit: bool,
}

/// Colours a font's one-bit masks for the cells that changed.
#[derive(Debug, Default)]
pub struct Rasterizer {
    diff: Diff,
    level: Level,
    blink_lit: bool,
    finish: Finish,
    lacked_glyphs: AtomicBool,
}

impl Rasterizer {
    /// A rasteriser that uses the given instructions rather than the best.
    pub fn with_level(level: Level) -> Self {
        Self { level, ..Self::default() }
    }

    /// Makes the next [`update`](Self::update) find every cell changed: for a new font or target.
    pub fn invalidate(&mut self) {
        self.diff.invalidate();
    }

    /// Takes in a frame and gives the number of cells to paint. If that is 0, the pixels stand.
    pub fn update(&mut self, picture: &Picture) -> usize {
        self.diff.update(picture.grid, picture.palette, self.level);
        if std::mem::replace(&mut self.blink_lit, picture.blink_lit) != picture.blink_lit {
            self.diff.mark_where(Cell::blinks);
        }
        // The last pass works in place, so it needs fresh pixels under all of it.
        if self.finish != *picture.finish || (!self.finish.is_plain() && self.diff.count() > 0) {
            self.finish.scanlines = picture.finish.scanlines;
            self.finish.overlays.clone_from(&picture.finish.overlays);
            self.diff.mark_all();
        }
        self.diff.count()
    }

    /// Makes the next [`paint`](Self::paint) draw every cell, for a target that lost its pixels.
    pub fn repaint_all(&mut self) {
        self.diff.mark_all();
    }

    /// Paints what the last [`update`](Self::update) found changed, and gives the pixels' bounds.
    pub fn paint(&self, picture: &Picture, font: &Font, target: Target) -> Rect {
        self.paint_from(0, picture, font, target)
    }

    /// The same with this row of cells at the target's origin. The picture's finish must be plain,
    /// unless the row is 0.
    pub fn paint_from(
        &self,
        row: usize,
        picture: &Picture,
        font: &Font,
        mut target: Target,
    ) -> Rect {
        self.lacked_glyphs.store(false, Ordering::Relaxed);
        let mut cells = Rect::default();
        self.level.run(Paint {
            rasterizer: self,
            first_row: row,
            picture,
            font,
            target: &mut target,
            painted: &mut cells,
        });
        let Size { width, height } = font.size();
        let painted = Rect::new(
            cells.x * width,
            cells.y * height,
            cells.width * width,
            cells.height * height,
        );
        if !painted.is_empty() {
            finish::apply(picture.finish, picture.grid.size(), font.size(), &mut target);
        }
        painted.offset(target.origin)
    }

    /// Whether the last [`paint`](Self::paint) met a glyph that its font lacks. It may be done
    /// again with a fuller font.
    pub fn lacked_glyphs(&self) -> bool {
        self.lacked_glyphs.load(Ordering::Relaxed)
    }

    /// How a wide glyph or a missing one looks.
    #[cold]
    #[inline(never)]
    fn look_closer<'a>(&self, cell: &Cell, font: &'a Font, blink_lit: bool) -> Look<'a> {
        let (row, x) = self.diff.row_around(cell);
        if font.mask_of(row[x]).is_none() {
            self.lacked_glyphs.store(true, Ordering::Relaxed);
        }
        Look::new(row, x, font, blink_lit)
    }
}

struct Paint<'a, 'b> {
    rasterizer: &'a Rasterizer,
    first_row: usize,
    picture: &'a Picture<'a>,
    font: &'a Font,
    target: &'a mut Target<'b>,
    painted: &'a mut Rect,
}

impl Job for Paint<'_, '_> {
    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Self { rasterizer, first_row, picture, font, target, .. } = self;
        let (width, height) = (font.size().width as usize, font.size().height as usize);
        let (left, top) = (target.origin.x.max(0) as usize, target.origin.y.max(0) as usize);
        let columns = target.width.saturating_sub(left) / width;
        let rows = (target.bounds().height as usize).saturating_sub(top) / height;
        let inks = Inks {
            font,
            rasterizer,
            palette: picture.palette,
            blink_lit: picture.blink_lit,
            order: target.order,
        };
        let mut stamps = [Stamp::default(); Run::LONGEST];
        let (mut min, mut max) = ((usize::MAX, usize::MAX), (0, 0));
        for mut run in rasterizer.diff.runs_from(first_row) {
            run.y -= first_row;
            if run.y >= rows {
                break;
            }
            if run.x >= columns {
                continue;
            }
            let cells = &run.cells[..run.cells.len().min(columns - run.x)];
            (min, max) =
                ((min.0.min(run.x), min.1.min(run.y)), (max.0.max(run.x + cells.len()), run.y + 1));
            let corner = (top + run.y * height) * target.width + left + run.x * width;
            let (pixels, stride) = (&mut target.pixels[corner..], target.width);
            if (width, height) == (8, 16) {
                // Looking a whole run up first lets the look-ups overlap.
                for (stamp, cell) in stamps.iter_mut().zip(cells) {
                    *stamp = inks.stamp(cell);
                }
                lanes.stamps(&stamps[..cells.len()], pixels, stride);
            } else {
                for (x, cell) in cells.iter().enumerate() {
                    let (mask, fg, bg, underlined) = inks.look_up(cell);
                    let block = Block { pixels: &mut pixels[x * width..], stride, width, height };
                    block.draw(lanes, mask, fg, bg, underlined);
                }
            }
        }
        if max != (0, 0) {
            *self.painted = Rect::new(
                min.0 as i32,
                min.1 as i32,
                (max.0 - min.0) as i32,
                (max.1 - min.1) as i32,
            );
        }
    }
}

/// What a frame is painted with.
#[derive(Clone, Copy)]
struct Inks<'a> {
    font: &'a Font,
    rasterizer: &'a Rasterizer,
    palette: &'a Palette,
    blink_lit: bool,
    order: PixelOrder,
}

impl Inks<'_> {
    /// A cell's mask, its packed foreground and background, and whether it is underlined.
    #[inline(always)]
    fn look_up(&self, cell: &Cell) -> (&[u8], u32, u32, bool) {
        let Self { font, blink_lit, .. } = *self;
        let look = Look::plain(*cell, font, blink_lit)
            .unwrap_or_else(|| self.rasterizer.look_closer(cell, font, blink_lit));
        let pack = |color| self.order.pack(self.palette.hex(color));
        (look.mask, pack(look.fg), pack(look.bg), look.is_underlined)
    }

    #[inline(always)]
    fn stamp(&self, cell: &Cell) -> Stamp {
        let (mask, fg, bg, underlined) = self.look_up(cell);
        let rows = mask.first_chunk().map_or(0, |&rows| u128::from_le_bytes(rows));
        let underline = if underlined { 0xFF << 120 } else { 0 };
        Stamp { rows: (rows | underline).to_le_bytes(), fg, bg }
    }
}

/// One cell's pixels, in a font of any size.
struct Block<'a> {
    pixels: &'a mut [u32],
    stride: usize,
    width: usize,
    height: usize,
}

impl Block<'_> {
    #[inline(always)]
    fn draw(mut self, lanes: impl Lanes, mask: &[u8], fg: u32, bg: u32, underlined: bool) {
        for (bits, y) in mask.chunks_exact(self.width.div_ceil(8)).zip(0..) {
            draw_row(lanes, bits, fg ^ bg, bg, &mut self.pixels[y * self.stride..][..self.width]);
        }
        if underlined {
            self.fill_rows(self.height - look::underline_rows(self.height), fg);
        }
    }

    fn fill_rows(&mut self, from: usize, color: u32) {
        for y in from..self.height {
            self.pixels[y * self.stride..][..self.width].fill(color);
        }
    }
}

/// A row of any width. What is left after whole groups is drawn by one more that overlaps them.
#[inline(always)]
fn draw_row(lanes: impl Lanes, bits: &[u8], ink: u32, bg: u32, out: &mut [u32]) {
    let width = out.len();
    for (group, &byte) in out.as_chunks_mut().0.iter_mut().zip(bits) {
        lanes.eight(byte, ink, bg, group);
    }
    if width.is_multiple_of(8) {
        return;
    }
    if let (Some(last), &[.., high, low]) = (out.last_chunk_mut(), bits) {
        lanes.eight((u16::from_be_bytes([high, low]) >> (8 - width % 8)) as u8, ink, bg, last);
    } else if let Some(first) = out.first_chunk_mut() {
        lanes.four(bits[0], ink, bg, first);
        if let Some(last) = out.last_chunk_mut() {
            lanes.four(bits[0] << (width - 4), ink, bg, last);
        }
    } else {
        let mut four = [0; 4];
        lanes.four(bits[0], ink, bg, &mut four);
        out.copy_from_slice(&four[..width]);
    }
}
