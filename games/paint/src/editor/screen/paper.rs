//! The canvas, and the marks that the editor lays over it.

use crate::command::MENU_KEY;
use crate::editor::Paint;
use crate::theme::{THEME, contrast};
use crate::tools::{Tool, cell_of, spot_of};
use glyphic::TICKS_PER_SECOND;
use glyphic::prelude::*;

/// What shows through a transparent cell.
const CHECKS: [Color; 2] = [Color::hex(0x08080A), Color::hex(0x121216)];
const DESK: Color = Color::hex(0x181A28);
const SELECTED: Color = Color::hex(0x4C8CFF);
const ANCHOR: Color = Color::hex(0xFF50C8);
/// How much of the last frame the onion skin lets through.
const ONION: f32 = 0.35;
const BLINK_TICKS: u64 = 30;
/// By its bits, from the top left: the quarters that each glyph inks.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

pub(super) fn draw(paint: &Paint, frame: &mut Frame) {
    let (picture, view) = (paint.picture(), paint.viewport);
    frame.fill(view.paper, DESK);
    if frame.colors() <= ColorDepth::Ansi16 {
        frame.fill(view.paper, ('·', THEME.dim()));
    }

    let played = paint
        .playing_since
        .map(|since| frame.tick().saturating_sub(since) * 1000 / u64::from(TICKS_PER_SECOND));
    let shown = played.map_or(paint.place().frame, |millis| picture.frame_at(millis));
    let has_onion = paint.has_onion && played.is_none() && picture.frames() > 1;
    let onion = has_onion.then(|| (shown + picture.frames() - 1) % picture.frames());
    let has_checks = played.is_none() && frame.colors() >= ColorDepth::Ansi256;
    frame.shade(view.area_of(picture.bounds()).intersect(view.paper), |on_screen, _| {
        let spot = view.spot_at(on_screen, 0);
        let at = cell_of(spot);
        let square = if view.zoom == 1 { at.x / 2 + at.y } else { spot.x + spot.y };
        let check = if has_checks { square & 1 } else { 0 };
        let paper = Cell::from(CHECKS[check as usize]);
        let cell = match (picture.shown(shown, at), onion) {
            (cell, Some(onion)) if cell.is_transparent() => {
                faded(picture.shown(onion, at), paper.bg())
            }
            (cell, _) => cell,
        };
        let quarter = Point::new((on_screen.x - view.paper.x) & 1, spot.y & 1);
        if view.zoom == 1 { cell.over(paper) } else { enlarged(cell.over(paper), quarter) }
    });

    draw_welcome(paint, frame);
    draw_scroll_bar(paint, frame);
    if played.is_none() {
        draw_marks(paint, frame);
    }
}

fn faded(cell: Cell, paper: Color) -> Cell {
    let fade = |color: Color| if color.is_transparent() { color } else { paper.mix(color, ONION) };
    cell.with_fg(fade(cell.fg())).with_bg(fade(cell.bg()))
}

/// One quarter of a cell. Blocks and shades grow, and any other glyph stands in the corner.
fn enlarged(cell: Cell, quarter: Point) -> Cell {
    let is_inked = |bits: usize| bits >> (quarter.y * 2 + quarter.x) & 1 != 0;
    match QUADRANTS.iter().position(|&block| block == cell.glyph()) {
        Some(bits) if is_inked(bits) => Cell::new('█', cell.fg(), cell.fg()),
        None if matches!(cell.glyph(), '░' | '▒' | '▓') => cell,
        None if cell.is_left_half() && quarter.y == 0 => cell.wide_halves()[quarter.x as usize],
        None if quarter == Point::ZERO && !cell.is_right_half() => cell,
        _ => cell.with_glyph(' '),
    }
}

