//! The game and its levels.

use glyphic::prelude::*;
use glyphic::scene::flatland::Level;
use glyphic_flatland::{Flatland, options};
use std::collections::BTreeSet;

fn game() -> Harness<Flatland> {
    Harness::new(options(), Flatland::new).unwrap()
}

#[test]
fn every_level_is_closed_and_its_goal_can_be_walked_to() {
    const STEP: f32 = 0.25;
    for text in [
        include_str!("../levels/house.level"),
        include_str!("../levels/shell.level"),
        include_str!("../levels/cave.level"),
        include_str!("../levels/maze.level"),
    ] {
        let level = Level::parse(text).unwrap();
        let place = |(x, y): (i32, i32)| level.start().position() + vec2(x as f32, y as f32) * STEP;
        let is_free =
            |at: Vec2| level.walls().iter().all(|wall| wall.nearest(at).distance(at) > 0.4);
        let (mut seen, mut open) = (BTreeSet::new(), vec![(0_i32, 0_i32)]);
        while let Some((x, y)) = open.pop() {
            assert!(x.abs() < 200 && y.abs() < 200, "it leaks:\n{text}");
            if is_free(place((x, y))) && seen.insert((x, y)) {
                open.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        assert!(seen.iter().any(|&at| place(at).distance(level.goal().unwrap()) < STEP), "{text}");
    }
}

#[test]
fn walls_stop_the_player_and_steps_are_heard() {
    let mut game = game();
    game.context().audio().stop_song();
    assert!(game.press(Key::S).listen(200).iter().any(|sample| sample.abs() > 0.05));
    assert!(game.game().position().distance(vec2(0.3, 5.0)) < 0.01);
}

#[test]
fn either_view_is_shown_alone_and_the_level_stands_up() {
    let mut game = game();
    let shown = |text: String| {
        [
            text.contains("What you see"),
            text.contains('►'),
            text.contains(|c| ('⠁'..='⣿').contains(&c)),
        ]
    };
    assert_eq!(shown(game.text()), [true, true, false]);
    assert_eq!(shown(game.tap(Key::V).text()), [true, false, false]);
    assert_eq!(shown(game.tap(Key::V).text()), [false, true, false]);
    assert_eq!(shown(game.tap(Key::Space).run(40).text()), [true, true, true]);
}

#[test]
fn the_goal_leads_to_the_next_level() {
    let walk = Replay::parse(include_str!("../replays/house.replay")).unwrap();
    let mut game = Harness::from_replay(options(), Flatland::new, &walk).unwrap();
    assert!(game.text().contains("Found in"), "{}", game.text());
    assert!(game.tap(Key::Enter).text().contains("2/4 The Shell"));
}

#[test]
fn any_input_at_any_size_leaves_a_picture() {
    let (mut rng, mut game) = (Rng::new(2), game());
    let ways_out = [Key::Q, Key::Escape, Key::P, Key::PadStart];
    let keys: Vec<_> = Key::ALL.iter().filter(|key| !ways_out.contains(key)).collect();
    for size in [(1, 1), (2, 200), (500, 1), (7, 3), (45, 48), (500, 200)].repeat(12) {
        game.resize(size);
        for _ in 0..40 {
            game.hold(**rng.pick(&keys).unwrap(), 5);
        }
        assert_eq!(game.draw().grid().size(), size.into());
    }
}
