//! What a file failed to hold of the art that was written to it.

use crate::{Art, Layer};
use glyphic_core::{Cell, Draw, Font, Grid, Palette, Point, look};

/// How `kept`, which was read back from a file, looks or behaves unlike `art`.
pub(crate) fn between(art: &Art, kept: &Art) -> Vec<String> {
    around(art, kept, of_cells(art, kept))
}

/// What a file lacks that holds the first frame's cells exactly, and nothing else.
pub(crate) fn beside_cells(art: &Art) -> Vec<String> {
    around(art, &art.still().clone().into(), Vec::new())
}

fn of_cells(art: &Art, kept: &Art) -> Vec<String> {
    let (grid, font) = (art.still(), art.font());
    let mut losses = Vec::new();
    let after = |at| kept.still().get(at).unwrap_or(Cell::BLANK);
    let mut compare = |what: &str, differ: &dyn Fn(Cell, Cell) -> bool| {
        losses.extend(count(grid, what, |at, cell| differ(cell, after(at))));
    };
    let colors = |cell: Cell, palette: &Palette, inked: bool| {
        let cell = cell.over(Cell::BLANK);
        (inked.then(|| palette.hex(cell.fg())), palette.hex(cell.bg()))
    };
    let glyph = |cell: Cell| match cell.over(Cell::BLANK).glyph() {
        '\0' => ' ',
        glyph => glyph,
    };
    let is_blank = |glyph| font.mask(glyph).is_some_and(|mask| mask.iter().all(|&bits| bits == 0));
    compare("the glyph", &|a, b| glyph(a) != glyph(b));
    compare("the colours", &|a, b| {
        let inked = a.is_underlined() || !a.fg().is_transparent() && !is_blank(a.glyph());
        colors(a, art.palette(), inked) != colors(b, kept.palette(), inked)
    });
    let see_through = |cell: Cell| [cell.fg().is_transparent(), cell.bg().is_transparent()];
    compare("the transparency", &|a, b| see_through(a) != see_through(b));
    compare("the blink", &|a, b| a.blinks() != b.blinks());
    compare("the underline", &|a, b| a.is_underlined() != b.is_underlined());
    losses
}

/// The losses of cells, with all the others before and after them.
fn around(art: &Art, kept: &Art, of_cells: Vec<String>) -> Vec<String> {
    let mut losses = Vec::new();
    let (size, kept_size) = (art.still().size(), kept.still().size());
    if size != kept_size {
        losses.push(format!("the size: {size} reads back as {kept_size}"));
    }
    if art.sprite().frames().len() != kept.sprite().frames().len() {
        losses.extend(frames(art));
    }
    losses.extend(layers(art, kept));
    if art.sprite().anchor() != kept.sprite().anchor() {
        let Point { x, y } = art.sprite().anchor();
        losses.push(format!("the anchor {x},{y}"));
    }

    losses.extend(of_cells);
    losses.extend(font_unless(art, &kept.font()));
    let credit = |art: &Art| {
        let sauce = art.sauce().cloned().unwrap_or_default();
        let names = [sauce.title(), sauce.author(), sauce.group()].map(|it| it.trim().to_owned());
        (names, sauce.date(), sauce.comments().concat())
    };
    if credit(art) != credit(kept) {
        losses.push("the SAUCE credit".into());
    }
    if art.commented_source.is_some() && kept.commented_source.is_none() {
        losses.push("the comments".into());
    }
    losses.extend_from_slice(&art.left_out);
    losses
}

/// What a PNG can't show.
#[cfg(feature = "png")]
pub(crate) fn in_png(art: &Art, font: &Font) -> Vec<String> {
    let lacking = |_, cell: Cell| !cell.fg().is_transparent() && font.mask_of(cell).is_none();
    let glyphs = count(art.still(), "the glyph, which the font lacks,", lacking);
    let blink = count(art.still(), "the blink", |_, cell| cell.blinks());
    [frames(art), glyphs, blink].into_iter().flatten().collect()
}

