//! Watch a text-mode demo with music.

use glyphic::prelude::*;

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Demo")
}

/// The game.
pub struct Demo;

impl Demo {
    /// Sets the game up.
    pub fn new(_: &mut Context) -> glyphic::Result<Self> {
        Ok(Self)
    }
}

impl Game for Demo {
    fn draw(&self, frame: &mut Frame) {
        frame.print((0, 0), "Demo", Color::WHITE);
    }
}
