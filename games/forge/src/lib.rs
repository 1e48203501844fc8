//! Heat, hammer and quench a sword.

use glyphic::prelude::*;

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Forge")
}

/// The game.
pub struct Forge;

impl Forge {
    /// Sets the game up.
    pub fn new(_: &mut Context) -> glyphic::Result<Self> {
        Ok(Self)
    }
}

impl Game for Forge {
    fn draw(&self, frame: &mut Frame) {
        frame.print((0, 0), "Forge", Color::WHITE);
    }
}