/// What a GIF can't show, apart from its limits on colours and times.
#[cfg(feature = "pixels")]
pub(crate) fn in_gif(art: &Art) -> Vec<String> {
    let (font, is_animated) =
        (art.font_for(art.sprite().frames()), art.sprite().frames().len() > 1);
    let lacking = |cell: Cell| !cell.fg().is_transparent() && font.mask_of(cell).is_none();
    let glyphs = count_in_frames(art, "the glyph, which the font lacks,", lacking);
    let blink = count_in_frames(art, "the blink", |cell| is_animated && cell.blinks());
    [glyphs, blink].into_iter().flatten().collect()
}

/// What a terminal's recording can't show.
pub(crate) fn in_cast(art: &Art) -> Vec<String> {
    let glyphs = count_in_frames(art, "the glyph", |cell| !look::fits(cell));
    let clear = count_in_frames(art, "the transparency", |cell| cell.bg().is_transparent());
    [glyphs, clear, font_unless(art, &Font::vga())].into_iter().flatten().collect()
}

/// The loss in the first frame that has it.
fn count_in_frames(art: &Art, what: &str, is_lost: impl Fn(Cell) -> bool) -> Option<String> {
    art.sprite().frames().zip(1..).find_map(|(grid, number)| {
        let loss = count(grid, what, |_, cell| is_lost(cell))?;
        Some(if number == 1 { loss } else { format!("{loss} in frame {number}") })
    })
}

/// What a web page can't show.
pub(crate) fn in_html(art: &Art) -> Vec<String> {
    let glyphs = count(art.still(), "the glyph", |_, cell| !look::fits(cell));
    let clear = count(art.still(), "the transparency", |_, cell| cell.bg().is_transparent());
    [frames(art), glyphs, clear, font_unless(art, &Font::vga())].into_iter().flatten().collect()
}

fn layers(art: &Art, kept: &Art) -> Option<String> {
    let count = art.layers().len();
    if count.max(1) != kept.layers().len().max(1) {
        return Some(format!("the {count} layers: those that show are merged"));
    }
    let hides = |art: &Art| art.layers().iter().any(Layer::is_hidden);
    if hides(art) != hides(kept) {
        return Some("the hidden layer".into());
    }
    let is_renamed = art.layers().iter().zip(kept.layers()).any(|(a, b)| a.name() != b.name());
    is_renamed.then(|| "the layers' names".into())
}

fn frames(art: &Art) -> Option<String> {
    let frames = art.sprite().frames().len();
    (frames > 1).then(|| format!("the animation: only the first of {frames} frames is kept"))
}

/// A loss, unless `other` draws the art's glyphs as its own font does.
fn font_unless(art: &Art, other: &Font) -> Option<String> {
    let font = art.font();
    let mut glyphs = art.sprite().frames().flat_map(Grid::cells).map(|cell| cell.glyph());
    // A glyph that neither font's file could hold is reported as a glyph.
    let differs = |glyph| font.mask(glyph).zip(other.mask(glyph)).is_some_and(|(a, b)| a != b);
    let is_private =
        |glyph| font.mask(glyph).is_some() && ('\u{E000}'..='\u{F8FF}').contains(&glyph);
    let lost = font.size() != other.size()
        || glyphs.any(|glyph| differs(glyph) || is_private(glyph) && other.mask(glyph).is_none());
    lost.then(|| format!("the {} font", font.size()))
}

fn count(grid: &Grid, what: &str, is_lost: impl Fn(Point, Cell) -> bool) -> Option<String> {
    let mut lost =
        grid.bounds().points().zip(grid.cells()).filter(|&(at, &cell)| is_lost(at, cell));
    let (Point { x, y }, _) = lost.next()?;
    Some(match lost.count() {
        0 => format!("{what} of the cell at {x},{y}"),
        more => format!("{what} of {} cells, the first at {x},{y}", more + 1),
    })
}
