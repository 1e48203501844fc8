//! The editor, worked by keys and mouse as an artist would.

use glyphic::art::{Art, Format};
use glyphic::prelude::*;
use glyphic_paint::{Paint, options};

const BIRD: &str = "glyphic-sprite 1\n# A bird\nanchor 1,0\nframe 200\n|\\v/\nframe 50\n|-v-\n";

type Studio = Harness<Paint>;

fn studio() -> Studio {
    Harness::new(options(), Paint::new).unwrap()
}

fn studio_with(name: &str, file: impl AsRef<[u8]>) -> Studio {
    let open = |ctx: &mut Context| {
        ctx.save_file(name, file)?;
        Paint::new(ctx)
    };
    let replay = Replay::parse(format!("glyphic-replay 1\narg file {name}\n1 end")).unwrap();
    Harness::from_replay(options(), open, &replay).unwrap()
}

/// Presses chords such as `ctrl+s`, with spaces between them.
fn keys<'a>(game: &'a mut Studio, chords: &str) -> &'a mut Studio {
    for chord in chords.split(' ') {
        let keys = chord.split('+').map(|name| Key::from_name(name).expect(name));
        keys.clone().fold(&mut *game, Studio::press).run(1);
        keys.fold(&mut *game, Studio::release).run(1);
    }
    game
}

fn drag(game: &mut Studio, from: (i32, i32), to: (i32, i32)) -> &mut Studio {
    game.point(from).press(Key::MouseLeft).run(1).point(to).run(1).release(Key::MouseLeft).run(1)
}

fn fill_in<'a>(game: &'a mut Studio, chord: &str, fields: &[&str]) -> &'a mut Studio {
    keys(game, chord);
    for field in fields {
        game.type_text(field).tap(Key::Tab);
    }
    game.tap(Key::Enter)
}

fn read(game: &Studio, name: &str) -> Art {
    art::read(name, &game.file(name).expect(name)).unwrap()
}

fn saved(game: &mut Studio) -> Sprite {
    read(keys(game, "ctrl+s"), "drawing.sprite").into()
}

fn saved_lines(game: &mut Studio) -> Vec<String> {
    saved(game).frame(0).lines()
}

#[track_caller]
fn shows<'a>(game: &'a mut Studio, words: &str) -> &'a mut Studio {
    let text = game.text();
    assert!(text.contains(words), "no {words:?} in\n{text}");
    game
}

#[test]
fn the_replay_makes_the_art_that_snake_uses() {
    let replay = Replay::parse(include_str!("../replays/show.replay")).unwrap();
    let game = Harness::from_replay(options(), Paint::new, &replay).unwrap();
    assert_eq!(game.file("snake.sprite").unwrap(), include_bytes!("../../snake/art/snake.sprite"));
    assert_eq!(game.file("title.sprite").unwrap(), include_bytes!("../../snake/art/title.sprite"));
}

#[test]
fn a_newcomer_drags_erases_undoes_and_saves() {
    let game = &mut studio();
    drag(shows(game, "Drag to draw").type_text("ñ").click((18, 2)), (10, 8), (14, 8));
    game.point((11, 8)).tap(Key::MouseRight).click_on("Erase").click((13, 8));
    assert_eq!(saved_lines(game), ["ñ ñ ñ"]);
    assert_eq!(saved(game).frame(0).cells()[0].fg(), Color::RED);
    assert_eq!(saved_lines(game.click_on("Edit").click_on("Undo")), ["ñ ñññ"]);
    assert_eq!(saved_lines(keys(game, "ctrl+z ctrl+z ctrl+y")), ["ñññññ"]);
}

#[test]
fn the_keyboard_draws_types_and_works_the_menus() {
    let game = &mut studio();
    keys(game.type_text("x"), "space right down space down ctrl+k right right right");
    keys(game.type_text("t"), "enter f1").type_text("迷b");
    keys(game, "enter f4 f3 backspace");
    assert_eq!(saved_lines(game), ["xx", " x", " ░迷b", " █"]);
}

#[test]
fn boxes_join_where_they_meet() {
    let game = &mut studio();
    drag(drag(keys(game, "alt+r"), (10, 5), (14, 7)), (12, 7), (16, 9));
    drag(keys(game, "alt+6"), (10, 6), (14, 6));
    assert_eq!(saved_lines(game), ["┌───┐", "╞═══╡", "└─┬─┴─┐", "  │   │", "  └───┘"]);
}

