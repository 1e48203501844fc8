use crate::{banners, editors, fonts, typed, write};
use glyphic_art::{Art, BannerFont, Encoding, ReadOptions, Sauce, font, sprite};
use glyphic_core::{Cell, Color, Font, Grid, Sprite};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn any_cell() -> impl Strategy<Value = Cell> {
    let color = || {
        prop_oneof![
            Just(Color::TRANSPARENT),
            (0..20u8).prop_map(Color::indexed),
            any::<u32>().prop_map(Color::hex)
        ]
    };
    let glyph =
        prop_oneof![any::<char>(), proptest::sample::select(&[' ', '_', '|', '#', '\n', '█'][..])];
    let cell =
        (glyph, color(), color(), any::<[bool; 2]>()).prop_map(|(glyph, fg, bg, [blink, line])| {
            Cell::new(glyph, fg, bg).with_blink(blink).with_underline(line)
        });
    prop_oneof![cell, Just(Cell::TRANSPARENT)]
}

/// Cells that every PC format holds, in runs.
fn pc_cell() -> impl Strategy<Value = Cell> {
    let byte = prop_oneof![Just(b' '), Just(0xDB), 32..=255u8];
    (byte, prop_oneof![Just(7), Just(7), any::<u8>()])
        .prop_map(|(byte, attribute)| Cell::from_cp437(byte, attribute))
}

fn grid<S: Strategy<Value = Cell>>(cell: fn() -> S) -> impl Strategy<Value = Grid> {
    (1..90, 1..4).prop_flat_map(move |(width, height)| {
        vec(cell(), (width * height) as usize)
            .prop_map(move |cells| Grid::from_cells((width, height), cells).unwrap())
    })
}

fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let art = Art::from(sprite::read(typed::SPRITE).unwrap()).with_sauce(Sauce::new("a", "b", "c"));
    let written =
        ["a.ans", "a.utf8ans", "a.xb", "a.xp", "a.png"].map(|name| (name, write(name, &art).0));
    let typed = [("a.sprite", typed::SPRITE), ("a.txt", typed::LAYERED), ("a.bdf", fonts::BDF)];
    let others = [("a.bin", vec![7; 640]), ("a.psf", fonts::psf2(b"a\xffb\xff"))];
    let editors = [
        ("a.adf", editors::artworx()),
        ("a.idf", editors::ice_draw()),
        ("a.tnd", editors::TUNDRA.into()),
        ("a.pcb", editors::PCBOARD.into()),
        ("a.dur", editors::DURDRAW.into()),
        ("a.tdf", banners::thedraw()),
        ("a.flf", banners::figlet("15 1", &["a|", "|b"]).into()),
    ];
    [&written[..], &editors, &typed.map(|(name, text)| (name, text.into())), &others].concat()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_sprite_file_holds_any_sprite(frames in vec(grid(any_cell), 1..3), anchor: (i32, i32), millis: [u32; 2]) {
        let original = Sprite::from_frames(frames).unwrap().with_anchor(anchor).with_frame_millis(millis);
        prop_assert_eq!(sprite::read(sprite::write(&original)).unwrap(), original);
    }

    #[test]
    fn pc_art_reads_back_cell_for_cell(grid in grid(pc_cell)) {
        let art = Art::from(grid);
        for name in ["a.ans", "a.utf8ans", "a.xb", "a.sprite"] {
            let (file, losses) = write(name, &art);
            prop_assert!(losses.is_empty(), "{name}: {losses:?}");
            let kept = glyphic_art::read(name, &file).unwrap();
            prop_assert_eq!(kept.sprite(), art.sprite(), "{}", name);
        }
    }

    #[test]
    fn any_art_can_be_written_and_keeps_its_size(grid in grid(any_cell)) {
        let art = Art::from(grid);
        for name in ["a.ans", "a.utf8ans", "a.xb", "a.xp"] {
            let kept = glyphic_art::read(name, &write(name, &art).0).unwrap();
            prop_assert_eq!(kept.sprite().size(), art.sprite().size());
        }
    }

    #[test]
    fn any_run_of_codes_is_drawn_or_refused(
        codes in vec((0..30u8, proptest::sample::select(&b"ABCDEFGHJKLMPSTXZ@bdsum"[..]), "[a迷\u{301}\t\r\n\x08]{0,4}"), 0..60),
        width in 1..9,
    ) {
        let codes = codes.iter().map(|(count, letter, text)| format!("\x1b[{}{}{text}", count % 12, *letter as char));
        let text: String = codes.collect();
        for encoding in [Encoding::Cp437, Encoding::Utf8] {
            let options = ReadOptions::new().with_encoding(encoding);
            for options in [options, options.with_width(width)] {
                match glyphic_art::ansi::read_with(text.as_bytes(), options) {
                    Ok(art) => prop_assert_eq!(&sprite::read(sprite::write(art.sprite())).unwrap(), art.sprite()),
                    Err(error) => prop_assert!(error.to_string().contains("no picture"), "{error}"),
                }
            }
        }
    }

    #[test]
    fn a_damaged_file_loads_or_is_refused_by_name(damage in vec(any::<(usize, u8)>(), 0..6), cut: usize) {
        for (name, mut file) in samples() {
            let length = file.len();
for &(at, byte) in damage.iter() { file[at % length.min(300)] = byte; }
            file.truncate(cut % (length * 2));
            let error = match name {
                "a.png" | "a.bdf" | "a.psf" => font::read(name, &file).err(),
                "a.tdf" | "a.flf" => {
                    let draw = |font: BannerFont| drop(font.render("A01 a", Color::WHITE));
                    BannerFont::read(&file).map(draw).err().map(|error| error.in_file(name))
                }
                _ => glyphic_art::read(name, &file).err(),
            };
            let message = error.map_or(name.into(), |error| error.to_string());
            prop_assert!(message.starts_with(name) && !message.contains(char::is_control));
        }
    }
}

