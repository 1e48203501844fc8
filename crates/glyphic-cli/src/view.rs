//! `glyphic view` for art and pictures.

mod chrome;
mod picture;
#[cfg(test)]
mod tests;

use crate::photo;
use glyphic::picture::Glyphs;
use glyphic::prelude::*;
use glyphic::ui::{Dialog, Hints};
use glyphic::{Error, Font, Result, limits};
use picture::{Picture, Reading};

pub(crate) const NEXT: Action =
    Action::new(&[Key::N, Key::Tab, Key::BracketRight, Key::PadBumperRight]);
pub(crate) const PREVIOUS: Action =
    Action::new(&[Key::P, Key::Backspace, Key::BracketLeft, Key::PadBumperLeft]);
const PAUSE: Action = Action::new(&[Key::Space, Key::PadSouth]);
const INFO: Action = Action::new(&[Key::I, Key::PadNorth]);
pub(crate) const QUIT: Action = Action::CANCEL.with(Key::Q);
pub(crate) const GLYPHS: Action = Action::new(&[Key::G, Key::PadWest]);
/// A picture is matched again once the screen has kept its size for this many ticks.
const SETTLING_TICKS: u32 = 6;
const ROWS_A_NOTCH: i32 = 3;
const COLUMNS_A_STEP: i32 = 4;

pub(crate) fn options() -> Options {
    Options::new("Glyphic view")
        .with_positional("file", "The files to show")
        .with_flag("width", "N", "The columns of a picture, or of an ANSI or BIN file")
        .with_flag(
            "glyphs",
            "SET",
            "What a picture or a model is drawn with: ascii, cp437, blocks, sextants or braille",
        )
        .with_switch("wire", "Draw a model as a wireframe")
        .with_switch("ice", "Show blink as a bright background (iCE colours)")
}

/// The set that `--glyphs` names.
pub(crate) fn chosen_glyphs(ctx: &Context) -> Result<Option<Glyphs>> {
    let glyphs = ctx.arg("glyphs").map(photo::parse_glyphs).transpose();
    glyphs.map_err(|sets| Error::usage(format!("--glyphs: {sets}")))
}

/// The set after this one, round and round.
pub(crate) fn next_glyphs(glyphs: Glyphs) -> Glyphs {
    Glyphs::ALL[(glyphs as usize + 1) % Glyphs::ALL.len()]
}

pub(crate) fn new(ctx: &mut Context) -> Result<Viewer> {
    let width = ctx.arg("width").map(|text| {
        let width = text.parse().ok().filter(|width| (1..=limits::COLUMNS).contains(width));
        width.ok_or(Error::usage(format!("--width takes 1 to {}, not {text}", limits::COLUMNS)))
    });
    let (width, window) = (width.transpose()?, chrome::window(ctx.size(), ctx.input().device()));
    let mut viewer = Viewer {
        files: ctx.args("file").map(String::from).collect(),
        options: Reading {
            width,
            ice: ctx.arg("ice").is_some(),
            glyphs: chosen_glyphs(ctx)?.unwrap_or_default(),
            room: window.size(),
        },
        window,
        ..Viewer::default()
    };
    if viewer.files.is_empty() {
        return Err(Error::new("name a file to view"));
    }
    viewer.open(ctx, 0);
    viewer.choose_hints();
    // One bad file among several is no reason not to show the rest.
    let options = viewer.options;
    match viewer.problem.clone() {
        Some(error)
            if viewer.files[1..].iter().all(|name| Picture::load(ctx, name, options).is_err()) =>
        {
            Err(error)
        }
        _ => Ok(viewer),
    }
}

#[derive(Default)]
pub(crate) struct Viewer {
    /// Never empty.
    files: Vec<String>,
    current: usize,
    options: Reading,
    /// The ticks until a picture is fitted to a screen that has changed its size.
    settling: u32,
    /// The last version of the file that loaded.
    picture: Option<Picture>,
    /// Why its latest version didn't.
    problem: Option<Error>,
    /// The picture's cell at the top left. Dragging leaves fractions.
    scroll: Vec2,
    /// The SAUCE record, while it shows.
    info: Option<Dialog<()>>,
    plain_font: bool,
    hints: Hints,
    /// The part of the screen that is left for the art.
    window: Rect,
}

impl Viewer {
    fn name(&self) -> &str {
        &self.files[self.current]
    }

    fn open(&mut self, ctx: &mut Context, index: usize) {
        (self.current, self.picture, self.scroll) = (index % self.files.len(), None, Vec2::ZERO);
        ctx.watch_file(self.name());
        self.reload(ctx);
    }

    fn reload(&mut self, ctx: &mut Context) {
        match Picture::load(ctx, self.name(), self.options) {
            Ok(picture) => {
                self.picture = Some(picture.continuing(self.picture.as_ref()));
                self.problem = None;
            }
            Err(error) => self.problem = Some(error),
        }
        self.choose_font(ctx);
    }

