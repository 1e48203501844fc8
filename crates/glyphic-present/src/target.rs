//! The pixels that a frame is painted on.

use glyphic_core::{Point, Rect, Size};

/// How a pixel's channels are packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelOrder {
    /// `0x00RRGGBB`, for a window.
    Xrgb,
    /// The bytes red, green, blue and 255 in memory, for a canvas.
    Rgba,
}

impl PixelOrder {
    #[inline(always)]
    pub(crate) fn pack(self, hex: u32) -> u32 {
        match self {
            Self::Xrgb => hex,
            Self::Rgba => u32::from_be(hex << 8 | 0xFF),
        }
    }
}

/// The pixels to draw on. Cells that don't fit whole are left out.
#[derive(Debug)]
pub struct Target<'a> {
    /// Row by row.
    pub pixels: &'a mut [u32],
    /// Pixels in a row.
    pub width: usize,
    /// Where the grid's top left corner goes.
    pub origin: Point,
    /// How pixels are packed.
    pub order: PixelOrder,
}

impl Target<'_> {
    pub(crate) fn bounds(&self) -> Rect {
        Size::new(self.width as i32, (self.pixels.len() / self.width.max(1)) as i32).into()
    }
}
