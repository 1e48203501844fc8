//! The `Game` trait, what a game can see and ask for, and the one loop that runs it.
//!
//! Games use these types through the `glyphic` crate. [`hosting`] is for the engine's own hosts.

#![forbid(unsafe_code)]

mod adaptive;
mod asset;
mod context;
mod document;
mod drafts;
mod error;
mod files;
mod game;
mod harness;
mod history;
mod options;
mod outside;
mod pacer;
mod replay;
mod room;
mod runner;
mod sandbox;
mod saves;
mod seat;
mod shortcut;
mod start;
#[cfg(feature = "serde")]
mod state;
mod status;
mod ui;

pub use asset::{Asset, AssetFile};
pub use context::Context;
pub use document::{Content, Document, DocumentEvent};
pub use error::{Error, FileError, Result};
pub use game::Game;
pub use glyphic_core::{DT, TICKS_PER_SECOND};
pub use harness::Harness;
pub use history::History;
pub use options::Options;
pub use replay::{Replay, ReplayError};
pub use shortcut::{EngineKey, Shortcut};

/// What a host needs to run a game. It is not a part of Glyphic's stable API.
pub mod hosting {
    pub use crate::adaptive::Adaptive;
    pub use crate::context::FontChoice;
    pub use crate::drafts::{Drafts, Orphan, Part, shared_start};
    pub use crate::error::printable;
    pub use crate::options::{Argument, Settings, settings};
    pub use crate::outside::{Memory, Outside, Saves};
    pub use crate::replay::{Event, LAST_TICK, names_in, parse_size};
    pub use crate::runner::{Launch, Runner};
    pub use crate::start::{EVERYONE, FIRST_PLAYER, Start};
}
