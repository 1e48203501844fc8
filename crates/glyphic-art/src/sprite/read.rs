//! Reading `.sprite` text.

use super::{COLOR_NAMES, DEFAULT_INK, MAGIC, credit};
use crate::frames::{Frames, check_typed};
use crate::{Error, bytes};
use glyphic_core::{
    Cell, Color, Grid, Point, Rect, Size, Sprite, glyph_width, glyphs, limits, text,
};
use std::collections::BTreeMap;

pub(super) const LAYER: &str = "layer";
pub(super) const HIDDEN_LAYER: &str = "hidden-layer";

/// Reads a `.sprite` file. If it has layers, those that show are laid over each other.
pub fn read(file: impl AsRef<[u8]>) -> Result<Sprite, Error> {
    read_layer(text::decode(file.as_ref())?, None)
}

/// Reads `only` one layer, by its place from the lowest, or else all that show.
pub(super) fn read_layer(text: &str, only: Option<usize>) -> Result<Sprite, Error> {
    let mut lines = text::lines(text)
        .map(|(number, line)| (number, line.trim_start()))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let (number, first) = lines.next().unwrap_or((1, ""));
    let version = check_version(first).map_err(|error| error.at_line(number))?;

    let (sprite, parser) = Frames::build(Cell::TRANSPARENT, |frames| {
        let mut parser = Parser { is_by_width: version > 1, only, ..Parser::default() };
        for (number, line) in lines.clone() {
            parser.line(line, frames).map_err(|error| error.at_line(number))?;
        }
        Ok(parser)
    })?;
    let sprite = if parser.is_by_width { sprite } else { widen(sprite)? };
    Ok(sprite.with_anchor(parser.anchor).with_frame_millis(parser.millis))
}

/// Gives each wide glyph of a version 1 file the cell on its right too, if that is free.
fn widen(sprite: Sprite) -> Result<Sprite, Error> {
    let is_wide = |cell: &Cell| glyph_width(cell.glyph()) == 2;
    if !sprite.frames().flat_map(Grid::cells).any(is_wide) {
        return Ok(sprite);
    }

    let mut frames: Vec<Grid> = sprite.frames().cloned().collect();
    for grid in &mut frames {
        for x in 1..grid.cells().len() {
            let starts_a_row = x.is_multiple_of(sprite.size().width as usize);
            let pair = &mut grid.cells_mut()[x - 1..=x];
            if !starts_a_row
                && is_wide(&pair[0])
                && !pair[0].is_half()
                && pair[1] == Cell::TRANSPARENT
            {
                pair.copy_from_slice(&pair[0].wide_halves());
            }
        }
    }
    Ok(Sprite::from_frames(frames)?)
}

fn check_version(line: &str) -> Result<u8, Error> {
    match command(line) {
        (word, "1") if word == MAGIC => Ok(1),
        (word, "2") if word == MAGIC => Ok(2),
        (word, version) if word == MAGIC => {
            Err(Error::expected("a version that this release reads (1 or 2)", version))
        }
        _ => Err(Error::foreign(format!("a sprite file starts with `{MAGIC} 1`"))),
    }
}

/// A line's first word in lower case, and the rest of it without any comment.
fn command(line: &str) -> (String, &str) {
    let (word, rest, _) = with_comment(line);
    (word, rest)
}

pub(super) fn with_comment(line: &str) -> (String, &str, Option<&str>) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let rest = rest.trim();
    // A `#` also starts a colour, and can be the character that an alias names.
    let comment = rest.match_indices('#').map(|(at, _)| at).find(|&at| {
        let is_color = rest[at + 1..].starts_with(|next: char| next.is_ascii_hexdigit());
        match word.to_ascii_lowercase().as_str() {
            "ink" => !is_color,
            "alias" => at > 0,
            _ => true,
        }
    });
    let value = rest[..comment.unwrap_or(rest.len())].trim_end();
    (word.to_ascii_lowercase(), value, comment.map(|at| &rest[at..]))
}

/// A row's place, which may be empty, and its glyphs.
pub(super) fn split_row(line: &str) -> Option<(&str, &str)> {
    line.split_once('|').filter(|_| !line.starts_with(char::is_alphabetic))
}

#[derive(Default)]
struct Parser {
    /// Version 1 gives every character one cell, whatever its width.
    is_by_width: bool,
    anchor: Point,
    size: Option<Size>,
    millis: Vec<u32>,
    layer: Layer,
    only: Option<usize>,
    /// The `layer` lines so far in this frame, and whether the last was a hidden one.
    sheets: usize,
    is_hidden: bool,
}

#[derive(Default)]
struct Layer {
    ink: Option<Cell>,
    next_row: Point,
    aliases: BTreeMap<char, char>,
}

