//! Plotting with more than one dot to a cell.

use crate::font::braille_bit;
use crate::{Cell, Color, Draw, Point, Rect, Size, View};

/// How a cell is divided into dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Dots {
    /// One across and two down, each with its own colour.
    HalfBlock,
    /// Two across and four down. A cell takes the colour of its latest dot.
    Braille,
}

impl Dots {
    /// The dots in one cell.
    pub const fn per_cell(self) -> Size {
        match self {
            Self::HalfBlock => Size::new(1, 2),
            Self::Braille => Size::new(2, 4),
        }
    }

    /// The cell that holds a dot.
    #[inline]
    pub const fn cell_of(self, dot: Point) -> Point {
        let Size { width, height } = self.per_cell();
        Point::new(dot.x.div_euclid(width), dot.y.div_euclid(height))
    }

    /// What `cell` becomes when one of its dots is lit. Dots that it already shows are kept.
    #[inline]
    pub fn light(self, cell: Cell, dot: Point, color: Color) -> Cell {
        match self {
            Self::HalfBlock => light_half(cell, dot.y & 1 == 0, color),
            Self::Braille => {
                let lit = cell.code_point().checked_sub(0x2800).filter(|&dots| dots < 256);
                let bit = braille_bit(dot.x & 1, dot.y & 3);
                let glyph = char::from_u32(0x2800 + (lit.unwrap_or(0) | u32::from(bit)));
                Cell::new(glyph.unwrap_or(' '), color, cell.bg())
            }
        }
    }
}

/// The glyph always shows which halves are lit, so that the picture reads without colour.
fn light_half(cell: Cell, upper: bool, color: Color) -> Cell {
    let (this, other) = if upper { ('▀', '▄') } else { ('▄', '▀') };
    let other_is_lit = cell.glyph() == other || cell.glyph() == '█';
    if !other_is_lit {
        Cell::new(this, color, cell.bg())
    } else if cell.fg() == color {
        Cell::new('█', color, cell.bg())
    } else {
        Cell::new(this, color, cell.fg())
    }
}

/// A surface seen as dots. It draws straight into the cells. See [`Draw::canvas`].
///
/// ```
/// # use glyphic_core::*;
/// let mut grid = Grid::new((3, 1))?;
/// grid.canvas(Dots::HalfBlock).line((0, 0), (2, 1), Color::WHITE);
/// assert_eq!(grid.lines(), ["▀▄▄"]);
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Debug)]
pub struct Canvas<'a> {
    view: View<'a>,
    dots: Dots,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(view: View<'a>, dots: Dots) -> Self {
        Self { view, dots }
    }

    /// The size, in dots.
    pub fn size(&self) -> Size {
        self.in_dots(self.view.bounds()).size()
    }

    /// Lights a dot.
    #[inline]
    pub fn plot(&mut self, at: impl Into<Point>, color: Color) {
        let at = at.into();
        if !color.is_transparent() {
            self.view.change(self.dots.cell_of(at), |cell| self.dots.light(cell, at, color));
        }
    }

    /// Lights a line of dots, both ends included.
    pub fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, color: Color) {
        for at in self.visible().line_points(from.into(), to.into()) {
            self.plot(at, color);
        }
    }

    /// Lights a rectangle of dots.
    pub fn fill(&mut self, rect: impl Into<Rect>, color: Color) {
        self.shade(rect, |_| color);
    }

    /// Lights each dot of a rectangle in the colour that `shader` gives, unless that is
    /// transparent.
    pub fn shade(&mut self, rect: impl Into<Rect>, mut shader: impl FnMut(Point) -> Color) {
        for at in self.visible().intersect(rect).points() {
            self.plot(at, shader(at));
        }
    }

    /// Lights the outline of a circle. It is round where cells are half as wide as they are tall.
    pub fn circle(&mut self, center: impl Into<Point>, radius: i32, color: Color) {
        let (center, visible) = (center.into(), self.visible());
        // The shallow arcs go column by column and the steep ones row by row, within what shows.
        let arc = |along: i32, middle: i32| {
            let offset = f64::from(along) - f64::from(middle);
            let across = (f64::from(radius).powi(2) - offset * offset).sqrt().round();
            (radius >= 0 && across >= offset.abs()).then_some(across as i32)
        };
        for (x, dy) in (visible.x..visible.right()).filter_map(|x| Some((x, arc(x, center.x)?))) {
            self.plot((x, center.y.saturating_sub(dy)), color);
            self.plot((x, center.y.saturating_add(dy)), color);
        }
        for (y, dx) in (visible.y..visible.bottom()).filter_map(|y| Some((y, arc(y, center.y)?))) {
            self.plot((center.x.saturating_sub(dx), y), color);
            self.plot((center.x.saturating_add(dx), y), color);
        }
    }

    fn visible(&self) -> Rect {
        self.in_dots(self.view.visible())
    }

    fn in_dots(&self, cells: Rect) -> Rect {
        let Size { width, height } = self.dots.per_cell();
        let (across, down) = (|n: i32| n.saturating_mul(width), |n: i32| n.saturating_mul(height));
        Rect::new(across(cells.x), down(cells.y), across(cells.width), down(cells.height))
    }
}
