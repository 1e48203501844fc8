//! Paint with letters, and save a sprite.

use glyphic::prelude::*;

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Paint")
}

/// The game.
pub struct Paint;

impl Paint {
    /// Sets the game up.
    pub fn new(_: &mut Context) -> glyphic::Result<Self> {
        Ok(Self)
    }
}

impl Game for Paint {
    fn draw(&self, frame: &mut Frame) {
        frame.print((0, 0), "Paint", Color::WHITE);
    }
}
