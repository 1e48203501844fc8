//! Crypt, played.

mod bot;

use glyphic::InputEvent;
use glyphic::prelude::*;
use glyphic_crypt::{Crypt, Item, Run, options};

/// Long enough for a screen to change, and for the run to be saved.
const PAUSE: u64 = 60;

fn below(seed: u64) -> Harness<Crypt> {
    let mut game = bot::start(seed);
    game.tap(Key::Enter).run(PAUSE);
    game
}

fn run(game: &Harness<Crypt>) -> Run {
    game.game().run().unwrap().clone()
}

fn count(game: &Harness<Crypt>, item: Item) -> u32 {
    run(game).pack().find(|it| it.0 == item).map_or(0, |it| it.1)
}

fn hero_cell(game: &mut Harness<Crypt>) -> Point {
    let grid = game.draw().grid();
    grid.bounds().points().find(|&at| grid.get(at).unwrap().glyph() == '@').unwrap()
}

/// Explores with a key until a monster is in view, and gives that monster's cell.
fn find_a_foe(game: &mut Harness<Crypt>, key: Key) -> Point {
    while run(game).threats().is_empty() {
        bot::play(game, &[key]);
    }
    let foe = run(game).threats()[0];
    hero_cell(game.run(200)) + (2 * foe.x, foe.y)
}

#[test]
fn the_replay_wins_and_leaves_a_score_but_no_run() {
    // The `bot` example makes it again.
    let replay = Replay::parse(include_str!("../replays/finish.replay")).unwrap();
    let mut game = Harness::from_replay(options(), Crypt::new, &replay).unwrap();
    assert!(game.text().contains("You carry the crown out"), "{}", game.text());

    let title = game.restart(Crypt::new).unwrap().text();
    assert!(title.contains("Best score: 2") && !title.contains("Continue"), "{title}");
}

#[test]
fn a_run_that_is_closed_again_and_again_goes_on_exactly_as_one_that_is_not() {
    let (mut unbroken, mut broken) = (below(3), below(3));
    let mut moves = 0;
    while let Some(keys) = unbroken.game().run().map(bot::choose) {
        assert_eq!(unbroken.game().run(), broken.game().run(), "after {moves} moves");
        moves += 1;
        for game in [&mut unbroken, &mut broken] {
            bot::play(game, &keys);
            game.run(4);
        }

        // A tab that is closed gets a last call, and one that is dropped gets none.
        if moves % 9 == 0 && broken.context().load::<String>("run").is_ok() {
            if moves % 2 == 0 {
                broken.interrupt()
            } else {
                broken.run(PAUSE)
            };
            broken.restart(Crypt::new).unwrap().tap(Key::Enter).run(PAUSE);
        }
    }

    assert!(moves > 200);
    let best = |game: &mut Harness<Crypt>| game.run(200).context().load::<u32>("best").unwrap();
    assert_eq!(best(&mut unbroken), best(&mut broken));
}

#[test]
fn charging_at_everything_is_fatal_and_death_is_for_good() {
    let mut game = below(1);
    while game.context().load::<String>("run").is_ok() {
        bot::play(&mut game, &[Key::X]);
    }
    assert!(game.run(200).text().contains("slew you in the"));
    assert!(!game.restart(Crypt::new).unwrap().text().contains("Continue"));
}

#[test]
fn a_new_run_asks_before_it_replaces_a_saved_one() {
    let mut game = below(1);
    find_a_foe(&mut game, Key::X);
    let saved = run(&game);
    game.tap(Key::T).run(PAUSE).tap(Key::Down).tap(Key::Enter);
    assert!(game.text().contains("This ends the run"));
    game.tap(Key::Enter).tap(Key::Up).tap(Key::Enter).run(PAUSE);
    assert_eq!(run(&game), saved);
}

#[test]
fn a_damaged_save_is_reported() {
    let mut game = below(1);
    let save: String = game.context().load("run").unwrap();
    for damaged in [&save[..save.len() / 2], &save.replace("depth:0", "depth:9")] {
        game.context().store("run", damaged).unwrap();
        let title = game.restart(Crypt::new).unwrap().text();
        assert!(title.contains("could not be read") && !title.contains("Continue"), "{title}");
    }
}

#[test]
fn the_mouse_alone_walks_looks_and_throws() {
    let mut game = bot::start(1);
    game.click_on("Descend");
    let (before, hero) = (run(game.run(200)), hero_cell(&mut game));
    game.click(hero + (2, 1)).run(30);
    assert_ne!(run(&game), before);

    let foe = find_a_foe(&mut game, Key::X);
    assert!(game.point(foe).run(30).text().contains("Health "), "{}", game.text());
    game.point((0, 0)).run(1).click_on("F throw");
    assert_eq!(count(game.run(1).click(foe), Item::Knife), 1);
}

#[test]
fn a_finger_opens_the_pack_and_aims_before_it_throws() {
    let mut game = below(1);
    game.resize((73, 36)).send(InputEvent::Device(Device::Touch));
    let foe = find_a_foe(&mut game, Key::X);
    let bombs = count(&game, Item::Firebomb);
    game.click_on(" pack ");
    game.click_on("firebomb x");

    let beside = foe + (0, (hero_cell(&mut game).y - foe.y).signum() | 1);
    assert_eq!(count(game.click(beside).click(foe), Item::Firebomb), bombs);
    assert_eq!(count(game.click(foe), Item::Firebomb), bombs - 1);
}

#[test]
fn the_gamepad_alone_explores_looks_throws_and_pauses() {
    let mut game = bot::start(1);
    game.tap(Key::PadSouth).run(PAUSE);
    find_a_foe(&mut game, Key::PadWest);
    assert!(game.text().contains("(X) fight"));
    assert!(game.tap(Key::PadEast).run(1).text().contains("Health "));

    game.tap(Key::PadEast).tap(Key::PadNorth).tap(Key::PadDown).tap(Key::PadSouth);
    assert_eq!(count(game.tap(Key::PadSouth), Item::Knife), 1);
    assert!(game.tap(Key::PadStart).text().contains("Paused"));
}

#[test]
fn the_title_and_the_first_floor_have_music() {
    for mut game in [bot::start(1), below(1)] {
        assert!(game.listen(90).iter().any(|sample| sample.abs() > 0.05));
    }
}
