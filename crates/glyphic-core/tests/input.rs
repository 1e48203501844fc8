//! Input from tick to tick, and random numbers.

use glyphic_core::InputEvent::*;
use glyphic_core::math::vec2;
use glyphic_core::{Action, Input, InputEvent, Key, Rng};

fn tick(input: &mut Input, events: &[InputEvent]) {
    input.end_tick();
    for &event in events.iter() {
        input.apply(event);
    }
}

#[test]
fn a_key_is_pressed_held_and_released() {
    let mut input = Input::default();
    let states =
        [&[Down(Key::W)][..], &[Down(Key::W)], &[Blur], &[], &[Down(Key::Up), Up(Key::Up)], &[]]
            .map(|events| {
                tick(&mut input, events);
                [input.pressed(Action::UP), input.held(Action::UP), input.released(Action::UP)]
                    .map(u8::from)
            });
    assert_eq!(states, [[1, 1, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0], [1, 1, 1], [0, 0, 0]]);
}

#[test]
fn a_held_key_repeats_unless_it_is_unsure() {
    let repeats = |second: InputEvent| {
        let mut input = Input::default();
        let ticks = (0..25).filter(|&number| {
            tick(&mut input, &[if number == 0 { Down(Key::A) } else { second }]);
            input.repeated(Key::A)
        });
        ticks.collect::<Vec<_>>()
    };
    assert_eq!(repeats(Wheel(0)), [0, 18, 21, 24]);
    assert_eq!(repeats(Unsure(Key::A)), [0]);
}

#[test]
fn a_stick_is_both_a_lean_and_a_key() {
    let mut input = Input::default();
    tick(&mut input, &[Stick(glyphic_core::Stick::Left, vec2(0.25, -0.75))]);
    assert_eq!(input.direction(), vec2(0.25, -0.75));
    assert!(input.pressed(Action::UP) && !input.held(Action::RIGHT));
}

#[test]
fn only_a_move_after_the_press_is_a_drag() {
    let mut input = Input::default();
    tick(&mut input, &[Move((1, 1).into()), Move((9, 9).into()), Down(Key::MouseLeft)]);
    assert_eq!((input.motion(), input.drag()), (vec2(8.0, 8.0), vec2(0.0, 0.0)));
    tick(&mut input, &[Move((10, 9).into()), Motion(vec2(0.5, 0.0)), Motion(vec2(f32::NAN, 0.0))]);
    assert_eq!(input.drag(), vec2(0.5, 0.0));
}

#[test]
fn the_device_is_the_one_last_pressed_and_a_touch_acts_as_any_key() {
    use glyphic_core::Device::{Gamepad, Keyboard, Mouse, Touch};
    let left = glyphic_core::Stick::Left;
    let steps = [
        (Move((3, 3).into()), Keyboard),
        (Down(Key::MouseLeft), Mouse),
        (Stick(left, vec2(0.2, 0.0)), Mouse),
        (Stick(left, vec2(0.9, 0.0)), Gamepad),
        (Down(Key::BracketRight), Keyboard),
        (Down(Key::PadUp), Gamepad),
        (Wheel(1), Mouse),
        (Device(Touch), Touch),
        (Down(Key::E), Touch),
        (Stick(left, vec2(-1.0, 0.0)), Touch),
        (Device(Keyboard), Keyboard),
    ];
    let mut input = Input::default();
    for (event, device) in steps {
        tick(&mut input, &[event]);
        assert_eq!(input.device(), device, "after {event:?}");
    }
}

#[test]
fn a_letter_is_found_on_any_layout() {
    let is_pressed = |letter: Key, events: &[InputEvent]| {
        let mut input = Input::default();
        tick(&mut input, events);
        input.pressed_letter(letter)
    };
    assert!(is_pressed(Key::M, &[Down(Key::M)]));
    assert!(is_pressed(Key::M, &[Down(Key::Semicolon), Text('m')]), "AZERTY");
    assert!(is_pressed(Key::M, &[Down(Key::M), Text('ь')]), "Cyrillic");
    assert!(!is_pressed(Key::Y, &[Down(Key::Y), Text('z')]), "QWERTZ");
    assert!(!is_pressed(Key::M, &[Text('m')]), "a repeat, or a paste");
}

#[test]
fn keys_go_by_name_and_by_character() {
    assert!(Key::ALL.iter().all(|&key| Key::from_name(key.name()) == Some(key)));
    assert_eq!(
        ['Q', '7', '(', 'ñ'].map(Key::from_char),
        [Some(Key::Q), Some(Key::Digit7), Some(Key::Digit9), None]
    );
}

/// Stored replays depend on these very numbers.
#[test]
fn a_seed_gives_the_same_numbers_in_every_release() {
    let mut rng = Rng::new(7);
    let drawn = (rng.bits(), rng.range(-5..500), rng.range(0.0..1.0), rng.fork().bits());
    assert_eq!(
        (drawn, glyphic_core::math::hash(3, -4)),
        ((408380677, 23, 0.37418354, 1844766438), 3015482880)
    );
    assert_eq!((rng.range(4..4), rng.range(1.0..f32::NAN)), (4, 1.0));
}
