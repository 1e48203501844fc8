//! PNG pictures.

mod art;

#[cfg(feature = "pixels")]
pub(crate) use art::paint;
pub use art::write_art;

use crate::{Error, ErrorKind};
use glyphic_core::{Image, Size, limits};
use png::{BitDepth, ColorType, DecodingError, Encoder, EncodingError, Filter, Transformations};
use std::io::{self, Write};

/// Past this, a smaller file is not worth the seconds that it takes.
const MOST_PIXELS_PACKED_HARD: usize = 16_000_000;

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
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let header = decoder.read_header_info().map_err(decoding)?;
    let side = |pixels: u32| i32::try_from(pixels).unwrap_or(i32::MAX);
    let size = Size::new(side(header.width), side(header.height));
    let area = area(size)?;

    let mut reader = decoder.read_info().map_err(decoding)?;
    let channels = reader.output_color_type().0.samples();
    let mut pixels = vec![0; area * channels];
    reader.next_frame(&mut pixels).map_err(decoding)?;
    if channels == 2 {
        let greys = pixels.as_chunks().0.iter();
        pixels = greys.flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    Ok((Image::from_vec(size, pixels)?, reader.info().exif_metadata.as_deref().map(Vec::from)))
}

/// Writes a picture row by row, so that only one row is ever in memory. `rows` is given each y in
/// turn and a buffer to fill with three bytes a pixel: red, green and blue.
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
    let level = if size.area() > MOST_PIXELS_PACKED_HARD { 2 } else { 6 };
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
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(encoding)?;
    let mut row = vec![0; row_length];
    for y in 0..height {
        fill(y, &mut row);
        stream.write_all(&row)?;
    }
    stream.finish().map_err(encoding)?;
    writer.finish().map_err(encoding)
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
