//! TundraDraw: CP437 in 24-bit colour.

use crate::bytes::Bytes;
use crate::frames::Frames;
use crate::sauce::END_OF_FILE;
use crate::{Art, Error, ReadOptions, Sauce};
use glyphic_core::{Cell, Color, Grid, Point, Size, cp437};

const MAGIC: &[u8] = b"\x18TUNDRA24";
const USUAL_WIDTH: i32 = 80;
const MOVE: u8 = 1;
/// A character and a colour follow each of these.
const FOREGROUND: u8 = 2;
const BACKGROUND: u8 = 4;
const BOTH: u8 = FOREGROUND | BACKGROUND;
const CELLS: &str = "a cell";

/// Reads a `.tnd` file, which is 80 columns wide unless SAUCE says otherwise.
pub fn read(bytes: &[u8]) -> Result<Art, Error> {
    read_with(bytes, ReadOptions::new())
}

pub(crate) fn read_with(bytes: &[u8], options: ReadOptions) -> Result<Art, Error> {
    let (mut data, sauce) = Sauce::split(bytes);
    if sauce.is_some() {
        data = data.strip_suffix(&[END_OF_FILE]).unwrap_or(data);
    }
    if !data.starts_with(&MAGIC[..data.len().min(MAGIC.len())]) {
        return Err(Error::foreign("this is not a TundraDraw picture"));
    }
    let mut file = Bytes(data);
    file.take(MAGIC.len(), "its header")?;

    let width = options.or(sauce.as_ref()).width.unwrap_or(USUAL_WIDTH);
    let (sprite, ()) = Frames::build(Cell::BLANK, |frames| draw(Bytes(file.0), width, frames))?;
    // The format has no height. A last row that is all black is padding, which ansilove drops too.
    let cells = sprite.frame(0).cells();
    let shows = |color: Color| color.to_rgb() != [0; 3];
    let is_drawn = |cell: &Cell| shows(cell.bg()) || cell.glyph() != ' ' && shows(cell.fg());
    let last = cells.iter().rposition(is_drawn).ok_or_else(Error::no_picture)?;
    let size = Size::new(width, (last as i32 / width + 1).max(sprite.size().height - 1));
    let mut art = Art::from(Grid::from_cells(size, cells[..size.area()].into())?);
    art.sauce = sauce;
    Ok(art)
}

fn draw(mut file: Bytes, width: i32, frames: &mut Frames) -> Result<(), Error> {
    frames.start_frame()?;
    frames.reach(Size::new(width, 0))?;
    let (mut at, mut ink) = (Point::ZERO, Cell::new(' ', Color::BLACK, Color::BLACK));
    while let Some(&code) = file.0.split_off_first() {
        if code == MOVE {
            let [y, x] = [file.array("a move")?, file.array("a move")?].map(i32::from_be_bytes);
            if y < 0 || !(0..width).contains(&x) {
                return Err(Error::invalid(format!("{x},{y} is outside its {width} columns")));
            }
            at = Point::new(x, y);
            continue;
        }

        let mut byte = code;
        if matches!(code, FOREGROUND | BACKGROUND | BOTH) {
            [byte] = file.array(CELLS)?;
            let mut color =
                || file.array(CELLS).map(|[_, red, green, blue]| Color::rgb(red, green, blue));
            if code & FOREGROUND != 0 {
                ink = ink.with_fg(color()?);
            }
            if code & BACKGROUND != 0 {
                ink = ink.with_bg(color()?);
            }
        }
        frames.set(at, ink.with_glyph(cp437::to_char(byte)))?;
        at = if at.x + 1 < width { at + (1, 0) } else { Point::new(0, at.y + 1) };
    }
    Ok(())
}
