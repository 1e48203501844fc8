//! PNG pictures.

mod art;

#[cfg(feature = "pixels")]
pub(crate) use art::paint;
pub use art::write_art;
pub(crate) use art::write_in_font;

use crate::{Error, ErrorKind};
use glyphic_core::{Image, Size, limits};
use png::{BitDepth, ColorType, DecodingError, Encoder, EncodingError, Filter, Transformations};
use std::io::{self, Write};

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
    Ok(decode(bytes, area)?.0)
}

/// The image and its EXIF data. `area` checks the size in the header.
pub(crate) fn decode(
    bytes: &[u8],
    area: fn(Size) -> Result<usize, Error>,
) -> Result<(Image, Option<Vec<u8>>), Error> {
    if !bytes.starts_with(b"\x89PNG") {
        return Err(Error::foreign("this is not a PNG"));
    }
    let mut decoder = png::Decoder::new(io::Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
    let header = decoder.read_header_info().map_err(decoding)?;
    let side = |pixels: u32| i32::try_from(pixels).unwrap_or(i32::MAX);
    let size = Size::new(side(header.width), side(header.height));
    let area = area(size)?;

    let mut reader = decoder.read_info().map_err(decoding)?;
    let channels = reader.output_color_type().0.samples();
    let mut pixels = vec![0; area * 4];
    reader.next_frame(&mut pixels[..area * channels]).map_err(decoding)?;
    match channels {
        1 => widen(&mut pixels, |[grey]| [grey, grey, grey, u8::MAX]),
        2 => widen(&mut pixels, |[grey, alpha]| [grey, grey, grey, alpha]),
        3 => widen(&mut pixels, |[red, green, blue]| [red, green, blue, u8::MAX]),
        _ => {}
    }
    Ok((Image::from_vec(size, pixels)?, reader.info().exif_metadata.as_deref().map(Vec::from)))
}

/// Spreads pixels of `N` bytes, which lie at the start, over the whole buffer. The decoder's own way
/// to add alpha is a quarter of its time.
fn widen<const N: usize>(pixels: &mut [u8], to_rgba: impl Fn([u8; N]) -> [u8; 4]) {
    for index in (0..pixels.len() / 4).rev() {
        let narrow = pixels.as_chunks().0[index];
        pixels.as_chunks_mut().0[index] = to_rgba(narrow);
    }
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
) -> io::Result<Vec<u8>> {
    use libdeflater::{CompressionLvl, Compressor};

    // Each row starts with its filter, and 0 is none.
    let mut rows = vec![0; (row_length + 1) * height as usize];
    for (row, y) in rows.chunks_mut(row_length + 1).zip(0..) {
        fill(y, &mut row[1..]);
    }

    let mut compressor =
        Compressor::new(CompressionLvl::new(HARD_LEVEL.into()).unwrap_or_default());
    let mut packed = vec![0; compressor.zlib_compress_bound(rows.len())];
    let length = compressor.zlib_compress(&rows, &mut packed).map_err(io::Error::other)?;
    packed.truncate(length);
    Ok(packed)
}

fn decoding(error: DecodingError) -> Error {
    match error {
        DecodingError::IoError(_) => ErrorKind::Truncated("its pixels").into(),
        _ => Error::invalid(format!("the PNG is damaged: {error}")),
    }
}

fn encoding(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(error) => error.into(),
        _ => Error::invalid(error.to_string()),
    }
}
