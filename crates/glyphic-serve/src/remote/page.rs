//! A browser's page, whose half is `web/remote.js` in `glyphic-host`.
//!
//! The page sends JSON arrays: a verb and its values. A frame is four parts, each after its length
//! as four bytes: what has changed of the page's state, as JSON; the [cells](super::cells); the
//! [sound](super::sound); and a download.

use super::cells::Cells;
use super::sound::Sound;
use super::{Download, Frame, Input, Remote, offer_space, within_limit};
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Device, InputEvent, Key, Rect, Size, Stick};
use glyphic_game::EngineKey;
use glyphic_game::hosting::{Settings, Start};
use glyphic_host::{Display, Keyboard, Press, Runner};
use serde_json::{Map, Value, json};

const MOST_PIXELS_A_SIDE: f64 = 16_384.0;
const DENSITIES: (f64, f64) = (0.25, 8.0);
/// Far past any screen, yet nowhere near overflowing.
const MOST_COORDINATE: f64 = 1e6;

/// The page's size in device pixels, and how many of those make a CSS pixel.
#[derive(Clone, Copy)]
pub(crate) struct Surface {
    size: Size,
    density: f32,
}

impl Surface {
    pub(crate) fn read(values: &[Value]) -> Option<Self> {
        let [width, height, density] = values else { return None };
        let side = |side: &Value| Some(side.as_f64()?.clamp(1.0, MOST_PIXELS_A_SIDE) as i32);
        let density = density.as_f64()?.clamp(DENSITIES.0, DENSITIES.1) as f32;
        Some(Self { size: Size::new(side(width)?, side(height)?), density })
    }
}

pub(super) struct Page {
    display: Display,
    keyboard: Keyboard,
    cells: Cells,
    sound: Sound,
    is_cut: bool,
    /// What the page has been told, and what it is yet to be.
    told: Map<String, Value>,
    news: Map<String, Value>,
}

impl Page {
    pub(super) fn new(settings: &Settings, surface: Surface) -> Self {
        let mut display = Display::new(settings, None, true);
        display.set_surface(surface.size, surface.density);
        let buttons: Vec<_> =
            settings.touch_buttons.iter().map(|(label, key)| json!([label, key.name()])).collect();
        let start =
            json!({ "title": settings.title, "stick": settings.touch_stick, "buttons": buttons });

        Self {
            display,
            keyboard: Keyboard::default(),
            cells: Cells::default(),
            sound: Sound::default(),
            is_cut: false,
            told: Map::new(),
            news: Map::from_iter([("start".into(), start)]),
        }
    }

    /// A message that makes no sense is passed over.
    fn obey(&mut self, message: &[Value], runner: &mut Runner) -> Option<()> {
        let (verb, values) = message.split_first()?;
        match (verb.as_str()?, values) {
            ("surface", _) => {
                let surface = Surface::read(values)?;
                self.display.set_surface(surface.size, surface.density);
                // A zoom leaves the canvas on the same device pixels, and the page must move it.
                self.told.remove("place");
            }
            ("device", [name]) => glyphic_host::take_up(runner, Device::from_name(name.as_str()?)?),
            ("press", [code, printed, ctrl, alt]) => {
                let (code, printed) = (code.as_str()?, printed.as_str()?.parse().ok());
                let press = Press { code, printed, ctrl: ctrl.as_bool()?, alt: alt.as_bool()? };
                self.keyboard.press(press, &mut |event| runner.send(event));
            }
            ("release", [code]) => {
                self.keyboard.release(code.as_str()?, &mut |event| runner.send(event));
            }
            ("button", [name, down]) => {
                let change = if down.as_bool()? { InputEvent::Down } else { InputEvent::Up };
                runner.send(change(Key::from_name(name.as_str()?)?));
            }
            ("typed", [text]) => {
                for typed in text.as_str()?.chars() {
                    runner.send(InputEvent::Text(typed));
                }
            }
            ("point", [x, y, jumped]) => self.display.point(runner, pair(x, y)?, jumped.as_bool()?),
            ("nudge", [x, y]) => self.display.nudge(runner, pair(x, y)?),
            ("wheel", [notches]) => runner.send(InputEvent::Wheel(notches.as_f64()? as i32)),
            ("stick", [right, x, y]) => {
                let stick = if right.as_bool()? { Stick::Right } else { Stick::Left };
                runner.send(InputEvent::Stick(stick, pair(x, y)?));
            }
            ("blur", []) => {
                self.keyboard = Keyboard::default();
                runner.send(InputEvent::Blur);
            }
            _ => {}
        }
        Some(())
    }

