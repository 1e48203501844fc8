//! Paint with letters, and save a sprite.

mod brush;
mod controls;
mod drawing;
mod file;

use brush::{Brush, Tip};
use controls::{Command, Controls, paper};
use drawing::Drawing;
use file::File;
use glyphic::prelude::*;
use glyphic::{EngineKey, Error, Result, Shortcut};

const HELP: &str = "Drag or arrows+Space: draw  Type: glyph  Tab: colour  Ctrl+Z undo  Ctrl+S save";
/// Holds a drawing that was cut short. A page that is closing may not be allowed a download.
const RESCUE_KEY: &str = "unsaved";
const SCROLL_STEP: Point = Point::new(8, 4);

const SCRATCH: Sound = Sound::new(3000.0, 0.03, Wave::Noise, 0.07);
const CLICK: Sound = Sound::new(880.0, 0.05, Wave::Triangle, 0.2);
const REFUSAL: Sound = Sound::new(140.0, 0.15, Wave::Square, 0.15);

/// How the game is shown.
pub fn options() -> Options {
    Options::new("Paint")
        .with_positional("file", "The .sprite to open, or to create")
        .with_shortcut(EngineKey::Suspend, Shortcut::NONE)
}

/// The game.
pub struct Paint {
    drawing: Drawing,
    file: File,
    controls: Controls,
    brush: Brush,
    /// The canvas's cell at the top left of the paper.
    scroll: Point,
    /// Where on the canvas the stroke in progress has got to.
    pen: Option<Point>,
    /// Whether the drawing came from [`RESCUE_KEY`], which keeps it until it is saved or discarded.
    rescued: bool,
    notice: Option<String>,
}

impl Paint {
    /// Sets the game up, with the file that was named or else a drawing that was cut short.
    pub fn new(ctx: &mut Context) -> Result<Self> {
        let names: Vec<String> = ctx.args("file").map(String::from).collect();
        let (file, sprite) = match &names[..] {
            [] => {
                let text = ctx.load::<String>(RESCUE_KEY).unwrap_or_default();
                (File::unnamed(), art::sprite::read(&text).ok())
            }
            [name] => File::open(ctx, name)?,
            _ => return Err(Error::new("paint opens one file at a time")),
        };
        let rescued = names.is_empty() && sprite.is_some();
        let mut drawing = Drawing::new(sprite, paper(ctx.size()).size())?;
        drawing.set_saved(!rescued);
        Ok(Self {
            drawing,
            file,
            controls: Controls::new(ctx.size())?,
            brush: Brush::default(),
            scroll: Point::ZERO,
            pen: None,
            rescued,
            notice: rescued.then(|| "Here is the drawing that you had not saved".into()),
        })
    }

    fn obey(&mut self, ctx: &mut Context, command: Command) -> Result {
        match command {
            Command::Tip(tip) => self.brush.tip = tip,
            Command::Color(color) => self.brush.color = color,
            Command::NextColor => self.brush.color = (self.brush.color + 1) % 16,
            Command::NextSize => self.brush.next_size(),
            Command::Undo if !self.drawing.undo() => return Err(Error::new("Nothing to undo")),
            Command::Redo if !self.drawing.redo() => return Err(Error::new("Nothing to redo")),
            Command::Undo | Command::Redo => {}
            Command::Open => {
                self.check_saved()?;
                ctx.ask_for_file(self.file.name());
            }
            Command::Save => self.save(ctx)?,
            Command::Quit if !self.quit_requested(ctx) => {}
            Command::Quit => ctx.quit(),
            Command::SaveAndQuit => {
                self.controls.set_question(None);
                self.save(ctx)?;
                ctx.print_on_exit(format_args!("Saved {}", self.file.name()));
                ctx.quit();
            }
            Command::Discard => {
                self.forget_rescue(ctx);
                self.drawing.set_saved(true);
                ctx.quit();
            }
            Command::Stay => self.controls.set_question(None),
        }
        Ok(())
    }

    fn check_saved(&self) -> Result {
        match self.drawing.is_saved() {
            true => Ok(()),
            false => Err(Error::new("Save this drawing before you open another")),
        }
    }

    fn open(&mut self, ctx: &mut Context, name: &str) -> Result {
        self.check_saved()?;
        let (file, sprite) = File::open(ctx, name)?;
        let sprite = sprite.ok_or_else(|| Error::in_file(name, "not found"))?;
        self.drawing = Drawing::new(Some(sprite), paper(ctx.size()).size())?;
        (self.file, self.scroll) = (file, Point::ZERO);
        self.notice = Some(format!("Opened {name}"));
        Ok(())
    }

    fn save(&mut self, ctx: &mut Context) -> Result {
        let wanted = self.file.name().to_owned();
        self.file.save(ctx, art::sprite::write(&self.drawing.to_sprite()?))?;
        self.drawing.set_saved(true);
        self.forget_rescue(ctx);
        self.notice = Some(match self.file.name() {
            name if name == wanted => format!("Saved {name}"),
            name => format!("Saved {name}, since {wanted} holds something else"),
        });
        ctx.play(Sound::COIN);
        Ok(())
    }

