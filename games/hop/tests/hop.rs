//! Hop, played.

mod terminal;

use glyphic::prelude::*;
use glyphic::{InputEvent, Stick};
use glyphic_hop::{Hop, options};
use terminal::Terminal;

/// The `solve` example makes it again.
const FINISH: &str = include_str!("../replays/finish.replay");
const FLAWLESS: &str = "Fireflies 39 of 39 · Tumbles 0";

fn title() -> Harness<Hop> {
    Harness::new(options(), Hop::new).unwrap()
}

fn marsh() -> Harness<Hop> {
    let mut game = title();
    game.tap(Key::Enter).run(60);
    game
}

fn frog(game: &Harness<Hop>) -> Vec2 {
    game.game().world().unwrap().frog().feet()
}

/// The replay, played as far as the first tick for which `is_there` holds.
fn finish_until(mut is_there: impl FnMut(&mut Harness<Hop>) -> bool) -> Harness<Hop> {
    let (mut game, mut terminal) = (title(), Terminal::default());
    let mut presses = FINISH.lines().filter_map(|line| line.split_once(" down ")).peekable();
    for tick in 0..Replay::parse(FINISH).unwrap().ticks() {
        if let Some((_, key)) = presses.next_if(|(at, _)| at.parse() == Ok(tick)) {
            terminal.type_key(Key::from_name(key).unwrap());
        }
        for event in terminal.tick() {
            game.send(event);
        }
        if is_there(game.run(1)) {
            break;
        }
    }
    game
}

#[test]
fn the_replay_brings_every_firefly_home_and_the_title_remembers() {
    let mut game =
        Harness::from_replay(options(), Hop::new, &Replay::parse(FINISH).unwrap()).unwrap();
    assert!(game.text().contains(FLAWLESS), "{}", game.text());

    let title = game.tap(Key::Enter).run(90).text();
    assert!(title.contains("best night: 39 of 39") && !title.contains("Continue"), "{title}");
}

#[test]
fn it_can_be_finished_from_the_bytes_of_a_terminal_that_reports_no_release() {
    assert!(finish_until(|_| false).text().contains(FLAWLESS));
}

#[test]
fn in_such_a_terminal_a_held_arrow_and_space_clear_the_widest_gap() {
    const WIDEST_GAP: f32 = 4.0;
    // Before the arrow's first repeat, and after it.
    for jump_at in [20, 50] {
        let (mut game, mut terminal) = (marsh(), Terminal::default());
        let mut start = Vec2::ZERO;
        for tick in 0..jump_at + 38 {
            if tick == jump_at {
                terminal.type_key(Key::Space);
                start = frog(&game);
            } else if tick == 0 || ((30..jump_at).contains(&tick) && tick % 2 == 0) {
                terminal.type_key(Key::Right);
            }
            for event in terminal.tick() {
                game.send(event);
            }
            game.run(1);
        }
        let leap = frog(&game) - start;
        assert!(leap.x > WIDEST_GAP && leap.y < 0.0, "{leap}");
    }
}

#[test]
fn the_water_sends_the_frog_back_to_the_last_lantern() {
    let past_the_lantern =
        |game: &mut Harness<Hop>| game.game().world().is_some() && frog(game).x > 47.0;
    let mut game = finish_until(past_the_lantern);
    game.send(InputEvent::Blur).run(1).tap(Key::Escape).press(Key::Right);
    assert!((0..300).any(|_| game.run(1).game().world().unwrap().is_tumbling()));
    assert_eq!(frog(game.release(Key::Right).run(60)), vec2(46.5, 11.0));
}

#[test]
fn a_journey_goes_on_from_its_latest_land() {
    let mut game =
        finish_until(|game| game.context().tick() % 30 == 0 && game.text().contains("Moonlit"));
    game.restart(Hop::new).unwrap();
    assert!(game.text().contains("Continue"));
    assert!(game.tap(Key::Enter).run(60).text().contains("2 of 4 · Moonlit Wood"));
}

#[test]
fn the_mouse_alone_starts_runs_jumps_and_pauses() {
    let mut game = title();
    assert!(game.click_on("Set out").run(60).text().contains("Right click jump"));

    let start = frog(&game);
    game.point((70, 10)).press(Key::MouseLeft).press(Key::MouseRight).run(20);
    assert!(frog(&game).x > start.x + 1.0 && frog(&game).y < start.y - 2.0);

    assert!(game.release(Key::MouseLeft).run(1).click_on("pause").text().contains("Paused"));
}

#[test]
fn the_gamepad_alone_starts_runs_jumps_and_leaves() {
    let mut game = title();
    assert!(game.tap(Key::PadSouth).run(60).text().contains("(A) jump"));

    let start = frog(&game);
    game.send(InputEvent::Stick(Stick::Left, Vec2::X)).hold(Key::PadSouth, 20);
    assert!(frog(&game).x > start.x + 1.0 && frog(&game).y < start.y - 2.0);

    let paused = frog(game.send(InputEvent::Stick(Stick::Left, Vec2::ZERO)).tap(Key::PadStart));
    assert_eq!(frog(game.run(30)), paused);
    game.tap(Key::PadDown).tap(Key::PadDown).tap(Key::PadSouth).run(90);
    assert!(game.text().contains("Set out"));
}

#[test]
fn the_title_and_the_marsh_have_music() {
    for mut game in [title(), marsh()] {
        assert!(game.listen(60).iter().any(|sample| sample.abs() > 0.05));
    }
}
