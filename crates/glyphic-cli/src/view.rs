//! `glyphic view` for art and pictures, and for the models among them.

mod browser;
mod chrome;
mod modem;
mod picture;
mod shelf;
mod start;
#[cfg(test)]
mod tests;

pub(crate) use start::{VIEW, run};

use crate::choices;
use crate::source::STDIN;
use crate::viewing::{GLYPHS, NEXT, PREVIOUS, QUIT, chosen_glyphs, named_files, next_glyphs};
use browser::Browser;
use glyphic::prelude::*;
use glyphic::ui::{Dialog, Hints};
use glyphic::{Error, Font, Result, limits};
use picture::{Picture, Reading, is_matched};
use shelf::Entry;
use std::path::Path;

const PAUSE: Action = Action::new(&[Key::Space, Key::PadSouth]);
const INFO: Action = Action::new(&[Key::I, Key::PadNorth]);
const LIST: Action = Action::new(&[Key::L, Key::PadStart]);
const MODEM: Action = Action::new(&[Key::M]);
const FASTER: Action = Action::new(&[Key::Equal, Key::PadTriggerRight]);
const SLOWER: Action = Action::new(&[Key::Minus, Key::PadTriggerLeft]);
const MOST_BAUD: i32 = 10_000_000;
/// A picture is matched again once the screen has kept its size for this many ticks.
const SETTLING_TICKS: u32 = 6;
const ROWS_A_NOTCH: i32 = 3;
const COLUMNS_A_STEP: i32 = 4;

pub(crate) fn options() -> Options {
    Options::new("Glyphic view")
        .with_positional("file", "The files, folders and zips to show, or - for standard input")
        .with_flag("width", "N", "The columns of a picture, or of an ANSI or BIN file")
        .with_flag(
            "glyphs",
            "SET",
            "What a picture or a model is drawn with: ascii, cp437, blocks, sextants or braille",
        )
        .with_switch("wire", "Draw a model as a wireframe")
        .with_switch("ice", "Show blink as a bright background (iCE colours)")
        .with_flag("baud", "N", "Play ANSI art at a modem's speed, such as 9600")
        .with_flag(
            "encoding",
            "NAME",
            "The encoding of ANSI art or text, if it is told wrong: cp437, latin1 or utf8",
        )
        .with_switch("sauce-spacing", "Draw cells 9 pixels wide if SAUCE asks for that")
        .with_switch("sauce-aspect", "Stretch cells as an old screen did if SAUCE asks for that")
}

fn number_flag(ctx: &Context, flag: &str, most: i32) -> Result<Option<i32>> {
    let number = ctx.arg(flag).map(|text| {
        let number = text.parse().ok().filter(|number| (1..=most).contains(number));
        number.ok_or(Error::usage(format!("--{flag} takes 1 to {most}, not {text}")))
    });
    number.transpose()
}

fn new(ctx: &mut Context) -> Result<Viewer> {
    with_piped(ctx, None)
}

