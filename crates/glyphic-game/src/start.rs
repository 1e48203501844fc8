//! What a run starts from.

use glyphic_core::{ColorDepth, Size};

/// The number of a room itself, and of the saves that all players share.
pub const EVERYONE: u32 = 0;
/// The number of the player who starts a game.
pub const FIRST_PLAYER: u32 = 1;
pub(crate) const USUAL_NAME: &str = "Player";

/// What a run starts from.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    /// The seed of the random numbers.
    pub seed: u64,
    /// The grid's size.
    pub size: Size,
    /// A cell's shape, in pixels.
    pub cell: Size,
    /// How many colours reach the player.
    pub colors: ColorDepth,
    /// The game's own arguments, as names and values.
    pub args: Vec<(String, String)>,
    /// What the player is called.
    pub name: String,
}

impl Default for Start {
    fn default() -> Self {
        let (size, cell) = (Size::new(80, 24), Size::new(8, 16));
        let (args, name) = (Vec::new(), USUAL_NAME.into());
        Self { seed: 0, size, cell, colors: ColorDepth::True, args, name }
    }
}
