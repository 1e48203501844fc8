//! Paint, played from a replay and by a script.

use glyphic::prelude::*;
use glyphic_paint::{Paint, options};

const BIRD: &str = "glyphic-sprite 1\nanchor 1,0\nframe 200\n|\\v/\nframe 50\n|-v-\n";

type Studio = Harness<Paint>;

fn studio() -> Studio {
    Harness::new(options(), Paint::new).unwrap()
}

fn stroke(game: &mut Studio, from: (i32, i32), to: (i32, i32)) {
    game.point(from).press(Key::MouseLeft).run(1).point(to).run(1).release(Key::MouseLeft).run(1);
}

fn ctrl(game: &mut Studio, key: Key) {
    game.press(Key::Ctrl).tap(key).release(Key::Ctrl).run(1);
}

fn read(game: &Studio, name: &str) -> Sprite {
    art::read(name, &game.file(name).expect(name)).unwrap().into()
}

fn saved_lines(game: &mut Studio) -> Vec<String> {
    ctrl(game, Key::S);
    read(game, "drawing.sprite").frame(0).lines()
}

#[test]
fn the_replay_paints_a_picture_that_saves_and_loads() {
    let replay = Replay::parse(include_str!("../replays/show.replay")).unwrap();
    let mut game = Harness::from_replay(options(), Paint::new, &replay).unwrap();
    let lines = saved_lines(&mut game);
    assert_eq!(lines.len(), 26);
    assert!(lines[19].contains("##███####▒▒▒###"), "{lines:#?}");
}

#[test]
fn letters_last_and_the_tongs_leave_no_trace() {
    let mut game = studio();
    stroke(&mut game, (10, 8), (29, 8));
    let before = game.point((70, 12)).run(1).text();
    (5..35).for_each(|x| _ = game.point((x, 6)).run(1).draw());
    assert_eq!(game.point((70, 12)).run(1).text(), before);
    let [line] = &saved_lines(&mut game)[..] else { panic!("one row was painted") };
    assert!(line.len() == 20 && line.chars().all(|glyph| glyph.is_ascii_alphabetic()));
    assert!(line.chars().any(|glyph| !line.starts_with(glyph)) && before.contains(line));
}

#[test]
fn a_glyph_and_a_colour_are_picked_then_erased_undone_and_redone() {
    let mut game = studio();
    game.type_text("ñ").click((43, 1));
    stroke(&mut game, (10, 8), (14, 8));
    game.point((11, 8)).tap(Key::MouseRight).tap(Key::Delete).click((13, 8));
    assert_eq!(saved_lines(&mut game), ["ñ ñ ñ"]);
    assert_eq!(read(&game, "drawing.sprite").frame(0).cells()[0].fg(), Color::RED);
    (0..2).for_each(|_| ctrl(&mut game, Key::Z));
    assert_eq!(saved_lines(&mut game), ["ñññññ"]);
    ctrl(&mut game, Key::Y);
    assert_eq!(saved_lines(&mut game), ["ñ ñññ"]);
}

#[test]
fn the_keyboard_draws() {
    let mut game = studio();
    game.type_text("x");
    for key in [Key::Space, Key::Right, Key::Down, Key::Space, Key::Down] {
        game.tap(key);
    }
    assert_eq!(saved_lines(&mut game), ["xx", " x"]);
}

#[test]
fn an_opened_sprite_keeps_its_anchor_and_its_other_frames() {
    let open = |ctx: &mut Context| {
        ctx.save_file("bird.sprite", BIRD)?;
        Paint::new(ctx)
    };
    let replay = Replay::parse("glyphic-replay 1\narg file bird.sprite").unwrap();
    let mut game = Harness::from_replay(options(), open, &replay).unwrap();
    ctrl(game.type_text("o").click((37, 12)), Key::S);
    let bird = read(&game, "bird.sprite");
    assert_eq!([bird.frame(0).lines(), bird.frame(1).lines()], [["o\\v/"], [" -v-"]]);
    assert_eq!((bird.anchor(), bird.frame_millis(1)), (Point::new(2, 0), 50));
}