#[test]
fn an_ellipse_holds_a_fill_and_shading_builds_up() {
    let game = &mut studio();
    drag(keys(game, "alt+o").type_text("o"), (10, 5), (17, 8));
    keys(game, "alt+f").type_text(".").click((13, 6));
    drag(drag(keys(game, "alt+s"), (10, 9), (13, 9)), (12, 9), (13, 9)).click((13, 9));
    assert_eq!(saved_lines(game), [" oooooo", "o......o", "o......o", " oooooo", "░░▒▓"]);
}

#[test]
fn a_mouse_reaches_each_half_of_a_cell() {
    let game = &mut studio();
    drag(keys(game, "alt+h"), (10, 5), (16, 8));
    assert_eq!(saved_lines(game), ["▀▄", "  ▀▄"]);
}

#[test]
fn a_tool_changes_only_the_parts_that_are_on() {
    let game = &mut studio();
    game.type_text("a").click((10, 5));
    keys(game, "ctrl+p").type_text("#123456").tap(Key::Tab).type_text("208").tap(Key::Enter);
    keys(game, "alt+1 alt+3").type_text("b").click((10, 5));
    assert_eq!(saved(game).frame(0).cells(), [('a', Color::hex(0x123456)).into()]);

    keys(game, "alt+1 alt+2 alt+3 ctrl+g").type_text("U+263A").tap(Key::Enter).click((10, 5));
    let both = Cell::new('☺', Color::hex(0x123456), Color::indexed(208));
    assert_eq!(saved(game).frame(0).cells(), [both]);

    keys(game, "alt+2 tab f1 alt+i").click((10, 5)).click((11, 5));
    assert_eq!(saved(game).frame(0).cells(), [both; 2]);
}

#[test]
fn a_selection_is_copied_flipped_and_moved() {
    let game = &mut studio();
    keys(game, "alt+t").type_text("(/┌");
    keys(game, "home shift+right shift+right ctrl+c ctrl+v down alt+w");
    drag(game, (1, 4), (3, 4));
    assert!(!game.has_quit());
    assert_eq!(saved_lines(keys(game, "escape")), ["(/┌", "  ┐\\)"]);
}

#[test]
fn banners_and_pictures_come_in() {
    let game = &mut studio();
    let banner = saved(fill_in(game, "alt+n", &["Hi"]));
    assert!(banner.size().width > 8 && banner.frame(0).to_string().contains('█'));

    let mut png = Vec::new();
    Format::Png
        .write(&mut png, &Grid::filled((6, 2), Color::hex(0x336699)).unwrap().into())
        .unwrap();
    keys(game, "delete").offer_file("sky.png", png).run(1).type_text("6").tap(Key::Enter);
    assert_eq!(saved(game).size(), Size::new(6, 2));

    let letters: String = (' '..='~').map(|letter| format!("<{letter}>\x7F\n")).collect();
    let font = format!("flf2a$ 1 1 4 -1 0\n{}", letters.replace('\x7F', "@@"));
    keys(game, "delete")
        .offer_file("a.flf", font + &"x@@\n".repeat(7))
        .run(1)
        .type_text("ok")
        .tap(Key::Enter);
    assert_eq!(saved_lines(game), ["<o><k>"]);
}

#[test]
fn layers_frames_the_anchor_and_the_credit_are_saved_and_open_again() {
    let game = &mut studio_with("bird.sprite", BIRD);
    fill_in(keys(game, "alt+shift+l"), "alt+shift+e", &["Hat #1"]);
    keys(game.type_text("^"), "right enter alt+a right enter alt+shift+l");
    keys(game.type_text("?"), "enter alt+shift+h alt+d");
    fill_in(game, "alt+shift+t", &["70"]);
    keys(fill_in(game, "alt+shift+c", &["Bird", "Ada"]), "ctrl+s");

    let file = game.file("bird.sprite").unwrap();
    let flat = art::sprite::read(&file).unwrap();
    let frames: Vec<_> = flat.frames().flat_map(Grid::lines).collect();
    assert_eq!(frames, ["\\^/", "\\^/", "-v-"]);
    assert_eq!((flat.anchor(), flat.frame_millis(1)), (Point::new(2, 0), 70));
    assert_eq!(read(game, "bird.sprite").sauce().unwrap().to_string(), "Bird by Ada");
    assert!(String::from_utf8_lossy(&file).contains("# A bird"));

    let again = &mut studio_with("bird.sprite", &file);
    assert_eq!(keys(shows(again, "Hat #1"), "ctrl+s").file("bird.sprite").unwrap(), file);
    let layers = read(keys(again, "alt+shift+m ctrl+s"), "bird.sprite").layers().to_vec();
    assert!(layers.len() == 2 && layers[1].is_hidden());
}

