//! What the page does for the game.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = glyphicPage)]
extern "C" {
    pub(super) fn fail(message: &str);
    pub(super) fn parameter(name: &str) -> Option<String>;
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
    /// In font pixels. It clears the canvas.
    #[wasm_bindgen(js_name = sizeCanvas)]
    pub(super) fn size_canvas(width: i32, height: i32);
    /// In device pixels.
    #[wasm_bindgen(js_name = placeCanvas)]
    pub(super) fn place_canvas(left: i32, top: i32, width: i32, height: i32);
    /// Whether the game looks for text, whether it asks for it, and its caret in device pixels.
    #[wasm_bindgen(js_name = followText)]
    pub(super) fn follow_text(
        takes: bool,
        asks: bool,
        left: i32,
        top: i32,
        width: i32,
        height: i32,
    );
    /// Copies a rectangle of the pixels at an address to the canvas, `top` rows further down.
    #[wasm_bindgen(js_name = showPixels)]
    pub(super) fn show_pixels(
        pixels: *const u32,
        top: i32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    );
    #[wasm_bindgen(js_name = soundIsRunning)]
    pub(super) fn sound_is_running() -> bool;
    #[wasm_bindgen(js_name = sendSound)]
    pub(super) fn send_sound(commands: &[u8]);
    pub(super) fn screenshot();
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub(super) fn toggle_fullscreen();
}