fn with_piped(ctx: &mut Context, mut piped: Option<Entry>) -> Result<Viewer> {
    let mut files = Vec::new();
    for name in named_files(ctx) {
        files.extend(if name == STDIN { piped.take() } else { Some(Entry::on_disk(name)) });
    }
    files.extend(piped);
    if files.is_empty() {
        return Err(Error::new("name a file to view"));
    }

    let has_folder = ctx.args("file").any(|name| Path::new(name).is_dir());
    let starts_with_list = has_folder || files[0].is_pack();
    let baud = number_flag(ctx, "baud", MOST_BAUD)?;
    let encoding = ctx.arg("encoding").map(choices::parse_encoding).transpose();
    let window = chrome::window(ctx.size(), ctx.input().device());
    let mut viewer = Viewer {
        files,
        options: Reading {
            width: number_flag(ctx, "width", limits::COLUMNS)?,
            ice: ctx.arg("ice").is_some(),
            encoding: encoding.map_err(|names| Error::usage(format!("--encoding: {names}")))?,
            sauce_spacing: ctx.arg("sauce-spacing").is_some(),
            sauce_aspect: ctx.arg("sauce-aspect").is_some(),
            by_modem: baud.is_some(),
            glyphs: chosen_glyphs(ctx)?.unwrap_or_default(),
            is_wire: ctx.arg("wire").is_some(),
            room: window.size(),
        },
        baud: baud.map_or(modem::USUAL_BAUD, |baud| baud as u32),
        window,
        ..Viewer::default()
    };
    viewer.open(ctx, 0);

    // One bad file among several is no reason not to show the rest.
    let is_bad =
        |file: &Entry| !file.is_pack() && Picture::load(ctx, file, viewer.options).is_err();
    if let Some(error) = viewer.problem.clone()
        && viewer.files[1..].iter().all(is_bad)
    {
        return Err(error);
    }
    if starts_with_list && viewer.files.len() > 1 {
        viewer.show_list(ctx, true);
    }
    viewer.lay_out(ctx);
    viewer.choose_hints();
    Ok(viewer)
}

#[derive(Default)]
pub(crate) struct Viewer {
    /// Never empty.
    files: Vec<Entry>,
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
    /// The list of files, while it shows.
    browser: Option<Browser>,
    baud: u32,
    /// The screen without its bars.
    body: Rect,
    /// The part of that which is left for the art.
    window: Rect,
}

impl Viewer {
    fn name(&self) -> &str {
        &self.files[self.current].name
    }

    fn open(&mut self, ctx: &mut Context, index: usize) {
        (self.current, self.picture, self.scroll) = (index % self.files.len(), None, Vec2::ZERO);
        if self.files[self.current].is_pack() {
            match self.files[self.current].members(ctx) {
                Ok(members) => drop(self.files.splice(self.current..=self.current, members)),
                Err(error) => return self.problem = Some(error),
            }
            self.show_list(ctx, self.browser.is_some());
        }
        if let Some(browser) = &mut self.browser {
            browser.list.select(self.current);
        }
        if self.files[self.current].is_on_disk() {
            ctx.watch_file(self.name());
        }
        self.reload(ctx);
    }

    fn reload(&mut self, ctx: &mut Context) {
        match Picture::load(ctx, &self.files[self.current], self.options) {
            Ok(picture) => {
                self.picture = Some(picture.continuing(self.picture.as_ref()));
                self.problem = None;
            }
            Err(error) => self.problem = Some(error),
        }
        self.choose_font(ctx);
    }

    fn show_list(&mut self, ctx: &mut Context, is_shown: bool) {
        self.browser = is_shown.then(|| Browser::new(&self.files, self.current));
        self.choose_font(ctx);
    }

    fn lay_out(&mut self, ctx: &Context) {
        self.body = chrome::window(ctx.size(), ctx.input().device());
        self.window = self.browser.as_ref().map_or(self.body, |list| list.split(self.body).1);
    }

    fn is_receiving(&self) -> bool {
        self.picture.as_ref().is_some_and(|picture| picture.modem.is_some())
    }

    /// Lets a tick's bytes in, and keeps the place where they land in sight.
    fn receive(&mut self) {
        let Some(picture) = self.picture.as_mut().filter(|picture| !picture.paused) else { return };
        let Some(modem) = &mut picture.modem else { return };
        if let Err(error) = modem.tick(self.baud) {
            self.problem = Some(Error::in_file(&self.files[self.current].name, error));
        }
        let row = modem.playback.cursor().y.min(modem.playback.size().height - 1).max(0);
        self.scroll.y = self.scroll.y.max((row + 1 - self.window.height) as f32).min(row as f32);
        if modem.playback.is_finished() {
            picture.modem = None;
        }
    }

