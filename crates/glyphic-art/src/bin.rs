//! BIN: a dump of PC text memory, with SAUCE.

use crate::sauce::END_OF_FILE;
use crate::{Art, Error, ErrorKind, ReadOptions, Sauce, colors};
use glyphic_core::{Cell, Grid, Size, limits};

/// Reads a BIN file, which is 160 columns wide unless SAUCE says otherwise.
pub fn read(bytes: &[u8]) -> Result<Art, Error> {
    read_with(bytes, ReadOptions::new())
}

/// Reads a BIN file, with a width or iCE colours that it doesn't give.
pub fn read_with(bytes: &[u8], options: ReadOptions) -> Result<Art, Error> {
    let (data, sauce) = Sauce::split(bytes);
    let options = options.or(sauce.as_ref());
    let mut art = picture(pairs(data)?, options.width.unwrap_or(160), options.ice)?;
    art.sauce = sauce;
    Ok(art)
}

/// The characters and attributes that end a file.
pub(crate) fn pairs(data: &[u8]) -> Result<&[[u8; 2]], Error> {
    match data.as_chunks() {
        (pairs, [] | [END_OF_FILE]) | (pairs @ [], _) => Ok(pairs),
        _ => Err(ErrorKind::Truncated("a cell").into()),
    }
}

pub(crate) fn picture(pairs: &[[u8; 2]], width: i32, ice: bool) -> Result<Art, Error> {
    if pairs.is_empty() {
        return Err(Error::no_picture());
    }
    let height = i32::try_from(pairs.len().div_ceil(width as usize)).unwrap_or(i32::MAX);
    let size = Size::new(width, height);

    let mut cells = Vec::with_capacity(limits::check(size)?);
    cells.extend(pairs.iter().map(|&pair| colors::pc_cell(pair, ice)));
    cells.resize(size.area(), Cell::BLANK);
    let mut art = Art::from(Grid::from_cells(size, cells)?);
    if pairs.len() < size.area() {
        art.warnings.push(format!(
            "the last row is not full: the file is cut short, or it is not {width} columns wide"
        ));
    }
    Ok(art)
}
