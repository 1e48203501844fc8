//! The hint line and the pause menu.

use crate::*;
use glyphic_game::Replay;
use glyphic_ui::*;

const LABELS: [(&str, Key); 5] = [
    ("map", Key::M),
    ("jump", Key::Space),
    ("restart", Key::R),
    ("save", Key::S),
    ("zoom", Key::Z),
];

fn line() -> Hints {
    Hints::new([
        Hint::direction("walk"),
        Hint::new([Key::M, Key::PadNorth], "map"),
        Hint::new([Key::Space, Key::PadSouth], "jump"),
        Hint::new(Key::R, "restart"),
        Hint::ctrl(Key::S, "save"),
        Hint::new(Key::Z, "zoom"),
        Hint::new(Key::X, "cheat").when(false),
    ])
}

fn update(hints: &mut Hints, ctx: &mut Context) -> Option<Key> {
    hints.update(ctx);
    let input = ctx.input();
    assert_eq!(input.held(Key::Ctrl), input.held(Key::S));
    input.pressed_keys().next()
}

fn last_row(game: &mut Harness<impl Game>) -> String {
    game.text().lines().last().unwrap().trim().into()
}

#[test]
fn the_line_names_the_device_in_use_and_fits() {
    let row = |width, device| last_row(&mut run((width, 24), device, line(), update, Hints::draw));
    let whole = "Arrows walk  M map  Space jump  R restart  Ctrl+S save  Z zoom";
    assert_eq!(row(80, Device::Keyboard), whole);
    assert_eq!(row(40, Device::Mouse), "Arrows walk  M map  F1 more");
    assert_eq!(row(80, Device::Gamepad), "Stick walk  (Y) map  (A) jump  Select more");
    assert_eq!(row(40, Device::Touch), "Stick walk   map     jump     more");
}

#[test]
fn a_pointer_reaches_every_hint_at_any_width_and_the_game_sees_no_click() {
    for device in [Device::Mouse, Device::Touch] {
        for size in (24..90).flat_map(|width| [(width, 15), (width, 45)]) {
            let mut game = run(size, device, line(), update, Hints::draw);
            for (label, key) in LABELS {
                if game.text().contains(label) {
                    game.click_on(label);
                } else {
                    game.click_on("more");
                    game.click_on(&label[1..]);
                }
                assert_eq!(game.game_mut().results.split_off(0), [key], "{size:?} {device:?}");
            }
        }
    }
}

#[test]
fn a_gamepad_reaches_through_the_menu_what_it_has_no_button_for() {
    let mut game = run((80, 24), Device::Gamepad, line(), update, Hints::draw);
    game.tap(Key::PadSelect).tap(Key::PadDown).tap(Key::PadDown).tap(Key::PadSouth);
    game.tap(Key::PadSelect).tap(Key::PadEast).tap(Key::PadSelect).tap(Key::PadSelect);
    assert_eq!(game.game().results, [Key::R]);
    assert!(!game.text().contains("Restart"));
}

#[test]
fn a_hint_is_held_for_as_long_as_the_finger_stays() {
    let update = |hints: &mut Hints, ctx: &mut Context| {
        hints.update(ctx);
        assert!(!ctx.input().held(Key::MouseLeft));
        ctx.input().held(Key::Z).then(|| ctx.input().pressed(Key::Z))
    };
    let mut game = run((80, 24), Device::Touch, line(), update, Hints::draw);
    let above = find(&mut game, "zoom") - (0, 1);
    game.point(above).hold(Key::MouseLeft, 3).run(5);
    assert_eq!(game.game().results, [true, false, false]);
}

