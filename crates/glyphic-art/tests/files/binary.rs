use crate::{cell, lines, refusal, sauce, write};
use glyphic_art::{ReadOptions, bin, xbin, xp};
use glyphic_core::{Cell, Color, Draw, Size, Sprite};

fn xbin_header(width: u16, height: u16, font_height: u8, flags: u8) -> Vec<u8> {
    [&b"XBIN\x1a"[..], &width.to_le_bytes(), &height.to_le_bytes(), &[font_height, flags]].concat()
}

#[test]
fn bin_takes_its_width_and_blink_from_sauce_or_options() {
    let cells = b"a\x14b\x94c\x07d\x07";
    let art = bin::read(&[&cells[..], b"\x1a", &sauce([5, 1], 0, 0, 0, "")].concat()).unwrap();
    assert_eq!(lines(&art), ["ab", "cd"]);
    assert_eq!(cell(&art, 1, 0), Cell::new('b', Color::RED, Color::BLUE).with_blink(true));

    let art = bin::read_with(cells, ReadOptions::new().with_width(4).with_ice(true)).unwrap();
    assert_eq!(cell(&art, 1, 0), Cell::new('b', Color::RED, Color::LIGHT_BLUE));

    let art = bin::read(cells).unwrap();
    assert_eq!((art.sprite().size(), art.warnings().len()), (Size::new(160, 1), 1));
    assert_eq!(refusal("a.bin", &cells[..3]), "a.bin: the file is cut short in a cell");
}

#[test]
fn xbin_runs_of_every_kind_may_cross_rows() {
    let runs = b"\x01a\x01b\x02\x41c\x03\x04\x81\x05de\xc2f\x06";
    let art = xbin::read(&[xbin_header(3, 3, 16, 4), runs.into()].concat()).unwrap();
    assert_eq!(lines(&art), ["abc", "cde", "fff"]);
    let colors = art.sprite().frame(0).cells().iter().filter_map(|cell| cell.fg().index());
    assert_eq!(colors.collect::<Vec<_>>(), [1, 2, 3, 4, 5, 5, 6, 6, 6]);
}

#[test]
fn xbin_keeps_its_palette_and_512_glyphs() {
    let mut file = xbin_header(2, 1, 1, 1 | 2 | 16);
    file.extend([0, 0, 0, 63, 32, 1]);
    file.extend([0; 42]);
    file.extend([[0x0F; 256], [0xF0; 256]].concat());
    file.extend(b"a\x01a\x09");
    let original = xbin::read(&file).unwrap();
    let (file, losses) = write("a.xb", &original);
    assert_eq!(losses, [""; 0]);
    for art in [original, xbin::read(&file).unwrap()] {
        let masks = [0, 1].map(|x| art.font().mask(cell(&art, x, 0).glyph()).unwrap()[0]);
        assert_eq!(masks, [0x0F, 0xF0]);
        assert_eq!(Sprite::from(art).frame(0).cells()[0].fg(), Color::rgb(255, 130, 4));
    }
}

#[test]
fn a_bad_xbin_is_refused_with_its_cause() {
    let cases = [
        (xbin_header(65535, 65535, 16, 4), "65535 columns are past the limit"),
        (xbin_header(4000, 4000, 16, 4), "cells are past the limit"),
        (xbin_header(1, 1, 16, 1), "cut short in its palette"),
        (xbin_header(1, 1, 16, 2), "cut short in its font"),
        (xbin_header(1, 1, 0, 2), "font height of 0"),
        (xbin_header(1, 1, 16, 4), "cut short in its cells"),
        (b"hello".into(), "not an XBin"),
    ];
    for (file, cause) in cases {
        assert!(refusal("a.xb", &file).contains(cause), "{cause}");
    }
}

#[test]
fn rexpaint_layers_run_column_by_column() {
    let cell = |glyph: u8, bg: [u8; 3]| [&[glyph, 0, 0, 0, 1, 2, 3][..], &bg].concat();
    let (key, blue) = ([255, 0, 255], [0, 0, 9]);
    let layer =
        |cells: [Vec<u8>; 4]| [[2, 2].map(i32::to_le_bytes).concat(), cells.concat()].concat();
    let old_file = [
        2i32.to_le_bytes().into(),
        layer([cell(b'a', blue), cell(b'b', blue), cell(b'c', blue), cell(b' ', key)]),
        layer([cell(b' ', key), cell(b'X', key), cell(1, [7; 3]), cell(0, key)]),
    ]
    .concat();
    let sprite = xp::read(&old_file).unwrap();
    assert_eq!(sprite.frame(0).lines(), ["a☺", "X"]);
    assert_eq!(sprite.frame(0).get((0, 1)).unwrap().bg(), Color::hex(9));
    assert_eq!(sprite.frame(0).get((1, 1)), Some(Cell::TRANSPARENT));
    assert_eq!(xp::read(&[&(-1i32).to_le_bytes()[..], &old_file].concat()).unwrap(), sprite);
    assert_eq!(xp::read(&write("a.xp", &sprite.clone().into()).0).unwrap(), sprite);

    let huge = [-1, 1, 4000, 60000].map(i32::to_le_bytes).concat();
    assert!(refusal("a.xp", huge).contains("past the limit"));
    assert!(refusal("a.xp", "just some words").contains("not a REXPaint image"));
}