#[test]
fn a_file_that_holds_something_else_is_never_written_over() {
    let mut game = studio();
    game.type_text("x").click((9, 9));
    game.offer_file("drawing.sprite", BIRD).run(1);
    assert!(game.text().contains("Save this before"));
    ctrl(&mut game, Key::S);
    assert!(game.text().contains("Saved drawing-2.sprite"));
    assert_eq!(game.file("drawing.sprite").unwrap(), BIRD.as_bytes());
    assert_eq!(read(&game, "drawing-2.sprite").frame(0).lines(), ["x"]);
    assert!(game.offer_file("bad.sprite", "nonsense").run(1).text().contains("bad.sprite"));
}

#[test]
fn quitting_asks_about_unsaved_work_only() {
    assert!(studio().tap(Key::Escape).has_quit());
    for (answer, saves) in [(Key::Y, true), (Key::N, false)] {
        let mut game = studio();
        ctrl(game.click((9, 9)), Key::C);
        assert!(!game.has_quit() && game.text().contains("before you go"));
        assert!(!game.tap(Key::Escape).text().contains("before you go"));
        assert!(game.tap(Key::Escape).tap(answer).has_quit());
        let size = game.file("drawing.sprite").map(|_| read(&game, "drawing.sprite").size());
        assert_eq!(size, saves.then_some(Size::new(1, 1)));
    }
}

#[test]
fn a_drawing_that_is_cut_short_is_kept_and_comes_back() {
    let mut game = studio();
    game.type_text("§").click((9, 9)).interrupt();
    let text = game.restart(Paint::new).unwrap().run(1).tap(Key::Enter).text();
    assert!(text.contains('§') && text.contains("Not saved"), "{text}");
}

#[test]
fn any_work_on_any_file_comes_back_the_same_after_a_kill() {
    let wide = format!(
        "glyphic-sprite 1\n# Wide\nink #123456 on 200 blink\n{}",
        format!("|{}\n", "x".repeat(600)).repeat(9)
    );
    for (seed, file) in
        (0..12).zip([BIRD, &wide, "glyphic-sprite 1\n# Dot\n|o", ""].into_iter().cycle())
    {
        let open = |ctx: &mut Context| {
            ctx.save_file("a.sprite", file)?;
            Paint::new(ctx)
        };
        let header = Replay::parse("glyphic-replay 1\narg file a.sprite").unwrap();
        let [lived, killed] = [false, true].map(|is_killed| {
            let mut game = Harness::from_replay(options(), open, &header).unwrap();
            scribble(&mut game, Rng::new(seed));
            if is_killed {
                // On another screen, and then once more.
                for size in [(120, 50), (80, 24)] {
                    game.resize(size).run(61).restart(Paint::new).unwrap().run(1).tap(Key::Enter);
                }
            }
            ctrl(&mut game, Key::S);
            String::from_utf8(game.file("a.sprite").unwrap()).unwrap()
        });
        assert_eq!(lived, killed, "seed {seed}");
        assert_eq!(lived.contains("\n# "), file.contains("\n# "));
    }
}

fn scribble(game: &mut Studio, mut rng: Rng) {
    for step in 0..30 {
        let [from, to] = [(); 2].map(|()| (rng.range(0..80), rng.range(3..23)));
        match rng.range(0..8) {
            _ if step == 29 => stroke(game, from, to),
            0 => ctrl(game, Key::S),
            1 | 2 => ctrl(game, Key::Z),
            3 => ctrl(game, Key::Y),
            _ => stroke(game, from, to),
        }
        game.run(rng.range(0..40_u32).into());
    }
}

#[test]
fn any_input_at_any_size_can_be_undone() {
    let (mut game, mut rng) = (studio(), Rng::new(2));
    let keys = [Key::MouseLeft, Key::MouseRight, Key::Space, Key::PageDown, Key::End, Key::Tab];
    for size in [(1, 1), (9, 5), (500, 200), (80, 24)] {
        game.resize(size);
        for _ in 0..100 {
            let key = *rng.pick(&keys).unwrap();
            game.point((rng.range(-5..size.0 + 5), rng.range(1..size.1 + 5)));
            if rng.chance(0.4) { game.press(key) } else { game.release(key) }.run(1);
        }
        game.draw();
    }
    assert!(game.send(glyphic::InputEvent::Blur).run(1).text().contains("Not saved"));
    (0..200).for_each(|_| ctrl(&mut game, Key::Z));
    assert_eq!(saved_lines(&mut game), [""]);
}
