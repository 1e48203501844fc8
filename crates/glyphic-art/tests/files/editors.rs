//! The files of Artworx, iCE Draw, TundraDraw, PCBoard and durdraw.

use crate::{cell, lines, refusal, sauce};
use glyphic_art::read;
use glyphic_core::{Cell, Color, Draw, Size};
use std::io::Write;

/// A font in which each glyph's rows are its own number.
fn font() -> Vec<u8> {
    (0..=255).flat_map(|byte| [byte; 16]).collect()
}

pub(crate) fn artworx() -> Vec<u8> {
    let palette = (0..64).flat_map(|index| [index, 0, 0]).collect();
    [vec![1], palette, font(), b"A\x96".repeat(160)].concat()
}

pub(crate) fn ice_draw() -> Vec<u8> {
    let header = b"\x041.4\0\0\0\0\x02\0\x01\0";
    [&header[..], b"A\x91\x01\0\x05\0B\x07", &font(), &[63; 48]].concat()
}

pub(crate) const TUNDRA: &[u8] =
    b"\x18TUNDRA24\x06a\0\x01\x02\x03\0\x04\x05\x06b\x01\0\0\0\x01\0\0\0\x4f\x02\x01\0\x07\x08\x09\x04c\0\0\0\0";
pub(crate) const PCBOARD: &[u8] = b"gone@CLS@@X9Eme@x.org@POS:12@@X07!\r\n@XZZ";
pub(crate) const DURDRAW: &str = r#"{"DurMovie": {"formatVersion": 7, "colorFormat": "16",
    "name": "Owl", "artist": "Ink", "framerate": 4.0, "sizeX": 2, "sizeY": 1, "extra": null, "frames": [
    {"delay": 0, "contents": ["aé"], "colorMap": [[[5, 1]], [[16, 8]]]},
    {"delay": 1.5, "contents": ["b\r"], "colorMap": [[[8, 0]], [[8, 0]]]}]}}"#;

pub(crate) fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut out = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    out.write_all(bytes).unwrap();
    out.finish().unwrap()
}

fn credited(file: &[u8], kind: [u8; 2], width: u16) -> Vec<u8> {
    [file, b"\x1a", &sauce(kind, width, 0, 0, "")].concat()
}

#[test]
fn artworx_brings_its_palette_and_font() {
    for file in [artworx(), credited(&artworx(), [5, 40], 0)] {
        let art = read("a.ADF", &file).unwrap();
        assert_eq!(art.sprite().size(), Size::new(80, 2));
        assert_eq!(cell(&art, 79, 1), Cell::new('A', Color::BROWN, Color::LIGHT_BLUE));
        assert_eq!(art.palette().get(6), Color::rgb(20 << 2 | 1, 0, 0));
        assert_eq!(art.font().mask('A'), Some(&[b'A'; 16][..]));
    }
}

#[test]
fn ice_draw_has_runs_and_a_width() {
    for file in [ice_draw(), credited(&ice_draw(), [5, 40], 0)] {
        let art = read("a.idf", &file).unwrap();
        assert_eq!(lines(&art), ["ABB", "BBB"]);
        assert_eq!(cell(&art, 0, 0).bg(), Color::LIGHT_BLUE);
        assert_eq!(art.palette().get(0), Color::hex(0xFFFFFF));
        assert_eq!(art.font().mask('B'), Some(&[b'B'; 16][..]));
    }
}

#[test]
fn tundra_moves_wraps_and_keeps_its_colours() {
    let art = read("a.tnd", &[TUNDRA, &[b' '; 200], b"\x02\xb0\0\0\0\0"].concat()).unwrap();
    assert_eq!(art.sprite().size(), Size::new(80, 4));
    assert_eq!(cell(&art, 1, 0), Cell::new('b', Color::hex(0x010203), Color::hex(0x040506)));
    assert_eq!(cell(&art, 79, 1), Cell::new('☺', Color::hex(0x070809), Color::hex(0x040506)));
    assert_eq!(cell(&art, 0, 2), Cell::new('c', Color::hex(0x070809), Color::hex(0)));
    let wider = read("a.tnd", &credited(TUNDRA, [1, 8], 90)).unwrap();
    assert_eq!(wider.sprite().size(), Size::new(90, 2));
}

#[test]
fn pcboard_follows_its_codes_and_leaves_other_text() {
    let art = read("a.pcb", PCBOARD).unwrap();
    assert_eq!(lines(&art), ["me@x.org   !", "@XZZ"]);
    assert_eq!(cell(&art, 0, 0), Cell::new('m', Color::YELLOW, Color::LIGHT_BLUE));
}

#[test]
fn durdraw_gives_frames_times_and_a_credit() {
    let art = read("a.dur", &gzipped(DURDRAW.as_bytes())).unwrap();
    let sprite = art.sprite();
    assert_eq!([sprite.frame_millis(0), sprite.frame_millis(1)], [250, 1500]);
    assert_eq!(sprite.frame(1).get((1, 0)), Some(Cell::BLANK));
    assert_eq!(cell(&art, 0, 0), Cell::new('a', Color::RED, Color::BLUE));
    assert_eq!(cell(&art, 1, 0), Cell::new('é', Color::WHITE, Color::BLACK));
    assert_eq!(art.sauce().unwrap().to_string(), "Owl by Ink");

    let second_ink =
        |from, to| cell(&read("a.dur", DURDRAW.replace(from, to).as_bytes()).unwrap(), 1, 0).fg();
    assert_eq!(second_ink("\"16\"", "\"256\""), Color::indexed(16));
    assert_eq!(second_ink(": 7,", ": 5,"), Color::DARK_GREY);
    let by_rows =
        DURDRAW.replace(": 7,", ": 8,").replace("]], [[", "], [").replace("sizeX", "columns");
    assert_eq!(read("a.dur", by_rows.as_bytes()).unwrap().sprite(), sprite);
}

#[test]
fn a_cut_foreign_or_huge_file_is_refused() {
    let runs = b"\x01\0\xff\xffa\x07".repeat(70);
    let cases = [
        ("a.adf", artworx()[..3000].to_vec(), "cut short in its font"),
        ("a.adf", b"DOS\0".to_vec(), "not an Artworx"),
        ("a.idf", ice_draw()[..2000].to_vec(), "cut short"),
        ("a.idf", ice_draw()[..ice_draw().len() - 4].to_vec(), "cut short"),
        ("a.idf", [&ice_draw()[..12], &runs, &ice_draw()[12..]].concat(), "past the limit"),
        ("a.idf", artworx(), "not an iCE Draw"),
        ("a.tnd", TUNDRA[..15].to_vec(), "cut short in a cell"),
        ("a.tnd", b"\x18TUNDRA24\x01\x7f\xff\xff\xff\0\0\0\0a".to_vec(), "past the limit"),
        ("a.tnd", PCBOARD.to_vec(), "not a TundraDraw"),
        ("a.pcb", TUNDRA.to_vec(), "this is a TundraDraw"),
        ("a.dur", gzipped(DURDRAW.as_bytes())[..60].to_vec(), "cut short"),
        ("a.dur", DURDRAW[..90].into(), "cut short"),
        ("a.dur", b"{}".to_vec(), "DurMovie"),
        ("a.dur", b"\x80\x02".to_vec(), "not a durdraw file"),
        (
            "a.dur",
            DURDRAW.replace(": 2,", ": 4000,").replace("Y\": 1", "Y\": 900").into(),
            "past the limit",
        ),
    ];
    for (name, file, cause) in cases {
        let message = refusal(name, file);
        assert!(message.starts_with(name) && message.contains(cause), "{cause}: {message}");
    }
}
