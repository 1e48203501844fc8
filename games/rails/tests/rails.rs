//! The ride, played through the harness.

use glyphic::prelude::*;
use glyphic_rails::{Item, Rails, options};

fn started(header: &str) -> Harness<Rails> {
    let replay = Replay::parse(format!("glyphic-replay 1\nsize 100x30\n{header}")).unwrap();
    let mut ride = Harness::from_replay(options(), Rails::new, &replay).unwrap();
    ride.tap(Key::Enter);
    ride
}

/// The key that leads away from the next barrier, or toward the next gem.
fn advice(rails: &Rails) -> Option<Key> {
    let has_items = |&ahead: &i32| (0..3).any(|track| rails.item(ahead, track).is_some());
    let ahead = (1..4).find(has_items)?;
    let cost = |&track: &i32| match rails.item(ahead, track) {
        Some(Item::Gem) => -1,
        Some(Item::Barrier) => 9,
        None => (track - rails.track()).abs(),
    };
    let best = (0..3).min_by_key(cost)?;
    (best != rails.track()).then_some(if best < rails.track() { Key::Left } else { Key::Right })
}

#[test]
fn a_careful_rider_lasts_at_top_speed_and_collects() {
    for seed in 0..4 {
        let mut ride = started(&format!("seed {seed}"));
        for _ in 0..1500 {
            match advice(ride.game()) {
                Some(key) => ride.tap(key).run(4),
                None => ride.run(6),
            };
        }
        let text = ride.text();
        assert!(text.contains("♥ ♥ ♥") && text.contains("166 km/h"), "{text}");
        assert!(ride.game().score() > 20_000, "{text}");
    }
}

#[test]
fn an_idle_rider_is_wrecked_and_the_best_score_is_kept() {
    let mut ride = started("seed 1");
    assert!(ride.run(3000).text().contains("WRECKED"));
    let score = ride.game().score();
    assert!(score > 0);
    assert_eq!(ride.context().load("best"), Ok(score));
    assert!(!ride.tap(Key::Enter).text().contains("WRECKED"));
    assert!(started("0 load best ok \"4321\"").text().contains("BEST 4321"));
}

#[test]
fn quitting_in_the_middle_of_a_ride_keeps_the_score() {
    let mut ride = started("");
    let score = ride.run(100).game().score();
    assert_eq!(ride.interrupt().context().load("best"), Ok(score));
}

#[test]
fn the_number_keys_switch_stages_and_the_overlay_shows_what_they_save() {
    let mut ride = started("");
    let with = ride.run(60).tap(Key::P).draw().counter("view cull");
    for key in [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5] {
        ride.tap(key);
    }
    let without = ride.draw().counter("view cull");
    assert!(with * 4 <= without, "{with} of {without}");
    for _ in 0..130 {
        let _ = ride.run(1).draw();
    }
    let text = ride.text();
    assert!(text.contains(&format!("5 view cull   OFF {without:5}")), "{text}");
    assert!(text.contains("frames a second    60"), "{text}");
}

#[test]
fn the_ride_is_heard() {
    assert!(started("").listen(30).iter().any(|sample| sample.abs() > 0.05));
}

#[test]
fn any_input_at_any_size_leaves_a_picture() {
    let (mut rng, mut ride) = (Rng::new(2), started(""));
    let keys: Vec<_> = Key::ALL.iter().filter(|key| ![Key::Q, Key::Escape].contains(key)).collect();
    for size in [(1, 1), (2, 200), (500, 1), (7, 3), (45, 48), (500, 200)].repeat(8) {
        ride.resize(size);
        for _ in 0..40 {
            ride.tap(**rng.pick(&keys).unwrap());
        }
        assert_eq!(ride.draw().grid().size(), size.into());
    }
}
