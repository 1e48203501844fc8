//! A game's own files: built into it, and in a debug build, read again whenever they are saved.

use crate::context::Watched;
use crate::{Context, Error, Result};
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::rc::{Rc, Weak};

const TICKS_BETWEEN_LOOKS: u64 = 3;

/// A file of the package, by its path from `Cargo.toml`, for [`Context::asset`].
#[macro_export]
macro_rules! asset {
    ($name:literal) => {
        $crate::AssetFile::new(
            $name,
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $name)),
            // A release must not tell where it was built.
            if cfg!(all(debug_assertions, not(target_arch = "wasm32"))) {
                Some(concat!(env!("CARGO_MANIFEST_DIR"), "/", $name))
            } else {
                None
            },
        )
    };
}

/// What [`asset!`](crate::asset) makes.
#[derive(Clone, Copy, Debug)]
pub struct AssetFile {
    name: &'static str,
    bytes: &'static [u8],
    path: Option<&'static str>,
}

/// A sprite, a song, a map or anything else that is read from a file. See [`Context::asset`].
#[derive(Debug)]
pub struct Asset<T>(Rc<Shared<T>>);

#[derive(Debug)]
struct Shared<T> {
    value: RefCell<Rc<T>>,
    has_changed: Cell<bool>,
}

impl AssetFile {
    #[doc(hidden)]
    pub const fn new(name: &'static str, bytes: &'static [u8], path: Option<&'static str>) -> Self {
        Self { name, bytes, path }
    }
}

impl<T> Asset<T> {
    /// Its latest version.
    pub fn get(&self) -> Rc<T> {
        self.0.value.borrow().clone()
    }

    /// Whether it has changed since the last call: the time to play a song again, or to lay out a
    /// level anew.
    pub fn take_change(&mut self) -> bool {
        self.0.has_changed.take()
    }
}

impl Context {
    /// Reads a file that is built into the game. In a debug build, saving the file changes the asset
    /// as the game runs. If it then can't be read, the last good version stays, and the error shows.
    ///
    /// ```no_run
    /// # use glyphic_game::{Context, Result, asset};
    /// # fn setup(ctx: &mut Context) -> Result {
    /// let story = ctx.asset(asset!("Cargo.toml"), String::from_utf8)?;
    /// let lines = story.get().lines().count();
    /// # Ok(()) }
    /// ```
    #[inline]
    pub fn asset<T: 'static, E: Display>(
        &mut self,
        file: AssetFile,
        read: impl Fn(Vec<u8>) -> Result<T, E> + 'static,
    ) -> Result<Asset<T>> {
        let read = move |bytes| read(bytes).map_err(|error| Error::in_file(file.name, error));
        let value = RefCell::new(Rc::new(read(file.bytes.into())?));
        let shared = Rc::new(Shared { value, has_changed: Cell::new(false) });

        if let Some(path) = file.path {
            let asset = Rc::downgrade(&shared);
            let reload = Box::new(move |bytes| read(bytes).map(|value| replace(&asset, value)));
            self.assets.push(Watched { path, reload, error: None });
            self.reload_assets = Some(reload_assets);
        }
        Ok(Asset(shared))
    }
}

fn replace<T>(asset: &Weak<Shared<T>>, value: T) {
    if let Some(shared) = asset.upgrade() {
        shared.value.replace(Rc::new(value));
        shared.has_changed.set(true);
    }
}

/// Gives the error to show, if there is one.
fn reload_assets(ctx: &mut Context) -> Option<Error> {
    if !ctx.tick.is_multiple_of(TICKS_BETWEEN_LOOKS) {
        return None;
    }
    let mut paths: Vec<_> = ctx.assets.iter().map(|watched| watched.path).collect();
    paths.sort_unstable();
    paths.dedup();

    for path in paths {
        if let Some(bytes) = ctx.outside.changed_asset(path) {
            for watched in ctx.assets.iter_mut().filter(|watched| watched.path == path) {
                watched.error = (watched.reload)(bytes.clone()).err();
            }
        }
    }
    ctx.assets.iter().find_map(|watched| watched.error.clone())
}
