//! Snake, played.

use glyphic::prelude::*;
use glyphic_snake::{Snake, options};

fn snake() -> Harness<Snake> {
    Harness::new(options(), Snake::new).unwrap()
}

#[test]
fn it_eats_with_a_sound_dies_at_the_wall_and_keeps_the_record() {
    let mut game = snake();
    assert!(game.run(200).text().contains("click to go"));
    assert!(game.tap(Key::Right).listen(110).iter().any(|sample| sample.abs() > 0.05));
    assert_eq!(game.text().matches("<>").count(), 4);
    assert!(game.run(120).text().contains("Ouch!"));
    let again = game.tap(Key::Enter).text();
    assert!(again.contains("Apples 0") && again.contains("Best   1"));
    assert_eq!(game.context().load("best"), Ok(1));
}

#[test]
fn two_quick_turns_both_count_and_it_never_reverses() {
    let mut game = snake();
    game.tap(Key::Left).tap(Key::Up).tap(Key::Left).run(30);
    assert!(game.text().contains(": <><>"), "{}", game.text());
    assert!(!game.text().contains("Ouch!"));
}

#[test]
fn it_can_bite_itself() {
    let mut game = snake();
    game.tap(Key::Right).run(100).tap(Key::Up).tap(Key::Left).run(18).tap(Key::Down).run(18);
    assert!(game.text().contains("Ouch!"));
}

#[test]
fn a_tap_beside_the_head_turns_it_and_escape_pauses() {
    let mut game = snake();
    game.click((40, 3)).run(30);
    assert!(game.text().contains("°°"));
    assert_eq!(game.tap(Key::Escape).text(), game.run(300).text());
}

#[test]
fn with_no_colour_the_title_is_in_letters() {
    let replay = Replay::parse("glyphic-replay 1\ncolors none\n1 end").unwrap();
    let mut game = Harness::from_replay(options(), Snake::new, &replay).unwrap();
    assert!(game.run(1).text().contains("S N A K E"));
    assert!(!snake().run(1).text().contains("S N A K E"));
}
