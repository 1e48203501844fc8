use crate::{lines, refusal};
use glyphic_art::{layered, sprite, text};
use glyphic_core::{Cell, Color, Draw, Size};

pub(crate) const LAYERED: &str = "1,2\n4,3\n$7\n█a b\n$5x\n$8\n██c\n€\n$12\nd\n";
pub(crate) const SPRITE: &str = "glyphic-sprite 1
# A comment.
anchor 1,-2
frame 250 # Slowly.
ink light-red on #010203 blink # Loudly.
alias _ space
|█_ a
ink 208
2,1|$5
|x
frame
|_
";

#[test]
fn layers_overlap_and_blocks_are_transparent() {
    let sprite = layered::read(LAYERED).unwrap();
    assert_eq!((sprite.size(), sprite.anchor()), (Size::new(4, 3), (1, 2).into()));
    assert_eq!(sprite.frame(0).lines(), [" acb", "$5x", ""]);
    let colors = sprite.frame(0).cells()[..3].iter().map(|cell| cell.fg());
    assert!(colors.eq([Color::TRANSPARENT, Color::DARK_GREY, Color::LIGHT_GREY]));
    assert_eq!(sprite.frame(1).get((0, 0)).unwrap().fg(), Color::LIGHT_BLUE);
    assert!(!layered::read("0,0\n$0\n x").unwrap().frame(0).cells()[0].is_transparent());
    assert_eq!(layered::read("0,0\n€\na\n€\n€\nb\n€\n").unwrap().frames().len(), 3);
}

#[test]
fn a_sprite_file_gives_inks_places_and_times() {
    let sprite = sprite::read(SPRITE).unwrap();
    assert_eq!(sprite.frame(0).lines(), ["█  a", "  $5", "  x"]);
    let opaque = Cell::new(' ', Color::LIGHT_RED, Color::hex(0x010203)).with_blink(true);
    assert_eq!(sprite.frame(0).cells()[1..3], [opaque, Cell::TRANSPARENT]);
    assert_eq!(sprite.frame(1).cells()[0], ('_', Color::LIGHT_GREY).into());
    assert_eq!((sprite.frame_millis(0), sprite.frame_millis(1)), (250, 100));
    assert_eq!(sprite.anchor(), (1, -2).into());
}

#[test]
fn files_as_editors_save_them_read_the_same() {
    for (name, clean) in [("a.txt", LAYERED), ("a.sprite", SPRITE), ("a.txt", " /\\\n\n/__\\\n")] {
        let read = |text: &str| glyphic_art::read(name, text.as_bytes()).unwrap().sprite().clone();
        let saved = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{FEFF}{clean}\n\n"),
            clean.trim_end().into(),
        ];
        for text in saved.iter() {
            assert_eq!(read(text), read(clean), "{text:?}");
        }
    }
    let loose = SPRITE.replace('\n', "  \n\n\t").replace("ink light-red", "INK Light_Red");
    assert_eq!(sprite::read(&loose).unwrap(), sprite::read(SPRITE).unwrap());
}

#[test]
fn text_without_an_anchor_is_plain() {
    assert_eq!(
        lines(&glyphic_art::read("A.TXT", "█ $8\na\tb".as_bytes()).unwrap()),
        ["█ $8", "a       b"]
    );
    assert_eq!(text::read("a b").unwrap().frame(0).cells()[1], Cell::BLANK);
}

#[test]
fn mistakes_are_named_with_their_line() {
    let sprite = |rest: &str| refusal("a.sprite", format!("glyphic-sprite 1\n{rest}"));
    let cases = [
        (sprite("ink pink"), "line 2: `pink` is not a colour"),
        (sprite("size 1x1\n|ab"), "line 3: this row reaches outside"),
        (sprite("|\ta"), "line 2: a tab"),
        (sprite("frame 0"), "line 2: `0` is not a time"),
        (sprite("\x1b[2J"), "line 2: `\u{FFFD}[2J` is not"),
        (sprite("2147483647,2147483647|a"), "past the limit"),
        (sprite("size 2000x2000\nframe\nframe"), "line 4: 8000000 cells"),
        (refusal("a.sprite", "glyphic-sprite 3"), "`3` is not a version"),
        (refusal("a.sprite", "0,0"), "starts with `glyphic-sprite 1`"),
        (refusal("a.txt", "0,0\n$16\nx"), "line 2: `16` is not a colour"),
        (refusal("a.txt", "0,0\n9999,9999\nx"), "line 2: 9999 columns"),
        (refusal("a.txt", "x".repeat(5000)), "line 1: 4097 columns"),
        (refusal("a.doc", ""), "a.doc: art can only be read from"),
    ];
    for (message, part) in cases {
        assert!(message.contains(part), "{message}");
    }
}

