//! Writing `.sprite` text.

use super::{COLOR_NAMES, MAGIC};
use glyphic_core::{Cell, Color, Draw, Grid, Point, Sprite, glyph_width, is_drawable, look};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::{self, Write};

/// In a sparse layer, a longer gap starts a new row.
const LONGEST_GAP: i32 = 12;

/// Writes a `.sprite` file, which [`read`](super::read()) turns back into an equal sprite.
/// A wide glyph comes back as it shows: in the colours of its left half.
pub fn write(sprite: &Sprite) -> String {
    write_credited(sprite, "")
}

/// `credit` is whole lines. Without them and wide glyphs the file is of version 1, which every
/// release reads.
pub(super) fn write_credited(sprite: &Sprite, credit: &str) -> String {
    let mut text = String::new();
    // A string takes all that is written to it.
    let _ = write_sprite(&mut text, sprite, credit);
    text
}

fn write_sprite(out: &mut String, sprite: &Sprite, credit: &str) -> fmt::Result {
    let (Point { x, y }, size) = (sprite.anchor(), sprite.size());
    let has_wide = sprite.frames().flat_map(Grid::cells).any(|cell| glyph_width(cell.glyph()) == 2);
    let version = if credit.is_empty() && !has_wide { 1 } else { 2 };
    writeln!(out, "{MAGIC} {version}\n{credit}anchor {x},{y}\nsize {size}")?;
    for (index, grid) in sprite.frames().enumerate() {
        writeln!(out, "\nframe {}", sprite.frame_millis(index))?;
        write_grid(out, grid)?;
    }
    Ok(())
}

pub(super) fn write_grid(out: &mut String, grid: &Grid) -> fmt::Result {
    for (ink, glyphs) in layers(grid) {
        write_ink(out, ink)?;
        let aliases = write_aliases(out, &glyphs)?;
        write_rows(out, &glyphs, &aliases)?;
    }
    Ok(())
}

/// A character, and whether it takes two cells.
type Drawn = (char, bool);

/// Each ink and its glyphs, in reading order.
fn layers(grid: &Grid) -> Vec<(Cell, Vec<(Point, Drawn)>)> {
    let mut layers = Vec::new();
    let mut places = HashMap::new();
    let cells = grid.rows().flat_map(|row| (0..row.len()).map(|x| look::paired(row, x)));
    let cells = grid.bounds().points().zip(cells);
    for (at, cell) in cells.filter(|&(_, cell)| cell != Cell::TRANSPARENT && !cell.is_right_half())
    {
        let ink = cell.with_glyph(' ');
        // A layer keeps to one plane of Unicode, so that others are left for its aliases.
        let place = *places.entry((ink, cell.code_point() >> 16)).or_insert_with(|| {
            layers.push((ink, Vec::new()));
            layers.len() - 1
        });
        layers[place].1.push((at, (cell.glyph(), cell.is_left_half())));
    }
    layers
}

fn write_ink(out: &mut String, ink: Cell) -> fmt::Result {
    write!(out, "ink {}", color_name(ink.fg()))?;
    if !ink.bg().is_transparent() {
        write!(out, " on {}", color_name(ink.bg()))?;
    }
    let blink = if ink.blinks() { " blink" } else { "" };
    let underline = if ink.is_underlined() { " underline" } else { "" };
    writeln!(out, "{blink}{underline}")
}

fn color_name(color: Color) -> String {
    match (color.index(), color.to_rgb()) {
        (Some(index @ 0..16), _) => COLOR_NAMES[usize::from(index)].into(),
        (Some(index), _) => index.to_string(),
        _ if color.is_transparent() => "none".into(),
        (_, [red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
    }
}

fn can_be_typed((glyph, is_wide): Drawn) -> bool {
    // A skin tone would join the emoji before it.
    let fits = if is_wide { !('🏻'..='🏿').contains(&glyph) } else { is_drawable(glyph) };
    fits && !glyph.is_whitespace() && !glyph.is_control()
}

/// Gives each glyph that can't stand in a row a character that the layer doesn't use.
fn write_aliases(
    out: &mut String,
    glyphs: &[(Point, Drawn)],
) -> Result<BTreeMap<Drawn, char>, fmt::Error> {
    let used: BTreeSet<_> = glyphs.iter().map(|&(_, glyph)| glyph).collect();
    let mut aliases = BTreeMap::new();
    for (is_wide, first) in [(false, '¡'), (true, '一')] {
        let spare = "_.~^'".chars().chain(first..=char::MAX).filter(|&glyph| {
            let is_free = !used.contains(&(glyph, is_wide)) && can_be_typed((glyph, is_wide));
            is_free && (glyph_width(glyph) == 2) == is_wide
        });
        let untyped = used.iter().filter(|&&glyph| glyph.1 == is_wide && !can_be_typed(glyph));
        aliases.extend(untyped.copied().zip(spare));
    }
    for (&(meant, _), typed) in &aliases {
        match meant {
            ' ' => writeln!(out, "alias {typed} space")?,
            _ => writeln!(out, "alias {typed} U+{:04X}", meant as u32)?,
        }
    }
    Ok(aliases)
}

/// Writes a layer as a picture from the top left or, if that would be nearly all padding, as
/// placed runs.
fn write_rows(
    out: &mut String,
    glyphs: &[(Point, Drawn)],
    aliases: &BTreeMap<Drawn, char>,
) -> fmt::Result {
    let rows = glyphs.chunk_by(|a, b| a.0.y == b.0.y);
    let picture_length = rows.map(|row| row[row.len() - 1].0.x as usize).sum::<usize>()
        + glyphs.last().map_or(0, |(at, _)| at.y as usize * 2);
    let sparse = picture_length > 32 + glyphs.len() * 24;

    let mut y = 0;
    for run in glyphs.chunk_by(|a, b| a.0.y == b.0.y && (!sparse || b.0.x - a.0.x <= LONGEST_GAP)) {
        let first = run[0].0;
        let mut x = if sparse { first.x } else { 0 };
        if sparse {
            write!(out, "{x},{}", first.y)?
        } else {
            out.extend((y..first.y).map(|_| "|\n"))
        }
        out.push('|');
        for (at, glyph) in run {
            out.extend((x..at.x).map(|_| ' '));
            out.push(*aliases.get(glyph).unwrap_or(&glyph.0));
            x = at.x + 1 + i32::from(glyph.1);
        }
        out.push('\n');
        y = first.y + 1;
    }
    Ok(())
}