impl Parser {
    fn line(&mut self, line: &str, frames: &mut Frames) -> Result<(), Error> {
        if let Some((place, row)) = split_row(line) {
            return self.row(place, row, frames);
        }
        if credit::split(line).is_some() {
            return Ok(());
        }
        let (word, rest) = command(line);
        let pair = |what| bytes::pair(rest).ok_or_else(|| Error::expected(what, rest));
        match word.as_str() {
            "anchor" => self.anchor = pair("an anchor such as 3,1")?.into(),
            "size" if frames.count() > 0 => {
                return Err(Error::invalid("`size` must come before the first frame or row"));
            }
            "size" => {
                let size = pair("a size such as 8x4")?.into();
                limits::check(size)?;
                frames.reach(size)?;
                self.size = Some(size);
            }
            "frame" => {
                self.millis.push(millis(rest)?);
                (self.layer, self.sheets, self.is_hidden) = Default::default();
                frames.start_frame()?;
            }
            LAYER | HIDDEN_LAYER => {
                (self.layer, self.is_hidden) = (Layer::default(), word == HIDDEN_LAYER);
                self.sheets += 1;
            }
            "ink" => self.layer = Layer { ink: Some(ink(rest)?), ..Layer::default() },
            "alias" => {
                let (typed, meant) = alias(rest)
                    .ok_or_else(|| Error::expected("an alias such as `_ space`", rest))?;
                self.layer.aliases.insert(typed, meant);
            }
            _ => {
                let what = "anchor, size, frame, ink, alias or a row that starts with |";
                return Err(Error::expected(what, line));
            }
        }
        Ok(())
    }

    fn row(&mut self, place: &str, row: &str, frames: &mut Frames) -> Result<(), Error> {
        if frames.count() == 0 {
            self.millis.push(Sprite::DEFAULT_FRAME_MILLIS);
            frames.start_frame()?;
        }
        let layer = &mut self.layer;
        if !place.is_empty() {
            let at = bytes::pair(place).filter(|&(x, y)| x >= 0 && y >= 0);
            layer.next_row = at.ok_or_else(|| Error::expected("a cell such as 3,1", place))?.into();
        }
        let start = layer.next_row;
        layer.next_row.y = start.y.saturating_add(1);
        if self.size.is_none() {
            frames.reach(Size::new(0, layer.next_row.y))?;
        }
        let ink = layer.ink.unwrap_or(DEFAULT_INK);
        let row = row.trim_end_matches('\t');
        let (mut by_width, mut one_each) = (glyphs(row), row.char_indices());
        let typed: &mut dyn Iterator<Item = _> =
            if self.is_by_width { &mut by_width } else { &mut one_each };

        let mut end = start.x;
        for (_, typed) in typed {
            let (at, is_wide) =
                (Point::new(end, start.y), self.is_by_width && glyph_width(typed) == 2);
            end = end.saturating_add(1 + i32::from(is_wide));
            if typed == ' ' {
                continue;
            }
            if let Some(size) =
                self.size.filter(|&size| !Rect::from(size).contains((end - 1, at.y)))
            {
                return Err(Error::invalid(format!("this row reaches outside the size {size}")));
            }

            let glyph = layer.aliases.get(&typed).copied().unwrap_or(check_typed(typed)?);
            // Rows above a frame's first `layer` line are part of the lowest.
            if self.only.map_or(self.is_hidden, |only| only + 1 != self.sheets.max(1)) {
                frames.reach(Size::new(end, layer.next_row.y))?;
                continue;
            }

            let mut cell = ink.with_glyph(glyph);
            if self.sheets > 1 {
                cell = cell.over(frames.get(at));
            }
            if is_wide {
                frames.set_wide(at, cell)?;
            } else {
                frames.set(at, cell)?;
            }
        }
        Ok(())
    }
}

fn millis(text: &str) -> Result<u32, Error> {
    if text.is_empty() {
        return Ok(Sprite::DEFAULT_FRAME_MILLIS);
    }
    let number = text.to_ascii_lowercase().trim_end_matches("ms").trim_end().parse().ok();
    number
        .filter(|&millis| millis > 0)
        .ok_or_else(|| Error::expected("a time in milliseconds", text))
}

pub(super) fn ink(text: &str) -> Result<Cell, Error> {
    let text = text.to_ascii_lowercase();
    let mut words = text.split_whitespace();
    let mut ink = DEFAULT_INK.with_fg(color(words.next())?);
    while let Some(word) = words.next() {
        ink = match word {
            "on" => ink.with_bg(color(words.next())?),
            "blink" => ink.with_blink(true),
            "underline" => ink.with_underline(true),
            _ => return Err(Error::expected("`on`, `blink` or `underline`", word)),
        };
    }
    Ok(ink)
}

fn color(word: Option<&str>) -> Result<Color, Error> {
    let word = word.unwrap_or_default();
    let color = match word.strip_prefix('#') {
        Some(hex) if hex.len() == 6 => u32::from_str_radix(hex, 16).ok().map(Color::hex),
        _ if word == "none" => Some(Color::TRANSPARENT),
        _ => {
            let name = word.replace('_', "-").replace("gray", "grey");
            let named = COLOR_NAMES.iter().position(|&known| known == name);
            named.map(|index| index as u8).or(word.parse().ok()).map(Color::indexed)
        }
    };
    color.ok_or_else(|| Error::expected("a colour (such as light-red, 208, #ff8800 or none)", word))
}

fn alias(text: &str) -> Option<(char, char)> {
    let mut chars = text.chars();
    let typed = chars.next()?;
    let meant = match chars.as_str().trim_start().to_ascii_lowercase().as_str() {
        "space" => ' ',
        code => char::from_u32(u32::from_str_radix(code.strip_prefix("u+")?, 16).ok()?)?,
    };
    Some((typed, meant))
}
