//! What the page does for the game.

use super::game::WebGame;
use glyphic_game::FileError;
use glyphic_game::hosting::{Memory, Outside};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = glyphicPage)]
extern "C" {
    pub(super) fn fail(message: &str);
    pub(super) fn parameter(name: &str) -> Option<String>;
    pub(super) fn play(game: WebGame);
    #[wasm_bindgen(js_name = setTitle)]
    pub(super) fn set_title(title: &str);
    #[wasm_bindgen(js_name = addTouchStick)]
    pub(super) fn add_touch_stick();
    #[wasm_bindgen(js_name = addTouchButton)]
    pub(super) fn add_touch_button(label: &str, key: &str);
    #[wasm_bindgen(js_name = freshSeed)]
    pub(super) fn fresh_seed() -> u32;
    #[wasm_bindgen(js_name = surfaceWidth)]
    pub(super) fn surface_width() -> i32;
    #[wasm_bindgen(js_name = surfaceHeight)]
    pub(super) fn surface_height() -> i32;
    pub(super) fn density() -> f32;
    /// Sizes the canvas in font pixels, and places it in device pixels.
    #[wasm_bindgen(js_name = placeCanvas)]
    pub(super) fn place_canvas(width: i32, height: i32, left: i32, top: i32, scale: i32);
    /// Copies a rectangle of the pixels at an address to the canvas.
    #[wasm_bindgen(js_name = showPixels)]
    pub(super) fn show_pixels(pixels: *const u32, x: i32, y: i32, width: i32, height: i32);
    #[wasm_bindgen(js_name = soundIsRunning)]
    pub(super) fn sound_is_running() -> bool;
    #[wasm_bindgen(js_name = sendSound)]
    pub(super) fn send_sound(commands: &[u8]);
    pub(super) fn screenshot();
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub(super) fn toggle_fullscreen();
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    /// The value after a `=`, the cause of a failure after a `!`, or nothing.
    fn load(key: &str) -> String;
    /// The cause of a failure, if there is one.
    fn store(key: &str, value: &str) -> Option<String>;
}

pub(super) struct Browser {
    pub(super) game_id: String,
    /// The files that the player has chosen or dropped.
    pub(super) files: Memory,
    /// Where saves go during a replay.
    pub(super) passing_saves: Option<Memory>,
}

impl Browser {
    /// Pages on one site, and all those opened from files, can share their storage.
    fn storage_key(&self, key: &str) -> String {
        format!("glyphic/{}:{}/{key}", self.game_id.len(), self.game_id)
    }
}

impl Outside for Browser {
    fn read_file(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        self.files.get(name)
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        download(name, bytes);
        self.files.set(name, bytes);
        Ok(())
    }

    fn load(&mut self, key: &str) -> Result<Vec<u8>, FileError> {
        if let Some(saves) = &self.passing_saves {
            return saves.get(key);
        }
        match load(&self.storage_key(key)).split_at_checked(1) {
            Some(("=", value)) => Ok(value.into()),
            Some((_, cause)) => Err(FileError::new(key, cause)),
            None => Err(FileError::not_found(key)),
        }
    }

    fn store(&mut self, key: &str, bytes: &[u8]) -> Result<(), FileError> {
        if let Some(saves) = &self.passing_saves {
            saves.set(key, bytes);
            return Ok(());
        }
        let failure = store(&self.storage_key(key), str::from_utf8(bytes).unwrap_or_default());
        failure.map_or(Ok(()), |cause| Err(FileError::new(key, cause)))
    }

    fn choose_file(&mut self) -> bool {
        choose_file();
        true
    }
}
