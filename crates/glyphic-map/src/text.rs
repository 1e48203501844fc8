//! Maps typed as text.

use crate::{Map, MapError};
use glyphic_core::{Size, limits};
use std::fmt::{self, Write};
use std::str::FromStr;

impl<T> Map<T> {
    /// A map typed as text, a character to a tile and a line to a row. `legend` gives each
    /// character's tile, or `None` for a slip. For the characters themselves, `parse` the text.
    ///
    /// Blank lines and the spaces around a row are ignored, so the text can be indented, and open
    /// ground needs a character such as `.`.
    ///
    /// ```
    /// # use glyphic_map::*;
    /// let walls = Map::from_text("#.\n##", |glyph| "#.".contains(glyph).then_some(glyph == '#'))?;
    /// assert!(!walls[(1, 0)]);
    /// # Ok::<(), MapError>(())
    /// ```
    pub fn from_text(
        text: &str,
        mut legend: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, MapError> {
        let lines = text.trim_start_matches('\u{FEFF}').lines();
        let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r')).zip(1..);
        let (mut tiles, mut size) = (Vec::new(), Size::default());

        for (whole, line) in lines.filter(|(row, _)| !row.trim().is_empty()) {
            let row = whole.trim();
            let (expected, found) = (size.width as usize, row.chars().count());
            if size.height > 0 && found != expected {
                return Err(MapError::Ragged { line, expected, found });
            }
            size = Size::new(i32::try_from(found).unwrap_or(i32::MAX), size.height + 1);
            limits::check(size)?;

            let indent = whole.chars().take_while(|glyph| glyph.is_whitespace()).count();
            for (glyph, column) in row.chars().zip(indent + 1..) {
                tiles.push(legend(glyph).ok_or(MapError::Unknown { line, column, glyph })?);
            }
        }

        if tiles.is_empty() {
            return Err(MapError::Empty);
        }
        Ok(Self::from_tiles(size, tiles)?)
    }
}

/// The characters as they were typed. See [`Map::from_text`].
impl FromStr for Map<char> {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        Self::from_text(text, Some)
    }
}

/// A line for each row.
impl fmt::Display for Map<char> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.tiles().chunks(self.width().max(1) as usize) {
            for &glyph in row {
                f.write_char(glyph)?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}
