//! PNG pictures.

mod art;
mod rows;

#[cfg(feature = "pixels")]
pub(crate) use art::paint;
pub use art::write_art;
pub(crate) use art::write_in_font;
#[doc(hidden)]
pub use rows::Rows;

use crate::Error;
use glyphic_core::{Image, Size, limits};
use png::{BitDepth, ColorType, Encoder, EncodingError, Filter};
use std::io::Write;

/// Past this, a smaller file is not worth the seconds that it takes.
const MOST_PIXELS_PACKED_HARD: usize = 16_000_000;
const QUICK_LEVEL: u8 = 2;
const HARD_LEVEL: u8 = 6;
/// Rows of up to this many bytes in all are packed in one piece.
#[cfg(feature = "libdeflate")]
const MOST_BYTES_PACKED_WHOLE: usize = 8 << 20;

/// Reads a PNG of any colour type, to lay over a frame. An image has the same [limits] in pixels as
/// a grid has in cells.
pub fn read(bytes: &[u8]) -> Result<Image, Error> {
    let area = |size| {
        limits::check(size)
            .map_err(|_| Error::invalid(format!("an image of {size} pixels is past the limits")))
    };
    Rows::open(bytes, area)?.read_image()
}

/// Writes a picture row by row, so that a large one is never whole in memory. `rows` is given each y
/// in turn and a buffer to fill with three bytes a pixel: red, green and blue.
///
/// ```
/// # use glyphic_core::Size;
/// let mut file = Vec::new();
/// glyphic_art::png::write(&mut file, Size::new(4, 2), |y, row| row.fill(y as u8 * 255))?;
/// assert_eq!(glyphic_art::png::read(&file)?.rgba()[16..20], [255; 4]);
/// # Ok::<(), glyphic_art::Error>(())
/// ```
pub fn write(
    out: impl Write,
    size_in_pixels: Size,
    rows: impl FnMut(i32, &mut [u8]),
) -> Result<(), Error> {
    let mut encoder = encoder(out, size_in_pixels)?;
    encoder.set_color(ColorType::Rgb);
    stream(encoder, size_in_pixels.height, size_in_pixels.width as usize * 3, rows)
}

fn encoder<W: Write>(out: W, size: Size) -> Result<Encoder<'static, W>, Error> {
    if !(1..=limits::COLUMNS * limits::GLYPH_PIXELS).contains(&size.width) || size.height < 1 {
        return Err(Error::invalid(format!("a PNG can't be {size} pixels")));
    }
    let mut encoder = Encoder::new(out, size.width as u32, size.height as u32);
    encoder.set_depth(BitDepth::Eight);
    // Glyphs repeat exactly, which deflate finds best in unfiltered rows.
    encoder.set_filter(Filter::NoFilter);
    let level = if size.area() > MOST_PIXELS_PACKED_HARD { QUICK_LEVEL } else { HARD_LEVEL };
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    Ok(encoder)
}

fn stream(
    encoder: Encoder<impl Write>,
    height: i32,
    row_length: usize,
    mut fill: impl FnMut(i32, &mut [u8]),
) -> Result<(), Error> {
    let mut writer = encoder.write_header().map_err(encoding)?;
    #[cfg(feature = "libdeflate")]
    if (row_length + 1).saturating_mul(height as usize) <= MOST_BYTES_PACKED_WHOLE {
        let packed = pack_whole(height, row_length, fill)?;
        writer.write_chunk(png::chunk::IDAT, &packed).map_err(encoding)?;
        return writer.finish().map_err(encoding);
    }

    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(encoding)?;
    let mut row = vec![0; row_length];
    for y in 0..height {
        fill(y, &mut row);
        stream.write_all(&row)?;
    }
    stream.finish().map_err(encoding)?;
    writer.finish().map_err(encoding)
}

#[cfg(feature = "libdeflate")]
fn pack_whole(
    height: i32,
    row_length: usize,
    mut fill: impl FnMut(i32, &mut [u8]),
) -> std::io::Result<Vec<u8>> {
    use libdeflater::{CompressionLvl, Compressor};

    // Each row starts with its filter, and 0 is none.
    let mut rows = vec![0; (row_length + 1) * height as usize];
    for (row, y) in rows.chunks_mut(row_length + 1).zip(0..) {
        fill(y, &mut row[1..]);
    }

    let mut compressor =
        Compressor::new(CompressionLvl::new(HARD_LEVEL.into()).unwrap_or_default());
    let mut packed = vec![0; compressor.zlib_compress_bound(rows.len())];
    let length = compressor.zlib_compress(&rows, &mut packed).map_err(std::io::Error::other)?;
    packed.truncate(length);
    Ok(packed)
}

fn encoding(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(error) => error.into(),
        _ => Error::invalid(error.to_string()),
    }
}
