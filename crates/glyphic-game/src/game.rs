//! What a game is.

use crate::{Context, Error};
use glyphic_core::Frame;

/// A game: state, a rule that advances it, and a way to draw it.
pub trait Game {
    /// Advances the game by one tick. It runs 60 times a second.
    fn update(&mut self, ctx: &mut Context) {
        let _ = ctx;
    }

    /// Draws the game on a blank frame. A slow host skips this, which is why it can't change the
    /// game.
    fn draw(&self, frame: &mut Frame);

    /// The player pressed Ctrl+C or closed the window. Return `false` to go on, say to ask about
    /// unsaved work, and call [`Context::quit`] later.
    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        let _ = ctx;
        true
    }

    /// The game is ending and can't refuse: the terminal hung up, the process was told to stop, or
    /// the page is closing. This is the last chance to save.
    fn interrupted(&mut self, ctx: &mut Context) {
        let _ = ctx;
    }

    /// An error that the game is showing and can't play on from. A run with `--out`, where nobody
    /// would see it, ends with it and writes nothing.
    fn failure(&self) -> Option<Error> {
        None
    }
}

impl<G: Game + ?Sized> Game for Box<G> {
    fn update(&mut self, ctx: &mut Context) {
        (**self).update(ctx);
    }

    fn draw(&self, frame: &mut Frame) {
        (**self).draw(frame);
    }

    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        (**self).quit_requested(ctx)
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        (**self).interrupted(ctx);
    }

    fn failure(&self) -> Option<Error> {
        (**self).failure()
    }
}
