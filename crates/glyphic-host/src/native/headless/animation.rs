//! A whole run as a looping GIF, or as an asciinema recording.

use super::still::shown_cells;
use crate::native::session::Session;
use glyphic_core::{Draw, Palette, Point, Size};
use glyphic_game::{Error, Result, TICKS_PER_SECOND};
use glyphic_present::{ColorMap, Encoder, Picture, PixelOrder, Rasterizer, Target};
use std::io::Write;

/// GIF counts time in hundredths of a second, and three ticks are exactly five.
const TICKS_A_GIF_FRAME: u64 = 3;
const HUNDREDTHS_A_GIF_FRAME: u16 = 5;
/// The quantiser looks at one pixel in this many.
const QUANTISER_STEP: i32 = 10;
/// A frame is held as pixels twice over, so this bounds the memory.
const MOST_GIF_PIXELS: usize = 1 << 25;

/// The picture has the size of the first frame; a grid that grows later is cropped.
pub(super) fn write_gif(session: &mut Session, ticks: u64, out: impl Write) -> Result {
    let (grid, cell) = (session.runner.context().size(), session.font().size());
    let size = Size::new(grid.width * cell.width, grid.height * cell.height);
    let (Ok(width), Ok(height), ..=MOST_GIF_PIXELS) =
        (u16::try_from(size.width), u16::try_from(size.height), size.area())
    else {
        return Err(Error::new(format_args!("{size} pixels are too many for a GIF")));
    };
    let mut gif = gif::Encoder::new(out, width, height, &[])?;
    gif.set_repeat(gif::Repeat::Infinite)?;
    let (mut shown, mut pixels) = (vec![0; size.area()], vec![0; size.area()]);
    // A frame waits until the next differs, to learn how long it lasts.
    let mut waiting: Option<gif::Frame> = None;
    super::each_tick(session, ticks, |session| {
        if waiting.is_some() && session.runner.context().tick() % TICKS_A_GIF_FRAME != 1 {
            return Ok(());
        }
        paint(session, &mut pixels, width.into());
        match &mut waiting {
            Some(frame) if pixels == shown && frame.delay < 60_000 => {
                frame.delay += HUNDREDTHS_A_GIF_FRAME
            }
            _ => {
                let finished = waiting.replace(changes(&pixels, &shown, width, height));
                finished.map(|frame| gif.write_frame(&frame)).transpose()?;
                std::mem::swap(&mut pixels, &mut shown);
            }
        }
        Ok(())
    })?;
    waiting.map(|frame| gif.write_frame(&frame)).transpose()?;
    Ok(gif.into_inner().map(drop)?)
}

fn paint(session: &mut Session, pixels: &mut [u32], width: usize) {
    let (mut font, blink_lit) = (session.font(), session.runner.blink_lit());
    let screen = session.runner.draw();
    let grid = shown_cells(screen, &mut ColorMap::new(screen.colors()));
    font.add_spares(grid.cells());
    let picture =
        Picture { grid: &grid, palette: Palette::VGA, finish: screen.finish(), blink_lit };
    let mut rasterizer = Rasterizer::default();
    rasterizer.update(&picture);
    pixels.fill(u32::from_ne_bytes([0, 0, 0, 255]));
    rasterizer.paint(
        &picture,
        &font,
        Target { pixels, width, origin: Point::ZERO, order: PixelOrder::Rgba },
    );
}

/// A frame in which what stays the same is transparent, which packs far smaller.
fn changes(pixels: &[u32], shown: &[u32], width: u16, height: u16) -> gif::Frame<'static> {
    let changed = pixels.iter().zip(shown).map(|(&new, &old)| if new == old { 0 } else { new });
    let mut rgba: Vec<u8> = changed.flat_map(u32::to_ne_bytes).collect();
    let frame = gif::Frame::from_rgba_speed(width, height, &mut rgba, QUANTISER_STEP);
    gif::Frame { delay: HUNDREDTHS_A_GIF_FRAME, dispose: gif::DisposalMethod::Keep, ..frame }
}

/// Writes asciicast version 2.
pub(super) fn write_cast(session: &mut Session, ticks: u64, mut out: impl Write) -> Result {
    let mut size = session.runner.context().size();
    writeln!(out, r#"{{"version": 2, "width": {}, "height": {}}}"#, size.width, size.height)?;
    let mut event = |tick: u64, kind: &str, data: &str| {
        writeln!(
            out,
            "[{:.4}, \"{kind}\", {}]",
            tick as f64 / f64::from(TICKS_PER_SECOND),
            glyphic_art::json_string(data)
        )
    };
    event(0, "o", "\x1b[?25l\x1b[?7l")?;
    let mut encoder = Encoder::new(session.runner.draw().colors());
    super::each_tick(session, ticks, |session| {
        let tick = session.runner.context().tick().saturating_sub(1);
        let screen = session.runner.draw();
        if std::mem::replace(&mut size, screen.grid().size()) != size {
            event(tick, "r", &size.to_string())?;
        }
        match str::from_utf8(encoder.encode(screen.grid(), screen.palette(), size))? {
            "" => Ok(()),
            frame => Ok(event(tick, "o", frame)?),
        }
    })?;
    Ok(event(session.runner.context().tick(), "o", "\x1b[0m\x1b[?7h\x1b[?25h")?)
}
