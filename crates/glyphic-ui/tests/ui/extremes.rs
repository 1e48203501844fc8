//! Every widget at once, under random input, at silly sizes; and what a steady frame allocates.

use crate::*;
use glyphic_ui::*;

struct All {
    area: Rect,
    turn: usize,
    menu: Menu<u8>,
    dialog: Dialog<u8>,
    hints: Hints,
    pause: PauseMenu,
    list: List,
    field: TextField,
    log: Log,
    button: Button,
    tooltip: Tooltip,
}

fn all(words: &str, count: u8) -> All {
    let mut log = Log::new();
    let mut dialog = Dialog::new(words, words.repeat(9));
    for number in 0..count {
        log.push(markup!("[red]{}[/] {}", words, number));
        dialog = dialog.with(words, number);
    }
    let items = (0..count).map(|number| (words, number));
    All {
        area: Rect::new(1, 1, 20, 5),
        turn: 0,
        menu: Menu::new(words)
            .with_text(words)
            .with_items(items)
            .with_key(Key::A)
            .with_detail(words),
        dialog,
        hints: Hints::new((0..count).map(|_| Hint::new(Key::B, words.to_owned()))),
        pause: PauseMenu::new(),
        list: List::new((0..count).map(|_| words)),
        field: TextField::new().with_text(words).with_limit(count.into()),
        log,
        button: Button::new(words),
        tooltip: Tooltip::new(),
    }
}

/// One at a time, since some take all input.
fn update(all: &mut All, ctx: &mut Context) -> Option<()> {
    all.tooltip.update(ctx);
    match all.turn % 8 {
        0 => _ = all.menu.update(ctx),
        1 => _ = all.dialog.update(ctx),
        2 => _ = all.hints.update(ctx),
        3 => _ = all.pause.update(ctx),
        4 => _ = all.list.update(ctx, all.area),
        5 => _ = all.field.update(ctx, all.area),
        6 => all.log.update(ctx, all.area),
        _ => _ = all.button.update(ctx, all.area),
    }
    None
}

fn draw(all: &All, frame: &mut Frame) {
    all.menu.draw(frame);
    all.dialog.draw(frame);
    all.hints.draw(frame);
    all.pause.draw(frame);
    all.list.draw(frame, all.area);
    all.field.draw(frame, all.area);
    all.log.draw(frame, all.area);
    all.button.draw(frame, all.area);
    all.tooltip.draw(frame, all.field.text());
    Bar::new(1, 3).draw(frame, all.area, markup!("[red]{}", all.turn));
    notice(frame, all.area, all.field.text(), all.field.text());
    window(frame, all.area, all.field.text());
}

#[test]
fn nothing_panics() {
    use Key::*;
    let keys = [
        Up, Down, Left, Right, Home, End, PageUp, PageDown, Backspace, Delete, Enter, Escape, Ctrl,
        F1, PadUp, PadWest, MouseLeft, MouseLeft, MouseLeft,
    ];
    let lengths = [-100_000, -1, 0, 1, 2, 3, 5, 9, 30, 100_000];
    let (mut rng, long) = (Rng::new(3), "long ".repeat(30));
    for round in 0..400 {
        let words = *rng.pick(&["", "é", "two words", "a\nb", &long]).unwrap();
        let device = *rng.pick(&[Device::Keyboard, Device::Touch, Device::Gamepad]).unwrap();
        let size = (rng.range(1..40), rng.range(1..40));
        let mut game =
            run(size, device, all(words, *rng.pick(&[0, 1, 3, 20]).unwrap()), update, draw);
        let [x, y, width, height] = [(); 4].map(|()| *rng.pick(&lengths).unwrap());
        (game.game_mut().state.area, game.game_mut().state.turn) =
            (Rect::new(x, y, width, height), round);

        for step in 0..60 {
            let key = *rng.pick(&keys).unwrap();
            game.send(match rng.range(0..7) {
                0 | 1 => InputEvent::Down(key),
                2 | 3 => InputEvent::Up(key),
                4 => InputEvent::Move(Point::new(rng.range(-2..40), rng.range(-2..40))),
                5 => InputEvent::Wheel(*rng.pick(&lengths).unwrap()),
                _ => InputEvent::Text('ñ'),
            });
            game.run(1);
            if step % 15 == 0 {
                game.draw();
            }
        }
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for device in [Device::Keyboard, Device::Touch] {
        let mut game = run((60, 45), device, all("two words", 20), update, draw);
        game.point((5, 3)).point((6, 3)).press(Key::Down).run(30).draw();
        let counted = allocation_counter::measure(|| {
            for turn in 0..80 {
                let all = &mut game.game_mut().state;
                all.turn = turn;
                all.hints.set([Hint::direction("walk"), Hint::new(Key::M, "map")]);
                all.list.set_items([1, 2, 3]);
                game.run(1).draw();
            }
        });
        assert_eq!(counted.count_total, 0);
    }
}
