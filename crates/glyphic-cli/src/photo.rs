//! `glyphic convert` and `glyphic view` for images made of pixels.

use crate::convert::Args;
use crate::has_extension;
use crate::source::Source;
use glyphic::art::{self, Art};
use glyphic::picture::{self, Dither, Glyphs, Matcher};
use glyphic::{ColorDepth, Font, Result, Size, Sprite};
use glyphic_host::load_font;
use std::ffi::OsStr;

pub(crate) const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "gif", "webp"];
const USUAL_WIDTH: i32 = 80;

pub(crate) fn is_photo(name: impl AsRef<OsStr>) -> bool {
    EXTENSIONS.iter().any(|kind| has_extension(&name, kind))
}

/// The glyphs and colours that were asked for, or else the best that OUT can hold.
pub(crate) fn style(args: &Args) -> (Glyphs, ColorDepth) {
    let is = |kinds: &[&str]| kinds.iter().any(|kind| has_extension(&args.output, kind));
    let (glyphs, colors) = if is(&["txt"]) {
        (Glyphs::Ascii, ColorDepth::None)
    } else if is(&["ans", "asc", "nfo", "diz", "xb"]) {
        (Glyphs::Cp437, ColorDepth::Ansi16)
    } else if is(&["xp"]) {
        (Glyphs::Cp437, ColorDepth::True)
    } else {
        (Glyphs::Blocks, ColorDepth::True)
    };
    (args.glyphs.unwrap_or(glyphs), args.colors.unwrap_or(colors))
}

pub(crate) fn convert(Source { name, bytes }: &Source, args: &Args) -> Result {
    art::Format::for_writing(&args.output.to_string_lossy())?;
    let font = args.font.as_deref().map(load_font).transpose()?.unwrap_or_else(Font::vga);
    let (glyphs, colors) = style(args);
    let matcher = Matcher::for_font(&font, glyphs)
        .with_colors(colors)
        .with_dither(args.dither.unwrap_or(Dither::Diffusion));

    let columns = args.width.unwrap_or(USUAL_WIDTH);
    let sprite = read(name, bytes, &matcher, |pixels| picture::size_for_width(pixels, columns))?;
    crate::convert::write(Art::from(sprite).with_font(font), args)
}

/// `size` gives the cells for an image of so many pixels.
pub(crate) fn read(
    name: &str,
    bytes: &[u8],
    matcher: &Matcher,
    size: impl Fn(Size) -> Size,
) -> Result<Sprite> {
    let sprite = match art::pixels::rows(bytes) {
        // Fresh memory for a whole photograph takes longer than matching it.
        Some(mut png) => matcher
            .convert_rows(png.size(), size(png.size()), |row| png.push_next(row))
            .map(Sprite::from),
        None => art::pixels::read_sprite(bytes, |image| matcher.convert(image, size(image.size()))),
    };
    Ok(sprite.map_err(|error| error.in_file(name))?)
}
