//! The encoder's bytes, read back by a terminal emulator.

mod agreement;
mod common;

use common::{Frames, seeded};
use glyphic_core::{Cell, Color, ColorDepth, Draw, Grid, Palette, Size, look};
use glyphic_present::{ColorMap, Encoder};
use proptest::prelude::*;

const DEPTHS: [ColorDepth; 4] =
    [ColorDepth::True, ColorDepth::Ansi256, ColorDepth::Ansi16, ColorDepth::None];

fn emulator(size: Size) -> avt::Vt {
    let mut terminal = avt::Vt::new(size.width as usize, size.height as usize);
    terminal.feed_str("\x1b[?7l");
    terminal
}

fn seen(color: Option<avt::Color>, default: Color) -> Color {
    match color {
        None => default,
        Some(avt::Color::RGB(rgb)) => Color::rgb(rgb.r, rgb.g, rgb.b),
        Some(avt::Color::Indexed(ansi @ 0..16)) => {
            Color::indexed(ansi & 10 | (ansi & 1) << 2 | (ansi & 4) >> 2)
        }
        Some(avt::Color::Indexed(index)) => Color::indexed(index),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_terminal_shows_the_grid(
        seed: u64, width in 1..90_i32, height in 1..16_i32, spare in (-3..4_i32, -2..3_i32), depth in 0..4_usize,
    ) {
        let size = Size::new((width + spare.0).max(1), (height + spare.1).max(1));
        let origin = Encoder::origin(Size::new(width, height), size);
        let (mut frames, mut terminal) = (Frames::new(seed, width, height), emulator(size));
        let mut encoder = Encoder::new(DEPTHS[depth]);
        for _ in 0..8 {
            frames.advance();
            terminal.feed_str(str::from_utf8(encoder.encode(&frames.grid, &frames.palette, size)).unwrap());
            let mut expected = frames.grid.clone();
            for (row, cells) in frames.grid.rows().zip(expected.cells_mut().chunks_mut(width as usize)) {
                let row = &row[..width.min(size.width) as usize];
                for (x, cell) in cells.iter_mut().enumerate().take(row.len()) {
                    *cell = look::as_text(row, x);
                }
            }
            ColorMap::new(DEPTHS[depth]).reduce(&mut expected, &frames.palette);
            for at in expected.bounds().intersect(size).points() {
                let (want, place) = (expected.get(at).unwrap(), at + origin);
                if want.is_right_half() {
                    continue;
                }
                let want = want.with_glyph(want.glyph());
                let cell = &terminal.line(place.y as usize).cells()[place.x as usize];
                let pen = cell.pen();
                let has_ink = want.glyph() != ' ' || want.is_underlined();
                let fg = if has_ink { seen(pen.foreground(), Color::LIGHT_GREY) } else { want.fg() };
                let got = Cell::new(cell.char(), fg, seen(pen.background(), Color::BLACK));
                prop_assert_eq!(got.with_blink(pen.is_blink()).with_underline(pen.is_underline()), want);
            }
        }
    }
}

#[test]
fn a_still_frame_sends_nothing_and_a_palette_change_only_its_cells() {
    let mut grid = Grid::filled((300, 2), Cell::BLANK).unwrap();
    grid.put((299, 1), ('x', Color::RED));
    let (mut encoder, mut palette) = (Encoder::new(ColorDepth::True), Palette::default());
    assert!(encoder.encode(&grid, &palette, grid.size()).starts_with(b"\x1b[?2026h\x1b[0m\x1b[2J"));
    assert_eq!(encoder.encode(&grid, &palette, grid.size()), b"");
    palette.set(4, Color::rgb(1, 2, 3));
    assert_eq!(
        encoder.encode(&grid, &palette, grid.size()),
        b"\x1b[?2026h\x1b[2;300H\x1b[38;2;1;2;3mx\x1b[?2026l"
    );
}

#[test]
fn a_terminal_that_disagrees_about_a_width_shifts_nothing() {
    let mut grid = Grid::filled((8, 1), Cell::BLANK).unwrap();
    grid.print((0, 0), "a迷b\u{1CD00}c", Color::WHITE);
    let mut encoder = Encoder::new(ColorDepth::None);
    let bytes = str::from_utf8(encoder.encode(&grid, Palette::VGA, grid.size())).unwrap();

    for (wide, new, expected) in [("W", "", "aW b c"), ("", "N", "a  bNc"), ("WWW", "NN", "aWWbNc")]
    {
        let mut terminal = emulator(grid.size());
        terminal.feed_str(&bytes.replace('迷', wide).replace('\u{1CD00}', new));
        assert_eq!(terminal.line(0).text().trim_end(), expected);
    }
}

#[test]
fn rows_that_move_are_moved_by_the_terminal() {
    let frame = |first: i32| {
        let mut grid = Grid::filled((40, 20), Cell::BLANK).unwrap();
        grid.print((0, 0), "title", Color::WHITE);
        for y in 1..19 {
            let letter = char::from(b'a' + (first + y) as u8);
            grid.fill((0, y, 40, 1), (letter, Color::WHITE, Color::BLUE));
        }
        grid.print((0, 19), "status", Color::WHITE);
        grid
    };
    let size = Size::new(44, 24);
    let (mut encoder, mut terminal) = (Encoder::new(ColorDepth::True), emulator(size));

    for (first, rows_written) in [(0, 20), (1, 1), (4, 3), (2, 2)] {
        let grid = frame(first);
        terminal.feed_str(str::from_utf8(encoder.encode(&grid, Palette::VGA, size)).unwrap());
        assert_eq!(encoder.changed_cells(), rows_written * 40);

        let lines: Vec<_> = (0..24).map(|y| terminal.line(y).text().trim().to_owned()).collect();
        assert_eq!(lines[2..22], grid.lines());
        assert!([0, 1, 22, 23].iter().all(|&y| lines[y].is_empty()));
        let margin = (0..24).map(|y| terminal.line(y).cells()[0].pen().background());
        assert!(margin.eq([None; 24]), "the margins keep the terminal's own colour");
    }
}

#[test]
fn the_cursor_waits_at_the_caret() {
    let (grid, terminal) = (Grid::filled((10, 2), Cell::BLANK).unwrap(), Size::new(20, 4));
    let mut encoder = Encoder::new(ColorDepth::True);
    encoder.set_caret(Some((3, 0).into()));
    assert!(encoder.encode(&grid, Palette::VGA, terminal).ends_with(b"\x1b[2;9H\x1b[?2026l"));
    assert_eq!(encoder.encode(&grid, Palette::VGA, terminal), b"");
}

#[test]
fn colours_step_down_to_their_nearest() {
    let reduced = |depth, fg, bg| {
        let mut grid = Grid::filled((1, 1), ('x', fg, bg)).unwrap();
        ColorMap::new(depth).reduce(&mut grid, Palette::VGA);
        (grid.cells()[0].fg(), grid.cells()[0].bg())
    };
    for color in (0..16).map(Color::indexed) {
        assert_eq!(reduced(ColorDepth::Ansi16, Palette::VGA.resolve(color), color), (color, color));
    }
    for color in (16..=255).map(Color::indexed) {
        assert_eq!(
            reduced(ColorDepth::Ansi256, Palette::VGA.resolve(color), color),
            (color, color)
        );
    }
    let (fg, bg) = reduced(ColorDepth::Ansi16, Color::hex(0x707070), Color::hex(0x404040));
    assert_eq!((fg, bg), (Color::LIGHT_GREY, Color::DARK_GREY), "the glyph stays visible");
}
