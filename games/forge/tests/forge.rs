//! The forge, played from replays and by a script.

use glyphic::prelude::*;
use glyphic::{InputEvent, Replay};
use glyphic_forge::{Forge, options};

/// At 80x24: the sword's handle and the hammer's head, where they start.
const HANDLE: (i32, i32) = (58, 11);
const HAMMER: (i32, i32) = (39, 5);

fn forge() -> Harness<Forge> {
    Harness::new(options(), Forge::new).unwrap()
}

fn replay(text: &str) -> Harness<Forge> {
    Harness::from_replay(options(), Forge::new, &Replay::parse(text).unwrap()).unwrap()
}

fn carry(game: &mut Harness<Forge>, from: (i32, i32), to: (i32, i32)) {
    game.point(from).press(Key::MouseLeft).run(1).point(to).run(1);
}

fn loudest(samples: Vec<f32>) -> f32 {
    samples.into_iter().fold(0.0, |most, sample| sample.abs().max(most))
}

#[test]
fn a_sword_that_is_heated_hammered_and_quenched_is_graded() {
    let mut game = replay(include_str!("../replays/masterwork.replay"));
    let text = game.text();
    assert!(text.contains("A MASTERWORK") && text.contains("Best 100"), "{text}");
    assert!(text.contains('░'), "there is steam\n{text}");
    assert!(game.game().temperatures()[10] < 0.1);
    let text = game.tap(Key::Space).text();
    assert!(text.contains("Take the sword") && text.contains(" 0%"), "{text}");
}

#[test]
fn a_blow_on_hot_steel_shapes_it_and_throws_sparks() {
    let mut game = replay(include_str!("../replays/show.replay"));
    let sparks = |text: &str| text.matches(['*', '+']).count();
    let text = game.text();
    assert!(text.contains("100%") && sparks(&text) > sparks(&game.run(60).text()) + 15, "{text}");
}

#[test]
fn only_the_handle_can_be_taken() {
    let mut game = forge();
    carry(&mut game, (44, 11), (14, 13));
    assert!(game.run(120).game().temperatures().iter().all(|&heat| heat == 0.0));
    assert!(game.text().contains("Take the sword"));
}

#[test]
fn only_the_part_in_the_flames_heats_and_the_glow_creeps_on() {
    let mut game = forge();
    carry(&mut game, HANDLE, (42, 13));
    let early = game.run(45).game().temperatures();
    assert!(early[2] > 0.1 && early[9] < 0.02, "{early:?}");
    let late = game.run(600).game().temperatures();
    assert!(late[2] > 0.6 && late[9] > 0.15 && late[19] < late[9] / 2.0, "{late:?}");
}

#[test]
fn cold_steel_is_not_shaped_and_the_anvil_rings() {
    let mut game = forge();
    let quiet = loudest(game.listen(30));
    carry(&mut game, HAMMER, (45, 20));
    let text = game.text();
    assert!(text.contains("Cold steel") && text.contains(" 0%"), "{text}");
    game.point((28, 3)).listen(60);
    assert!(loudest(game.point((28, 20)).listen(10)) > 2.0 * quiet);
}

#[test]
fn the_keyboard_carries_the_sword_to_the_fire_and_leaves_it_there() {
    let mut game = forge();
    game.tap(Key::Space).tap(Key::Up);
    for _ in 0..30 {
        let _ = game.tap(Key::Left);
    }
    let text = game.tap(Key::Space).run(300).text();
    assert!(game.game().temperatures()[10] > 0.6 && text.contains("Lay the hot blade"), "{text}");
}

#[test]
fn any_input_at_any_size_leaves_a_game_that_can_be_played() {
    let (mut game, mut rng) = (forge(), Rng::new(1));
    for size in [(1, 1), (7, 3), (500, 200), (120, 40), (79, 23)] {
        game.resize(size);
        for _ in 0..300 {
            let key = *rng.pick(&[Key::MouseLeft, Key::Space, Key::Down, Key::R]).unwrap();
            game.point((rng.range(-5..size.0 + 5), rng.range(-5..size.1 + 5)));
            if rng.chance(0.3) { game.press(key) } else { game.release(key) }.run(1);
        }
        game.draw();
    }
    game.send(InputEvent::Blur).resize((80, 24)).run(1).tap(Key::P).tap(Key::R);
    carry(&mut game, HANDLE, (28, 13));
    assert!(game.run(200).game().temperatures()[10] > 0.6);
}
