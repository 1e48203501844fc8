//! Why a map could not be made.

use glyphic_core::SizeError;

/// A map could not be made.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// The map is past the limits of a grid.
    #[error("the map is too large: {0}")]
    Size(#[from] SizeError),
    /// The map has no tile.
    #[error("the map is empty")]
    Empty,
    /// The side of a raycaster's tile is out of range.
    #[error("a tile must be from 0.01 m to 1000 m wide")]
    TileSize,
    /// A file from an editor is damaged, or lacks what was asked for.
    #[error("{0}")]
    File(String),
    /// The legend has no tile for a character.
    #[error("line {line}, column {column}: the legend has no tile for '{}'", printable(*.glyph))]
    #[non_exhaustive]
    Unknown {
        /// The line of the text, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
        /// The character.
        glyph: char,
    },
    /// A row is not as long as the first.
    #[error("line {line}: the row has {found} tiles, but the first has {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The line of the text, from 1.
        line: usize,
        /// The first row's length.
        expected: usize,
        /// This row's length.
        found: usize,
    },
}

/// A control character would act on the terminal that shows the message.
pub(crate) fn printable(glyph: char) -> char {
    if glyph.is_control() { char::REPLACEMENT_CHARACTER } else { glyph }
}
