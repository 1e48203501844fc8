//! A brush at work on one sheet.

use super::brush::halves_of;
use super::{Brush, Lines, Tool, cell_of, shapes, span};
use crate::model::{Picture, Place, Sheet};
use glyphic::prelude::*;

pub(crate) struct Painter<'a> {
    pub(crate) picture: &'a mut Picture,
    pub(crate) place: Place,
    /// The sheet as the stroke found it.
    pub(crate) before: Sheet,
    pub(crate) brush: Brush,
    pub(crate) tool: Tool,
    /// As with the right button.
    pub(crate) is_rubbing: bool,
    /// The cells that a stroke or a fill may change.
    pub(crate) clip: Rect,
    pub(crate) rng: &'a mut Rng,
}

impl Painter<'_> {
    /// Drags the brush between two spots. With no `from`, it dabs.
    pub(crate) fn stroke(&mut self, from: Option<Point>, to: Point) {
        let (from, to, clip) = (from.map(|from| self.point(from)), self.point(to), self.area());
        for middle in clip.line_points(from.unwrap_or(to), to).filter(|&at| Some(at) != from) {
            for at in self.brush.dab(middle, self.is_in_halves()).filter(|&at| clip.contains(at)) {
                self.mark(at);
            }
        }
    }

    /// Draws the tool's shape between two spots.
    pub(crate) fn shape(&mut self, from: Point, to: Point) {
        if self.tool == Tool::Line {
            self.stroke(None, from);
            return self.stroke(Some(from), to);
        }

        let (area, is_round) = (span(self.point(from), self.point(to)), self.tool == Tool::Ellipse);
        let has_lines = !is_round
            && !self.is_in_halves()
            && !self.is_rubbing
            && self.brush.lines != Lines::Glyph;
        let is_inside =
            |at| if is_round { shapes::is_in_ellipse(area, at) } else { area.contains(at) };
        for (at, is_edge) in shapes::points(area.intersect(self.area()), is_inside) {
            if has_lines && is_edge {
                let glyph = self.brush.lines.join(area, at, self.before.get(at).glyph());
                self.put(at, glyph.unwrap_or(self.brush.glyph));
            } else if has_lines && self.brush.is_filled {
                self.put(at, ' ');
            } else if is_edge || self.brush.is_filled {
                self.mark(at);
            }
        }
    }

    /// Fills all that looks like a spot and is joined to it.
    pub(crate) fn flood(&mut self, spot: Point) {
        let (start, is_in_halves) = (self.point(spot), self.is_in_halves());
        let look = |at: Point| {
            let cell = self.before.get(if is_in_halves { cell_of(at) } else { at });
            match cell.glyph() {
                '█' | '▀' | '▄' if is_in_halves => {
                    halves_of(cell)[(at.y & 1) as usize].into()
                }
                '█' => cell.fg().or(cell.bg()).into(),
                ' ' | '\0' => cell.bg().into(),
                _ => cell,
            }
        };
        let wanted: Cell = look(start);
        for at in shapes::region(self.area(), start, |at| look(at) == wanted) {
            self.mark(at);
        }
    }

    /// Leaves the tool's mark on a cell, or on a half.
    pub(crate) fn mark(&mut self, at: Point) {
        if self.is_in_halves() {
            let (cell, is_lower) = (cell_of(at), at.y & 1 == 1);
            let color = if self.is_rubbing { Color::TRANSPARENT } else { self.brush.ink(cell) };
            let new = self.brush.halved(self.picture.get(self.place, cell), is_lower, color);
            self.picture.set(self.place, cell, new);
        } else if self.tool == Tool::Shade {
            // However often a stroke passes, it adds one shade.
            let new = self.brush.shaded(self.before.get(at), at, self.is_rubbing);
            self.picture.set(self.place, at, new);
        } else if self.is_rubbing || self.tool == Tool::Erase {
            self.picture.set(self.place, at, Cell::TRANSPARENT);
        } else {
            let glyph = self.brush.next_glyph(self.rng);
            // Wide glyphs keep to the even columns, or each would break the one before.
            let is_wide = glyphic::glyph_width(glyph) == 2;
            self.put(if is_wide { Point::new(at.x & !1, at.y) } else { at }, glyph);
        }
    }

    fn put(&mut self, at: Point, glyph: char) {
        let new = self.brush.blend(self.before.get(at), self.brush.cell(glyph, at));
        self.picture.set(self.place, at, new);
    }

    fn is_in_halves(&self) -> bool {
        self.brush.is_in_halves(self.tool)
    }

    /// A spot, in the cells or the halves that the tool works in.
    fn point(&self, spot: Point) -> Point {
        if self.is_in_halves() { spot } else { cell_of(spot) }
    }

    /// The clip, in the same.
    fn area(&self) -> Rect {
        let Rect { x, y, width, height } = self.clip;
        if self.is_in_halves() { Rect::new(x, y * 2, width, height * 2) } else { self.clip }
    }
}
