//! Drawing art into a looping GIF.

use crate::{Art, Error, png};
use gif::{AnyExtension, DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};
use glyphic_core::{Color, Grid, Size, limits};
use std::collections::HashSet;
use std::io::Write;

const MOST_COLORS: usize = 256;
/// The quantiser looks at one pixel in this many.
const QUANTISER_STEP: i32 = 10;
/// Browsers slow a shorter frame down to a tenth of a second.
const LEAST_HUNDREDTHS: u32 = 2;
/// How long a blinking cell is lit, and how long it is dark.
const BLINK_MILLIS: u32 = 500;

/// Writes every frame, and gives what the GIF's own limits changed. A still picture blinks.
pub(crate) fn write(out: impl Write, art: &Art) -> Result<Vec<String>, Error> {
    let (sprite, glyph) = (art.sprite(), art.font().size());
    let size = Size::new(sprite.size().width * glyph.width, sprite.size().height * glyph.height);
    let (Ok(width), Ok(height), Ok(_)) =
        (u16::try_from(size.width), u16::try_from(size.height), limits::check_pixels(size))
    else {
        return Err(Error::invalid(format!("{size} pixels are too many for a GIF: write a PNG")));
    };
    let mut frames: Vec<_> =
        sprite.frames().enumerate().map(|(at, grid)| (grid, sprite.frame_millis(at))).collect();
    let dark = (frames.len() == 1).then(|| with_blink_dark(art.still())).flatten();
    if let Some(dark) = &dark {
        frames = vec![(art.still(), BLINK_MILLIS), (dark, BLINK_MILLIS)];
    }

    let mut gif = Encoder::new(out, width, height, &[]).map_err(encoding)?;
    gif.set_repeat(Repeat::Infinite).map_err(encoding)?;
    if let Some(credit) = art.sauce().map(ToString::to_string).filter(|text| !text.is_empty()) {
        let comment = AnyExtension(Extension::Comment as u8);
        gif.write_raw_extension(comment, &[credit.as_bytes()]).map_err(encoding)?;
    }

    let (mut is_retimed, mut is_quantised) = (false, false);
    for &(grid, millis) in &frames {
        let hundredths = (millis.saturating_add(5) / 10).clamp(LEAST_HUNDREDTHS, u16::MAX.into());
        is_retimed |= frames.len() > 1 && hundredths * 10 != millis;
        let mut pixels = png::paint(art, grid);
        let frame = Frame::from_rgba_speed(width, height, &mut pixels, QUANTISER_STEP);
        is_quantised = is_quantised || has_too_many_colors(&pixels);
        let dispose = DisposalMethod::Background;
        gif.write_frame(&Frame { delay: hundredths as u16, dispose, ..frame }).map_err(encoding)?;
    }
    gif.into_inner().map_err(encoding)?;

    let retimed = "the exact frame times: it counts in steps of 10 ms, from 20";
    let losses = [(is_retimed, retimed), (is_quantised, "more than 256 colours in a frame")];
    Ok(losses.into_iter().filter(|&(is_lost, _)| is_lost).map(|(_, what)| what.into()).collect())
}

/// The picture between blinks, if anything in it blinks.
fn with_blink_dark(grid: &Grid) -> Option<Grid> {
    grid.cells().iter().find(|cell| cell.blinks())?;
    let mut dark = grid.clone();
    for cell in dark.cells_mut().iter_mut().filter(|cell| cell.blinks()) {
        *cell = cell.with_fg(Color::TRANSPARENT);
    }
    Some(dark)
}

fn has_too_many_colors(rgba: &[u8]) -> bool {
    let mut colors = HashSet::new();
    rgba.as_chunks::<4>().0.chunk_by(|a, b| a == b).any(|run| {
        colors.insert(run[0]);
        colors.len() > MOST_COLORS
    })
}

fn encoding(error: EncodingError) -> Error {
    match error {
        EncodingError::Io(error) => error.into(),
        _ => Error::invalid(error.to_string()),
    }
}
