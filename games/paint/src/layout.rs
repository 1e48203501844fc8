//! Where the buttons and the paper are. A finger gets larger buttons.

use glyphic::prelude::*;
use glyphic::ui::Hints;

/// The glyphs that have a button, and the colours.
const SWATCHES: i32 = 16;
const WIDEST_SWATCH: i32 = 5;
/// A touch screen with this many rows gives the glyphs and the colours a line each.
const UPRIGHT_ROWS: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) is_touch: bool,
    pub(crate) tool_rows: i32,
    /// The first button of each kind. The others follow it, and the row below marks the chosen one.
    pub(crate) glyph: Rect,
    pub(crate) color: Rect,
    /// Where the tip's name, the size and "Not saved" are written.
    pub(crate) status: [Point; 3],
    /// The part of the screen that shows the drawing.
    pub(crate) paper: Rect,
}

impl Layout {
    pub(crate) fn new(screen: Size, device: Device) -> Self {
        let is_touch = device == Device::Touch;
        let above_hints = Rect::from(screen).split_bottom(Hints::rows(screen, device)).1;
        let paper_from = |top| Rect::new(0, top, screen.width, (above_hints.height - top).max(0));

        if is_touch && screen.height >= UPRIGHT_ROWS {
            let width = (screen.width / SWATCHES).clamp(1, WIDEST_SWATCH);
            let glyph = Rect::new((screen.width - SWATCHES * width).max(0) / 2, 3, width, 2);
            let status = [1, 12, 22].map(|x| Point::new(x, 9));
            let color = glyph.offset((0, 3));
            return Self { is_touch, tool_rows: 3, glyph, color, status, paper: paper_from(10) };
        }

        // On a narrow screen the words move left, into the rows where no button is.
        let x = (screen.width - 9).min(68);
        let status = [Point::new(x, 0), Point::new(x.max(67), 1), Point::new(x, 2)];
        if is_touch {
            let width = (screen.width / (2 * SWATCHES)).clamp(1, WIDEST_SWATCH);
            let glyph = Rect::new(0, 3, width, 2);
            let color = glyph.offset((SWATCHES * width, 0));
            return Self { is_touch, tool_rows: 3, glyph, color, status, paper: paper_from(6) };
        }

        let (glyph, color) = (Rect::new(1, 1, 2, 1), Rect::new(35, 1, 2, 1));
        Self { is_touch, tool_rows: 1, glyph, color, status, paper: paper_from(3) }
    }
}
