//! Menus, dialogs and the stack of screens.

use crate::*;
use glyphic_ui::*;

fn menu(size: (i32, i32), device: Device, menu: Menu<i32>) -> Run<Menu<i32>, i32> {
    run(size, device, menu, |menu, ctx| menu.update(ctx), Menu::draw)
}

fn shop() -> Menu<i32> {
    let menu = Menu::new("Shop").with("Sword", 1).with_key(Key::S).with_detail("9 gold");
    menu.with("Crown", 2).with_enabled(false).with("Leave", 3).with_cancel(0)
}

fn long_menu() -> Menu<i32> {
    Menu::new("").with_items((0..50).map(|number| (format!("item {number}."), number)))
}

#[test]
fn a_menu_reads_without_colour() {
    let mut game = menu((24, 7), Device::Keyboard, shop());
    let expected = [
        "┌──────── Shop ────────┐",
        "│                      │",
        "│ ► S  Sword    9 gold │",
        "│      Crown           │",
        "│      Leave           │",
        "│                      │",
        "└──────────────────────┘",
    ];
    assert_eq!(game.draw().grid().lines(), expected);
}

#[test]
fn keys_and_a_gamepad_choose_wrap_round_and_cancel() {
    let mut game = menu((40, 12), Device::Keyboard, shop());
    game.tap(Key::Enter).tap(Key::Down).tap(Key::Enter).tap(Key::PadDown).tap(Key::PadSouth);
    game.tap(Key::Down).tap(Key::Space).tap(Key::Up).tap(Key::S).tap(Key::Escape).tap(Key::PadEast);
    assert_eq!(game.game().results, [1, 3, 1, 1, 0, 0]);
}

#[test]
fn a_click_or_a_tap_chooses_and_one_outside_cancels() {
    for device in [Device::Mouse, Device::Touch] {
        let mut game = menu((60, 45), device, shop());
        for words in ["Leave", "Crown", "Sword", " x "] {
            game.click_on(words);
        }
        game.click((0, 0));
        assert_eq!(game.game().results, [3, 1, 0, 0], "{device:?}");
    }
}

#[test]
fn a_finger_gets_taller_rows_and_its_first_tap_hits_what_showed() {
    let mut game = menu((60, 45), Device::Keyboard, shop());
    let leave = find(&mut game, "Leave");
    game.send(InputEvent::Device(Device::Touch)).point(leave).press(Key::MouseLeft);
    game.release(Key::MouseLeft).run(1);
    assert_eq!(game.game().results, [3]);
    assert_eq!(find(&mut game, "Leave").y - find(&mut game, "Crown").y, 3);
}

#[test]
fn a_long_menu_scrolls_by_keys_the_wheel_a_drag_and_its_bar() {
    let mut game = menu((30, 12), Device::Keyboard, long_menu());
    assert!(game.hold(Key::Down, 300).text().contains("► item 49."), "a held key stops at the end");
    assert!(game.tap(Key::Home).tap(Key::PageDown).text().contains("► item 9."));
    game.send(InputEvent::Wheel(10)).run(1);
    game.click_on("item 25.");
    let bar = find(&mut game, "░");
    assert!(game.click(bar).text().contains("item 49."));

    let mut phone = menu((40, 15), Device::Touch, long_menu());
    drag(&mut phone, (20, 13), (20, 1));
    assert!(!phone.text().contains("item 5."));
    phone.click_on("item 9.");
    assert_eq!((&game.game().results[..], &phone.game().results[..]), (&[25][..], &[9][..]));
}

fn dialog(size: (i32, i32), device: Device, text: &str) -> Run<Dialog<char>, char> {
    let dialog = Dialog::new("Quit", text).with("Save", 'y').with_key(Key::Y);
    let dialog = dialog.with("Discard", 'n').with_key(Key::N).with("Stay", 's').with_cancel('c');
    let update = |dialog: &mut Dialog<char>, ctx: &mut Context| {
        let answer = dialog.update(ctx);
        assert_eq!((ctx.input().pressed_keys().count(), ctx.input().text()), (0, ""));
        answer
    };
    run(size, device, dialog, update, Dialog::draw)
}

#[test]
fn a_dialog_is_answered_by_any_device_at_any_size() {
    for size in [(80, 24), (60, 45), (40, 15), (20, 9)] {
        for device in [Device::Mouse, Device::Touch] {
            let mut game = dialog(size, device, "Keep it?");
            for words in ["Stay", "Discard", "Save", "Keep it?"] {
                game.click_on(words);
            }
            game.tap(Key::PadRight).tap(Key::PadSouth).tap(Key::Y).tap(Key::Escape);
            assert_eq!(game.game().results, ['s', 'n', 'y', 'n', 'y', 'c'], "{size:?} {device:?}");
        }
    }
}

#[test]
fn an_answer_goes_by_its_letter_on_any_layout() {
    let mut game = dialog((80, 24), Device::Keyboard, "Keep it?");
    game.press(Key::Y).type_text("z").press(Key::Z).type_text("y");
    assert_eq!(game.game().results, ['y']);
}

#[test]
fn long_text_scrolls_and_leaves_the_answers_in_sight() {
    let text = format!("{}the end", "and more ".repeat(60));
    let mut game = dialog((40, 12), Device::Keyboard, &text);
    assert!(!game.text().contains("end") && game.text().contains("Discard"));
    assert!(game.hold(Key::Down, 120).text().contains("end"));
}

type Stack = Screens<&'static str>;

fn stack(transition: Transition) -> Run<Stack, &'static str> {
    let update = |screens: &mut Stack, ctx: &mut Context| {
        screens.update(ctx);
        ctx.input().pressed(Key::Space).then_some(*screens.top())
    };
    let draw = |screens: &Stack, frame: &mut Frame| {
        let mut x = 0;
        screens.draw(frame, |frame, name| {
            frame.print((x, 0), name, Color::WHITE);
            x += name.len() as i32 + 1;
        });
    };
    run(
        (20, 1),
        Device::Keyboard,
        Screens::new("title").with_transition(transition, 0.5),
        update,
        draw,
    )
}

#[test]
fn a_transition_shows_the_old_screen_then_black_then_the_new() {
    for transition in [Transition::Fade, Transition::Dissolve, Transition::Wipe, Transition::Iris] {
        let mut game = stack(transition);
        game.game_mut().state.replace("level");
        assert_eq!(game.text(), "title\n");
        let dark = game.tap(Key::Space).run(13).draw().grid().clone();
        assert!(dark.cells().iter().all(|cell| cell.glyph() == ' ' || cell.fg().luma() == 0));
        assert_eq!(game.run(15).tap(Key::Space).text(), "level\n");
        assert_eq!(game.game().results, ["level"], "a press at the old screen is dropped");
    }
}

#[test]
fn an_overlay_shows_what_is_beneath_and_the_last_screen_stays() {
    let mut game = stack(Transition::Cut);
    game.game_mut().state.push("level");
    game.game_mut().state.push_over("bag");
    assert_eq!(game.text(), "level bag\n");
    for expected in ["level\n", "title\n", "title\n"] {
        game.game_mut().state.pop();
        assert_eq!(game.text(), expected);
    }
    game.game_mut().state.push("level");
    game.game_mut().state.reset("end");
    assert!(game.game().state.iter().eq([&"end"]));
}
