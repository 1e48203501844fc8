//! Held keys, with and without releases.

use crate::Player;
use glyphic_core::Key;

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// Plays bytes at the given ticks. Gives a key's presses, and its strength in each tick.
fn play(key: Key, script: &[(u32, &str)]) -> (usize, Vec<f32>) {
    let (mut player, mut presses, mut strengths) = (Player::default(), 0, Vec::new());
    for tick in 0..180 {
        for (_, bytes) in script.iter().filter(|line| line.0 == tick) {
            player.feed(bytes);
        }
        let input = &player.run(1).input;
        presses += usize::from(input.pressed(key));
        strengths.push(input.strength(key));
    }
    (presses, strengths)
}

fn at(ticks: impl IntoIterator<Item = u32>, bytes: &str) -> Vec<(u32, &str)> {
    ticks.into_iter().map(|tick| (tick, bytes)).collect()
}

/// A press, a pause, and repeats until a tick.
fn hold(bytes: &str, until: u32) -> Vec<(u32, &str)> {
    at([0].into_iter().chain((40..until).step_by(2)), bytes)
}

#[test]
fn a_tap_is_a_small_step() {
    let (presses, strengths) = play(Key::W, &[(0, "w")]);
    assert_eq!(presses, 1);
    assert!(strengths.iter().sum::<f32>() < 15.0, "under a quarter of a second's walk");
}

#[test]
fn a_hold_never_stops_and_ends_soon() {
    // The second is ConPTY's way: a release with every press and repeat.
    for bytes in ["w", "\x1b[119u\x1b[119;1:3u"] {
        let (presses, strengths) = play(Key::W, &hold(bytes, 120));
        assert_eq!(presses, 2, "the first repeat can't be told from a second tap");
        assert!(strengths[..40].iter().all(|&strength| strength > 0.0));
        assert_eq!(strengths[40..120], [1.0; 80]);
        assert_eq!(strengths[127..], [0.0; 53]);
    }
}

#[test]
fn every_tap_counts_slow_or_in_a_burst() {
    assert_eq!(play(Key::W, &at([0, 15, 30, 45], "w")).0, 4);
    assert_eq!(play(Key::W, &at([0, 1, 2, 3], "w")).0, 4);
}

#[test]
fn releases_are_believed_once_one_has_come() {
    let (press, repeat, release) = ("\x1b[119u", "\x1b[119;1:2u", "\x1b[119;1:3u");
    let script = [(0, press), (3, release), (10, press), (50, repeat), (150, release)];
    let (presses, strengths) = play(Key::W, &script);
    assert_eq!((presses, strengths.iter().sum::<f32>()), (2, 143.0));

    // A slow link can bring both at once, and then it is a tap.
    let script = [(0, press), (3, release), (10, press), (10, release)];
    assert_eq!(play(Key::W, &script).1.iter().sum::<f32>(), 4.0);

    // An input method's text has no release, even in such a terminal.
    assert_eq!(play(Key::W, &[(0, press), (3, release), (10, "w")]).1[60], 0.0);
}

#[test]
fn a_jump_carries_a_run_on_for_half_a_second() {
    let script = [hold(RIGHT, 80), at([80, 100], " ")].concat();
    let (_, strengths) = play(Key::Right, &script);
    assert_eq!(strengths[40..110], [1.0; 70]);
    assert_eq!(strengths[112..], [0.0; 68], "a second jump doesn't make it longer");
    assert_eq!(play(Key::Space, &script).0, 2);
}

#[test]
fn the_opposite_direction_ends_a_run_at_once() {
    for jump in [vec![], at([80], " ")] {
        let script = [hold(RIGHT, 80), jump, at([84], LEFT)].concat();
        let (_, strengths) = play(Key::Right, &script);
        assert_eq!((strengths[83], strengths[84]), (1.0, 0.0));
    }
}

#[test]
fn a_run_that_is_taken_up_again_has_no_gap() {
    let script = [hold("d", 80), at([80], " "), at((90..150).step_by(2), "d")].concat();
    let (presses, strengths) = play(Key::D, &script);
    assert_eq!((presses, &strengths[40..150]), (3, &[1.0; 110][..]));
}

#[test]
fn a_tap_is_not_carried() {
    assert_eq!(play(Key::Right, &[(0, RIGHT), (10, " ")]).1[10], 0.0);
}

#[test]
fn the_mouse_steers_while_a_key_is_held() {
    let script = [hold("w", 120), at(50..100, "\x1b[<32;9;9M")].concat();
    assert_eq!(play(Key::W, &script).1[40..120], [1.0; 80]);
}
