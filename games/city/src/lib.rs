//! Run an errand across a South American city.

use glyphic::prelude::*;

/// How the game is shown.
pub fn options() -> Options {
    Options::new("City")
}

/// The game.
pub struct City;

impl City {
    /// Sets the game up.
    pub fn new(_: &mut Context) -> glyphic::Result<Self> {
        Ok(Self)
    }
}

impl Game for City {
    fn draw(&self, frame: &mut Frame) {
        frame.print((0, 0), "City", Color::WHITE);
    }
}
