//! The Windows console's records.

use crate::Player;
use glyphic_core::{Key, Point};
use glyphic_terminal::{Console, ConsoleKey, ConsoleMouse, Modes};

const PLAIN: [bool; 3] = [false; 3];
const CTRL: [bool; 3] = [false, true, false];
const ALT_GR: [bool; 3] = [false, true, true];

/// Sends a key's down and up together, as ConPTY does.
fn tap(console: &mut Console, player: &mut Player, key: (u8, u16, u16, [bool; 3])) {
    let (virtual_key, scan_code, unit, modifiers) = (key.0.into(), key.1, key.2, key.3);
    for down in [true, false] {
        let record = ConsoleKey { down, virtual_key, scan_code, unit, modifiers };
        console.key(record, player.now(), &mut player.listener);
    }
}

#[test]
fn keys_go_by_place_and_shortcuts_by_letter() {
    let keys = [
        (b'Z', 0x11, 'z' as u16, PLAIN),
        (b'Z', 0x11, 0x1a, CTRL),
        (b'C', 0x2e, 0x03, CTRL),
        (b'W', 0x11, 'ц' as u16, PLAIN),
        (b'Q', 0x10, '@' as u16, ALT_GR),
        (0x26, 0x48, 0, PLAIN),
        (0x71, 0x3c, 0, PLAIN),
        (b'A', 0, 'a' as u16, PLAIN),
        (0, 0, 0xd83d, PLAIN),
        (0, 0, 0xde00, PLAIN),
    ];
    let (mut console, mut player) = (Console::default(), Player::default());
    for key in keys {
        tap(&mut console, &mut player, key);
    }
    assert_eq!(player.run(20).summary(), r#"w ctrl+z ctrl+c w q up f2 a "zц@a😀""#);
}

#[test]
fn a_key_can_be_held_under_conpty() {
    let (mut console, mut player) = (Console::default(), Player::default());
    for pause in [30].into_iter().chain([2; 30]) {
        tap(&mut console, &mut player, (b'W', 0x11, 'w' as u16, PLAIN));
        for _ in 0..pause {
            assert!(player.run(1).input.held(Key::W));
        }
    }
    assert!(!player.run(10).input.held(Key::W));
}

#[test]
fn the_mouse_presses_drags_and_turns() {
    let (mut console, mut player) = (Console::default(), Player::default());
    let at = Point::new(7, 3);
    let held = ConsoleMouse { at, buttons: [true, false, false], ..ConsoleMouse::default() };
    for record in [held, held, ConsoleMouse { at, wheel: 1, ..ConsoleMouse::default() }] {
        console.mouse(record, 0.0, &mut player.listener);
    }
    assert_eq!(player.run(5).summary(), "mouse-left wheel1 @7,3");
    assert!(player.input.held(Key::MouseLeft));
}

#[test]
fn the_console_is_asked_for_no_keys_that_it_would_spell_out() {
    for modes in [Modes::CONSOLE.enter(), Modes::CONSOLE.leave()] {
        assert!(!modes.contains('u') && !modes.contains("2004"), "{modes:?}");
    }
}
