//! What today's tools write for a terminal, and telling it from classic art.

use crate::{cell, lines, refusal, sauce, write};
use glyphic_art::{Art, Encoding, ReadOptions, font, read, read_with};
use glyphic_art::{Playback, ansi};
use glyphic_core::{Color, Font, Rect, Size};

/// Reads text with `^` for `ESC [`.
fn shown(text: &str) -> Art {
    ansi::read_utf8(text.replace('^', "\x1b[")).unwrap()
}

#[test]
fn a_tools_output_opens_under_any_name() {
    let row = "x".repeat(80);
    let cases = [
        ("\x1b[32m█▀▄\x1b[0m".into(), vec!["█▀▄".to_owned()]),
        ("\x1b[31mred\x1b[0m\n".into(), vec!["red".into()]),
        ("abc\tX\nold\rNEW\n".into(), vec!["abc     X".into(), "NEW".into()]),
        (format!("\x1b[1m{row}\n{row}{row}\n"), vec![row.clone(), row.repeat(2)]),
        (format!("\x1b[?25l{row}\r\n{row}\r\n"), vec![row.clone(); 2]),
        ("\x1b[1mö\rtwo\rthree\r".into(), vec!["ö".into(), "two".into(), "three".into()]),
    ];
    for name in ["a.ans", "a.ANSI", "a.utf8ans", "a.Txt", "a.asc", "A.NFO"] {
        for (text, expected) in &cases {
            let art = read(name, text.as_bytes()).unwrap();
            assert_eq!(lines(&art), *expected, "{name}: {text:?}");
            assert_eq!(art.sprite().size().height as usize, expected.len());
        }
    }
    assert_eq!(cell(&read("a.txt", b"\x1b[31mred").unwrap(), 0, 0).fg(), Color::RED);
}

#[test]
fn the_bytes_tell_the_encoding_and_an_option_overrules_them() {
    let with_sauce = |data: &[u8], font| [data, b"\x1a", &sauce([1, 1], 80, 0, 0, font)].concat();
    let cases = [
        (b"\xdb\xb0 \xdf\xb1".to_vec(), Encoding::Cp437),
        (b"plain\n".to_vec(), Encoding::Cp437),
        (b"plain\r\n".to_vec(), Encoding::Cp437),
        (b"\x01\x03\n".to_vec(), Encoding::Cp437),
        (with_sauce(b"\x1b[38;5;9m\xc4\xbf\n", "IBM VGA"), Encoding::Cp437),
        (with_sauce(b"\xaf\xb7", "Amiga Topaz 2+"), Encoding::Latin1),
        (with_sauce("█".as_bytes(), "IBM VGA"), Encoding::Utf8),
        ("café".into(), Encoding::Utf8),
        ("██".as_bytes()[..5].to_vec(), Encoding::Utf8),
    ];
    for (file, encoding) in cases {
        assert_eq!(read("a.ans", &file).unwrap().encoding(), Some(encoding), "{file:?}");
    }
    for name in ["a.nfo", "a.txt"] {
        let options = ReadOptions::new().with_encoding(Encoding::Cp437);
        assert_eq!(lines(&read_with(name, b"\xc4\xbf", options).unwrap()), ["─┐"]);
    }
}

#[test]
fn utf16_is_named_with_or_without_its_mark() {
    for text in ["┌──┐ café\r\n│██│\r\n", "\u{FEFF}hi", "hello", "\x1b[31mred\n"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let file: Vec<_> = text.encode_utf16().flat_map(bytes).collect();
            for name in ["a.nfo", "a.txt", "a.utf8ans"] {
                assert!(refusal(name, &file).contains("UTF-16"), "{name}: {text}");
            }
        }
    }
    assert_eq!(lines(&read("a.ans", b"a\0\0\0b\0c\0").unwrap()).len(), 1);
}

#[test]
fn what_is_not_for_the_screen_is_skipped_whole() {
    let skipped = [
        "\x1b]8;;https://example.com\x1b\\",
        "\x1b]0;título\x07",
        "\x1bktitle\x1b\\",
        "\x1b(0\x1b(B\x0e\x0f\x07\0",
        "\x1bPq#0~~\x1b\\",
        "\x1b_Ga=T;AAAA\x1b\\",
        "^?25l^>4;2m^2 q^6n\x1b=",
    ];
    for codes in skipped {
        assert_eq!(lines(&shown(&format!("a{codes}b"))), ["ab"], "{codes:?}");
    }
    assert!(shown("a^3").warnings()[0].contains("cut short"));
    assert!(shown("a^3m").warnings().is_empty());
}

