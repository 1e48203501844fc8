//! The bytes that real terminals send, and the names that they go by.

mod bytes;
mod console;
mod holding;
mod profiles;

use glyphic_core::{DT, Input, InputEvent, Point};
use glyphic_terminal::Listener;

/// A listener, and the input that it feeds, on a clock of ticks.
#[derive(Default)]
struct Player {
    listener: Listener,
    input: Input,
    tick: u32,
    /// Each press with its modifiers, and all that was typed, pointed at and turned.
    seen: Vec<String>,
    typed: String,
}

impl Player {
    fn now(&self) -> f64 {
        f64::from(self.tick) * f64::from(DT)
    }

    fn feed(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.listener.feed(bytes.as_ref(), self.now());
        self
    }

    fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.input.end_tick();
            self.listener.deliver(self.now(), Point::ZERO, &mut |event| {
                self.input.apply(event);
                if event == InputEvent::Blur {
                    self.seen.push("blur".into());
                }
            });
            self.note();
            self.tick += 1;
        }
        self
    }

    fn note(&mut self) {
        use glyphic_core::Key::{Alt, Ctrl, Shift};
        let input = &self.input;
        let held =
            [Ctrl, Alt, Shift].into_iter().filter(|&key| input.held(key) && !input.released(key));
        let prefix: String = held.map(|key| format!("{}+", key.name())).collect();
        for key in input.pressed_keys().filter(|key| ![Ctrl, Alt, Shift].contains(key)) {
            self.seen.push(format!("{prefix}{}", key.name()));
        }
        if input.wheel() != 0 {
            self.seen.push(format!("wheel{}", input.wheel()));
        }
        self.typed += input.text();
    }

    /// Such as `ctrl+s a "a" @3,4`.
    fn summary(&self) -> String {
        let mut words = self.seen.clone();
        words.extend((!self.typed.is_empty()).then(|| format!("\"{}\"", self.typed)));
        words.extend(self.input.pointer().map(|at| format!("@{},{}", at.x, at.y)));
        words.join(" ")
    }
}
