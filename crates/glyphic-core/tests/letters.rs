//! Wide characters and accents.

use glyphic_core::*;
use unicode_normalization::char as unicode;

fn dots(width: i32) -> Grid {
    Grid::filled((width, 1), ('.', Color::WHITE, Color::BLUE)).unwrap()
}

/// What the cells hold, rather than what they print as.
fn held(grid: &Grid) -> String {
    grid.cells().iter().map(|cell| cell.glyph()).collect()
}

#[test]
fn every_way_of_drawing_over_a_half_blanks_the_other() {
    let ways: [fn(&mut Grid, i32); 8] = [
        |grid, x| grid.put((x, 0), ('x', Color::RED)),
        |grid, x| grid.set((x, 0), ('x', Color::RED)),
        |grid, x| grid.print((x, 0), "x", Color::RED),
        |grid, x| grid.fill((x, 0, 1, 1), ('x', Color::RED)),
        |grid, x| grid.view((x, 0, 1, 1)).clear(('x', Color::RED)),
        |grid, x| grid.view((x, 0, 1, 1)).print((0, 0), "xyz", Color::RED),
        |grid, x| grid.shade((x, 0, 1, 1), |_, cell| cell.with_glyph('x')),
        |grid, x| grid.sprite((x, 0), &Sprite::from_text("x", Color::RED).unwrap()),
    ];
    for (number, draw) in ways.into_iter().enumerate() {
        for (x, expected) in [(1, ".x 宮宮."), (2, ". x宮宮."), (3, ".迷迷x .")] {
            let mut grid = dots(6);
            grid.print((1, 0), "迷宮", Color::WHITE);
            draw(&mut grid, x);
            assert_eq!(held(&grid), expected, "way {number}");
        }
    }
}

#[test]
fn a_clipped_half_is_a_blank_and_colours_leave_a_glyph_whole() {
    let mut grid = dots(6);
    grid.view((1, 0, 4, 1)).print((-1, 0), "迷宮奥", Color::WHITE);
    assert_eq!(held(&grid), ". 宮宮 .");

    grid.put((3, 0), (' ', Color::TRANSPARENT, Color::RED));
    grid.effect(grid.bounds(), Effect::Uppercase);
    assert_eq!(grid.lines(), [". 宮 ."]);
    assert_eq!(grid.flipped().flipped_vertically().lines(), [". 宮 ."]);

    grid.fill((0, 0, 5, 1), ('🌲', Color::GREEN));
    assert_eq!(grid.lines(), ["🌲🌲 ."]);
}

#[test]
fn a_letter_with_its_accents_is_one_cell() {
    let mut grid = dots(9);
    grid.print(
        (0, 0),
        format_args!("{}{}q\u{301}か\u{3099}👩🏽\u{200D}🚀❤\u{FE0F}", 'o', '\u{30B}'),
        Color::WHITE,
    );
    assert_eq!(grid.lines(), ["őqが👩❤.."]);
}

#[test]
fn accents_compose_as_unicode_says() {
    let letters = [0x41..0x17F, 0x391..0x3CF, 0x400..0x4FA, 0x1E00..0x1EFA, 0x3041..0x30F7];
    let letters = letters.into_iter().chain([0x1100..0x1113, 0xAC00..0xAC40]).flatten();
    let marks =
        || [0x300..0x370, 0x1161..0x1176, 0x11A8..0x11C3, 0x3099..0x309B].into_iter().flatten();
    // Rare and historic letters.
    let is_left_out = |glyph| matches!(glyph, '΅' | 'Ȧ'..='ȳ' | 'Ѷ' | 'ѷ' | 'Ӂ' | 'ӂ' | 'ἀ'..='ῼ' | 'ゔ' | 'ゞ' | 'ヷ'..='ヺ');
    for letter in letters.filter_map(char::from_u32) {
        for mark in marks().filter_map(char::from_u32) {
            let expected = unicode::compose(letter, mark).filter(|&glyph| !is_left_out(glyph));
            assert_eq!(compose(letter, mark), expected.unwrap_or(letter), "{letter} {mark:?}");
        }
    }
}

#[test]
fn both_wrappers_agree_and_lose_nothing() {
    let pieces = ["a", "bc", " ", "迷", "宮", "。", "「", "한", "e\u{301}", "🐉", "\n"];
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let text: String = (0..12).map(|_| pieces[rng.range(0..pieces.len())]).collect();
        let width = rng.range(2..9);
        let mut grid = Grid::new((width, 30)).unwrap();
        let rows = grid.print_wrapped(grid.bounds(), &text, Align::Left, Color::WHITE);

        let lines: Vec<String> =
            wrap(&text, width).map(|line| line.replace("e\u{301}", "é")).collect();
        assert!(lines.iter().all(|line| text_width(line) <= width), "{text:?} in {width}");
        assert_eq!(grid.lines()[..rows as usize], lines, "{text:?} in {width}");
    }
    assert_eq!(measure("迷宮", 1), Size::new(2, 2));
}

fn unicode_width(code: u32) -> i32 {
    match char::from_u32(code).and_then(unicode_width::UnicodeWidthChar::width) {
        Some(0) => 0,
        Some(2) => 2,
        _ => 1,
    }
}

/// The text of `src/letters/widths.rs`.
fn width_tables() -> String {
    let edges = |width, end| {
        (1..end).filter(move |&code| {
            (unicode_width(code) == width) != (unicode_width(code - 1) == width)
        })
    };
    let wide: Vec<String> = edges(2, 0xE0000).map(|edge| format!("{edge:#X}")).collect();
    let mut last = 0;
    let step = |edge: u32| (edge - std::mem::replace(&mut last, edge)).to_string();
    let no_width: Vec<String> = edges(0, 0x1F000).map(step).collect();

    let table = |name: &str, kind: &str, items: &[String], across: usize| {
        let rows: String =
            items.chunks(across).map(|row| format!("    {},\n", row.join(", "))).collect();
        format!("pub(super) static {name}: [{kind}; {}] = [\n{rows}];\n", items.len())
    };
    format!(
        "//! The widths of the `unicode-width` crate, in half of the room that its tables take in a page.\n\
         //! `UPDATE=1 cargo test -p glyphic-core --test letters` writes this file.\n\n\
         /// Where each run of wide characters starts, and where it has ended.\n{}\n\
         /// The same for characters of no width, each less the one before.\n{}",
        table("WIDE", "u32", &wide, 10),
        table("NO_WIDTH", "u16", &no_width, 20),
    )
}

#[test]
#[allow(clippy::disallowed_methods, reason = "it writes the tables when asked to")]
fn widths_are_unicodes() {
    if std::env::var_os("UPDATE").is_some() {
        return std::fs::write("src/letters/widths.rs", width_tables()).unwrap();
    }
    for glyph in '\0'..=char::MAX {
        assert_eq!(glyph_width(glyph), unicode_width(glyph.into()), "{glyph:?}");
    }
}

#[test]
fn a_line_of_ascii_prints_as_its_letters_do() {
    let style = (Color::RED, Color::TRANSPARENT);
    for left in -6..9 {
        let mut whole = Grid::filled((12, 2), ('迷', Color::WHITE, Color::BLUE)).unwrap();
        let mut one_by_one = whole.clone();

        whole.view((1, 0, 9, 2)).print((left, 0), "abcd\r\nefg", style);
        for (line, y) in ["abcd", "efg"].into_iter().zip(0..) {
            for (letter, x) in line.chars().zip(left..) {
                one_by_one.view((1, 0, 9, 2)).print((x, y), letter, style);
            }
        }
        assert_eq!(whole, one_by_one, "from column {left}");
    }
}