#[test]
fn wide_glyphs_take_two_cells_and_accents_none() {
    let art = shown("迷e^31m\u{301}x\n迷宮^3Gy");
    assert_eq!(lines(&art), ["迷éx", "迷y"]);
    assert!(cell(&art, 1, 0).is_right_half() && cell(&art, 3, 1).glyph() == ' ');
}

#[test]
fn erasing_paints_the_background_as_far_as_the_picture_reaches() {
    let art = shown("a^44m^K^m\nlonger");
    assert_eq!((art.sprite().size(), cell(&art, 5, 0).bg()), (Size::new(6, 2), Color::BLUE));
    // neofetch goes back up, and far left, to write beside its logo.
    assert_eq!(lines(&shown("/\\\n\\/\n^2A^9999999D^4Cos\n^4Ccpu\n")), ["/\\  os", "\\/  cpu"]);
}

#[test]
fn a_terminal_has_limits() {
    let cases = [
        ("x".repeat(5000), "columns are past"),
        ("\x1b[65535Bx".into(), "rows are past"),
        ("\x1b[60000;4000Hx".into(), "cells are past"),
        ("\x1b[60000Hx\x1b[2J".repeat(2000), "redraws"),
    ];
    for (text, cause) in cases {
        assert!(refusal("a.utf8ans", text).contains(cause), "{cause}");
    }
}

#[test]
fn amiga_art_is_latin1_and_is_written_back_so() {
    let file =
        [b"\xaf\xaf \xb7\xf7\x7f\x1a", &sauce([1, 1], 80, 0, 0, "Amiga mOsOul")[..]].concat();
    let art = read("a.asc", &file).unwrap();
    assert_eq!(lines(&art), ["¯¯ ·÷▒"]);
    assert!(art.font() == font::amiga() && art.font() != Font::vga());
    let (written, losses) = write("a.ans", &art);
    assert_eq!(losses, [""; 0]);
    assert_eq!(read("a.ans", &written).unwrap().sauce().unwrap().font_name(), "Amiga mOsOul");
}

#[test]
fn sauce_can_ask_for_nine_pixels_and_a_stretch() {
    let font = |flags| {
        let art = ansi::read(&[b"a\x1a", &sauce([1, 1], 80, 0, flags, "")[..]].concat()).unwrap();
        art.with_sauce_spacing().with_sauce_aspect().font()
    };
    let sizes = [0, 0b10010, 0b100, 0b1000, 0b1100].map(|flags| font(flags).size().to_string());
    assert_eq!(sizes, ["8x16", "8x16", "9x16", "8x19", "9x22"]);
    let ninth = |glyph| (0..16).any(|y| font(0b100).glyph(glyph).unwrap().is_lit((8, y)));
    assert_eq!(['█', '─', '▒', '_'].map(ninth), [true, true, false, false]);
}

#[test]
fn playback_a_byte_at_a_time_ends_in_the_same_picture() {
    let files: [(&str, &[u8]); 3] = [
        ("a.ans", b"gone\x1b[2J\x1b[1;31m\xdb\r\n\x1b[5Cx"),
        ("a.txt", "gone\r\x1b[K\x1b[38;2;1;2;3m█迷\nx".as_bytes()),
        ("a.pcb", b"gone@CLS@@X1Ex"),
    ];
    for (name, file) in files {
        let mut playback = Playback::new(name, file, ReadOptions::new()).unwrap();
        playback.advance(4).unwrap();
        assert_eq!((playback.cell((3, 0)).glyph(), playback.cursor().x), ('e', 4));
        while !playback.is_finished() {
            playback.advance(1).unwrap();
        }
        let art = read(name, file).unwrap();
        assert_eq!(playback.size(), art.sprite().size());
        assert!(
            Rect::from(playback.size())
                .points()
                .all(|at| playback.cell(at) == cell(&art, at.x, at.y))
        );
    }
    assert!(Playback::new("a.xb", b"", ReadOptions::new()).is_err());
}
