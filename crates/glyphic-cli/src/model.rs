//! `glyphic view` and `glyphic convert` for models.

mod orbit;

use crate::convert::{self, Args, IS_A_SOURCE};
use crate::source::Source;
use crate::viewing::{self, GLYPHS, NEXT, PREVIOUS, QUIT};
use crate::{has_extension, photo};
use glyphic::art::model::{self, Model};
use glyphic::math::PI;
use glyphic::picture::Glyphs;
use glyphic::prelude::*;
use glyphic::scene::wire::Lines;
use glyphic::ui::{Hint, Hints, banner};
use glyphic::{Error, Result, Screen};
use glyphic_host::{is_same_file, read_limited};
use orbit::{Look, Orbit};
use std::ffi::OsStr;
use std::path::Path;

pub(crate) const EXTENSIONS: [&str; 4] = ["obj", "stl", "gltf", "glb"];
const USUAL_WIDTH: i32 = 120;
/// Radians a second.
const KEY_TURN: f32 = 2.0;
const IDLE_TURN: f32 = 0.4;

const ZOOM_IN: Action = Action::new(&[Key::Equal, Key::PadTriggerRight]);
const ZOOM_OUT: Action = Action::new(&[Key::Minus, Key::PadTriggerLeft]);
const LINES: Action = Action::new(&[Key::L, Key::PadNorth]);
const LOOK: Action = Action::new(&[Key::M, Key::PadSelect]);
const RESET: Action = Action::new(&[Key::Digit0, Key::Home]);

pub(crate) fn is_model(name: impl AsRef<OsStr>) -> bool {
    EXTENSIONS.iter().any(|kind| has_extension(&name, kind))
}

pub(crate) fn convert(Source { name, bytes }: &Source, args: &Args) -> Result {
    let mut reads_output = false;
    let model = model::read(name, bytes, |path| {
        let path = Path::new(path);
        reads_output |= is_same_file(path, &args.output);
        // A model may name a pipe, which would never end.
        path.is_file().then(|| read_limited(path).ok())?
    })?;
    if reads_output {
        return Err(Error::in_file(args.output.display(), IS_A_SOURCE));
    }
    for warning in model.warnings() {
        convert::warn(format!("{name}: {warning}"));
    }

    let width = args.width.unwrap_or(USUAL_WIDTH);
    let mut screen = Screen::new((width, (width / 2).clamp(1, 900)))?;
    if let Some(font) = &args.font {
        let cell = glyphic_host::load_font(font)?.size();
        screen.set_cell_aspect(cell.width as f32 / cell.height as f32);
    }
    let (glyphs, colors) = photo::style(args);
    let mut orbit = Orbit::new(args.wire, glyphs);
    if orbit.look_of(&model) == Look::Solid {
        screen.set_colors(colors);
    } else if ["ans", "xb", "xp"].iter().any(|kind| has_extension(&args.output, kind)) {
        // These formats hold CP437, which has no braille.
        (orbit.lines, orbit.is_plain) = (Lines::HalfBlocks, true);
    }
    orbit.draw(&mut screen.frame(), &model.fitted(1.0));
    convert::write(screen.grid().clone().into(), args)
}

pub(crate) struct Viewer {
    /// Never empty.
    files: Vec<String>,
    current: usize,
    /// The last version of the file that loaded, and why its latest didn't.
    model: Model,
    problem: Option<Error>,
    orbit: Orbit,
    is_spinning: bool,
    hints: Hints,
}

pub(crate) fn new(ctx: &mut Context) -> Result<Viewer> {
    let files: Vec<_> = viewing::named_files(ctx);
    let mut viewer = Viewer {
        files,
        current: 0,
        model: Model::default(),
        problem: None,
        orbit: Orbit::new(
            ctx.arg("wire").is_some(),
            viewing::chosen_glyphs(ctx)?.unwrap_or_default(),
        ),
        is_spinning: true,
        hints: Hints::default(),
    };
    if viewer.files.is_empty() {
        return Err(Error::new("name a file to view"));
    }
    viewer.open(ctx, 0);
    // One bad file among several is no reason not to show the rest.
    match viewer.problem.clone() {
        Some(error) if viewer.files[1..].iter().all(|name| load(ctx, name).is_err()) => Err(error),
        _ => Ok(viewer),
    }
}

pub(crate) fn load(ctx: &mut Context, name: &str) -> Result<Model> {
    let bytes = ctx.read_file(name)?;
    Ok(model::read(name, &bytes, |path| ctx.read_file(path).ok())?.fitted(1.0))
}

