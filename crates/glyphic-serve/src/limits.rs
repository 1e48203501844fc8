//! The limits that no flag sets. `docs/serving.md` states them.

use glyphic_core::Size;
use std::time::Duration;

pub(crate) const SCREEN: Size = Size::new(400, 150);
pub(crate) const NAME_CHARACTERS: usize = 16;
/// A WebSocket's message, an ssh packet's data, and the head of an HTTP request.
pub(crate) const MESSAGE_BYTES: usize = 16 << 10;
pub(crate) const INPUT_BYTES_A_SECOND: usize = 32 << 10;
pub(crate) const INPUT_BURST_BYTES: usize = 128 << 10;
pub(crate) const DOWNLOAD_BYTES: usize = 4 << 20;
pub(crate) const FROM_ONE_ADDRESS: usize = 16;
/// Connections beyond the players', for those who are logging in or fetching the page.
pub(crate) const SPARE_CONNECTIONS: usize = 256;
/// A game that has not ticked for this long is given up. A script's own limits are shorter.
pub(crate) const GAME_SILENCE: Duration = Duration::from_secs(15);
/// How long a parting waits for a game to save, and then for a client to listen.
pub(crate) const PARTING: Duration = Duration::from_secs(2);
