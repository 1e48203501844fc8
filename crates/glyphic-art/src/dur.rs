//! Durdraw's animations: JSON, as a rule gzipped.

use crate::{Art, Error, ErrorKind, Sauce, gzip};
use glyphic_core::{Cell, Color, Draw, Grid, Size, SizeError, Sprite, limits, text};
use serde::Deserialize;

/// Before this version, the first 16 colours came in another order.
const NEW_COLORS_VERSION: u32 = 7;
/// Before this one, colours were stored column by column.
const ROWS_VERSION: u32 = 8;
/// The old order, as VGA's indices.
const OLD_16: [u8; 17] = [0, 7, 3, 5, 1, 6, 2, 4, 0, 15, 11, 13, 9, 14, 10, 12, 8];
const OLD_256: [u8; 17] = [0, 7, 3, 5, 1, 6, 2, 4, 0, 12, 10, 14, 9, 13, 11, 15, 8];

#[derive(Deserialize)]
struct File {
    #[serde(rename = "DurMovie")]
    movie: Movie,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Movie {
    format_version: u32,
    color_format: String,
    name: Option<String>,
    artist: Option<String>,
    framerate: f32,
    #[serde(alias = "sizeX")]
    columns: i32,
    #[serde(alias = "sizeY")]
    lines: i32,
    frames: Vec<Frame>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    /// Seconds, or 0 to go by the frame rate.
    #[serde(default)]
    delay: f32,
    contents: Vec<String>,
    color_map: Vec<Vec<[u8; 2]>>,
}

/// Reads a `.dur` file, with its frames, their times and its credit.
pub fn read(bytes: &[u8]) -> Result<Art, Error> {
    let json = gzip::unpack(bytes)?;
    let json = text::without_mark(&json)?;
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(Error::foreign(
            "this is not a durdraw file, or one too old: save it again there",
        ));
    }
    let File { movie } = serde_json::from_slice(json).map_err(|error| {
        if error.is_eof() {
            return ErrorKind::Truncated("its frames").into();
        }
        let cause: String = error.to_string().chars().take(200).collect();
        Error::invalid(format!("this is not as durdraw writes it: {cause}"))
    })?;

    let size = Size::new(movie.columns, movie.lines);
    match limits::check(size)?.saturating_mul(movie.frames.len()) {
        0 => return Err(Error::no_picture()),
        cells if cells > limits::CELLS => return Err(SizeError::Cells(cells).into()),
        _ => {}
    }
    let grids: Result<Vec<_>, _> =
        movie.frames.iter().map(|frame| movie.grid(frame, size)).collect();
    let millis: Vec<_> = movie.frames.iter().map(|frame| movie.millis(frame)).collect();
    let mut art = Art::from(Sprite::from_frames(grids?)?.with_frame_millis(millis));

    let [name, artist] = [&movie.name, &movie.artist].map(|text| text.as_deref().unwrap_or(""));
    art.sauce = Some(Sauce::new(name, artist, "")).filter(|sauce| *sauce != Sauce::default());
    Ok(art)
}

impl Movie {
    fn millis(&self, frame: &Frame) -> u32 {
        if frame.delay > 0.0 {
            (frame.delay * 1000.0).round() as u32
        } else if self.framerate > 0.0 {
            (1000.0 / self.framerate).round() as u32
        } else {
            Sprite::DEFAULT_FRAME_MILLIS
        }
    }

    fn grid(&self, frame: &Frame, size: Size) -> Result<Grid, Error> {
        let mut grid = Grid::filled(size, Cell::BLANK)?;
        for (line, y) in frame.contents.iter().zip(0..grid.height()) {
            for (glyph, x) in line.chars().zip(0..grid.width()) {
                let (outer, inner) =
                    if self.format_version < ROWS_VERSION { (x, y) } else { (y, x) };
                let pair =
                    frame.color_map.get(outer as usize).and_then(|it| it.get(inner as usize));
                let cell = pair.map_or(Cell::BLANK, |&pair| self.ink(pair));
                // Imported text leaves its line ends in the cells.
                grid.set((x, y), cell.with_glyph(if glyph.is_control() { ' ' } else { glyph }));
            }
        }
        Ok(grid)
    }

    fn ink(&self, [fg, bg]: [u8; 2]) -> Cell {
        let old =
            |table: [u8; 17], color: u8| table.get(usize::from(color)).copied().unwrap_or(color);
        let is_old = self.format_version < NEW_COLORS_VERSION;
        // With 256 colours durdraw shows no backgrounds, though files hold stale ones.
        let [fg, bg] = match (self.color_format == "256", is_old) {
            (true, true) => [old(OLD_256, fg), 0],
            (true, false) => [fg, 0],
            (false, true) => [old(OLD_16, fg), old(OLD_16, bg)],
            (false, false) => [fg.saturating_sub(1), if bg == 8 { 0 } else { bg }],
        };
        Cell::new(' ', Color::indexed(fg), Color::indexed(bg))
    }
}
