//! Patterns, brickwork, pictures and lettering on a wall.

use super::Wall;
use super::buffer::floor;
use super::buffer::snap;
use glyphic_core::{Cell, Color, Draw, Grid, Style, glyph_width, glyphs};
use std::ops::Range;

impl Wall<'_> {
    /// Repeats a small drawing over a rectangle, a glyph to a cell at any distance. It moves with
    /// the wall and follows its slope. A space in `rows` draws nothing.
    pub fn pattern(
        &mut self,
        across: Range<f32>,
        up: Range<f32>,
        rows: &[&str],
        style: impl Into<Style>,
    ) {
        self.repeat(across, up, rows, style.into());
    }

    fn repeat(&mut self, across: Range<f32>, up: Range<f32>, rows: &[&str], style: Style) {
        let columns = self.within(&across, up.end);
        if columns.is_empty() {
            return;
        }
        let (cell, anchor) = (self.lit(style.cell(' ')), self.anchor(&across));
        let cuts = self.cuts(&up);
        for x in columns {
            let column = self.columns[(x - self.first) as usize];
            let mut span = column.row(up.end)..column.row(up.start);
            if cuts {
                span = self.cut_ends(x, span, column.depth, cell.bg(), up.start <= 0.0);
            }
            self.weave(x, span, column.depth, (anchor, rows), cell);
        }
    }

    /// The column to which a pattern is pinned: the far end, which is never behind the camera.
    pub(super) fn anchor(&self, across: &Range<f32>) -> i32 {
        floor(self.x(if self.step.y > 0.1 { across.end } else { across.start }) + 0.5)
    }

    /// Draws one column of a pattern, whose last row lies at the bottom of `span`.
    #[inline]
    pub(super) fn weave(
        &mut self,
        x: i32,
        span: Range<f32>,
        depth: f32,
        (anchor, rows): (i32, &[&str]),
        cell: Cell,
    ) {
        let visible = snap(span.start, self.bottom)..snap(span.end, self.bottom);
        if visible.is_empty() || rows.is_empty() {
            return;
        }
        // The offset keeps the differences positive, for the cheaper kind of division.
        let wrap = |place: i32, from: i32, length: usize| {
            (place.wrapping_sub(from) as u32).wrapping_add(720_720 * 8) as usize % length
        };
        let mut phase = wrap(visible.start, floor(span.end + 0.5), rows.len());
        let glyph = |row| pick(row, |length| wrap(x, anchor, length.max(1))).unwrap_or(' ');
        let mut glyphs = ['\0'; 8];
        self.buffer.column(x, visible, |_, deep| {
            let known = &mut glyphs[phase % 8];
            if *known == '\0' || rows.len() > 8 {
                *known = glyph(rows[phase]);
            }
            if *known != ' ' || !cell.bg().is_transparent() {
                deep.mark(cell.with_glyph(*known), depth);
            }
            phase = if phase + 1 == rows.len() { 0 } else { phase + 1 };
        });
    }

    /// Draws the joints of bricks or stones that are `course` metres high and twice as long. Far
    /// away, where the joints would crowd, every other one is left out.
    pub fn bricks(&mut self, across: Range<f32>, up: Range<f32>, course: f32, ink: Color) {
        let ink = self.lit(('_', ink).into());
        for x in self.within(&across, up.end) {
            let column = self.columns[(x - self.first) as usize];
            let rows =
                snap(column.row(up.end), self.bottom)..snap(column.row(up.start), self.bottom);
            if rows.is_empty() {
                continue;
            }
            let course = course * power_of_two_over(1.0 / (course * column.scale)).max(1.0);
            let [left, right] = [x, x + 1].map(|x| floor(self.along(x as f32) / course));
            let per_row = 1.0 / (course * column.scale);
            let mut level = (column.foot - rows.start as f32 - 0.5) * per_row;
            let mut layer = floor(level);
            self.buffer.column(x, rows, |_, deep| {
                level -= per_row;
                let joint = left != right && (right ^ layer) & 1 == 0;
                let bed = level < layer as f32;
                if joint || bed {
                    deep.mark(ink.with_glyph(if joint { '|' } else { '_' }), column.depth);
                }
                layer = layer.wrapping_sub(i32::from(bed));
            });
        }
    }

    /// Stretches a picture, such as a sprite's frame, over a rectangle. Where several of its
    /// cells fall in one, only colours are drawn, so that it doesn't shimmer.
    pub fn picture(&mut self, across: Range<f32>, up: Range<f32>, picture: &Grid) {
        let (width, height) = (picture.width() as f32, picture.height() as f32);
        for x in self.between(&across) {
            let column = self.columns[(x - self.first) as usize];
            let (top, bottom) = (column.row(up.end), column.row(up.start));
            let source_x =
                ((column.along - across.start) / (across.end - across.start) * width) as i32;
            let per_row = height / (bottom - top);
            for y in snap(top, self.bottom)..snap(bottom, self.bottom) {
                let source_y = ((y as f32 + 0.5 - top) * per_row) as i32;
                let source =
                    (source_x.min(picture.width() - 1), source_y.min(picture.height() - 1));
                let cell = picture.get(source).unwrap_or_default();
                let cell = if per_row > 1.5 && cell.glyph() != ' ' {
                    cell.bg().or(cell.fg()).mix(cell.fg(), 0.3).into()
                } else {
                    cell
                };
                self.dot(x, y, column.depth, self.lit(cell));
            }
        }
    }

    /// Letters a sign in the middle of `across`, at a height: a letter to a cell, spaced out when
    /// there is room, and a row of marks when there is too little.
    pub fn text(&mut self, across: Range<f32>, height: f32, text: &str, style: impl Into<Style>) {
        self.letter(across, height, text, style.into());
    }

    fn letter(&mut self, across: Range<f32>, height: f32, text: &str, style: Style) {
        if height < self.lowest {
            return;
        }
        let cell = self.lit(style.cell('='));
        let (room, letters) = (self.span(across.clone()), lettering(text, cell).count() as f32);
        let middle = self.x((across.start + across.end) * 0.5);
        let fits = room + 0.5 >= letters;
        let drop = self.slope(height).abs() * letters;
        let is_roomy = room >= letters * 2.0 + 4.0 && drop < 0.8;
        let pitch = if is_roomy && !lettering(text, cell).any(Cell::is_left_half) { 2 } else { 1 };
        let length = if fits { (letters - 1.0) * pitch as f32 + 1.0 } else { room * 0.7 };
        let start =
            (middle - length * 0.5).min(self.x(across.end) - length).max(self.x(across.start));
        let (start, length) = (floor(start + 0.5), floor(length + 0.5));
        let end = self.first + self.columns.len() as i32;
        let columns = start.max(self.first)..start.saturating_add(length).min(end);
        if columns.is_empty() {
            return;
        }
        // A word that steps between rows is hard to read, so a gentle slope is levelled.
        let row = |x: i32| self.columns[(x - self.first) as usize].row(height);
        let (first, last) = (row(columns.start), row(columns.end - 1));
        let level = (drop < 3.5).then_some((first + last) * 0.5);
        let mut glyphs =
            lettering(text, cell).skip(((columns.start - start + pitch - 1) / pitch) as usize);
        for x in columns {
            let column = self.columns[(x - self.first) as usize];
            let glyph = match (fits, (x - start) % pitch) {
                (false, _) => cell,
                (true, 0) => glyphs.next().unwrap_or(cell.with_glyph(' ')),
                (true, _) => cell.with_glyph(' '),
            };
            let y = floor(level.unwrap_or(column.row(height)));
            self.dot(x, y, column.depth, glyph);
        }
    }
}

/// A row's glyph at the place that `place` gives for the row's length.
#[inline]
pub(super) fn pick(row: &str, place: impl Fn(usize) -> usize) -> Option<char> {
    if row.is_ascii() {
        return row.as_bytes().get(place(row.len())).map(|&byte| byte.into());
    }
    row.chars().nth(place(row.chars().count()))
}

/// A line of text as cells in the colours of `pen`.
fn lettering(text: &str, pen: Cell) -> impl Iterator<Item = Cell> {
    glyphs(text).flat_map(move |(_, glyph)| {
        let (cell, width) = (pen.with_glyph(glyph), glyph_width(glyph) as usize);
        let cells = if width == 2 { cell.wide_halves() } else { [cell; 2] };
        cells.into_iter().take(width)
    })
}

/// The least power of two that is at least `value`.
#[inline]
pub(super) fn power_of_two_over(value: f32) -> f32 {
    f32::from_bits(value.to_bits().wrapping_add(0x007F_FFFF) & 0x7F80_0000)
}