#[test]
fn every_format_is_written_and_those_that_open_save_with_no_question() {
    for kind in ["ans", "xb", "xp", "txt", "utf8ans", "png", "gif", "html", "cast"] {
        let (game, name) = (&mut studio(), format!("a.{kind}"));
        fill_in(keys(game, "alt+t").type_text("hi"), "ctrl+e", &[&name]);
        if game.text().contains("Save anyway") {
            game.click_on("Save anyway");
        }
        let file = shows(game, "Not saved").file(&name).expect(kind);

        if Format::for_reading(&name).is_ok() {
            let game = &mut studio_with(&name, file);
            shows(
                keys(keys(game, "alt+t").type_text("h"), "delete ctrl+s"),
                &format!("Saved {name}"),
            );
            assert_eq!(read(game, &name).sprite().frame(0).lines(), ["h"], "{kind}");
        }
    }
}

#[test]
fn a_save_that_would_lose_something_asks() {
    let game = &mut studio_with("a.ans", "hello");
    shows(keys(game, "alt+d ctrl+s"), "the animation").tap(Key::Escape);
    assert_eq!(game.file("a.ans").unwrap(), b"hello");
    keys(game, "ctrl+s enter");
    assert_eq!(read(game, "a.sprite").sprite().frames().len(), 2);
}

#[test]
fn a_file_is_never_replaced_by_less_than_it_held() {
    let animation = "\x1b[Ha\x1b[Hb\x1b[Hc\x1b[Hd\x1b[He";
    for (name, file) in [("a.txt", "1,0\n$3\n<o>"), ("a.ans", animation), ("a.bin", "a\x07")] {
        let game = &mut studio_with(name, file);
        shows(keys(game, "enter ctrl+s"), "Saved a.sprite");
        keys(fill_in(game, "alt+shift+s", &[name]), "right enter right enter");
        assert_eq!(game.file(name).unwrap(), file.as_bytes());
    }

    // A bright background needs iCE colours, under which nothing blinks.
    let game = &mut studio_with("a.ans", "\x1b[5ma\x1b[0mb");
    keys(game, "ctrl+left right enter ctrl+s");
    if !game.text().contains("Saved a.ans") {
        shows(game, "spoil");
    }
    assert!(read(game, "a.ans").sprite().frame(0).cells()[0].blinks());
}

#[test]
fn opening_and_quitting_ask_about_unsaved_work() {
    let game = &mut studio();
    game.click((9, 9)).offer_file("bird.sprite", BIRD).run(1);
    shows(shows(game, "first?").tap(Key::Y), "\\v/");
    assert_eq!(read(game, "drawing.sprite").sprite().size(), Size::new(1, 1));
    shows(fill_in(game, "ctrl+o", &["none.ans"]), "none.ans:").tap(Key::Escape);
    assert!(game.tap(Key::Escape).has_quit());

    for (answer, saves) in [(Key::Y, true), (Key::N, false)] {
        let game = &mut studio();
        shows(keys(game.click((9, 9)), "ctrl+c"), "before you go");
        assert!(game.tap(answer).has_quit());
        assert_eq!(game.file("drawing.sprite").is_some(), saves);
    }
}

