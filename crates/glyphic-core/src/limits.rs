//! The sizes past which input is refused, before anything is allocated.

use crate::Size;

/// The largest file that is read, in bytes.
pub const FILE_BYTES: usize = 64 << 20;
/// The most columns in a grid or picture.
pub const COLUMNS: i32 = 4096;
/// The most rows in a grid or picture.
pub const ROWS: i32 = 65_535;
/// The most cells in a grid, or in all the frames of a sprite.
pub const CELLS: usize = 4_000_000;
/// The most pixels in an image.
pub const PIXELS: usize = 64_000_000;
/// The most edges in a model or level, and the most triangles in a model.
pub const EDGES: usize = 1_000_000;
/// The longest side of a glyph, in pixels.
pub const GLYPH_PIXELS: i32 = 256;

/// Something was asked for in a size that it cannot have.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is below zero.
    #[error("the size {0} is negative")]
    Negative(Size),
    /// More than [`COLUMNS`].
    #[error("{0} columns are past the limit of {COLUMNS}")]
    Columns(i32),
    /// More than [`ROWS`].
    #[error("{0} rows are past the limit of {ROWS}")]
    Rows(i32),
    /// More than [`CELLS`].
    #[error("{0} cells are past the limit of {CELLS}")]
    Cells(usize),
    /// An image has more than [`PIXELS`].
    #[error("a picture of {0} pixels is past the limit of {millions} million", millions = PIXELS / 1_000_000)]
    Pixels(Size),
    /// A glyph's side is below 1 or above [`GLYPH_PIXELS`].
    #[error("a glyph of {0} pixels is outside the limits of 1 to {GLYPH_PIXELS} a side")]
    Glyph(Size),
    /// The data doesn't fit the size given for it.
    #[error("a size of {size} takes {expected} values, not {found}")]
    #[non_exhaustive]
    Length {
        /// The size given.
        size: Size,
        /// The length that the size calls for.
        expected: usize,
        /// The data's length.
        found: usize,
    },
}

/// Checks a grid's size against the limits and gives its number of cells.
pub fn check(size: Size) -> Result<usize, SizeError> {
    match size {
        _ if size.width < 0 || size.height < 0 => Err(SizeError::Negative(size)),
        _ if size.width > COLUMNS => Err(SizeError::Columns(size.width)),
        _ if size.height > ROWS => Err(SizeError::Rows(size.height)),
        _ if size.area() > CELLS => Err(SizeError::Cells(size.area())),
        _ => Ok(size.area()),
    }
}

/// Checks an image's size against the limits and gives its number of pixels.
#[doc(hidden)]
pub fn check_pixels(size: Size) -> Result<usize, SizeError> {
    if size.width < 0 || size.height < 0 {
        Err(SizeError::Negative(size))
    } else if i64::from(size.width) * i64::from(size.height) > PIXELS as i64 {
        Err(SizeError::Pixels(size))
    } else {
        Ok(size.area())
    }
}

/// Checks that data has the length that its size calls for.
#[doc(hidden)]
pub fn check_length(size: Size, expected: usize, found: usize) -> Result<(), SizeError> {
    if expected == found { Ok(()) } else { Err(SizeError::Length { size, expected, found }) }
}
