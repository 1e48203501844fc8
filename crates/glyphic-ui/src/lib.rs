//! Menus, dialogs, fields, logs and hints. They work by keys, mouse, touch and gamepad.
//!
//! Each is plain state that the game owns. Call its `update` from the game's `update`, with the
//! context, and its `draw` from the game's `draw`.
//!
//! | These | Are placed |
//! |---|---|
//! | [`Menu`], [`MenuBar`], [`Dialog`], [`PauseMenu`], [`Hints`], [`Tooltip`] | By themselves, on the whole screen |
//! | [`List`], [`TextField`], [`Log`], [`Button`], [`Bar`] | In an area that you give to both calls |
//!
//! A press that one of them uses is gone for the rest of the tick, so update the UI first, from
//! the front to the back. All text is anything that prints, [`markup!`] too.

#![forbid(unsafe_code)]

mod bar;
mod button;
mod context;
mod dialog;
mod field;
mod hint;
mod hints;
mod keys;
mod list;
mod log;
mod menu;
mod menu_bar;
mod paint;
mod pause;
mod rows;
mod screens;
mod scroll;
mod tooltip;

pub use bar::Bar;
pub use button::Button;
pub use context::{Cue, UiContext};
pub use dialog::Dialog;
pub use field::TextField;
#[doc(inline)]
pub use glyphic_core::{Text, Theme, colored, markup, measure};
pub use hint::Hint;
pub use hints::Hints;
pub use list::List;
pub use log::Log;
pub use menu::Menu;
pub use menu_bar::MenuBar;
pub use paint::{banner, notice, window};
pub use pause::PauseMenu;
pub use screens::{Screens, Transition};
pub use tooltip::Tooltip;
