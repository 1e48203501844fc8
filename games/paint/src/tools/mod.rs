//! What each tool does to a picture.
//!
//! Tools work on spots. A spot's y counts half rows, so that half blocks have places of their own.

mod brush;
mod joins;
mod painter;
mod shapes;

pub(crate) use brush::{Brush, Part};
pub(crate) use joins::Lines;
pub(crate) use painter::Painter;
pub(crate) use shapes::span;

use glyphic::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Brush,
    Half,
    Shade,
    Line,
    Box,
    Ellipse,
    Fill,
    Type,
    Select,
    Pick,
    Erase,
    Pan,
    Anchor,
}

impl Tool {
    /// Whether it leaves a mark wherever it is dragged.
    pub(crate) fn is_freehand(self) -> bool {
        matches!(self, Self::Brush | Self::Half | Self::Shade | Self::Erase)
    }

    /// Whether it draws between where a drag begins and where it ends.
    pub(crate) fn is_shape(self) -> bool {
        matches!(self, Self::Line | Self::Box | Self::Ellipse)
    }

    pub(crate) fn draws(self) -> bool {
        self.is_freehand() || self.is_shape() || matches!(self, Self::Fill | Self::Type)
    }
}

pub(crate) fn cell_of(spot: Point) -> Point {
    Point::new(spot.x, spot.y.div_euclid(2))
}

/// A cell's upper half.
pub(crate) fn spot_of(cell: Point) -> Point {
    Point::new(cell.x, cell.y * 2)
}
