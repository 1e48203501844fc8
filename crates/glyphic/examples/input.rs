//! Actions, the pointer and typed text. An action is any of several keys, on any device.

use glyphic::prelude::*;

const RING: Action = Action::new(&[Key::Enter, Key::PadSouth]);

#[derive(Default)]
struct Desk {
    name: String,
    rings: u32,
    pointer: Option<Point>,
    clicking: bool,
}

impl Game for Desk {
    fn update(&mut self, ctx: &mut Context) {
        let input = ctx.input();
        // Text follows the player's layout; keys go by their place on the keyboard.
        self.name += input.text();
        if input.repeated(Key::Backspace) {
            self.name.pop();
        }
        (self.pointer, self.clicking) = (input.pointer(), input.held(Key::MouseLeft));
        if input.pressed(RING) {
            self.rings += 1;
            ctx.play(Sound::COIN);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.print((2, 1), format_args!("Type your name: {}_", self.name), Color::WHITE);
        frame.print((2, 3), format_args!("Enter rings the bell: {}", self.rings), Color::YELLOW);
        if let Some(at) = self.pointer {
            frame.put(at, (if self.clicking { '☻' } else { '☺' }, Color::LIGHT_GREEN));
        }
    }
}

fn main() -> glyphic::Result {
    let options = Options::new("Input").with_touch_button("Ring", Key::Enter);
    glyphic::run(options, |_| Ok(Desk::default()))
}
