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
    /// game. In a room it runs for each [player](Frame::player).
    fn draw(&self, frame: &mut Frame);

    /// A player has come into a [room](crate::Options::with_players). Here and in the next two
    /// calls, `ctx` is that [player's](Context::player): their input, size, sound and saves.
    fn joined(&mut self, ctx: &mut Context) {
        let _ = ctx;
    }

    /// A player's turn in a room. Each has one in every tick, before [`update`](Self::update),
    /// which there gets no input.
    fn update_player(&mut self, ctx: &mut Context) {
        let _ = ctx;
    }

    /// A player has left a room. This is the last chance to save what is theirs.
    fn left(&mut self, ctx: &mut Context) {
        let _ = ctx;
    }

    /// The player pressed Ctrl+C or closed the window. Return `false` to go on, say to ask about
    /// unsaved work, and call [`Context::quit`] later.
    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        let _ = ctx;
        true
    }

    /// The game is ending and can't refuse: the terminal hung up, the process was told to stop, or
    /// the page is closing, or a room's last player has left. This is the last chance to save.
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

    fn joined(&mut self, ctx: &mut Context) {
        (**self).joined(ctx);
    }

    fn update_player(&mut self, ctx: &mut Context) {
        (**self).update_player(ctx);
    }

    fn left(&mut self, ctx: &mut Context) {
        (**self).left(ctx);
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
