//! The look that menus, dialogs and hints share.

use crate::{Border, Color};

/// The colours and the frame of all UI. Give one to [`Frame::set_theme`](crate::Frame::set_theme)
/// at the top of `draw`.
///
/// ```
/// # use glyphic_core::*;
/// const PARCHMENT: Theme =
///     Theme::new(Color::BLACK, Color::hex(0xE8D8B0), Color::RED).with_border(Border::DOUBLE);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Theme {
    text: Color,
    paper: Color,
    accent: Color,
    border: Border,
}

impl Theme {
    /// Cream and gold on night blue: what every frame starts with.
    pub const DEFAULT: Self =
        Self::new(Color::hex(0xF0E8D8), Color::hex(0x181A2C), Color::hex(0xFFD866));

    /// A theme with a single frame.
    pub const fn new(text: Color, paper: Color, accent: Color) -> Self {
        Self { text, paper, accent, border: Border::SINGLE }
    }

    /// The same theme with another frame around its boxes.
    #[must_use]
    pub const fn with_border(self, border: Border) -> Self {
        Self { border, ..self }
    }

    /// The colour of words.
    pub const fn text(self) -> Color {
        self.text
    }

    /// The colour behind them.
    pub const fn paper(self) -> Color {
        self.paper
    }

    /// The colour of titles, keys and what is selected.
    pub const fn accent(self) -> Color {
        self.accent
    }

    /// The colour of frames and of words that matter less: between the text's and the paper's.
    pub fn dim(self) -> Color {
        self.text.mix(self.paper, 0.38)
    }

    /// The colour of a button or a field, which stands out a little from the paper.
    pub fn raised(self) -> Color {
        self.paper.mix(self.text, 0.16)
    }

    /// The frame around boxes.
    pub const fn border(self) -> Border {
        self.border
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::DEFAULT
    }
}
