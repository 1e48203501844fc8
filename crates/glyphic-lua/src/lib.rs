//! Runs Glyphic games that are written in Lua.
//!
//! This crate is a part of the `glyphic` command's inner workings. What is stable is the API that
//! scripts see, which `docs/lua.md` describes.

mod api;
mod consent;
mod convert;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod game;
mod home;
#[cfg(not(target_arch = "wasm32"))]
mod needs;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(not(target_arch = "wasm32"))]
mod pieces;
#[cfg(test)]
mod reference;
mod rehearsal;
mod report;
mod session;
mod surroundings;
#[cfg(not(target_arch = "wasm32"))]
mod types;
mod vm;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use game::{LuaGame, Script};
pub use home::Home;
#[cfg(not(target_arch = "wasm32"))]
pub use needs::Needs;
#[cfg(target_arch = "wasm32")]
pub use page::play_in_page;
#[cfg(not(target_arch = "wasm32"))]
pub use pieces::{Piece, pieces};
pub use report::Report;

/// The notices that a page with Lua in it must carry.
pub const LICENSES: &str = include_str!("../LICENSES.txt");

/// The API's types and docs, for lua-language-server.
pub const DEFINITIONS: &str = include_str!("../glyphic.d.lua");
