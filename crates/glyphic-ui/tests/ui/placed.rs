//! The widgets that are given an area.

use crate::*;
use glyphic_ui::*;

const LINE: Rect = Rect::new(0, 1, 10, 1);

/// Gives the keys that got past the field, and Enter when it is done.
fn field(field: TextField) -> Run<TextField, Key> {
    let update = |field: &mut TextField, ctx: &mut Context| {
        let is_done = field.update(ctx, LINE);
        if is_done { Some(Key::Enter) } else { ctx.input().pressed_keys().next() }
    };
    run((12, 3), Device::Keyboard, field, update, |field, frame| field.draw(frame, LINE))
}

#[test]
fn a_field_is_edited_at_its_cursor() {
    let mut game = field(TextField::new());
    game.type_text("añb").tap(Key::Left).tap(Key::Backspace).type_text("é").tap(Key::Home);
    game.tap(Key::Delete).tap(Key::End).type_text(" [red]x");
    assert_eq!(game.game().state.text(), "éb [red]x");
    game.press(Key::Ctrl).tap(Key::Backspace).release(Key::Ctrl).click((2, 1)).type_text("-");
    assert_eq!(game.game().state.text(), "é-b ");
    assert_eq!(game.caret(), Some(Point::new(3, 1)));
}

#[test]
fn a_field_keeps_its_keys_from_the_game_but_for_those_that_leave() {
    let mut game = field(TextField::new());
    game.tap(Key::Q).tap(Key::Space).tap(Key::Escape).tap(Key::Enter);
    game.game_mut().state.set_focused(false);
    game.tap(Key::Q).type_text("lost");
    assert_eq!(game.game().results, [Key::Escape, Key::Enter, Key::Q]);
    assert_eq!((game.caret(), game.game().state.text()), (None, ""));
}

#[test]
fn a_long_paste_stops_at_the_limit_and_scrolls() {
    let mut game = field(TextField::new().with_limit(12));
    game.type_text(&"0123456789abc".repeat(10_000));
    assert_eq!(game.text(), "\n 56789ab\n\n");
    assert_eq!(game.tap(Key::Home).text(), "\n 01234567\n\n");
}

#[test]
fn a_gamepad_spells_a_name() {
    let mut game = field(TextField::new().with_limit(3));
    for key in [Key::PadUp, Key::PadUp, Key::PadRight, Key::PadUp, Key::PadRight, Key::PadDown] {
        game.tap(key);
    }
    assert_eq!(game.game().state.text(), "BA?");
    game.tap(Key::PadWest).tap(Key::PadSouth);
    assert_eq!((game.game().state.text(), &game.game().results[..]), ("BA", &[Key::Enter][..]));
}

#[test]
fn a_log_wraps_counts_repeats_and_scrolls_back() {
    const AREA: Rect = Rect::new(0, 0, 13, 3);
    let mut log = Log::new();
    for message in ["first", "You miss", "You miss", "a rat bites your toe"] {
        log.push(message);
    }
    let update = |log: &mut Log, ctx: &mut Context| {
        log.update(ctx, AREA);
        None::<()>
    };
    let mut game = run((13, 3), Device::Keyboard, log, update, |log, frame| log.draw(frame, AREA));
    assert_eq!(game.text(), "(x2)\na rat bites\nyour toe\n");
    assert!(game.tap(Key::PageUp).text().starts_with("first"));
    assert!(game.send(InputEvent::Wheel(9)).run(1).text().ends_with("toe\n"));
    drag(&mut game, (1, 0), (1, 2));
    assert!(game.text().starts_with("first"));

    let log = &mut game.game_mut().state;
    for number in 0..300 {
        log.push(number);
    }
    assert_eq!(log.messages().count(), Log::LIMIT);
    assert_eq!(game.text(), "297\n298\n299\n");
}

