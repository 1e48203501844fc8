//! The editor, by mouse and by keyboard.

use glyphic::prelude::*;
use glyphic::scene::flatland::Level;
use glyphic::{InputEvent, Replay};
use glyphic_flatland::{Editor, editor_options};

const NAME: &str = "a.level";

/// A new level, with the origin in cell (40, 12) and four columns or two rows to a metre.
fn editor() -> Harness<Editor> {
    let header = Replay::parse(format!("glyphic-replay 1\nsize 80x24\narg level {NAME}")).unwrap();
    Harness::from_replay(editor_options(), Editor::new, &header).unwrap()
}

/// Taps keys by their names, and gives the level's lines.
fn keys(editor: &mut Harness<Editor>, names: &str) -> String {
    for name in names.split_whitespace() {
        let _ = editor.tap(Key::from_name(name).unwrap());
    }
    editor.game().level().to_string().lines().skip(1).collect::<Vec<_>>().join("; ")
}

#[test]
fn clicks_make_walls_with_shift_for_straight_and_ctrl_to_go_on() {
    let mut editor = editor();
    let preview = editor.click((45, 12)).point((60, 12)).run(1).text();
    assert!(preview.contains("o⠒⠒⠒") && preview.contains("4.00 m"), "{preview}");
    editor.press(Key::Ctrl).click((60, 16)).release(Key::Ctrl);
    editor.press(Key::Shift).click((56, 4)).release(Key::Shift);
    assert_eq!(keys(&mut editor, ""), "start 0 0 0; wall 1 0 5 2; wall 5 2 5 -4");
    editor.click((4, 1)).tap(Key::N).click((41, 13)).click((43, 13));
    assert!(keys(&mut editor, "").ends_with("wall 0.25 0.5 0.75 0.5 #ff5566"));
}

#[test]
fn the_keyboard_does_it_all() {
    let level = keys(
        &mut editor(),
        "c h space right right down space down down space escape 5 p left s up f g equal equal left g",
    );
    assert_eq!(level, "start 1 3 -90; goal 0.75 2; wall 0 0 2 0; wall 2 0 2 3 #55ff88");
}

#[test]
fn panning_and_zooming_move_what_a_click_means() {
    let mut editor = editor();
    editor.tap(Key::L).click((40, 12)).send(InputEvent::Wheel(1)).run(1).click((50, 12));
    editor.press(Key::MouseRight).run(1).point((54, 13)).run(1).release(Key::MouseRight);
    assert_eq!(keys(&mut editor, "g"), "start 0 0 0; goal 7 0; wall 2 0 7 0");
}

#[test]
fn removing_and_clearing_are_undone_and_redone() {
    let mut editor = editor();
    let two = keys(&mut editor, "c space right space down space escape");
    let one = keys(&mut editor, "backspace");
    assert_eq!(one, "start 0 0 0; wall 0 0 1 0");
    assert_eq!(keys(&mut editor, "delete"), "start 0 0 0");
    editor.press(Key::Ctrl).tap(Key::Z).release(Key::Ctrl);
    assert_eq!(keys(&mut editor, ""), one);
    assert_eq!(keys(&mut editor, "u"), two);
    assert_eq!(keys(&mut editor, "y"), one);
}

#[test]
fn tab_plays_the_level_and_comes_back() {
    let mut editor = editor();
    keys(&mut editor, "right right g tab");
    assert!(editor.hold(Key::W, 40).text().contains("Found in"));
    assert!(editor.tap(Key::Tab).text().contains("0 walls, unsaved"));
}

#[test]
fn quitting_with_unsaved_work_asks_first() {
    let mut editor = editor();
    keys(&mut editor, "g");
    assert!(
        editor.press(Key::Ctrl).tap(Key::C).release(Key::Ctrl).text().contains("before you go")
    );
    keys(&mut editor, "escape q");
    assert!(!editor.has_quit() && editor.file(NAME).is_none());
    keys(&mut editor, "y");
    assert!(editor.has_quit() && editor.file(NAME).unwrap().ends_with(b"goal 0 0\n"));
}

#[test]
fn a_file_that_changed_meanwhile_is_not_lost() {
    let mut editor = editor();
    keys(editor.offer_file(NAME, "notes"), "g enter");
    assert!(editor.text().contains("a.level has been changed"));
    keys(&mut editor, "enter");
    assert_eq!(editor.file(NAME).unwrap(), b"notes");
    assert!(editor.text().contains("Saved 0 walls in a-2.level"));
}

#[test]
fn a_level_comes_back_after_a_kill_with_its_comments_in_place() {
    let text = "glyphic-level 1\n# Hall\nwall 0 0 1 1 # north\nstart 0 0 0\n# Yard\nwall 1 1 2 2\n";
    let mut editor = editor();
    editor.offer_file(NAME, text).restart(Editor::new).unwrap();
    keys(&mut editor, "u backspace");
    keys(editor.restart(Editor::new).unwrap().run(1), "escape r enter enter");
    assert_eq!(editor.file(NAME).unwrap(), text.replace("wall 1 1 2 2\n", "").as_bytes());
}

#[test]
fn whatever_is_pressed_the_level_reads_back_the_same() {
    let (mut rng, mut editor) = (Rng::new(4), editor());
    let keys = Key::ALL.iter().filter(|key| ![Key::Q, Key::Escape, Key::PadEast].contains(key));
    let keys: Vec<_> = keys.chain(&[Key::MouseLeft; 20]).collect();
    for size in [(1, 1), (2, 200), (500, 1), (7, 6), (45, 48), (500, 200)].repeat(10) {
        editor.resize(size);
        for _ in 0..100 {
            editor.point((rng.range(-5..size.0 + 5), rng.range(-5..size.1 + 5)));
            editor.tap(**rng.pick(&keys).unwrap());
        }
        editor.draw();
        let level = editor.game().level();
        assert_eq!(Level::parse(level.to_string()).as_ref(), Ok(level));
    }
}
