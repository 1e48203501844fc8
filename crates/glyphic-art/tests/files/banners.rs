//! FIGlet and TheDraw fonts.

use glyphic_art::BannerFont;
use glyphic_core::{Cell, Color, Draw, Font};

/// A font one row tall, in which the digits are `letters` and all else is empty.
pub(crate) fn figlet(layout: &str, letters: &[&str]) -> String {
    let row = |character: char| match character.to_digit(10) {
        Some(digit) => format!("{}@@\n", letters.get(digit as usize).unwrap_or(&"")),
        None => "@@\n".into(),
    };
    format!("flf2a$ 1 1 9 {layout}\nA remark\n{}", (' '..='~').map(row).collect::<String>())
}

/// A font of one kind in which only `A` is drawn.
fn thedraw_font(name: &str, kind: u8, letter: &[u8]) -> Vec<u8> {
    let mut font = [b"\x55\xAA\0\xFF", &[name.len() as u8][..], name.as_bytes()].concat();
    font.resize(21, 0);
    font.extend([kind, 2, letter.len() as u8, 0]);
    font.extend(
        ('!'..='~').flat_map(|character| if character == 'A' { [0; 2] } else { [0xFF; 2] }),
    );
    [&font, letter].concat()
}

pub(crate) fn thedraw() -> Vec<u8> {
    [
        b"\x13TheDraw FONTS file\x1A".to_vec(),
        thedraw_font("Lines", 0, b"\x03\x02EAF&\r@OD\0"),
        thedraw_font("Blocks", 1, b"\x02\x01\xdb\xdf\0"),
        thedraw_font("Inks", 2, b"\x03\x01\xdb\x0e\x20\x07\x20\x47\0"),
    ]
    .concat()
}

fn drawn(font: &BannerFont, text: &str) -> Vec<String> {
    font.render(text, Color::WHITE).unwrap().frame(0).lines()
}

#[test]
fn figlet_letters_keep_apart_touch_or_merge() {
    let cases = [
        ("-1 1", ["a| ", " |b"], "a|  |b"),
        ("0 1", ["a| ", " |b"], "a||b"),
        ("1 1", ["a| ", " |b"], "a|b"),
        ("2 1", ["a_", "/b"], "a/b"),
        ("4 1", ["a(", "|b"], "a(b"),
        ("8 1", ["a]", "[b"], "a|b"),
        ("16 1", ["a\\", "/b"], "aYb"),
        ("15 1", ["ax", "yb"], "axyb"),
        ("15 1", ["a$", "$b"], "a  b"),
        ("0 1 0 160", ["a$", "$b"], "a b"),
        ("0 1 0 128", ["ax", "yb"], "ayb"),
        ("-1 1 1", ["a", "b"], "ba"),
    ];
    for (layout, letters, expected) in cases {
        let font = BannerFont::read(figlet(layout, &letters).as_bytes()).unwrap();
        assert_eq!(drawn(&font, "01"), [expected], "{layout}: {letters:?}");
    }
}

#[test]
fn figlet_reads_coded_letters_and_any_line_ends() {
    let file = figlet("-1 1", &["o"]) + &"@@\n".repeat(7) + "0x416 ZHE\n>|<##\n-2\nx@@\n";
    for file in [file.clone(), format!("\u{FEFF}{}", file.replace('\n', " \r\n"))] {
        let font = BannerFont::read(file.as_bytes()).unwrap();
        assert!(font.has('Ж') && !font.has('z'));
        assert_eq!(drawn(&font, "0zЖ\n0"), ["o>|<", "o"]);
    }
}

#[test]
fn thedraw_has_outline_block_and_colour_fonts() {
    let fonts = BannerFont::read_all(&thedraw()).unwrap();
    assert_eq!(fonts.iter().map(BannerFont::name).collect::<Vec<_>>(), ["Lines", "Blocks", "Inks"]);
    assert_eq!(drawn(&fonts[0], "Aa"), ["╒═╗ ╒═╗", "  ║   ║"]);
    assert_eq!(drawn(&fonts[1], "A A"), ["█▀   █▀"]);
    let inked = fonts[2].render("A", Color::WHITE).unwrap();
    let cells = inked.frame(0).cells();
    assert_eq!(cells[..2], [('█', Color::YELLOW).into(), Cell::TRANSPARENT]);
    assert_eq!(cells[2].bg(), Color::RED);
}

#[test]
fn a_screen_font_makes_a_banner_in_the_style_given() {
    let banner =
        BannerFont::from_font(&Font::vga50()).render("_", (Color::RED, Color::BLUE)).unwrap();
    assert_eq!(banner.frame(0).get((0, 3)), Some(Cell::new('▄', Color::RED, Color::BLUE)));
    assert_eq!(banner.frame(0).get((0, 0)), Some(Cell::new(' ', Color::RED, Color::BLUE)));
}

#[test]
fn a_cut_or_foreign_font_and_endless_text_are_refused() {
    let flf = figlet("0 1", &["ab"]);
    let cases: [(&[u8], _); 5] = [
        (&flf.as_bytes()[..90], "cut short"),
        (&thedraw()[..240], "cut short"),
        (b"flf2a$ 0 0", "line 1: `flf2a$ 0 0` is not a FIGlet header"),
        (b"PK\x03\x04", "zipped"),
        (b"hello", "not a FIGlet or TheDraw font"),
    ];
    for (file, cause) in cases {
        assert!(BannerFont::read(file).unwrap_err().to_string().contains(cause), "{cause}");
    }
    let font = BannerFont::read(flf.as_bytes()).unwrap();
    assert!(font.render(&"0".repeat(3000), Color::WHITE).is_err());
}
