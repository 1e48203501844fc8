//! `glyphic convert` and `glyphic view` on images, run as a user runs them.

#![allow(clippy::disallowed_methods, reason = "the command works on files")]

mod folder;

use folder::Folder;
use glyphic::{Color, Draw, Size, Sprite, art};

/// 32x16, red on the left and blue on the right, with EXIF data that turns it to the right.
const TURNED: [(&str, &[u8]); 3] = [
    ("a.png", include_bytes!("pictures/turned.png")),
    ("a.JPG", include_bytes!("pictures/turned.jpg")),
    ("a.webp", include_bytes!("pictures/turned.webp")),
];
/// 32x16 and clear, with a red bar that crosses it in three frames of 50, 200 and 0 ms.
const MOVING: [(&str, &[u8]); 2] = [
    ("b.gif", include_bytes!("pictures/moving.gif")),
    ("b.webp", include_bytes!("pictures/moving.webp")),
];

fn sprite(folder: &Folder, name: &str) -> Sprite {
    art::read(name, &folder.read(name)).unwrap().into()
}

#[test]
fn every_format_comes_out_upright_and_in_proportion() {
    let folder = Folder::with(&TURNED);
    for (name, _) in TURNED {
        folder.run_quietly(&format!("convert {name} out.sprite --width 4 --force"));
        let sprite = sprite(&folder, "out.sprite");
        assert_eq!(sprite.size(), Size::new(4, 4), "{name}");
        let [top, bottom] = [0, 3].map(|y| sprite.frame(0).get((1, y)).unwrap().bg().to_rgb());
        assert!(top[0] > 240 && top[2] < 15 && bottom[2] > 240, "{name}: {top:?} {bottom:?}");
    }
}

#[test]
fn an_animation_keeps_its_frames_times_and_transparency() {
    let folder = Folder::with(&MOVING);
    for (name, _) in MOVING {
        folder.run_quietly(&format!("convert {name} out.sprite --width 4 --force"));
        let sprite = sprite(&folder, "out.sprite");
        assert_eq!([0, 1, 2].map(|frame| sprite.frame_millis(frame)), [50, 200, 100], "{name}");
        for (index, frame) in sprite.frames().enumerate() {
            let mut expected = [Color::TRANSPARENT; 4];
            expected[index] = Color::hex(0xFF0000);
            assert!(frame.cells().iter().map(|cell| cell.bg()).eq(expected), "{name} {index}");
        }
    }
}

#[test]
fn each_output_gets_glyphs_and_colours_that_it_can_hold() {
    let folder = Folder::with(&TURNED);
    for format in ["png", "sprite", "ans", "utf8ans", "xb", "xp", "html"] {
        folder.run_quietly(&format!("convert a.JPG out.{format} --width 7"));
    }
    for glyphs in ["ascii", "cp437", "blocks", "sextants", "braille"] {
        folder.run_quietly(&format!("convert a.JPG out.png --width 7 --glyphs {glyphs}"));
    }
    folder.run_quietly("convert a.JPG out.txt --width 7");
    let text = folder.read("out.txt");
    assert!(text.is_ascii() && text.iter().any(u8::is_ascii_graphic));
    assert_eq!(folder.run("convert a.JPG out.png --glyphs runes").0, 2);
}

#[test]
fn a_piped_picture_replaces_none_of_its_own_kind() {
    for (name, bytes) in [TURNED[0], MOVING[0]] {
        let folder = Folder::with(&[(name, bytes)]);
        let (status, said) = folder.pipe(&format!("convert - {name}"), bytes);
        assert!(status == 1 && said.contains("--force"), "{said}");
        assert_eq!(folder.read(name), bytes);
    }
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut jpeg = TURNED[1].1.to_vec();
    let frame_header = jpeg.windows(2).position(|mark| mark == b"\xFF\xC0").unwrap();
    jpeg[frame_header + 5..][..4].fill(0x7F);
    let mut gif = MOVING[0].1.to_vec();
    gif[6..10].fill(0x7F);
    let mut webp = MOVING[1].1.to_vec();
    webp[24..30].copy_from_slice(b"\x7E\x7F\0\x7E\x7F\0");
    let png = include_bytes!("pictures/huge.png");

    let files = [("a.jpg", &*jpeg), ("a.gif", &gif), ("a.webp", &webp), ("a.png", png)];
    let folder = Folder::with(&files);
    for (name, _) in files {
        let said = format!("glyphic: {name}: a picture of 32639x32639 pixels is past the limit");
        let (status, error) = folder.run(&format!("convert {name} out.sprite"));
        assert!(status == 1 && error.starts_with(&said), "{error}");
    }
}

#[test]
fn a_damaged_file_is_read_or_refused() {
    let mut rng = glyphic::Rng::new(1);
    for (name, file) in TURNED.into_iter().chain(MOVING) {
        assert!(art::pixels::read(&file[..file.len() / 5]).is_err(), "{name}");
        for _ in 0..200 {
            let mut file = file.to_vec();
            let at = rng.range(0..file.len() as i32) as usize;
            file[at] ^= 1 << rng.range(0..8);
            let _ = art::pixels::read_sprite(&file, |_| glyphic::Grid::new((1, 1)));
        }
    }
}

#[test]
fn the_viewer_fits_a_picture_to_the_screen_and_steps_through_the_sets() {
    let folder = Folder::with(&TURNED);
    let cases = [
        ("a.webp", "", "8x8  blocks"),
        ("a.webp", "0 down g", "sextants"),
        ("a.webp --width 30 --glyphs braille", "", "30x30  braille"),
        ("a.webp", "1 resize 60x20\n20 down x", "18x18"),
    ];
    for (arguments, events, shown) in cases {
        let screen = folder.view(arguments, events);
        assert!(screen.contains(shown), "{arguments}: {events}\n{screen}");
    }
}