#[test]
fn clicks_in_a_recording_of_the_first_release_go_to_the_game() {
    let header = "glyphic-replay 1\nseed 0\nsize 80x24\ncell 8x16\ncolors true\n";
    for (setting, key) in [("", Key::MouseLeft), ("hints-from 0\n", Key::M)] {
        let mut game = run((80, 24), Device::Mouse, line(), update, Hints::draw);
        let Point { x, y } = find(&mut game, "map");
        let events = format!("0 move {x} {y}\n0 down mouse-left\n1 up mouse-left\n");
        game.play(&Replay::parse(format!("{header}{setting}{events}")).unwrap());
        game.click_on("map");
        assert_eq!(game.game().results, [key, Key::M]);
    }
}

fn paused() -> Run<PauseMenu, Key> {
    let update = |pause: &mut PauseMenu, ctx: &mut Context| {
        let is_paused = pause.update(ctx);
        assert_eq!(is_paused, pause.is_open());
        ctx.input().pressed_keys().next()
    };
    let pause = PauseMenu::new().with(Hint::direction("walk")).with(Hint::new(Key::R, "restart"));
    run((60, 24), Device::Keyboard, pause, update, PauseMenu::draw)
}

#[test]
fn the_pause_menu_holds_input_back_and_presses_the_keys_of_its_items() {
    let mut game = paused();
    game.tap(Key::Escape).tap(Key::X).tap(Key::Enter).tap(Key::Y);
    game.tap(Key::PadStart).tap(Key::PadDown).tap(Key::PadSouth);
    assert_eq!(game.game().results, [Key::Y, Key::R]);
    assert!(!game.game().state.is_open());
}

#[test]
fn losing_the_focus_pauses_and_the_menu_mutes_and_quits() {
    let mut game = paused();
    game.send(InputEvent::Blur).run(1);
    game.click_on("Sound");
    assert!(game.context().audio().is_muted() && game.text().contains("off"));
    game.click_on("Walk");
    assert!(game.game().state.is_open());
    game.click_on("Quit");
    assert!(game.has_quit());
}

#[test]
fn a_line_keeps_its_pause_in_reach_and_takes_no_tap_through_it() {
    let line = || line().with_pause(PauseMenu::new());
    let row = |line, device| last_row(&mut run((40, 24), device, line, update, Hints::draw));
    assert_eq!(row(line(), Device::Keyboard), "Arrows walk  M map  F1 more  Esc pause");
    assert_eq!(row(Hints::default().with_pause(PauseMenu::new()), Device::Keyboard), "");
    assert_eq!(row(Hints::default().with_pause(PauseMenu::new()), Device::Touch), "pause");

    let mut game = run((73, 24), Device::Touch, line(), update, Hints::draw);
    let map = find(&mut game, "map");
    assert!(game.click_on("pause").text().contains("Resume"));
    assert!(!game.click(map).text().contains("Resume"));
    assert_eq!(game.click(map).game().results, [Key::M]);
}

#[test]
fn a_tap_on_the_sound_hint_switches_the_sound_once() {
    let update = |hints: &mut Hints, ctx: &mut Context| hints.update(ctx).then_some(());
    let mut game = run((40, 24), Device::Touch, Hints::new([Hint::sound()]), update, Hints::draw);
    assert!(game.click_on("sound").context().audio().is_muted());
    assert!(!game.hold(Key::MouseLeft, 10).context().audio().is_muted());
}

#[test]
fn a_recording_of_the_first_release_is_paused_only_where_the_game_says_so() {
    let header = "glyphic-replay 1\nseed 0\nsize 80x24\ncell 8x16\ncolors true\n";
    let replay = Replay::parse(format!("{header}0 down escape\n1 down down\n2 down enter\n4 end"));
    let update = |pause: &mut PauseMenu, ctx: &mut Context| pause.update(ctx).then_some(());
    for (pause, ticks) in [(PauseMenu::new(), 0), (PauseMenu::new().pausing_old_replays(), 3)] {
        let mut game = run((60, 24), Device::Keyboard, pause, update, PauseMenu::draw);
        assert_eq!(game.play(replay.as_ref().unwrap()).game().results.len(), ticks);
    }
}