    fn forget_rescue(&mut self, ctx: &mut Context) {
        if std::mem::take(&mut self.rescued) {
            // At worst, the drawing is offered once more.
            ctx.store(RESCUE_KEY, "").ok();
        }
    }

    fn scroll(&mut self, input: &Input, view: Size) {
        let axis = |back, on| i32::from(input.repeated(on)) - i32::from(input.repeated(back));
        let down = axis(Key::PageUp, Key::PageDown) + input.wheel().clamp(-99, 99);
        let to = self.scroll + (axis(Key::Home, Key::End) * SCROLL_STEP.x, down * SCROLL_STEP.y);
        let canvas = self.drawing.canvas().size();
        self.scroll.x = to.x.min(canvas.width - view.width).max(0);
        self.scroll.y = to.y.min(canvas.height - view.height).max(0);
    }

    fn paint(&mut self, ctx: &mut Context) {
        let (pointer, paper) = (self.controls.stage.pointer(), paper(ctx.size()));
        let rubbing = ctx.input().held(Key::MouseRight);
        let on_paper = pointer.position().is_some_and(|at| paper.contains(at));
        let starts = on_paper && (pointer.pressed() || ctx.input().pressed(Key::MouseRight));
        let goes_on = self.pen.is_some() && (pointer.held() || rubbing);
        if starts || !goes_on {
            self.pen = None;
            self.drawing.end_stroke();
        }
        let Some(at) = pointer.position().filter(|_| starts || goes_on) else { return };
        let to = at - paper.origin() + self.scroll;
        let from = self.pen.replace(to);
        if from == Some(to) {
            return;
        }
        let mut brush = self.brush;
        brush.tip = if rubbing { Tip::Eraser } else { brush.tip };
        let visible = Rect::at(self.scroll, paper.size());
        let path = visible.line_points(from.unwrap_or(to), to).filter(|&at| Some(at) != from);
        for at in path.flat_map(|at| brush.dab(at)).filter(|&at| visible.contains(at)) {
            self.drawing.paint(at, brush.cell(at, ctx.rng()));
        }
        self.notice = None;
        let height = 1.0 - at.y as f32 / ctx.size().height as f32;
        ctx.play(SCRATCH.with_frequency(1200.0 + 4000.0 * height));
    }

    fn report(&mut self, ctx: &mut Context, outcome: Result) {
        ctx.play(if outcome.is_ok() { CLICK } else { REFUSAL });
        if let Err(error) = outcome {
            self.notice = Some(error.to_string());
        }
    }
}

impl Game for Paint {
    fn update(&mut self, ctx: &mut Context) {
        let was_asking = self.controls.is_asking();
        if let Some(command) = self.controls.update(ctx.input(), ctx.size()) {
            self.notice = None;
            let outcome = self.obey(ctx, command);
            self.report(ctx, outcome);
        }
        if let Some(name) = ctx.offered_file() {
            let outcome = self.open(ctx, &name);
            self.report(ctx, outcome);
        }
        self.scroll(ctx.input(), paper(ctx.size()).size());
        // A click on an answer is not a dab on the paper under it.
        if !was_asking {
            self.paint(ctx);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let (paper, bottom) = (paper(frame.size()), frame.height() - 1);
        frame.view(paper).blit(Point::ZERO - self.scroll, self.drawing.canvas());
        if let Some(at) = self.controls.stage.pointer().position() {
            frame.shade(Rect::at(at, (1, 1)), |_, cell| match cell.glyph() {
                ' ' => ('+', Color::WHITE, Color::DARK_GREY).into(),
                _ => cell.with_bg(Color::DARK_GREY),
            });
        }
        self.controls.draw(frame, self.brush);
        frame.fill((0, bottom, frame.width(), 1), controls::BAR);
        match &self.notice {
            Some(notice) => frame.print((1, bottom), notice, Color::YELLOW),
            None => frame.print((1, bottom), HELP, Color::LIGHT_GREY),
        }
        if !self.drawing.is_saved() {
            frame.print((68, 2), "Not saved", Color::LIGHT_RED);
        }
    }

    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        if !self.drawing.is_saved() {
            self.controls.set_question(Some(ctx.size()));
        }
        self.drawing.is_saved()
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        let Some(Ok(sprite)) = (!self.drawing.is_saved()).then(|| self.drawing.to_sprite()) else {
            return;
        };
        let text = art::sprite::write(&sprite);
        // Either of the two copies is enough, and there is nobody left to ask.
        ctx.store(RESCUE_KEY, &text).ok();
        match self.file.rescue(ctx, &text) {
            Ok(name) => ctx.print_on_exit(format_args!("The unsaved drawing is in {name}")),
            Err(error) => ctx.print_on_exit(error),
        }
    }
}
