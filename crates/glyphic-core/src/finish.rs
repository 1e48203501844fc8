//! The optional last pass that breaks the grid on hosts with pixels.

use crate::Size;
use crate::limits::{self, SizeError};
use crate::math::Vec2;
use std::sync::Arc;

/// A picture in pixels, to turn into cells or to lay over the text with [`Frame::overlay`](crate::Frame::overlay).
/// Clones share their pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    size: Size,
    rgba: Arc<Vec<u8>>,
}

impl Image {
    /// An image from four bytes a pixel, row by row, with straight alpha.
    pub fn from_rgba(size: impl Into<Size>, rgba: &[u8]) -> Result<Self, SizeError> {
        Self::from_vec(size.into(), rgba.into())
    }

    /// [`from_rgba`](Self::from_rgba) with no copy.
    #[doc(hidden)]
    pub fn from_vec(size: Size, rgba: Vec<u8>) -> Result<Self, SizeError> {
        limits::check_length(size, limits::check_pixels(size)? * 4, rgba.len())?;
        Ok(Self { size, rgba: rgba.into() })
    }

    /// The size in pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Four bytes a pixel, row by row.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }
}

/// An image and its place on the screen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlay {
    /// What is shown.
    pub image: Image,
    /// The top left corner, in cells.
    pub position: Vec2,
    /// The extent, in cells.
    pub size: Vec2,
}

/// What a frame asks to have done to its pixels. A terminal shows the cells without it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// How much every other row of pixels is darkened, from 0 to 1.
    pub scanlines: f32,
    /// Images over the text, lowest first.
    pub overlays: Vec<Overlay>,
}

impl Finish {
    /// Whether it leaves the pixels as they are.
    pub fn is_plain(&self) -> bool {
        self.scanlines == 0.0 && self.overlays.is_empty()
    }
}
