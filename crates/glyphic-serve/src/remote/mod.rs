//! The screen at the far end of a connection. This code runs on the game's thread.

mod cells;
mod page;
mod sound;
mod terminal;

pub(crate) use page::Surface;
pub(crate) use terminal::Window;

use crate::limits;
use glyphic_core::Size;
use glyphic_game::hosting::{Settings, Start};
use glyphic_host::Runner;
use glyphic_terminal::Profile;

/// What a client has said of itself.
pub(crate) enum Client {
    Terminal(Profile, Window),
    Page(Surface),
}

pub(crate) enum Input {
    /// A terminal's bytes, or one of a page's messages.
    Bytes(Vec<u8>),
    Resize(Window),
}

/// A file that the game saved, for the player's browser to keep.
pub(crate) struct Download {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) struct Frame {
    /// None if there is nothing new.
    pub(crate) bytes: Vec<u8>,
    pub(crate) changed_cells: usize,
}

/// In each call, the runner has turned to this client's player.
pub(crate) trait Remote {
    fn start(&self) -> Start;
    fn hear(&mut self, input: Input, runner: &mut Runner, now: f64);
    fn before_tick(&mut self, runner: &mut Runner, now: f64);
    /// It is called whether or not a frame follows.
    fn after_ticks(&mut self, runner: &mut Runner, ticks: u32);
    fn frame(&mut self, runner: &mut Runner, download: Option<Download>) -> Frame;
}

impl Client {
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Terminal(..) => "ssh",
            Self::Page(_) => "web",
        }
    }

    pub(crate) fn remote(&self, settings: &Settings) -> Box<dyn Remote> {
        match self {
            Self::Terminal(profile, window) => Box::new(terminal::Terminal::new(*profile, *window)),
            Self::Page(surface) => Box::new(page::Page::new(settings, *surface)),
        }
    }
}

impl Input {
    pub(crate) fn length(&self) -> usize {
        /// A new size costs a whole frame.
        const RESIZE_BYTES: usize = 256;
        match self {
            Self::Bytes(bytes) => bytes.len(),
            Self::Resize(_) => RESIZE_BYTES,
        }
    }
}

fn within_limit(size: Size) -> Size {
    Size::new(size.width.min(limits::SCREEN.width), size.height.min(limits::SCREEN.height))
}

/// Gives a game as much of a screen as the limit allows, and says so when that is not all of it.
fn offer_space(runner: &mut Runner, size: Size, cell: Size, was_cut: &mut bool) {
    let is_cut = within_limit(size) != size && runner.reflows();
    if !std::mem::replace(was_cut, is_cut) && is_cut {
        runner.notify(format!("Your screen is past the server's limit of {}", limits::SCREEN));
    }
    runner.set_space(within_limit(size), cell);
}
