//! What only some formats hold: frames, and a sprite's credit.

use crate::{refusal, write};
use glyphic_art::{Art, Sauce, ansi, read, sprite};

const BIRD: &str = "glyphic-sprite 1\nframe 200\nink red on black\n|\"v\n|--\nframe 1500\nink red on black\n|\\^\n|--";

#[test]
fn a_cast_sends_the_rows_that_change_at_their_times() {
    let art = Art::from(sprite::read(BIRD).unwrap()).with_sauce(Sauce::new("\"Owl\"", "", ""));
    let (file, losses) = write("a.cast", &art);
    assert_eq!(losses, [""; 0]);
    let lines = str::from_utf8(&file).unwrap().lines();
    let lines: Vec<serde_json::Value> =
        lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        lines[0],
        serde_json::json!({"version": 2, "width": 2, "height": 2, "title": "\"Owl\""})
    );

    let times: Vec<_> = lines[1..].iter().map(|event| event[0].as_f64().unwrap()).collect();
    assert_eq!(times, [0.0, 0.0, 0.2, 1.7]);
    let sent: Vec<_> = lines[1..].iter().map(|event| event[2].as_str().unwrap()).collect();
    assert!(!sent[2].contains('-'));
    for (events, frame) in [(2, 0), (4, 1)] {
        let screen = ansi::read_utf8(sent[..events].concat()).unwrap();
        assert_eq!(screen.sprite().frame(0), art.sprite().frame(frame));
    }
}

#[cfg(feature = "pixels")]
#[test]
fn a_gif_has_each_frame_as_a_png_draws_it() {
    use glyphic_core::{Cell, Grid};

    let frames = |art: &Art| {
        let (file, losses) = write("a.gif", art);
        let mut images = Vec::new();
        let keep = |image: &glyphic_core::Image| {
            images.push(image.rgba().to_vec());
            Grid::filled((1, 1), Cell::BLANK)
        };
        let sprite = glyphic_art::pixels::read_sprite(&file, keep).unwrap();
        let millis: Vec<_> = (0..images.len()).map(|index| sprite.frame_millis(index)).collect();
        (images, millis, losses)
    };
    let bird = sprite::read(BIRD.replace("|\\^", "| ^")).unwrap();
    let (images, millis, losses) = frames(&bird.clone().into());
    assert_eq!((millis, losses), (vec![200, 1500], vec![]));
    for (image, grid) in images.iter().zip(bird.frames()) {
        let png = glyphic_art::png::read(&write("a.png", &grid.clone().into()).0).unwrap();
        assert!(image == png.rgba());
    }

    assert!(frames(&bird.with_frame_millis([125]).into()).2[0].contains("frame times"));
    let (images, _, losses) = frames(&ansi::read(b"\x1b[5mhi").unwrap());
    assert!(images.len() == 2 && images[0] != images[1] && losses.is_empty());
}

#[test]
fn a_sprite_keeps_its_credit_in_any_script() {
    let sauce = Sauce::new("Сова #1", "Ink", "Pot").with_date(Some((1996, 4, 30)));
    let sauce = sauce.with_comments(["  centred", "", "a | b"]);
    let art =
        read("a.sprite", format!("{BIRD}\n# last").as_bytes()).unwrap().with_sauce(sauce.clone());
    let (file, losses) = write("a.sprite", &art);
    assert_eq!(losses, [""; 0]);
    assert_eq!(read("a.sprite", &file).unwrap().sauce(), Some(&sauce));
    assert_eq!(sprite::read(&file).unwrap(), *art.sprite());

    let moved = sprite::rewrite(&file, &art.sprite().clone().with_anchor((1, 0)));
    assert!(moved.contains("title Сова #1\n") && moved.ends_with("# last\n"), "{moved}");
    assert!(write("a.ans", &art).1.contains(&"the SAUCE credit".into()));
    assert!(refusal("a.sprite", "glyphic-sprite 2\ndate 30/4/96").contains("line 2: `30/4/96`"));
    assert!(
        write("a.sprite", &sprite::read(BIRD).unwrap().into()).0.starts_with(b"glyphic-sprite 1")
    );
}

#[test]
fn saving_the_end_of_an_ansi_animation_is_a_loss() {
    for frame in ["\x1b[H\x01-->", "\x1b[H→-->"] {
        let losses =
            |frames| write("a.sprite", &ansi::read(frame.repeat(frames).as_bytes()).unwrap()).1;
        assert_eq!(losses(2), [""; 0]);
        assert_eq!(losses(100), ["the animation: only what it ends on is kept"]);
    }
}
