//! The running game, as the page's JavaScript sees it.

use super::page;
use super::storage::Browser;
use crate::display::Display;
use crate::keyboard::{Keyboard, Press};
use crate::{Runner, Setup};
use glyphic_core::math::vec2;
use glyphic_core::{Device, InputEvent, Key, Rect, Size, Stick, limits};
use glyphic_game::hosting::{Event, Launch, Memory, Settings, Start};
use glyphic_game::{EngineKey, Error, Result};
use glyphic_present::{Layout, PixelOrder};
use glyphic_synth::{Command, Encoder};
use wasm_bindgen::prelude::*;

/// Browsers refuse larger canvases.
const MOST_PIXELS: usize = 1 << 26;
/// In pixels.
const CACHE_LINE: usize = 16;
/// So many rows of cells fit in a level-2 cache.
const BAND_ROWS: i32 = 2;

#[wasm_bindgen]
pub(super) struct WebGame {
    runner: Runner,
    display: Display,
    files: Memory,
    pixels: Vec<u32>,
    /// Whether the pixels hold only a band of the last frame.
    was_in_bands: bool,
    keyboard: Keyboard,
    /// What the canvas was last sized for.
    sized: Option<Layout>,
    /// Where it was last put, and at what density, which a zoom changes.
    placed: Option<(Rect, f32)>,
    changed_cells: usize,
    /// Sound commands that wait for the first key or touch.
    waiting: Vec<Command>,
    encoder: Encoder,
    encoded: Vec<u8>,
    /// Whether `#ticks=N` has frozen the game on one frame.
    frozen: bool,
}

#[wasm_bindgen(js_namespace = glyphicPage)]
extern "C" {
    pub(super) fn play(game: WebGame);
}

impl WebGame {
    pub(super) fn start(
        settings: &Settings,
        launch: Launch,
        ticks: Option<u64>,
        setup: Setup,
    ) -> Result<Self> {
        let (mut display, files) = (Display::new(settings, None, true), Memory::default());
        measure(&mut display);
        let host = Start {
            seed: page::fresh_seed().into(),
            size: display.room(None).grid,
            ..Start::default()
        };
        let browser = Browser::new(&settings.id, files.clone());
        let mut runner = Runner::new(settings, launch, host, Box::new(browser), setup)?;
        if runner.context().size().area() * Start::default().cell.area() > MOST_PIXELS {
            return Err(Error::new("the grid is too large for a page"));
        }
        for _ in 0..ticks.unwrap_or(0) {
            runner.tick();
        }
        let (pixels, waiting, encoded) = Default::default();
        Ok(Self {
            runner,
            display,
            files,
            pixels,
            was_in_bands: false,
            keyboard: Keyboard::default(),
            sized: None,
            placed: None,
            changed_cells: 0,
            waiting,
            encoder: Encoder::default(),
            encoded,
            frozen: ticks.is_some(),
        })
    }

    fn present(&mut self) {
        let layout = self.display.layout();
        let size = Size::new(
            layout.grid.width * layout.cell.width / layout.scale,
            layout.grid.height * layout.cell.height / layout.scale,
        );
        let blank = self.sized.replace(layout) != Some(layout);
        let length = size.area().min(MOST_PIXELS);
        if blank {
            self.pixels = vec![0; length + CACHE_LINE];
            let height = length as i32 / size.width.max(1);
            page::size_canvas(size.width, height);
        }
        let place = (self.display.picture_area(), page::density());
        if self.placed.replace(place) != Some(place) || blank {
            page::place_canvas(place.0.x, place.0.y, place.0.width, place.0.height);
        }

        // Stores that straddle two cache lines are slow.
        let skip = self.pixels.as_ptr().addr().wrapping_neg() / 4 % CACHE_LINE;
        let pixels = &mut self.pixels[skip..][..length];

        // When nearly every cell is new, each band of rows is painted on the same pixels, which
        // then stay in the cache.
        let in_bands = self.changed_cells > layout.grid.area() / 4 * 3
            && self.runner.screen().finish().is_plain();
        if std::mem::replace(&mut self.was_in_bands, in_bands) || in_bands || blank {
            self.display.repaint_all();
        }
        let band_rows = if in_bands { BAND_ROWS } else { layout.grid.height };
        let (width, row_height) = (size.width as usize, layout.cell.height / layout.scale);
        let band = &mut pixels[..length.min(width * (band_rows * row_height) as usize)];

        let mut row = 0;
        while row < layout.grid.height {
            let Rect { x, y, width, height } =
                self.display.paint_from(row as usize, &self.runner, band, width, PixelOrder::Rgba);
            if width > 0 {
                page::show_pixels(band.as_ptr(), row * row_height, x, y, width, height);
            }
            row += band_rows;
        }
    }

