//! Frames around boxes.

use crate::{Draw, Size, Style, View};

/// The glyphs of a box's frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Border {
    horizontal: char,
    vertical: char,
    corners: [char; 4],
}

impl Border {
    /// `┌─┐`
    pub const SINGLE: Self = Self::new('─', '│', ['┌', '┐', '└', '┘']);
    /// `╔═╗`
    pub const DOUBLE: Self = Self::new('═', '║', ['╔', '╗', '╚', '╝']);
    /// `+-+`
    pub const ASCII: Self = Self::new('-', '|', ['+'; 4]);

    /// A frame of your own. The corners are top left, top right, bottom left and bottom right.
    pub const fn new(horizontal: char, vertical: char, corners: [char; 4]) -> Self {
        Self { horizontal, vertical, corners }
    }

    pub(super) fn draw(self, mut view: View, style: Style) {
        let Size { width, height } = view.size();
        let (right, bottom) = (width - 1, height - 1);
        for y in [0, bottom] {
            view.fill((0, y, width, 1), style.cell(self.horizontal));
        }
        for x in [0, right] {
            view.fill((x, 0, 1, height), style.cell(self.vertical));
        }
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        for (at, glyph) in corners.into_iter().zip(self.corners) {
            view.put(at, style.cell(glyph));
        }
    }
}
