//! `glyphic view` and `glyphic convert` for models.

use crate::view::{NEXT, PREVIOUS, QUIT};
use glyphic::math::{Affine3, PI};
use glyphic::prelude::*;
use glyphic::scene::wire::{Lines, Scene};
use glyphic::ui::{Hint, Hints, banner};
use glyphic::{Error, Mesh, Result, Screen};
use glyphic_host::read_limited;

const INK: Color = Color::hex(0x7DF9FF);
const USUAL_WIDTH: i32 = 120;
/// From the middle of a model, which is fitted to a sphere of 1 m.
const DISTANCE: f32 = 4.0;
/// Radians a second.
const KEY_TURN: f32 = 2.0;
const IDLE_TURN: f32 = 0.4;

const ZOOM_IN: Action = Action::new(&[Key::Equal, Key::PadTriggerRight]);
const ZOOM_OUT: Action = Action::new(&[Key::Minus, Key::PadTriggerLeft]);
const LINES: Action = Action::new(&[Key::L, Key::PadNorth]);
const RESET: Action = Action::new(&[Key::Digit0, Key::Home]);

pub(crate) fn convert(args: &crate::convert::Args) -> Result {
    let name = args.input.to_string_lossy();
    let mesh = parse(&name, &read_limited(&args.input)?)?;
    let width = args.width.unwrap_or(USUAL_WIDTH);
    let mut screen = Screen::new((width, (width / 2).clamp(1, 900)))?;
    if let Some(font) = &args.font {
        let cell = glyphic_host::load_font(font)?.size();
        screen.set_cell_aspect(cell.width as f32 / cell.height as f32);
    }
    // These formats hold CP437, which has no braille.
    let is_classic =
        ["ans", "xb", "xp"].iter().any(|kind| crate::has_extension(&args.output, kind));
    let orbit = match is_classic {
        true => Orbit { lines: Lines::HalfBlocks, is_plain: true, ..Orbit::default() },
        false => Orbit::default(),
    };
    orbit.draw(&mut screen.frame(), &mesh);
    crate::convert::write(screen.grid().clone().into(), args)
}

fn parse(name: &str, bytes: &[u8]) -> Result<Mesh> {
    Ok(art::obj::read(bytes).map_err(|error| error.in_file(name))?.fitted(1.0))
}

/// A way of looking at a model.
struct Orbit {
    /// Around the model, and above it.
    angles: Vec2,
    zoom: f32,
    lines: Lines,
    /// In one palette colour.
    is_plain: bool,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { angles: vec2(0.4, 0.25), zoom: 1.0, lines: Lines::Braille, is_plain: false }
    }
}

impl Orbit {
    fn draw(&self, frame: &mut Frame, mesh: &Mesh) {
        // The model turns rather than the camera, which can't look straight down.
        let turn =
            Affine3::from_rotation_x(-self.angles.y) * Affine3::from_rotation_z(self.angles.x);
        let camera = Camera::new((0.0, DISTANCE, 0.0), -PI / 2.0);
        let lens = camera.projection_for(frame);
        let fit = (lens.center() / lens.scale()).min_element() * (DISTANCE * DISTANCE - 1.0).sqrt();
        let size = fit * self.zoom * 0.98;
        let (ink, fog) = if self.is_plain {
            (Color::LIGHT_CYAN, Color::TRANSPARENT)
        } else {
            (INK, Color::hex(0x000830))
        };
        // Stretching across the view alone zooms without changing the perspective.
        let place = Affine3::from_scale(vec3(size, 1.0, size)) * turn;
        Scene::new(camera)
            .with_lines(self.lines)
            .with_fog(fog, Metres(DISTANCE - 0.8))
            .with_range(Metres(DISTANCE + 1.01))
            .draw(frame, |painter| painter.mesh(mesh, place, ink));
    }
}

pub(crate) struct Viewer {
    /// Never empty.
    files: Vec<String>,
    current: usize,
    /// The last version of the file that loaded, and why its latest didn't.
    mesh: Mesh,
    problem: Option<Error>,
    orbit: Orbit,
    is_spinning: bool,
    hints: Hints,
}

pub(crate) fn new(ctx: &mut Context) -> Result<Viewer> {
    let files: Vec<_> = ctx.args("file").map(String::from).collect();
    let mut viewer = Viewer {
        files,
        current: 0,
        mesh: Mesh::new(),
        problem: None,
        orbit: Orbit::default(),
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

fn load(ctx: &mut Context, name: &str) -> Result<Mesh> {
    parse(name, &ctx.read_file(name)?)
}

impl Viewer {
    fn open(&mut self, ctx: &mut Context, index: usize) {
        if std::mem::replace(&mut self.current, index % self.files.len()) != self.current {
            self.mesh = Mesh::new();
        }
        let name = &self.files[self.current];
        ctx.watch_file(name);
        self.problem = load(ctx, name).map(|mesh| self.mesh = mesh).err();

        let has_others = self.files.len() > 1;
        self.hints.set([
            Hint::drag("orbit")
                .with_name(Device::Keyboard, "Arrows")
                .with_name(Device::Gamepad, "Stick"),
            Hint::new(ZOOM_IN, "in"),
            Hint::new(ZOOM_OUT, "out"),
            Hint::new(NEXT, "next").when(has_others),
            Hint::new(PREVIOUS, "previous").when(has_others),
            Hint::new(Action::CONFIRM.without(Key::Enter), "spin"),
            Hint::new(LINES, "lines"),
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
        if input.pressed(LINES) {
            orbit.lines = orbit.lines.next();
        }
        if input.pressed(RESET) {
            *orbit = Orbit { lines: orbit.lines, ..Orbit::default() };
        }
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
        self.orbit.draw(&mut frame.region(above_hints.split_top(1).1), &self.mesh);
        let (name, edges) = (&self.files[self.current], self.mesh.edges().len());
        let (number, count) = (self.current + 1, self.files.len());
        frame.print((1, 0), format_args!("{number}/{count}  {edges} edges  {name}"), Color::WHITE);
        if let Some(problem) = &self.problem {
            banner(frame, above_hints, problem, Align::Left, (Color::WHITE, Color::RED));
        }
        self.hints.draw(frame);
    }
}
