//! A terminal, over ssh.

use super::{Download, Frame, Input, Remote, offer_space, within_limit};
use glyphic_core::Size;
use glyphic_game::EngineKey;
use glyphic_game::hosting::Start;
use glyphic_host::Runner;
use glyphic_terminal::{Encoder, Listener, Profile};

/// A terminal's size in cells, and a cell's shape.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    size: Size,
    cell: Size,
}

impl Window {
    /// From the columns, rows and pixels that a client claims.
    pub(crate) fn new(claimed: [u32; 4]) -> Self {
        let [columns, rows, width, height] =
            claimed.map(|side| side.try_into().unwrap_or(u16::MAX));
        let (size, cell) = glyphic_terminal::measure((columns, rows), (width, height));
        Self { size, cell }
    }
}

pub(super) struct Terminal {
    profile: Profile,
    window: Window,
    is_cut: bool,
    listener: Listener,
    encoder: Encoder,
}

impl Terminal {
    pub(super) fn new(profile: Profile, window: Window) -> Self {
        let (listener, encoder) = (Listener::default(), profile.encoder());
        Self { profile, window, is_cut: false, listener, encoder }
    }
}

impl Remote for Terminal {
    fn start(&self) -> Start {
        let (size, cell) = (within_limit(self.window.size), self.window.cell);
        Start { size, cell, colors: self.profile.colors, ..Start::default() }
    }

    fn hear(&mut self, input: Input, _: &mut Runner, now: f64) {
        match input {
            Input::Bytes(bytes) => self.listener.feed(&bytes, now),
            Input::Resize(window) => {
                self.window = window;
                // A terminal that shrank and grew again between two frames has lost cells.
                self.encoder.invalidate();
            }
        }
    }

    fn before_tick(&mut self, runner: &mut Runner, now: f64) {
        offer_space(runner, self.window.size, self.window.cell, &mut self.is_cut);
        runner.warn_if_cropped(self.window.size);
        let origin = Encoder::origin(runner.context().size(), self.window.size);
        self.listener.deliver(now, origin, &mut |event| runner.send(event));
    }

    fn after_ticks(&mut self, runner: &mut Runner, _: u32) {
        drop(runner.sound_commands());
        if runner.take_request() == Some(EngineKey::Screenshot) {
            runner.notify("A server takes no screenshots".into());
        }
    }

    fn frame(&mut self, runner: &mut Runner, _: Option<Download>) -> Frame {
        self.encoder.set_caret(runner.caret());
        let screen = runner.draw();
        let bytes = self.encoder.encode(screen.grid(), screen.palette(), self.window.size).to_vec();
        Frame { bytes, changed_cells: self.encoder.changed_cells() }
    }
}
