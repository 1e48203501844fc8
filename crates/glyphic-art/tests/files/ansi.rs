use crate::{cell, lines, refusal, sauce};
use glyphic_art::{Art, Encoding, ReadOptions, ansi};
use glyphic_core::{Cell, Color, Draw, Font, Grid, Palette, Size};

/// Reads art 10 columns wide, with `^` for `ESC [`.
fn narrow(text: &str) -> Art {
    let options = ReadOptions::new().with_width(10).with_encoding(Encoding::Cp437);
    ansi::read_with(text.replace('^', "\x1b[").as_bytes(), options).unwrap()
}

#[test]
fn the_cursor_moves_on_an_endless_canvas() {
    let cases: [(&str, &[&str]); 20] = [
        ("one^Etwo^2Efour^Fthree", &["one", "two", "three", "four"]),
        ("abc\ndef\nghi^2;2H^J", &["abc", "d"]),
        ("abc\ndef\nghi^2;2H^1J", &["", "  f", "ghi"]),
        ("one\rtwo\r", &["one", "two"]),
        ("0123456789\r\nx", &["0123456789", "", "x"]),
        ("ab\rc\nd", &["abc", "d"]),
        ("a\tb", &["a        b"]),
        ("\x01\x07\x0c\x1bz\x1agone", &["☺•♀←z"]),
        ("a^0Cb^Cc", &["a b c"]),
        ("^99Ca", &["", "a"]),
        ("\nab^9A^9Dc", &["c", "ab"]),
        ("^2Ba", &["", "", "a"]),
        ("^2;3Ha^Hb^;4fc", &["b  c", "  a"]),
        ("a^s\nb^uc", &["ac", "b"]),
        ("a\nb\nc^2Jd", &["d"]),
        ("a\n \n\n^5B", &["a", ""]),
        ("abcd^2D^K\n^K", &["ab"]),
        ("abcd^3D^1K", &["  cd"]),
        ("-^3b", &["----"]),
        ("a^?25l^=7h^1 q^>4;2m\x1b(B\x1b]0;title\x07b", &["ab"]),
    ];
    for (text, expected) in cases {
        assert_eq!(lines(&narrow(text)), expected, "{text:?}");
    }
}

#[test]
fn codes_set_the_colours() {
    let (grey, black, rgb) = (Color::LIGHT_GREY, Color::BLACK, Color::rgb(1, 2, 3));
    let cases = [
        ("^31;44m", Color::RED, Color::BLUE),
        ("^1m^33m", Color::YELLOW, black),
        ("^1;31;44m^m", grey, black),
        ("^1;31;22m", Color::RED, black),
        ("^31;44;39;49m", grey, black),
        ("^91;104m", Color::LIGHT_RED, Color::LIGHT_BLUE),
        ("^38;5;1;48;5;208m", Color::RED, Color::indexed(208)),
        ("^38;2;1;2;3;1;44m", rgb, Color::BLUE),
        ("^38:2::1:2:3;48:5:9m", rgb, Color::LIGHT_RED),
        ("^1;1;2;3t^44m^0;0;0;0t", rgb, Color::hex(0)),
        ("^1;1;2;3t^0;1;2;3t^1m", Color::WHITE, rgb),
        ("^1;1;2;3t^0;1;2;3t^41m", rgb, Color::RED),
        ("^?33h^5;41m", grey, Color::LIGHT_RED),
        ("^5;41;25m", grey, Color::RED),
        ("^31;7m", black, Color::RED),
    ];
    for (codes, fg, bg) in cases {
        assert_eq!(cell(&narrow(&format!("{codes}x")), 0, 0), Cell::new('x', fg, bg), "{codes}");
    }
    assert!(cell(&narrow("^5;41mx"), 0, 0).blinks());
    assert_eq!(cell(&narrow("x^44m^K"), 9, 0).bg(), Color::BLUE);
}

#[test]
fn sauce_gives_the_credit_width_ice_and_font() {
    let comment = format!("COMNT{:64}", "drawn at night");
    // No end-of-file byte comes before the comments.
    let file = [b"\x1b[5mabc", comment.as_bytes(), &sauce([1, 1], 2, 1, 1, "IBM VGA50")].concat();
    let art = ansi::read(&file).unwrap();
    assert_eq!(lines(&art), ["ab", "c"]);
    assert_eq!(cell(&art, 0, 0).bg(), Color::DARK_GREY);
    assert_eq!((art.font(), art.missing_font()), (Font::vga50(), None));
    let credit = art.sauce().unwrap();
    assert_eq!(credit.to_string(), "Dusk by Ink / Pot");
    assert_eq!(credit.date(), Some((1999, 5, 8)));
    assert_eq!(credit.comments(), ["drawn at night"]);

    let art =
        ansi::read(&[b"a\x1a", &sauce([1, 1], 0, 0, 0, "Atari ATASCII")[..]].concat()).unwrap();
    assert_eq!(
        (art.sprite().size(), art.missing_font()),
        (Size::new(80, 1), Some("Atari ATASCII"))
    );
    assert_eq!(art.with_font(Font::vga()).missing_font(), None);
}

#[test]
fn a_frame_reads_back_from_utf8_at_any_width() {
    for width in [1, 79, 80, 81, 4096] {
        let mut grid = Grid::filled((width, 3), Cell::BLANK).unwrap();
        grid.print((0, 1), "Ж⣿", (Color::hex(0x123456), Color::LIGHT_BLUE));
        let text = ansi::write_utf8(&grid, Palette::VGA);
        assert_eq!(text.lines().count(), 3);
        assert_eq!(*ansi::read_utf8(text).unwrap().sprite(), grid.into());
    }
}

/// Writing counts on this, and doesn't read such cells back.
#[test]
fn narrow_glyphs_in_24_bit_colours_are_kept_exactly() {
    for glyph in [' ', 'a', 'é', '▄', '⣿', '\u{1FB00}'] {
        for (fg, bg) in [(0, 0), (0xAAAAAA, 0), (0x123456, 0xFFFFFF)] {
            let grid = Grid::filled((90, 3), (glyph, Color::hex(fg), Color::hex(bg))).unwrap();
            let kept = ansi::read_utf8(ansi::write_utf8(&grid, Palette::VGA)).unwrap();
            assert_eq!(*kept.sprite(), grid.into());
        }
    }
}

#[test]
fn a_control_character_never_reaches_a_terminal() {
    let grid = Grid::filled((1, 1), ('\x07', Color::RED)).unwrap();
    assert_eq!(lines(&ansi::read_utf8(ansi::write_utf8(&grid, Palette::VGA)).unwrap()), ["?"]);
}

#[test]
fn what_is_past_the_limits_or_foreign_is_refused() {
    let cases = [
        ("\x1b[99999999999B", "rows are past the limit"),
        ("\x1b[60000;1Hx", "cells are past the limit"),
        ("\x1b[1;5000Hx", "columns are past the limit"),
        ("x\x1b[999999999b", "cells are past the limit"),
        (&"\x1b[49000Bx\x1b[2J".repeat(1000), "redraws"),
        ("\x1b[0m\r\n", "no picture"),
        ("GIF89a", "a GIF image"),
    ];
    for (file, cause) in cases {
        let message = refusal("A.ANS", file);
        assert!(message.starts_with("A.ANS: ") && message.contains(cause), "{message}");
    }
    assert!(refusal("a.utf8ans", b"ok\n\xdb").starts_with("a.utf8ans: line 2: this is not UTF-8"));
    assert!(narrow("a^3").warnings()[0].contains("cut short"));
}
