//! Values that outlast a run.

use crate::files::within;
use crate::replay::Request;
use crate::start::EVERYONE;
use crate::{Context, FileError};
use glyphic_core::text;
use std::fmt::Display;
use std::str::FromStr;

/// Browsers give a whole site about 5 MB.
const VALUE_BYTES: usize = 1 << 20;
const KEY_BYTES: usize = 64;
const MOST_SET_ASIDE: u32 = 1000;

impl Context {
    /// A value that [`store`](Self::store) kept, in this run or an earlier one.
    ///
    /// One that doesn't parse is an error, and the next `store` sets it aside as `KEY-unread-1`.
    ///
    /// ```
    /// # fn high_score(ctx: &mut glyphic_game::Context) -> u32 {
    /// ctx.load("best").unwrap_or(0)
    /// # }
    /// ```
    pub fn load<T: FromStr>(&mut self, key: &str) -> Result<T, FileError> {
        let value = self.load_if_it_parses(key)?;
        value.ok_or_else(|| FileError::new(key, "the saved value is not of the type asked for"))
    }

    /// Keeps a value of up to 1 MiB for later runs, under a key of up to 64 bytes: in the user's
    /// data folder, or a browser's storage. Headless runs and replays keep it in memory.
    ///
    /// It replaces whatever a second copy of the game has stored meanwhile, so for a record or a
    /// count use [`store_best`](Self::store_best) or [`store_with`](Self::store_with).
    pub fn store(&mut self, key: &str, value: impl Display) -> Result<(), FileError> {
        let key = &self.full_key(key)?;
        let text = value.to_string();
        let bytes = within(VALUE_BYTES, key, text.as_bytes())?;
        self.replace(Request::Store, key, bytes)
    }

    /// Removes a stored value, such as a run that has ended.
    pub fn forget(&mut self, key: &str) -> Result<(), FileError> {
        let key = &self.full_key(key)?;
        self.replace(Request::Forget, key, &[])
    }

    /// Changes a stored value, with no other copy of the game in between, and gives the result.
    /// `change` gets the value as it is now, if there is one.
    ///
    /// ```
    /// # fn count(ctx: &mut glyphic_game::Context) -> glyphic_game::Result {
    /// let visits = ctx.store_with("visits", |visits: Option<u32>| visits.unwrap_or(0) + 1)?;
    /// # Ok(()) }
    /// ```
    pub fn store_with<T: FromStr + Display>(
        &mut self,
        key: &str,
        change: impl FnOnce(Option<T>) -> T,
    ) -> Result<T, FileError> {
        self.with_saves_locked(|ctx| {
            let value = change(ctx.load_if_any(key)?);
            ctx.store(key, &value)?;
            Ok(value)
        })
    }

    /// Stores a score if it is the highest yet, and gives the highest. Where nothing can be
    /// stored, it still gives the higher of this score and the stored one.
    ///
    /// ```
    /// # fn game_over(ctx: &mut glyphic_game::Context, score: u32) {
    /// let best = ctx.store_best("best", score);
    /// # }
    /// ```
    pub fn store_best<T: FromStr + Display + PartialOrd>(&mut self, key: &str, score: T) -> T {
        self.with_saves_locked(|ctx| match ctx.load_if_any::<T>(key) {
            Ok(Some(best)) if best.partial_cmp(&score) != Some(std::cmp::Ordering::Less) => best,
            Ok(_) => {
                let _ = ctx.store(key, &score);
                score
            }
            // What can't be read just now may be higher.
            Err(_) => score,
        })
    }

    /// A value that [`store_shared`](Self::store_shared) kept.
    pub fn load_shared<T: FromStr>(&mut self, key: &str) -> Result<T, FileError> {
        self.sharing(|ctx| ctx.load(key))
    }

    /// Changes a value that all of a server's players share, such as a table of scores, as
    /// [`store_with`](Self::store_with) does. In a room's `setup` and `update`, all saves are shared.
    pub fn store_shared<T: FromStr + Display>(
        &mut self,
        key: &str,
        change: impl FnOnce(Option<T>) -> T,
    ) -> Result<T, FileError> {
        self.sharing(|ctx| ctx.store_with(key, change))
    }

    /// Has the saves of `work` go to the values that all players share.
    #[doc(hidden)]
    pub fn sharing<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_sharing = std::mem::replace(&mut self.is_sharing, true);
        self.outside.turn_to(EVERYONE, "");
        let result = work(self);

        self.is_sharing = was_sharing;
        self.outside.turn_to(self.player, &self.state.name);
        result
    }

    /// A host with one player keeps both kinds of value in one place.
    fn full_key(&self, key: &str) -> Result<String, FileError> {
        within(KEY_BYTES, key, key.as_bytes())?;
        Ok([if self.is_sharing { "shared/" } else { "" }, key].concat())
    }

    fn replace(&mut self, request: Request, key: &str, bytes: &[u8]) -> Result<(), FileError> {
        if self.unread.iter().any(|unread| unread == key) {
            if let Err(error) = self.set_aside(key) {
                self.tape.record_answer(self.tick, request, key, Err(&error));
                return Err(error);
            }
            self.unread.retain(|unread| unread != key);
        }
        self.write(request, key, bytes)
    }

    fn with_saves_locked<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.outside.saves().lock(true);
        let result = work(self);
        self.outside.saves().lock(false);
        result
    }

    fn load_if_any<T: FromStr>(&mut self, key: &str) -> Result<Option<T>, FileError> {
        match self.load_if_it_parses(key) {
            Err(error) if error.is_not_found() => Ok(None),
            other => other,
        }
    }

    fn load_if_it_parses<T: FromStr>(&mut self, key: &str) -> Result<Option<T>, FileError> {
        let key = &self.full_key(key)?;
        let value = self.read(Request::Load, key).map(|bytes| {
            let parse = |text: &str| text.parse().ok();
            // A text editor may have added a byte-order mark or a line end.
            let edited = || parse(text::decode(&bytes).ok()?.trim());
            str::from_utf8(&bytes).ok().and_then(parse).or_else(edited)
        });

        self.unread.retain(|unread| unread != key);
        if value.as_ref().map_or_else(|error| !error.is_not_found(), Option::is_none) {
            self.unread.push(key.into());
        }
        value
    }

    /// Copies a value to a key of its own. The game never sees this, so it isn't recorded.
    fn set_aside(&mut self, key: &str) -> Result<(), FileError> {
        let bytes = match self.outside.saves().load(key) {
            Err(error) if error.is_not_found() => return Ok(()),
            bytes => bytes?,
        };
        if bytes.is_empty() {
            return Ok(());
        }
        for number in 1..=MOST_SET_ASIDE {
            let aside = format!("{key}-unread-{number}");
            match self.outside.saves().load(&aside) {
                Err(error) if error.is_not_found() => {
                    return self.outside.saves().store(&aside, &bytes);
                }
                Ok(same) if same == bytes => return Ok(()),
                _ => {}
            }
        }
        Err(FileError::new(key, "its old value doesn't parse, and can't be set aside"))
    }
}
