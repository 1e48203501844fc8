//! Decoding a PNG, whole or a row at a time.

use crate::{Error, ErrorKind};
use glyphic_core::{Image, Size};
use png::{Decoder, DecodingError, Reader, Transformations};
use std::io::Cursor;

/// A PNG whose header has been read.
pub struct Rows<'a> {
    reader: Reader<Cursor<&'a [u8]>>,
    size: Size,
    channels: usize,
    rows_read: i32,
}

impl<'a> Rows<'a> {
    /// `area` checks the size in the header.
    pub(crate) fn open(
        bytes: &'a [u8],
        area: fn(Size) -> Result<usize, Error>,
    ) -> Result<Self, Error> {
        if !bytes.starts_with(b"\x89PNG") {
            return Err(Error::foreign("this is not a PNG"));
        }
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
        let header = decoder.read_header_info().map_err(decoding)?;
        let side = |pixels: u32| i32::try_from(pixels).unwrap_or(i32::MAX);
        let size = Size::new(side(header.width), side(header.height));
        area(size)?;

        let reader = decoder.read_info().map_err(decoding)?;
        Ok(Self { channels: reader.output_color_type().0.samples(), reader, size, rows_read: 0 })
    }

    /// In pixels.
    #[doc(hidden)]
    pub fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn is_interlaced(&self) -> bool {
        self.reader.info().interlaced
    }

    #[cfg(feature = "pixels")]
    pub(crate) fn exif(&self) -> Option<&[u8]> {
        self.reader.info().exif_metadata.as_deref()
    }

    /// Adds the next row's red, green, blue and alpha.
    #[doc(hidden)]
    pub fn push_next(&mut self, pixels: &mut Vec<[u8; 4]>) -> Result<(), Error> {
        let row = self.reader.next_row().map_err(decoding)?.ok_or_else(cut_short)?;
        push_as_rgba(pixels, row.data(), self.channels);

        self.rows_read += 1;
        if self.rows_read == self.size.height {
            // The last checksum comes after the last row.
            self.reader.next_row().map_err(decoding)?;
        }
        Ok(())
    }

    pub(crate) fn read_image(&mut self) -> Result<Image, Error> {
        let mut pixels = Vec::with_capacity(self.size.area());
        if self.is_interlaced() {
            let mut frame = vec![0; self.size.area() * self.channels];
            self.reader.next_frame(&mut frame).map_err(decoding)?;
            push_as_rgba(&mut pixels, &frame, self.channels);
        } else {
            for _ in 0..self.size.height {
                self.push_next(&mut pixels)?;
            }
        }
        Ok(Image::from_vec(self.size, pixels.into_flattened())?)
    }
}

/// The decoder's own way to add alpha is a quarter of its time.
fn push_as_rgba(pixels: &mut Vec<[u8; 4]>, bytes: &[u8], channels: usize) {
    match channels {
        1 => widen(pixels, bytes, |[grey]| [grey, grey, grey, u8::MAX]),
        2 => widen(pixels, bytes, |[grey, alpha]| [grey, grey, grey, alpha]),
        3 => widen(pixels, bytes, |[red, green, blue]| [red, green, blue, u8::MAX]),
        _ => pixels.extend_from_slice(bytes.as_chunks().0),
    }
}

fn widen<const N: usize>(
    pixels: &mut Vec<[u8; 4]>,
    bytes: &[u8],
    to_rgba: impl Fn([u8; N]) -> [u8; 4],
) {
    pixels.extend(bytes.as_chunks().0.iter().map(|&narrow| to_rgba(narrow)));
}

fn decoding(error: DecodingError) -> Error {
    match error {
        DecodingError::IoError(_) => cut_short(),
        _ => Error::invalid(format!("the PNG is damaged: {error}")),
    }
}

fn cut_short() -> Error {
    ErrorKind::Truncated("its pixels").into()
}