    fn choose_font(&self, ctx: &mut Context) {
        let own = self.picture.as_ref().and_then(|picture| picture.font.clone());
        let is_reading = self.plain_font || self.info.is_some() || self.problem.is_some();
        ctx.set_font(own.filter(|_| !is_reading).unwrap_or_else(Font::vga));
    }

    /// Takes a file that was saved, or dropped on the window.
    fn accept(&mut self, ctx: &mut Context, name: String) {
        match self.files.iter().position(|file| *file == name) {
            _ if name == self.name() => self.reload(ctx),
            Some(index) => self.open(ctx, index),
            None => {
                self.files.push(name);
                self.open(ctx, self.files.len() - 1);
            }
        }
    }

    fn follow_window(&mut self, ctx: &mut Context) {
        if self.options.room != self.window.size() {
            (self.options.room, self.settling) = (self.window.size(), SETTLING_TICKS);
        }
        if self.settling == 1 && self.options.width.is_none() && photo::is_photo(self.name()) {
            self.reload(ctx);
        }
        self.settling = self.settling.saturating_sub(1);
    }

    /// How far the picture can scroll.
    fn overflow(&self) -> Vec2 {
        let size = self.picture.as_ref().map_or(Size::default(), |picture| picture.sprite.size());
        vec2((size.width - self.window.width) as f32, (size.height - self.window.height) as f32)
            .max(Vec2::ZERO)
    }

    fn scroll(&mut self, input: &Input) {
        let steps = |back: Action, on: Action| {
            i32::from(input.repeated(on)) - i32::from(input.repeated(back))
        };
        let is_still = self.picture.as_ref().is_none_or(|picture| !picture.is_animated());
        let page_down = if is_still { PAUSE.with(Key::PageDown) } else { Key::PageDown.into() };
        let page = (self.window.height - 1).max(1);
        let rows = steps(Action::UP, Action::DOWN)
            + steps(Key::PageUp.into(), page_down) * page
            + steps(Key::Home.into(), Key::End.into()) * limits::ROWS
            + input.wheel().clamp(-limits::ROWS, limits::ROWS) * ROWS_A_NOTCH;
        let columns = steps(Action::LEFT, Action::RIGHT) * COLUMNS_A_STEP;
        let moved = self.scroll + vec2(columns as f32, rows as f32) - input.drag();
        self.scroll = moved.max(Vec2::ZERO).min(self.overflow());
    }

    fn browse(&mut self, ctx: &mut Context) {
        if let Some(step) = self.file_step(ctx.input()) {
            return self.open(ctx, self.current + step);
        }
        let input = ctx.input();
        self.scroll(input);
        if let Some(picture) = &mut self.picture {
            picture.play(input);
        }

        if input.pressed(QUIT) {
            ctx.quit();
        } else if input.pressed(INFO) {
            self.info = self.picture.as_ref().map(|picture| chrome::info(self.name(), picture));
            self.choose_font(ctx);
        } else if input.pressed(GLYPHS) && photo::is_photo(self.name()) {
            self.options.glyphs = next_glyphs(self.options.glyphs);
            self.reload(ctx);
        } else if input.pressed(Key::F) {
            self.plain_font ^= true;
            self.choose_font(ctx);
        }
    }

    fn file_step(&self, input: &Input) -> Option<usize> {
        let fits = self.overflow().x == 0.0;
        let pressed =
            |own: Action, arrow: Key| input.pressed(if fits { own.with(arrow) } else { own });
        match (pressed(PREVIOUS, Key::Left), pressed(NEXT, Key::Right)) {
            _ if self.files.len() == 1 => None,
            (true, false) => Some(self.files.len() - 1),
            (false, true) => Some(1),
            _ => None,
        }
    }
}

impl Game for Viewer {
    fn update(&mut self, ctx: &mut Context) {
        self.window = chrome::window(ctx.size(), ctx.input().device());
        self.follow_window(ctx);
        if let Some(name) = ctx.offered_file() {
            self.accept(ctx, name);
        }
        // The record's box would take this key.
        if ctx.input().pressed(Key::Q) {
            ctx.quit();
        }

        if let Some(info) = &mut self.info {
            if info.update(ctx).is_some() {
                self.info = None;
                self.choose_font(ctx);
            }
        } else if !self.hints.update(ctx) {
            self.browse(ctx);
        }
        self.choose_hints();
    }

    fn draw(&self, frame: &mut Frame) {
        frame.clear(chrome::BACKDROP);
        if let Some(picture) = &self.picture {
            let scroll = self.scroll.min(self.overflow());
            let (scroll, colors) = (Point::new(scroll.x as i32, scroll.y as i32), frame.colors());
            picture.draw(frame.view(self.window), scroll, colors);
        }
        self.draw_chrome(frame);
    }
}