#[test]
fn every_kind_of_loss_is_reported() {
    let text = "glyphic-sprite 1\nanchor 1,0\nink #123456 blink underline\n|Ж a\nframe";
    let art = Art::from(sprite::read(text).unwrap());
    let losses =
        write("a.txt", &art.clone().with_font(Font::vga50()).with_sauce(Sauce::new("t", "", ""))).1;
    let kinds = losses.iter().filter_map(|loss| loss.split([' ', ':']).nth(1));
    let expected =
        ["animation", "anchor", "colours", "transparency", "blink", "underline", "8x8", "SAUCE"];
    assert_eq!(kinds.collect::<Vec<_>>(), expected);
    assert!(write("a.ans", &art).1.contains(&"the glyph of the cell at 0,0".into()));
    assert_eq!(write("a.sprite", &art).1, [""; 0]);
}

#[test]
fn ansi_and_xbin_keep_the_credit_font_and_exact_colours() {
    let cells =
        vec![Cell::new('a', Color::hex(0x0441FF), Color::hex(0)).with_blink(true), Cell::BLANK];
    let art = Art::from(Grid::from_cells((2, 1), cells).unwrap());
    let art = art.with_font(Font::vga50()).with_sauce(Sauce::new("Año", "Ink", ""));
    for name in ["a.ans", "a.xb"] {
        let (file, losses) = write(name, &art);
        assert_eq!(losses, [""; 0], "{name}");
        let kept = glyphic_art::read(name, &file).unwrap();
        assert_eq!(kept.sauce().unwrap().to_string(), "Año by Ink");
        assert_eq!(write("a.png", &kept).0, write("a.png", &art).0);
    }
}

#[test]
fn a_picture_of_the_word_sauce_is_not_taken_for_a_record() {
    for name in ["a.ans", "a.utf8ans", "a.xb", "a.txt"] {
        for after in 90..130 {
            let text = b"SAUCE00".iter().copied().chain((b'a'..=b'z').cycle().take(after));
            let cells: Vec<_> = text.map(|byte| Cell::from_cp437(byte, 7)).collect();
            let grid = Grid::from_cells((cells.len() as i32, 1), cells).unwrap();
            let kept = glyphic_art::read(name, &write(name, &Art::from(grid.clone())).0).unwrap();
            assert_eq!(kept.sprite().frame(0).lines(), grid.lines(), "{name}");
        }
    }
}
