//! Find the way out with one-dimensional eyes.

use glyphic::prelude::*;

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Flatland")
}

/// The game.
pub struct Flatland;

impl Flatland {
    /// Sets the game up.
    pub fn new(_: &mut Context) -> glyphic::Result<Self> {
        Ok(Self)
    }
}

impl Game for Flatland {
    fn draw(&self, frame: &mut Frame) {
        frame.print((0, 0), "Flatland", Color::WHITE);
    }
}