    fn tell_if_new(&mut self, name: &str, value: Value) {
        if self.told.get(name) != Some(&value) {
            self.told.insert(name.into(), value.clone());
            self.news.insert(name.into(), value);
        }
    }

    fn follow_layout(&mut self, runner: &Runner) {
        let Rect { x, y, width, height } = self.display.picture_area();
        self.tell_if_new("place", json!([x, y, width, height]));
        let Rect { x, y, width, height } = self.display.caret_area(runner);
        let (takes, asks) = (runner.takes_text(), runner.caret().is_some());
        self.tell_if_new("text", json!([takes, asks, x, y, width, height]));
        self.tell_if_new("lock", runner.wants_pointer_lock().into());
    }
}

impl Remote for Page {
    fn start(&self) -> Start {
        Start { size: within_limit(self.display.room(None).grid), ..Start::default() }
    }

    fn hear(&mut self, input: Input, runner: &mut Runner, _: f64) {
        if let Input::Bytes(bytes) = input
            && let Ok(message) = serde_json::from_slice::<Vec<Value>>(&bytes)
        {
            self.obey(&message, runner);
        }
    }

    fn before_tick(&mut self, runner: &mut Runner, _: f64) {
        let (size, cell) = self.display.measure(runner);
        offer_space(runner, size, cell, &mut self.is_cut);
    }

    fn after_ticks(&mut self, runner: &mut Runner, ticks: u32) {
        self.keyboard.ticked(&mut |event| runner.send(event));
        self.sound.mix(runner.sound_commands(), ticks);
        let request = match runner.take_request() {
            Some(EngineKey::Screenshot) => "screenshot",
            Some(EngineKey::Fullscreen) => "fullscreen",
            _ => return,
        };
        self.news.insert("request".into(), request.into());
    }

    fn frame(&mut self, runner: &mut Runner, download: Option<Download>) -> Frame {
        let changed_cells = self.display.draw(runner);
        self.follow_layout(runner);
        if changed_cells > 0 {
            self.display.add_missing_glyphs(runner);
        }

        let (picture, (font, font_version)) = (self.display.picture(runner), self.display.font());
        if let Some((grid, cell)) = self.cells.begin_anew(&picture, font, font_version) {
            self.news
                .insert("sizes".into(), json!([grid.width, grid.height, cell.width, cell.height]));
        }
        let cells = if changed_cells > 0 { self.cells.changes(&picture, font) } else { Vec::new() };

        let (sound, channels) = self.sound.take();
        if !sound.is_empty() {
            self.news.insert("channels".into(), channels.into());
        }
        if let Some(download) = &download {
            self.news.insert("download".into(), download.name.as_str().into());
        }

        let mut bytes = Vec::new();
        if !self.news.is_empty() || !cells.is_empty() {
            let news = Value::from(std::mem::take(&mut self.news)).to_string().into_bytes();
            for part in [news, cells, sound, download.map(|file| file.bytes).unwrap_or_default()] {
                bytes.extend((part.len() as u32).to_le_bytes());
                bytes.extend(part);
            }
        }
        Frame { bytes, changed_cells }
    }
}

fn pair(x: &Value, y: &Value) -> Option<Vec2> {
    let part = |part: &Value| Some(part.as_f64()?.clamp(-MOST_COORDINATE, MOST_COORDINATE) as f32);
    Some(vec2(part(x)?, part(y)?))
}
