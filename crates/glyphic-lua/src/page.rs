//! A game in an exported page. `web/lua.js` in `glyphic-host` is its other half.

use crate::{Home, Report, Script};
use glyphic::FileError;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = luaPage)]
extern "C" {
    fn main() -> String;
    fn name() -> String;
    fn read(name: &str) -> Option<Vec<u8>>;
    fn now() -> f64;
    fn print(line: &str);
    #[wasm_bindgen(js_name = isLive)]
    fn is_live() -> bool;
    #[wasm_bindgen(js_name = hasChanged)]
    fn has_changed() -> bool;
    /// An empty message says that all is well, and line 0 that there is no place.
    fn report(message: &str, line: usize);
}

struct Page;

impl Home for Page {
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        read(name).ok_or_else(|| FileError::not_found(name))
    }

    fn now(&self) -> f64 {
        now()
    }

    fn print(&self, line: &str) {
        print(line);
    }

    fn is_live(&self) -> bool {
        is_live()
    }

    fn has_changed(&self) -> bool {
        has_changed()
    }

    fn report(&self, error: Option<&Report>) {
        let line = error.and_then(Report::place).map_or(0, |place| place.1);
        report(error.map_or("", Report::message), line);
    }
}

/// Plays the game that the page holds.
pub fn play_in_page() -> glyphic::Result {
    let script = Script::open(Rc::new(Page), &main(), &name());
    // Pages on one site share their storage, and a script mustn't name a Rust game's saves.
    let options = script.options().with_id(format!("lua {}", script.id()));
    glyphic::run(options, |ctx| script.start(ctx))
}