fn draw_marks(paint: &Paint, frame: &mut Frame) {
    let (view, is_in_halves) = (paint.viewport, paint.is_in_halves());
    let palette = frame.palette().clone();
    let is_plain = frame.colors() <= ColorDepth::Ansi16;
    let is_blinked = (frame.tick() / BLINK_TICKS).is_multiple_of(2);
    let mut tint = |area: Rect, color: Color, amount: f32| {
        frame.shade(area.intersect(view.paper), |_, cell| {
            let (fg, bg) = (palette.resolve(cell.fg()), palette.resolve(cell.bg()));
            if is_plain || amount >= 1.0 {
                // Few colours can't show a tint, so the cell is turned inside out.
                let glyph = if cell.glyph() == '█' { cell.with_glyph('▒') } else { cell };
                return glyph.with_fg(contrast(color)).with_bg(color);
            }
            cell.with_fg(fg.mix(color, amount / 2.0)).with_bg(bg.mix(color, amount))
        });
    };
    let area_of = |spot: Point| {
        let cell = view.area_of(Rect::at(cell_of(spot), (1, 1)));
        if is_in_halves && view.zoom > 1 {
            Rect::new(cell.x, cell.y + (spot.y & 1), 2, 1)
        } else {
            cell
        }
    };

    if let Some(selection) = &paint.selection {
        tint(view.area_of(selection.area), SELECTED, 0.35);
    }
    if let Some(anchor) = paint.picture().anchor.filter(|&anchor| view.visible().contains(anchor)) {
        tint(area_of(spot_of(anchor)), ANCHOR, 0.6);
    }
    if let Some(hover) = paint.hover.filter(|_| !paint.is_mid_stroke()) {
        let mut brush = paint.brush;
        brush.radius *= i32::from(paint.tool.is_freehand());
        for at in brush.dab(if is_in_halves { hover } else { cell_of(hover) }, is_in_halves) {
            tint(area_of(if is_in_halves { at } else { spot_of(at) }), THEME.text(), 0.3);
        }
    }
    if paint.shows_cursor || paint.tool == Tool::Type {
        let color = if paint.is_mid_stroke() { super::ALARM } else { THEME.accent() };
        if is_blinked || !is_plain {
            tint(area_of(paint.focus.cursor), color, if is_blinked { 1.0 } else { 0.4 });
        }
    }
}

/// On an untouched drawing with no file.
fn draw_welcome(paint: &Paint, frame: &mut Frame) {
    let (document, area) = (&paint.document, paint.viewport.paper);
    let is_blank =
        paint.picture().is_loose() && document.content().extent().size() == Size::new(1, 1);
    if !is_blank
        || !document.is_saved()
        || paint.picture().sheet(paint.place()).height() > 0
        || paint.shows_cursor
    {
        return;
    }

    let device = frame.device();
    let (mut view, y) = (frame.view(area), area.height / 2 - 1);
    view.print_centered(
        y,
        if device == Device::Gamepad { "Hold (A) to draw" } else { "Drag to draw" },
        THEME.text(),
    );
    if matches!(device, Device::Keyboard | Device::Mouse) {
        view.print_centered(y + 2, "or move with the arrows, and press Space", THEME.dim());
        view.print_centered(
            y + 3,
            format_args!("{MENU_KEY} opens the menus, and Alt+/ helps"),
            THEME.dim(),
        );
    }
}

/// It shows only beside a canvas that leaves it room, so it never hides a cell.
fn draw_scroll_bar(paint: &Paint, frame: &mut Frame) {
    let (view, picture) = (paint.viewport, paint.picture());
    let (rows, seen) = (picture.size.height, view.visible());
    if rows > seen.height && view.area_of(picture.bounds()).right() < view.paper.right() {
        let (x, height) = (view.paper.right() - 1, view.paper.height);
        let thumb =
            Rect::new(x, view.paper.y + seen.y * height / rows, 1, seen.height * height / rows + 1);
        frame.fill(thumb.intersect(view.paper), ('▐', THEME.dim()));
    }
}