const COMMENTED: &str = "# A gull
glyphic-sprite 1
anchor 1,0 # its neck

# Wings up
frame 300 # slow
ink white # feathers
|\\ /
  # The body
| v
# The beak
ink yellow # goes away
|
|  >

frame
# Wings down
|-v-
# That is all
";

#[test]
fn a_sprite_keeps_its_comments_where_they_stood() {
    let mut file = Vec::new();
    let art = glyphic_art::read("a.sprite", COMMENTED.replace('\n', "\r\n").as_bytes()).unwrap();
    assert!(glyphic_art::Format::Sprite.write(&mut file, &art).unwrap().is_empty());
    assert_eq!(file, COMMENTED.as_bytes());
    let lost = glyphic_art::Format::Text.write(Vec::new(), &art).unwrap();
    assert!(lost.contains(&"the comments".into()), "{lost:?}");

    // A row is added on top, and the beak is rubbed out.
    let changed =
        "glyphic-sprite 1\nanchor 1,1\nframe 300\nink white\n| .\n|\\ /\n| v\nframe\n|\n|-v-";
    let changed = glyphic_art::sprite::read(changed).unwrap();
    let written = glyphic_art::sprite::rewrite(COMMENTED, &changed);
    let expected = "# A gull
glyphic-sprite 1
anchor 1,1 # its neck
size 3x3

# Wings up
# The beak
# goes away
frame 300 # slow
ink white # feathers
| .
|\\ /
  # The body
| v

frame 100
ink light-grey
|
# Wings down
|-v-
# That is all
";
    assert_eq!(written, expected);
    assert_eq!(glyphic_art::sprite::read(written).unwrap(), changed);
}

#[test]
fn utf16_is_named_in_every_text_format() {
    let file: Vec<_> = "\u{FEFF}╔═╗".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for name in ["a.sprite", "a.txt", "a.nfo", "a.ans", "a.utf8ans"] {
        let error = glyphic_art::read(name, &file).unwrap_err().to_string();
        assert_eq!(error, format!("{name}: this is UTF-16 text: save it as UTF-8"));
    }
    assert!(glyphic_art::obj::read(&file).unwrap_err().to_string().contains("UTF-16"));
    assert!(glyphic_art::font::read("a.bdf", &file).unwrap_err().to_string().contains("UTF-16"));
}

#[test]
fn a_wide_character_takes_two_columns_of_a_row_from_version_2_on() {
    let read = |version, rows| sprite::read(format!("glyphic-sprite {version}\n{rows}")).unwrap();
    let held = |sprite: &glyphic_core::Sprite| -> String {
        sprite.frame(0).cells().iter().map(|cell| cell.glyph()).collect()
    };
    let (old, new) = (read(1, "size 5x1\n|迷宮 x奥"), read(2, "|迷宮 e\u{301}奥"));
    assert_eq!((held(&old), old.frame(0).lines()), ("迷宮宮x奥".into(), vec!["?宮x?".into()]));
    assert_eq!(held(&new), "迷迷宮宮 é奥奥");

    let awkward = glyphic_core::Sprite::from_text("一\u{3000}👍 🏽", Color::RED).unwrap();
    for sprite in [old, new, awkward] {
        assert_eq!(sprite::read(sprite::write(&sprite)).unwrap(), sprite);
    }
    assert_eq!(text::read("迷\tx").unwrap().frame(0).lines(), ["迷      x"]);
}
