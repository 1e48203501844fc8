//! Saving whole values, as RON text. Unlike JSON, that keeps every float, maps with any kind of
//! key, and an option within an option.

use crate::{Context, FileError};
use glyphic_core::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

#[derive(Serialize, Deserialize)]
struct SavedGame<T> {
    rng: Rng,
    state: T,
}

/// A value as [`Context::load`] parses it.
struct Parsed<T>(T);

impl<T: DeserializeOwned> FromStr for Parsed<T> {
    type Err = ron::error::SpannedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        ron::from_str(text).map(Self)
    }
}

/// These need the `serde` feature.
impl Context {
    /// Keeps a game in progress: its whole state, and where [`rng`](Self::rng) has got to. The
    /// limits are those of [`store`](Self::store).
    ///
    /// ```
    /// # use glyphic_core::Point;
    /// # use glyphic_game::{Context, FileError};
    /// #[derive(Default, serde::Serialize, serde::Deserialize)]
    /// struct Run { hero: Point, gold: u32 }
    ///
    /// fn resume(ctx: &mut Context) -> Run {
    ///     ctx.load_game("run").unwrap_or_default()
    /// }
    ///
    /// fn end_turn(run: &Run, ctx: &mut Context) -> Result<(), FileError> {
    ///     ctx.store_game("run", run)
    /// }
    /// ```
    pub fn store_game(&mut self, key: &str, state: &impl Serialize) -> Result<(), FileError> {
        let rng = self.rng().clone();
        self.store_data(key, &SavedGame { rng, state })
    }

    /// The state that [`store_game`](Self::store_game) kept. It also puts [`rng`](Self::rng) back,
    /// so the game goes on exactly as if it had never stopped. [`tick`](Self::tick) starts from 0
    /// in every run, so rules that need a clock keep one in the state.
    pub fn load_game<T: DeserializeOwned>(&mut self, key: &str) -> Result<T, FileError> {
        let SavedGame { rng, state } = self.load_data(key)?;
        *self.rng() = rng;
        Ok(state)
    }

    /// Keeps any value that is not a game in progress, such as settings or a table of scores.
    pub fn store_data(&mut self, key: &str, value: &impl Serialize) -> Result<(), FileError> {
        let text = ron::to_string(value).map_err(|cause| FileError::new(key, cause))?;
        self.store(key, text)
    }

    /// The value that [`store_data`](Self::store_data) kept. The random numbers stay as they are.
    pub fn load_data<T: DeserializeOwned>(&mut self, key: &str) -> Result<T, FileError> {
        Ok(self.load::<Parsed<T>>(key)?.0)
    }
}
