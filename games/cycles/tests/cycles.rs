//! Cycles, played alone and in a room.

use glyphic::prelude::*;
use glyphic_cycles::{Cycles, options};

const SECOND: u64 = 60;

fn room() -> Harness<Cycles> {
    Harness::new(options(), Cycles::new).unwrap()
}

#[track_caller]
fn run_until(game: &mut Harness<Cycles>, words: &str) {
    for _ in 0..10 * 60 * 4 {
        if game.run(SECOND / 4).text().contains(words) {
            return;
        }
    }
    panic!("no {words:?} in\n{}", game.text());
}

#[test]
fn alone_it_is_a_match_against_bots() {
    let mut game = room();
    assert!(game.text().contains("Press Enter to ride"));
    assert!(game.tap(Key::Enter).text().contains(" YOU "));
    run_until(&mut game, "You crashed");
    run_until(&mut game, "Round 5 of 5");
    run_until(&mut game, "The match");
    run_until(&mut game, "Best matches");
}

#[test]
fn two_ride_in_one_round_and_a_latecomer_watches_until_the_next() {
    let mut game = room();
    game.join("Ada").tap(Key::Enter);
    assert!(game.text().contains("Waiting 10 s"));
    assert!(game.select(1).text().contains("to ride in 10 s"));
    game.tap(Key::Enter).run(3 * SECOND);

    // Only the first rider's keys turn the first rider, into the wall above.
    game.tap(Key::Up).run(2 * SECOND);
    assert!(game.text().contains("You crashed"));
    assert!(game.text().contains("Ada") && !game.select(2).text().contains("You crashed"));

    assert!(game.join("Bo").text().contains("You are watching"));
    assert!(game.tap(Key::Enter).text().contains("next free seat"));
    run_until(&mut game, " YOU ");
    assert!(game.text().contains("Round 2"));

    game.select(2).leave();
    assert!(game.select(1).text().contains("Bit"));
    assert!(game.restart(Cycles::new).unwrap().text().contains("1 Ada"), "{}", game.text());
}

#[test]
fn the_ninth_waits_and_those_who_never_answer_watch() {
    let mut game = room();
    for number in 2..=10 {
        game.join(&format!("P{number}")).tap(Key::Enter);
    }
    run_until(&mut game, "Round 1");
    assert!(game.text().contains("next free seat"));
    assert!(game.select(9).text().contains(" YOU "));
    assert!(game.select(1).text().contains("You are watching"));
}

#[test]
fn a_name_is_kept_for_its_owner_alone() {
    let mut game = room();
    game.join("guest").tap(Key::N).type_text("[red]Eve").tap(Key::Enter);
    assert!(game.select(1).text().contains("[red]Eve"));
    assert!(!game.select(2).leave().select(1).text().contains("Eve"));
    assert!(!game.join("other").text().contains("Eve"));
    assert!(game.join("guest").text().contains("► [red]Eve"));
}
