//! Ride endless wireframe rails.

use glyphic::prelude::*;

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Rails")
}

/// The game.
pub struct Rails;

impl Rails {
    /// Sets the game up.
    pub fn new(_: &mut Context) -> glyphic::Result<Self> {
        Ok(Self)
    }
}

impl Game for Rails {
    fn draw(&self, frame: &mut Frame) {
        frame.print((0, 0), "Rails", Color::WHITE);
    }
}