    fn send_sound(&mut self) {
        let running = page::sound_is_running();
        for command in
            self.runner.sound_commands().filter(|command| running || command.is_lasting())
        {
            self.waiting.retain(|earlier| !command.replaces(earlier));
            self.waiting.push(command);
        }
        if running && !self.waiting.is_empty() {
            self.encoded.clear();
            for command in self.waiting.drain(..) {
                self.encoder.encode(&command, &mut self.encoded);
            }
            page::send_sound(&self.encoded);
        }
    }

    fn follow_text(&self) {
        let Rect { x, y, width, height } = self.display.caret_area(&self.runner);
        let (takes, asks) = (self.runner.takes_text(), self.runner.caret().is_some());
        page::follow_text(takes, asks, x, y, width, height);
    }
}

fn measure(display: &mut Display) {
    display.set_surface(Size::new(page::surface_width(), page::surface_height()), page::density());
}

#[wasm_bindgen]
impl WebGame {
    /// Runs the ticks due at `now`, in seconds, and tells whether it drew a frame.
    pub fn frame(&mut self, now: f64) -> bool {
        measure(&mut self.display);
        if !self.frozen && !self.display.advance(&mut self.runner, now) {
            return false;
        }
        self.keyboard.ticked(&mut |event| self.runner.send(event));
        self.changed_cells = self.display.draw(&mut self.runner);
        self.present();
        self.follow_text();
        self.send_sound();
        match self.runner.take_request() {
            Some(EngineKey::Screenshot) => page::screenshot(),
            Some(EngineKey::Fullscreen) => page::toggle_fullscreen(),
            _ => {}
        }
        true
    }

    /// Tells how many seconds the last frame took.
    pub fn shown(&mut self, now: f64, work: f64) {
        self.display.frame_shown(&mut self.runner, now, work, self.changed_cells);
    }

    /// The next press is on the device of this name.
    #[wasm_bindgen(js_name = takeUp)]
    pub fn take_up(&mut self, device: &str) {
        crate::take_up(&mut self.runner, Device::from_name(device).unwrap_or_default());
    }

    /// A key goes down, by its event's `code` and `key`. Tells whether the engine has such a key.
    pub fn press(&mut self, code: &str, key: &str, ctrl: bool, alt: bool) -> bool {
        let press = Press { code, printed: key.parse().ok(), ctrl, alt };
        self.keyboard.press(press, &mut |event| self.runner.send(event)).is_some()
    }

    /// A key comes up. Tells whether the engine has such a key.
    pub fn release(&mut self, code: &str) -> bool {
        self.keyboard.release(code, &mut |event| self.runner.send(event))
    }

    /// A key or button by the engine's name for it.
    pub fn button(&mut self, name: &str, down: bool) {
        if let Some(key) = Key::from_name(name) {
            self.runner.send(if down { InputEvent::Down(key) } else { InputEvent::Up(key) });
        }
    }

    pub fn typed(&mut self, text: &str) {
        for typed in text.chars() {
            self.runner.send(InputEvent::Text(typed));
        }
    }

    /// The pointer is at a device pixel.
    pub fn point(&mut self, x: f32, y: f32, jumped: bool) {
        self.display.point(&mut self.runner, vec2(x, y), jumped);
    }

    /// The locked pointer moved some device pixels.
    pub fn nudge(&mut self, x: f32, y: f32) {
        self.display.nudge(&mut self.runner, vec2(x, y));
    }

    pub fn wheel(&mut self, notches: i32) {
        self.runner.send(InputEvent::Wheel(notches));
    }

    pub fn stick(&mut self, right: bool, x: f32, y: f32) {
        self.runner
            .send(InputEvent::Stick(if right { Stick::Right } else { Stick::Left }, vec2(x, y)));
    }

    pub fn blur(&mut self) {
        self.keyboard = Keyboard::default();
        self.runner.send(InputEvent::Blur);
    }

    /// The player chose or dropped a file. One past the limit comes with no bytes.
    pub fn offer(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => {
                self.files.set(name, &bytes);
                self.runner.send(Event::Offer(name.into()));
            }
            None => self
                .runner
                .notify(format!("{name} is past the limit of {} MiB", limits::FILE_BYTES >> 20)),
        }
    }

    /// The page is out of sight, and may be dropped with no further event.
    pub fn hide(&mut self) {
        if !self.frozen {
            self.runner.hide();
        }
    }

    pub fn interrupt(&mut self) {
        self.runner.interrupt();
    }

    pub fn finished(&self) -> bool {
        self.runner.is_finished()
    }

    #[wasm_bindgen(js_name = wantsLock)]
    pub fn wants_lock(&self) -> bool {
        self.runner.wants_pointer_lock()
    }

    pub fn tick(&self) -> f64 {
        self.runner.context().tick() as f64
    }

    /// The glyphs on the screen, for tests of an exported page.
    pub fn text(&self) -> String {
        let rows = self.runner.screen().grid().rows();
        let cells = rows.map(|row| row.iter().filter(|cell| !cell.is_right_half()));
        cells.flat_map(|row| row.map(|cell| cell.glyph()).chain(['\n'])).collect()
    }
}