/// A fitted model as it is first seen.
pub(crate) fn still(model: &Model, size: Size, glyphs: Glyphs, is_wire: bool) -> Result<Grid> {
    let mut screen = Screen::new((size.width.max(1), size.height.max(1)))?;
    Orbit::new(is_wire, glyphs).draw(&mut screen.frame(), model);
    Ok(screen.grid().clone())
}

impl Viewer {
    fn open(&mut self, ctx: &mut Context, index: usize) {
        if std::mem::replace(&mut self.current, index % self.files.len()) != self.current {
            self.model = Model::default();
        }
        let name = &self.files[self.current];
        ctx.watch_file(name);
        self.problem = load(ctx, name).map(|model| self.model = model).err();
        self.choose_hints();
    }

    fn choose_hints(&mut self) {
        let has_others = self.files.len() > 1;
        let is_solid = self.orbit.look_of(&self.model) == Look::Solid;
        self.hints.set([
            Hint::drag("orbit")
                .with_name(Device::Keyboard, "Arrows")
                .with_name(Device::Gamepad, "Stick"),
            Hint::new(ZOOM_IN, "in"),
            Hint::new(ZOOM_OUT, "out"),
            Hint::new(NEXT, "next").when(has_others),
            Hint::new(PREVIOUS, "previous").when(has_others),
            Hint::new(Action::CONFIRM.without(Key::Enter), "spin"),
            Hint::new(LOOK, "look").when(!self.model.solid().triangles().is_empty()),
            Hint::new(GLYPHS, "glyphs").when(is_solid),
            Hint::new(LINES, "lines").when(!is_solid),
            Hint::new(RESET, "reset"),
            Hint::new(QUIT, "quit"),
        ]);
    }

    fn steer(&mut self, input: &Input) {
        let turn = input.direction() * KEY_TURN * DT + input.drag() * vec2(0.04, 0.08);
        self.is_spinning = turn == Vec2::ZERO && self.is_spinning != input.pressed(Action::CONFIRM);
        let orbit = &mut self.orbit;
        orbit.angles +=
            turn * vec2(-1.0, 1.0) + Vec2::X * f32::from(self.is_spinning) * IDLE_TURN * DT;
        orbit.angles = vec2(orbit.angles.x % (2.0 * PI), orbit.angles.y.clamp(-PI / 2.0, PI / 2.0));
        let keys = input.axis(ZOOM_OUT, ZOOM_IN);
        orbit.zoom = (orbit.zoom * math::exp(keys * 1.5 * DT - input.wheel() as f32 * 0.15))
            .clamp(0.1, 100.0);
        if input.pressed(LOOK) {
            orbit.look = orbit.look.next();
        }
        if input.pressed(GLYPHS) {
            orbit.glyphs = viewing::next_glyphs(orbit.glyphs);
        }
        if input.pressed(LINES) {
            orbit.lines = orbit.lines.next();
        }
        if input.pressed(RESET) {
            orbit.reset();
        }
        self.choose_hints();
    }
}

impl Game for Viewer {
    fn update(&mut self, ctx: &mut Context) {
        self.hints.update(ctx);
        self.steer(ctx.input());
        if let Some(name) = ctx.offered_file() {
            let known = self.files.iter().position(|file| *file == name);
            let index = known.unwrap_or(self.files.len());
            self.files.extend(known.is_none().then_some(name));
            self.open(ctx, index);
        } else if ctx.input().pressed(NEXT) {
            self.open(ctx, self.current + 1);
        } else if ctx.input().pressed(PREVIOUS) {
            self.open(ctx, self.current + self.files.len() - 1);
        } else if ctx.input().pressed(QUIT) {
            ctx.quit();
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let above_hints = frame.bounds().split_bottom(Hints::rows(frame.size(), frame.device())).1;
        self.orbit.draw(&mut frame.region(above_hints.split_top(1).1), &self.model);
        let (count, parts) = if self.orbit.look_of(&self.model) == Look::Solid {
            (self.model.solid().triangles().len(), "triangles")
        } else {
            (self.model.mesh().edges().len(), "edges")
        };
        let (name, number, files) = (&self.files[self.current], self.current + 1, self.files.len());
        let name = Path::new(name).file_name().unwrap_or_default().display();
        frame.print(
            (1, 0),
            format_args!("{number}/{files}  {count} {parts}  {name}"),
            Color::WHITE,
        );
        if let Some(warning) = self.model.warnings().first() {
            frame.print((1, 1), warning, (Color::YELLOW, Color::BLACK));
        }
        if let Some(problem) = &self.problem {
            banner(frame, above_hints, problem, Align::Left, (Color::WHITE, Color::RED));
        }
        self.hints.draw(frame);
    }
}