    fn choose_font(&self, ctx: &mut Context) {
        let own = self.picture.as_ref().and_then(|picture| picture.font.clone());
        let has_text = self.info.is_some() || self.problem.is_some() || self.browser.is_some();
        let is_reading = self.plain_font || has_text;
        ctx.set_font(own.filter(|_| !is_reading).unwrap_or_else(Font::vga));
    }

    /// Takes a file that was saved, or dropped on the window.
    fn accept(&mut self, ctx: &mut Context, name: String) {
        match self.files.iter().position(|file| file.name == name) {
            Some(index) if index == self.current && !self.files[index].is_pack() => {
                self.reload(ctx)
            }
            // The file before a pack's member or piped art is still watched.
            Some(_) if !self.files[self.current].is_on_disk() => {}
            Some(index) => self.open(ctx, index),
            None => {
                self.files.push(Entry::on_disk(name));
                self.show_list(ctx, self.browser.is_some());
                self.open(ctx, self.files.len() - 1);
            }
        }
    }

    fn follow_window(&mut self, ctx: &mut Context) {
        if self.options.room != self.window.size() {
            (self.options.room, self.settling) = (self.window.size(), SETTLING_TICKS);
        }
        if self.settling == 1 && self.options.width.is_none() && is_matched(self.name()) {
            self.reload(ctx);
        }
        self.settling = self.settling.saturating_sub(1);
    }

    /// How far the picture can scroll.
    fn overflow(&self) -> Vec2 {
        let size = self.picture.as_ref().map_or(Size::default(), Picture::size);
        vec2((size.width - self.window.width) as f32, (size.height - self.window.height) as f32)
            .max(Vec2::ZERO)
    }

    fn scroll(&mut self, input: &Input) {
        let steps = |back: Action, on: Action| {
            i32::from(input.repeated(on)) - i32::from(input.repeated(back))
        };
        let is_still = self.picture.as_ref().is_none_or(|picture| !picture.moves());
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
        if self.browser.is_some() {
            self.follow_list(ctx);
        } else {
            self.scroll(ctx.input());
            self.follow_keys(ctx);
        }
        if let Some(picture) = &mut self.picture {
            picture.play(ctx.input());
        }
        self.receive();
    }

    fn follow_list(&mut self, ctx: &mut Context) {
        let Some(browser) = &mut self.browser else { return };
        let is_left = ctx.input().pressed(LIST) || ctx.input().pressed(Action::CANCEL);
        let is_chosen = browser.list.update(ctx, browser.split(self.body).0).is_some();
        if let Some(index) = browser.list.selected().filter(|&index| index != self.current) {
            self.open(ctx, index);
        }
        if is_left || is_chosen {
            self.show_list(ctx, false);
        }
    }

    fn follow_keys(&mut self, ctx: &mut Context) {
        let input = ctx.input();
        if input.pressed(QUIT) {
            ctx.quit();
        } else if input.pressed(LIST) && self.files.len() > 1 {
            self.show_list(ctx, true);
        } else if input.pressed(INFO) {
            self.info = self.picture.as_ref().map(|picture| chrome::info(self.name(), picture));
            self.choose_font(ctx);
        } else if input.pressed(GLYPHS) && is_matched(self.name()) {
            self.options.glyphs = next_glyphs(self.options.glyphs);
            self.reload(ctx);
        } else if input.pressed(MODEM) && self.picture.as_ref().is_none_or(|it| it.is_stream) {
            (self.options.by_modem, self.picture) = (!self.is_receiving(), None);
            self.reload(ctx);
        } else if input.pressed(FASTER) {
            self.baud = modem::faster(self.baud);
        } else if input.pressed(SLOWER) {
            self.baud = modem::slower(self.baud);
        } else if input.pressed(Key::F) {
            self.plain_font ^= true;
            self.choose_font(ctx);
        }
    }

    fn file_step(&self, input: &Input) -> Option<usize> {
        let fits = self.overflow().x == 0.0 && self.browser.is_none();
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
        self.lay_out(ctx);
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
        self.lay_out(ctx);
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