/// Strokes, and commands of every kind that changes the picture.
fn scribble(game: &mut Studio, mut rng: Rng, saves: bool) {
    let chords: Vec<_> = "alt+b alt+h alt+s alt+l alt+r alt+o alt+f alt+m alt+m alt+a tab alt+w alt+v ctrl+x \
        ctrl+v alt+up alt+down alt+left alt+right alt+shift+x alt+shift+q alt+shift+l alt+shift+j alt+shift+k \
        alt+shift+m alt+shift+u alt+shift+h alt+d alt+shift+f alt+shift+d alt+9 alt+period ctrl+z ctrl+y"
        .split_whitespace()
        .collect();
    for _ in 0..50 {
        let [from, to] = [(); 2].map(|()| (rng.range(30..50), rng.range(8..18)));
        drag(keys(game, rng.pick(&chords).unwrap()), from, to).run(rng.range(0..30_u32).into());
        if saves && rng.chance(0.05) {
            keys(game, "ctrl+s");
            if game.text().contains("Save anyway") {
                game.click_on("Save anyway");
            } else if game.text().contains("Go back") {
                game.click_on("Go back");
            }
        }
    }
    keys(game, "alt+shift+f");
}

#[test]
fn any_work_on_any_file_comes_back_the_same_after_a_kill() {
    let files = [("a.sprite", BIRD), ("a.sprite", ""), ("a.ans", "\x1b[31mred\r\nrose")];
    for (seed, (name, file)) in (0..18).zip(files.into_iter().cycle()) {
        let [lived, killed] = [false, true].map(|is_killed| {
            let game = &mut studio_with(name, file);
            scribble(game, Rng::new(seed), true);
            if is_killed {
                for size in [(120, 50), (80, 24)] {
                    game.resize(size).run(61).restart(Paint::new).unwrap().run(1).tap(Key::Enter);
                }
            }
            String::from_utf8(fill_in(game, "ctrl+e", &["b.sprite"]).file("b.sprite").unwrap())
                .unwrap()
        });
        assert_eq!(lived, killed, "seed {seed}");
    }
}

#[test]
fn work_on_a_file_that_is_only_read_comes_back_with_that_files_font() {
    // Artworx: a version, 64 colours, 256 glyphs of 16 rows, and a row of cells.
    let font = [0x5A; 256 * 16];
    let file = [&[1][..], &[9; 64 * 3], &font, &b"a\x07".repeat(80)].concat();
    let [lived, killed] = [0, 2].map(|kills| {
        let game = &mut studio_with("a.adf", &file);
        keys(game, "enter");
        for _ in 0..kills {
            shows(
                game.run(61).restart(Paint::new).unwrap().run(1).tap(Key::Enter),
                "had not saved",
            );
        }
        shows(fill_in(game, "ctrl+e", &["b.xb"]), "Exported").file("b.xb").unwrap()
    });

    assert!(killed.windows(font.len()).any(|bytes| bytes == font));
    assert_eq!(lived, killed);
}

#[test]
fn work_on_a_file_that_is_only_read_is_offered_with_that_file_alone() {
    let game = &mut studio_with("cat.bin", "c\x07");
    game.context().save_file("dog.bin", "d\x07").unwrap();
    keys(game, "enter").run(61).restart(Paint::new).unwrap().run(1);
    shows(game, "unsaved work on cat.sprite").click_on("Not now");

    let text = fill_in(game, "ctrl+o", &["dog.bin"]).run(2).text();
    assert!(text.contains("dog.sprite") && !text.contains("unsaved work"), "{text}");
}

#[test]
fn undo_and_redo_cover_everything() {
    for seed in 0..12 {
        let game = &mut studio_with("a.sprite", BIRD);
        fill_in(game, "alt+shift+r", &["30", "12"]);
        scribble(game, Rng::new(seed), false);
        let end = keys(game, "ctrl+s").file("a.sprite").unwrap();
        assert_eq!(
            keys(game, &("ctrl+z ".repeat(120) + "ctrl+s")).file("a.sprite").unwrap(),
            BIRD.as_bytes()
        );
        assert_eq!(keys(game, &("ctrl+y ".repeat(120) + "ctrl+s")).file("a.sprite").unwrap(), end);
    }
}

#[test]
fn every_menu_item_works_on_a_screen_of_any_size() {
    for size in [(1, 1), (9, 5), (40, 12), (160, 50)] {
        let game = &mut studio();
        game.resize(size).run(1);
        for (menu, item) in (0..8).flat_map(|menu| (0..19).map(move |item| (menu, item))) {
            let path =
                format!("alt+l ctrl+k {}{}enter", "right ".repeat(menu), "down ".repeat(item));
            if menu > 0 || item < 9 {
                keys(game, &path).draw();
                assert!(!keys(game, "alt+l escape").has_quit());
            }
        }
    }
}
