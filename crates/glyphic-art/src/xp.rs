//! REXPaint images.

use crate::{Art, Error, ErrorKind, Layer, colors};
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use glyphic_core::{Cell, Color, Draw, Grid, Palette, Size, Sprite, cp437, limits};
use std::io::{self, Read, Write};

/// The background that marks a cell as transparent.
const KEY: [u8; 3] = [255, 0, 255];
const CELL_BYTES: usize = 10;
/// REXPaint itself has nine; other programs write more.
const MOST_LAYERS: i32 = 256;

/// Reads a `.xp` file, with its layers laid over each other.
///
/// Where the background is transparent, a glyph still shows and a blank is wholly transparent.
pub fn read(bytes: &[u8]) -> Result<Sprite, Error> {
    unpack(bytes, &mut |_| {})
}

/// The same, and its layers if there are several. Past the limits for layers they stay merged.
pub(crate) fn read_art(bytes: &[u8]) -> Result<Art, Error> {
    let (mut layers, mut count) = (Vec::new(), 0);
    let sprite = unpack(bytes, &mut |grid| {
        count += 1;
        if count <= Layer::LIMIT && count * grid.cells().len() <= Layer::CELL_LIMIT {
            layers.push(Layer::new("", vec![grid]));
        }
    })?;

    let mut art = Art::from(sprite);
    if layers.len() < count {
        art.left_out.push(format!("the {count} layers, which become one"));
    } else if count > 1 {
        art.layers = layers;
    }
    Ok(art)
}

fn unpack(bytes: &[u8], each_layer: &mut dyn FnMut(Grid)) -> Result<Sprite, Error> {
    match bytes {
        [0x1F, 0x8B, ..] => {
            let mut stream = GzDecoder::new(bytes).take(limits::FILE_BYTES as u64);
            let sprite = read_layers(&mut stream, each_layer)?;
            // The checksum is at the end.
            io::copy(&mut stream, &mut io::sink()).map_err(unpacking)?;
            Ok(sprite)
        }
        _ => read_layers(&mut Read::take(bytes, limits::FILE_BYTES as u64), each_layer),
    }
}

fn read_layers(
    stream: &mut io::Take<impl Read>,
    each_layer: &mut dyn FnMut(Grid),
) -> Result<Sprite, Error> {
    let layers = match number(stream)? {
        // The version, which old files lack.
        ..0 => number(stream)?,
        layers => layers,
    };
    if !(1..=MOST_LAYERS).contains(&layers) {
        return Err(Error::foreign("this is not a REXPaint image"));
    }
    let mut picture = Grid::default();
    for layer in 0..layers {
        let size = Size::new(number(stream)?, number(stream)?);
        let length = limits::check(size)? * CELL_BYTES;
        if length as u64 > stream.limit() {
            return Err(ErrorKind::TooLarge.into());
        }
        if layer == 0 {
            picture = Grid::new(size)?;
        } else if size != picture.size() {
            let first = picture.size();
            return Err(Error::invalid(format!("one layer is {first} and another is {size}")));
        }
        let mut sheet = Grid::new(size)?;
        let mut column = vec![[0; CELL_BYTES]; size.height as usize];
        for x in 0..size.width {
            stream.read_exact(column.as_flattened_mut()).map_err(unpacking)?;
            for (&bytes, y) in column.iter().zip(0..) {
                sheet.set((x, y), cell(bytes));
            }
        }
        picture.blit((0, 0), &sheet);
        each_layer(sheet);
    }
    if picture.cells().is_empty() { Err(Error::no_picture()) } else { Ok(picture.into()) }
}

fn number(stream: &mut impl Read) -> Result<i32, Error> {
    let mut bytes = [0; 4];
    stream.read_exact(&mut bytes).map_err(unpacking)?;
    Ok(i32::from_le_bytes(bytes))
}

fn unpacking(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => ErrorKind::Truncated("its layers").into(),
        _ => Error::invalid(format!("the file is damaged: {error}")),
    }
}

fn cell([c0, c1, c2, c3, fg_red, fg_green, fg_blue, red, green, blue]: [u8; CELL_BYTES]) -> Cell {
    // Codes past 255 belong to a custom font that the file doesn't hold.
    let code = u8::try_from(u32::from_le_bytes([c0, c1, c2, c3]));
    let glyph = code.map_or(char::REPLACEMENT_CHARACTER, cp437::to_char);
    let fg = Color::rgb(fg_red, fg_green, fg_blue);
    match (glyph, [red, green, blue]) {
        ('\0' | ' ', KEY) => Cell::TRANSPARENT,
        (_, KEY) => Cell::new(glyph, fg, Color::TRANSPARENT),
        _ => Cell::new(glyph, fg, Color::rgb(red, green, blue)),
    }
}

/// Writes the first frame as a `.xp` file, with the layers that show. A glyph outside CP437
/// becomes `?`.
pub fn write(out: impl Write, art: &Art) -> Result<(), Error> {
    let shown = art.layers().iter().filter(|layer| !layer.is_hidden());
    let mut grids: Vec<_> = shown.filter_map(|layer| layer.frames().first()).collect();
    if grids.is_empty() {
        grids.push(art.still());
    }

    let mut out = GzEncoder::new(out, Compression::default());
    out.write_all(&[-1, grids.len() as i32].map(i32::to_le_bytes).concat())?;
    for grid in grids {
        write_layer(&mut out, grid, art.palette())?;
    }
    out.finish()?;
    Ok(())
}

fn write_layer(out: &mut impl Write, grid: &Grid, palette: &Palette) -> Result<(), Error> {
    out.write_all(&[grid.width(), grid.height()].map(i32::to_le_bytes).concat())?;
    let mut column = Vec::new();
    for x in 0..grid.width() as usize {
        column.clear();
        for cell in grid.rows().map(|row| row[x].over(Cell::TRANSPARENT)) {
            column.extend([cp437::from_char(cell.glyph()).unwrap_or(b'?'), 0, 0, 0]);
            column.extend(colors::rgb(cell.fg(), palette));
            column.extend(match colors::rgb(cell.bg(), palette) {
                _ if cell.bg().is_transparent() => KEY,
                KEY => [254, 0, 255],
                bg => bg,
            });
        }
        out.write_all(&column)?;
    }
    Ok(())
}