#[test]
fn a_list_keeps_its_selection_within_its_items() {
    const AREA: Rect = Rect::new(2, 1, 10, 2);
    let update = |list: &mut List, ctx: &mut Context| list.update(ctx, AREA);
    let draw = |list: &List, frame: &mut Frame| list.draw(frame, AREA);
    let mut game =
        run((12, 3), Device::Keyboard, List::new(["a", "b", "a long one"]), update, draw);
    assert_eq!(game.tap(Key::End).tap(Key::Enter).text(), "\n     b     ░\n   ► a lo» █\n");
    game.game_mut().state.set_items(["c"]);
    game.tap(Key::Enter).click((5, 2));
    game.game_mut().state.set_items([""; 0]);
    game.tap(Key::Down).tap(Key::Enter);
    assert_eq!((&game.game().results[..], game.game().state.selected()), (&[2, 0][..], None));
}

#[test]
fn a_button_acts_when_it_is_let_go_over_itself_or_at_its_key() {
    let update =
        |button: &mut Button, ctx: &mut Context| button.update(ctx, LINE).then(|| ctx.tick());
    let button = Button::new("Go").with_key([Key::G, Key::PadWest]);
    let mut game =
        run((12, 3), Device::Mouse, button, update, |button, frame| button.draw(frame, LINE));
    assert_eq!(game.click((4, 1)).text().trim(), "G Go");
    drag(&mut game, (4, 1), (4, 2));
    drag(&mut game, (4, 2), (4, 1));
    assert_eq!(game.tap(Key::PadWest).text().trim(), "(X) Go");
    assert_eq!(game.game().results, [2, 9]);
}

#[test]
fn a_bar_is_empty_only_at_nothing_and_full_only_at_the_most() {
    let drawn = |value: f32| {
        let mut screen = Screen::new((7, 1)).unwrap();
        screen.set_colors(ColorDepth::None);
        Bar::new(value, 100).draw(&mut screen.frame(), (0, 0, 7, 1), "HP");
        screen.grid().lines().remove(0)
    };
    let expected = ["HP ░░░░", "HP █░░░", "HP ██░░", "HP ███░", "HP ████", "HP ████", "HP ░░░░"];
    assert_eq!([0.0, 1.0, 50.0, 99.0, 100.0, 900.0, f32::NAN].map(drawn), expected);
}

#[test]
fn a_tooltip_waits_stays_on_the_screen_and_goes_when_the_finger_lifts() {
    let update = |tooltip: &mut Tooltip, ctx: &mut Context| {
        tooltip.update(ctx);
        None::<()>
    };
    let draw = |tooltip: &Tooltip, frame: &mut Frame| tooltip.draw(frame, "rat");
    let mut game = run((10, 4), Device::Mouse, Tooltip::new(), update, draw);
    assert_eq!(game.point((0, 0)).point((9, 0)).run(5).text().trim(), "");
    assert_eq!(game.run(20).text(), "\n   ┌─────┐\n   │ rat │\n   └─────┘\n");
    assert_eq!(game.tap(Key::Up).run(30).text().trim(), "");

    game.send(InputEvent::Device(Device::Touch)).press(Key::MouseLeft);
    assert!(game.run(25).text().contains("rat"));
    assert!(!game.release(Key::MouseLeft).run(1).text().contains("rat"));
}

#[test]
fn a_field_gives_wide_characters_two_cells_and_accents_none() {
    let mut game = field(TextField::new());
    game.type_text("迷e").type_text("\u{301}q\u{301}宮");
    assert_eq!(game.game().state.text(), "迷éq\u{301}宮");
    assert_eq!(game.caret(), Some(Point::new(7, 1)));

    game.tap(Key::Left).tap(Key::Backspace).click((2, 1)).type_text("-");
    assert_eq!(game.game().state.text(), "-迷é宮");

    game.tap(Key::End).type_text("一二三四");
    assert_eq!(find(&mut game, "二三四"), Point::new(1, 1));
    assert_eq!(game.caret(), Some(Point::new(7, 1)));
}
