//! Eat, grow and don't bite yourself.

use glyphic::prelude::*;

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Snake")
}

/// The game.
pub struct Snake;

impl Snake {
    /// Sets the game up.
    pub fn new(_: &mut Context) -> glyphic::Result<Self> {
        Ok(Self)
    }
}

impl Game for Snake {
    fn draw(&self, frame: &mut Frame) {
        frame.print((0, 0), "Snake", Color::WHITE);
    }
}
