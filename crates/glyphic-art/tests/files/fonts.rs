use glyphic_art::{font, png};
use glyphic_core::{Font, Glyph, Size, cp437};

pub(crate) const BDF: &str = "STARTFONT 2.1\nFONTBOUNDINGBOX 3 3 0 -1\nCHARSET_REGISTRY \"ISO10646\"
CHARSET_ENCODING \"1\"\nCHARS 1\nSTARTCHAR x\nENCODING 233\nBBX 2 2 1 0\nBITMAP\n80\nC0\nENDCHAR\nENDFONT\n";

fn refusal(file: &[u8]) -> String {
    font::read("f", file).unwrap_err().to_string()
}

/// The VGA font as a sheet. `byte_at` gives the glyph for a column and a row.
fn sheet(ink: [u8; 3], paper: [u8; 3], byte_at: fn(i32, i32) -> i32) -> Vec<u8> {
    let (vga, mut file) = (Font::vga(), Vec::new());
    png::write(&mut file, Size::new(128, 256), |y, row| {
        for (pixel, x) in row.as_chunks_mut().0.iter_mut().zip(0..) {
            let mask = vga.mask(cp437::to_char(byte_at(x / 8, y / 16) as u8)).unwrap();
            *pixel = if mask[y as usize % 16] << (x % 8) >= 0x80 { ink } else { paper };
        }
    })
    .unwrap();
    file
}

pub(crate) fn psf2(table: &[u8]) -> Vec<u8> {
    let flags = i32::from(!table.is_empty());
    let header = [0x864A_B572u32 as i32, 0, 32, flags, 2, 2, 1, 9].map(i32::to_le_bytes).concat();
    [&header[..], &[0xFF, 0x80, 0x80, 0x80], table].concat()
}

#[test]
fn a_sheet_marks_ink_by_brightness_or_a_key() {
    let (black, magenta) = ([0; 3], [255, 0, 255]);
    for (ink, paper) in
        [([255; 3], black), ([0, 0, 160], black), ([200; 3], magenta), (black, magenta)]
    {
        let font = font::read("f", &sheet(ink, paper, |x, y| y * 16 + x)).unwrap();
        let vga = Font::vga();
        assert!((0..=255).map(cp437::to_char).all(|glyph| font.mask(glyph) == vga.mask(glyph)));
    }
}

#[test]
fn a_sheet_marks_ink_by_alpha_though_its_paper_is_white() {
    let mut file = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut file, 16, 16);
    encoder.set_color(::png::ColorType::GrayscaleAlpha);
    let pixels: Vec<_> =
        (0..=255).flat_map(|byte| [255, if byte == b'A' { 255 } else { 0 }]).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    let font = font::read("f", &file).unwrap();
    assert_eq!(['A', 'B'].map(|glyph| font.mask(glyph).unwrap()[0]), [0x80, 0]);
}

#[test]
fn a_sheets_layout_is_told_from_its_glyphs_or_its_name() {
    let (vga, white, black) = (Font::vga(), [255; 3], [0; 3]);
    let columns = sheet(white, black, |x, y| x * 16 + y);
    assert_eq!(font::read("f", &columns).unwrap().mask('é'), vga.mask('é'));
    assert_eq!(font::read("f_ro.png", &columns).unwrap().mask('¶'), vga.mask('A'));

    // TCOD's layout in grey, with red grid lines.
    let rows = [
        (' '..='?').collect(),
        "@[\\]".into(),
        String::new(),
        ('A'..='Z').collect(),
        ('a'..='z').collect(),
    ];
    let mut tcod = Vec::new();
    png::write(&mut tcod, Size::new(32 * 9 + 1, 8 * 17 + 1), |y, row| {
        for (pixel, x) in row.as_chunks_mut().0.iter_mut().zip(0..) {
            let character =
                rows.get(y as usize / 17).and_then(|row: &String| row.chars().nth(x as usize / 9));
            let is_lit =
                vga.glyph(character.unwrap_or(' ')).unwrap().is_lit((x % 9 - 1, y % 17 - 1));
            *pixel = if x % 9 == 0 || y % 17 == 0 {
                [255, 0, 0]
            } else {
                [if is_lit { 90 } else { 20 }; 3]
            };
        }
    })
    .unwrap();
    let font = font::read("f", &tcod).unwrap();
    assert!("0?[Az".chars().all(|glyph| font.mask(glyph) == vga.mask(glyph)));

    for size in [(320, 80), (101, 101), (2048, 16)] {
        let mut file = Vec::new();
        png::write(&mut file, size.into(), |_, _| {}).unwrap();
        assert!(refusal(&file).contains("end its name in _ro.png"), "{size:?}");
    }
}

#[test]
fn a_gzipped_font_opens_as_it_is() {
    let file = crate::editors::gzipped(&psf2(b""));
    assert_eq!(font::read("f", &file).unwrap(), font::read("f", &psf2(b"")).unwrap());
    assert!(refusal(&file[..20]).contains("cut short"));
}

#[test]
fn psf_follows_its_table_or_cp437() {
    let ends = Glyph::from_text("#.......#").ok();
    assert_eq!(font::read("f", &psf2(b"")).unwrap().glyph('☺'), ends);
    let font = font::read("f", &psf2(b"a\xff\xc3\xa9b\xfeae\xff")).unwrap();
    assert_eq!([font.glyph('é'), font.glyph('b'), font.glyph('e')], [ends.clone(), ends, None]);

    let mut psf1 = vec![0x36, 0x04, 2, 1];
    psf1.extend(0..=255);
    psf1.extend((0..256).flat_map(|index| [0x100 + index, 0xFFFF]).flat_map(u16::to_le_bytes));
    assert_eq!(font::read("f", &psf1).unwrap().mask('\u{105}'), Some(&[5][..]));
    assert_eq!(refusal(&psf1[..300]), "f: the file is cut short in its Unicode table");
}

#[test]
fn bdf_places_glyphs_on_the_baseline() {
    let expected = Glyph::from_text(".#. .## ...").ok();
    let as_saved_on_windows = format!("\u{FEFF}{}", BDF.replace('\n', " \r\n\r\n"));
    for text in [BDF, &as_saved_on_windows] {
        assert_eq!(font::read("f", text.as_bytes()).unwrap().glyph('é'), expected);
    }
    let dos = BDF.replace("ISO10646", "ibm").replace("\"1\"", "\"437\"");
    assert_eq!(font::read_bdf(&dos).unwrap().glyph('Θ'), expected);
    assert!(refusal(BDF.replace("C0", "ZZ").as_bytes()).starts_with("f: line 11: `ZZ`"));
    assert!(refusal(BDF.replace("ISO10646", "KOI8").as_bytes()).contains("KOI8"));
    assert!(refusal(BDF.replace("ENDFONT", "").as_bytes()).contains("cut short"));
    assert!(refusal(BDF.replace("BOX 3 3", "BOX 900 3").as_bytes()).contains("limits"));
}
