//! A terminal that reports no key release, through the engine's own reader.

use glyphic::InputEvent;
use glyphic::prelude::*;
use glyphic_terminal::Listener;

/// A hair over a tick, so that no time-out falls exactly on one.
const SECONDS: f64 = 0.0167;

#[derive(Default)]
pub(crate) struct Terminal {
    listener: Listener,
    now: f64,
}

impl Terminal {
    pub(crate) fn type_key(&mut self, key: Key) {
        let bytes = match key {
            Key::Right => "\x1b[C",
            Key::Left => "\x1b[D",
            Key::Enter => "\r",
            Key::Space => " ",
            _ => panic!("the frog has no use for {key:?}"),
        };
        self.listener.feed(bytes.as_bytes(), self.now);
    }

    /// The events of the next tick.
    pub(crate) fn tick(&mut self) -> Vec<InputEvent> {
        let mut events = Vec::new();
        self.listener.deliver(self.now, Point::ZERO, &mut |event| events.push(event));
        self.now += SECONDS;
        events
    }
}
