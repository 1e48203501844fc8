//! PNG, JPEG, GIF and WebP files, told apart by their content.
//!
//! An image comes out upright, as its EXIF data says. One past [`limits::PIXELS`] is refused from
//! its header.

pub(crate) mod animation;
mod exif;
mod gif;

use crate::png::Rows;
use crate::{Error, ErrorKind};
use glyphic_core::{Image, Size, Sprite, limits};
use image_webp::WebPDecoder;
use std::fmt::Display;
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// The most pixels in all the frames of an animation, which bounds the time that it takes.
const ANIMATION_PIXELS: u64 = 1_000_000_000;
/// Browsers show a frame that asks for less than this for the default time, and files count on it.
const LEAST_MILLIS: u32 = 20;

/// Takes a frame and its time, and tells whether to go on.
type Visit<'a> = &'a mut dyn FnMut(Image, u32) -> Result<bool, Error>;

/// Reads an image, or the first frame of an animation.
pub fn read(bytes: &[u8]) -> Result<Image, Error> {
    let mut first = None;
    decode(bytes, &mut |image, _| {
        first = Some(image);
        Ok(false)
    })?;
    first.ok_or_else(no_frame)
}

/// Reads every frame of an animated GIF or WebP, or the one of any other image, and makes a sprite
/// of what `to_cells` gives for each. Only one frame's pixels are in memory at a time.
pub fn read_sprite(
    bytes: &[u8],
    mut to_cells: impl FnMut(&Image) -> Result<glyphic_core::Grid, glyphic_core::SizeError>,
) -> Result<Sprite, Error> {
    let (mut frames, mut times, mut pixels, mut cells) = (Vec::new(), Vec::new(), 0, 0);
    decode(bytes, &mut |image, millis| {
        pixels += image.size().area() as u64;
        if pixels > ANIMATION_PIXELS {
            return Err(Error::invalid("the animation is past the limit of a billion pixels"));
        }
        let grid = to_cells(&image)?;
        cells += grid.cells().len();
        if cells > limits::CELLS {
            let limit = limits::CELLS;
            return Err(Error::invalid(format!(
                "at this size, the frames pass the limit of {limit} cells"
            )));
        }
        frames.push(grid);
        times.push(if millis < LEAST_MILLIS { Sprite::DEFAULT_FRAME_MILLIS } else { millis });
        Ok(true)
    })?;
    if frames.is_empty() {
        return Err(no_frame());
    }
    Ok(Sprite::from_frames(frames)?.with_frame_millis(times))
}

/// The image to be read a row at a time, if it is a sound PNG that is stored from its top down.
#[doc(hidden)]
pub fn rows(bytes: &[u8]) -> Option<Rows<'_>> {
    let png = Rows::open(bytes, area).ok().filter(|_| bytes.len() <= limits::FILE_BYTES)?;
    (!png.is_interlaced() && exif::turn(png.exif()).is_none()).then_some(png)
}

fn decode(bytes: &[u8], visit: Visit) -> Result<(), Error> {
    if bytes.len() > limits::FILE_BYTES {
        Err(ErrorKind::TooLarge.into())
    } else if bytes.starts_with(b"\x89PNG") {
        let mut png = Rows::open(bytes, area)?;
        visit(exif::upright(png.read_image()?, png.exif())?, 0).map(drop)
    } else if bytes.starts_with(b"\xFF\xD8") {
        visit(jpeg(bytes)?, 0).map(drop)
    } else if bytes.starts_with(b"GIF8") {
        gif::decode(bytes, visit)
    } else if bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP") {
        webp(bytes, visit)
    } else {
        Err(Error::foreign("this is not a PNG, JPEG, GIF or WebP image"))
    }
}

fn jpeg(bytes: &[u8]) -> Result<Image, Error> {
    let options = DecoderOptions::default()
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .set_strict_mode(true)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged("JPEG"))?;
    let info = decoder.info().ok_or_else(no_frame)?;
    let size = Size::new(info.width.into(), info.height.into());
    area(size)?;

    let pixels = decoder.decode().map_err(damaged("JPEG"))?;
    exif::upright(Image::from_vec(size, with_alpha(&pixels))?, info.exif_data.as_deref())
}

fn webp(bytes: &[u8], visit: Visit) -> Result<(), Error> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(damaged("WebP"))?;
    let (width, height) = decoder.dimensions();
    let size = Size::new(width as i32, height as i32);
    let mut pixels = vec![0; area(size)? * if decoder.has_alpha() { 4 } else { 3 }];
    decoder.set_memory_limit(limits::FILE_BYTES);
    let exif = decoder.exif_metadata().ok().flatten();

    for _ in 0..decoder.num_frames().max(1) {
        let millis = if decoder.is_animated() {
            decoder.read_frame(&mut pixels)
        } else {
            decoder.read_image(&mut pixels).map(|()| 0)
        };
        let millis = millis.map_err(damaged("WebP"))?;
        let rgba = if decoder.has_alpha() { pixels.clone() } else { with_alpha(&pixels) };
        if !visit(exif::upright(Image::from_vec(size, rgba)?, exif.as_deref())?, millis)? {
            break;
        }
    }
    Ok(())
}

fn with_alpha(rgb: &[u8]) -> Vec<u8> {
    let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
    rgb.as_chunks().0.iter().map(opaque).collect::<Vec<_>>().into_flattened()
}

fn area(size: Size) -> Result<usize, Error> {
    match limits::check_pixels(size)? {
        0 => Err(no_frame()),
        area => Ok(area),
    }
}

fn no_frame() -> Error {
    Error::invalid("the image has no pixels")
}

fn damaged<E: Display>(kind: &str) -> impl Fn(E) -> Error {
    move |error| Error::invalid(format!("the {kind} is damaged: {}", error.to_string().trim()))
}
