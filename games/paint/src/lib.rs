//! Paint with letters, and save a sprite.

mod brush;
mod changes;
mod controls;
mod drawing;
mod layout;

use brush::{Brush, Tip};
use controls::{Command, Controls};
use drawing::Drawing;
use glyphic::prelude::*;
use glyphic::ui::{Hints, Theme, banner};
use glyphic::{Document, DocumentEvent, EngineKey, Error, Result, Shortcut};
use layout::Layout;

const THEME: Theme = Theme::new(Color::WHITE, controls::BAR, Color::YELLOW);
const EXTENSION: &str = ".sprite";
/// Where the first release left a drawing that was cut short.
const RESCUE_KEY: &str = "unsaved";
/// By this tick, a failure to keep that drawing anew would be known.
const RESCUE_KEPT_BY_TICK: u64 = 180;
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
    document: Document<Drawing>,
    controls: Controls,
    /// What the buttons are laid out for.
    device: Device,
    hints: Hints,
    brush: Brush,
    /// The canvas's cell at the top left of the paper.
    scroll: Point,
    /// Where on the canvas the stroke in progress has got to.
    pen: Option<Point>,
    /// Whether the drawing came from [`RESCUE_KEY`], which has it still.
    rescued: bool,
    notice: Option<String>,
}

impl Paint {
    /// Sets the game up, with the file that was named if there is one.
    pub fn new(ctx: &mut Context) -> Result<Self> {
        let names: Vec<String> = ctx.args("file").map(String::from).collect();
        let device = ctx.input().device();
        let controls = Controls::new(ctx.size(), device)?;
        let blank = Drawing::blank(controls.layout.paper.size())?;
        let mut document = match &names[..] {
            [] => Document::unnamed(ctx, &format!("drawing{EXTENSION}"), blank),
            [name] => Document::open(ctx, check_name(name)?, blank)?,
            _ => return Err(Error::new("paint opens one file at a time")),
        };
        let rescued = names.is_empty()
            && ctx.load::<String>(RESCUE_KEY).is_ok_and(|text| {
                !text.is_empty() && document.restore(ctx, text.as_bytes()).is_ok()
            });
        Ok(Self {
            document,
            hints: Hints::new(controls::hints(controls.layout.is_touch)),
            controls,
            device,
            brush: Brush::default(),
            scroll: Point::ZERO,
            pen: None,
            rescued,
            notice: None,
        })
    }

    fn obey(&mut self, ctx: &mut Context, command: Command) -> Result {
        match command {
            Command::Tip(tip) => self.brush.tip = tip,
            Command::Color(color) => self.brush.color = color,
            Command::NextColor => self.brush.color = (self.brush.color + 1) % 16,
            Command::NextSize => self.brush.next_size(),
            Command::Undo if !self.document.edit().undo() => {
                return Err(Error::new("Nothing to undo"));
            }
            Command::Redo if !self.document.edit().redo() => {
                return Err(Error::new("Nothing to redo"));
            }
            Command::Undo | Command::Redo => {}
            Command::Open if !self.document.is_saved() => {
                return Err(Error::new("Save this drawing before you open another"));
            }
            Command::Open => ctx.ask_for_file(self.document.name()),
            Command::Save => _ = self.document.save(ctx),
            Command::Quit if self.quit_requested(ctx) => ctx.quit(),
            Command::Quit => {}
        }
        Ok(())
    }

    fn open(&mut self, ctx: &mut Context, name: &str) -> Result {
        self.document.switch_to(ctx, check_name(name)?)?;
        self.scroll = Point::ZERO;
        self.notice = Some(format!("Opened {name}"));
        Ok(())
    }

    fn follow_document(&mut self, ctx: &mut Context) {
        let event = self.document.take_event();
        if event == Some(DocumentEvent::Saved) {
            self.notice = Some(format!("Saved {}", self.document.name()));
            ctx.play(Sound::COIN);
        } else if event == Some(DocumentEvent::Restored) {
            self.notice = Some("Here is the drawing that you had not saved".into());
            self.scroll = Point::ZERO;
        }

        let is_kept = ctx.tick() >= RESCUE_KEPT_BY_TICK && self.document.trouble().is_none();
        if self.rescued && (is_kept || self.document.is_saved()) {
            self.rescued = false;
            // At worst, the drawing is offered once more.
            let _ = ctx.forget(RESCUE_KEY);
        }
    }

    fn scroll(&mut self, input: &Input, view: Size) {
        let axis = |back, on| i32::from(input.repeated(on)) - i32::from(input.repeated(back));
        let down = axis(Key::PageUp, Key::PageDown) + input.wheel().clamp(-99, 99);
        let to = self.scroll + (axis(Key::Home, Key::End) * SCROLL_STEP.x, down * SCROLL_STEP.y);
        let canvas = self.document.content().canvas().size();
        self.scroll.x = to.x.min(canvas.width - view.width).max(0);
        self.scroll.y = to.y.min(canvas.height - view.height).max(0);
    }

    fn paint(&mut self, ctx: &mut Context) {
        let (pointer, paper) = (self.controls.stage.pointer(), self.controls.layout.paper);
        let rubbing = ctx.input().held(Key::MouseRight);
        let on_paper = pointer.position().is_some_and(|at| paper.contains(at));
        let starts = on_paper && (pointer.pressed() || ctx.input().pressed(Key::MouseRight));
        let goes_on = self.pen.is_some() && (pointer.held() || rubbing);
        if starts || !goes_on {
            self.pen = None;
            if self.document.content().is_mid_stroke() {
                self.document.edit().end_stroke();
            }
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
            self.document.edit().paint(at, brush.cell(at, ctx.rng()));
        }
        self.notice = None;
        let height = 1.0 - at.y as f32 / ctx.size().height as f32;
        ctx.play(SCRATCH.with_frequency(1200.0 + 4000.0 * height));
    }

    /// The buttons never move under a press, which was aimed at what the screen showed.
    fn follow_screen(&mut self, ctx: &Context) {
        if !ctx.input().held(Key::MouseLeft) {
            self.device = ctx.input().device();
        }
        let layout = Layout::new(ctx.size(), self.device);
        if layout != self.controls.layout {
            self.controls.arrange(layout);
            self.hints.set(controls::hints(layout.is_touch));
        }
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
        self.follow_screen(ctx);
        let view = self.controls.layout.paper.size();
        if self.document.content().view != view {
            self.document.edit().view = view;
        }
        if self.document.update(ctx) || self.hints.update(ctx) {
            self.controls.stage.pointer_mut().let_go();
            self.pen = None;
            return self.follow_document(ctx);
        }

        if let Some(command) = self.controls.update(ctx.input(), ctx.size()) {
            self.notice = None;
            let outcome = self.obey(ctx, command);
            self.report(ctx, outcome);
        }
        if let Some(name) = ctx.offered_file() {
            let outcome = self.open(ctx, &name);
            self.report(ctx, outcome);
        }
        self.scroll(ctx.input(), view);
        self.paint(ctx);
        self.follow_document(ctx);
    }

    fn draw(&self, frame: &mut Frame) {
        let Layout { paper, is_touch, .. } = self.controls.layout;
        frame.set_theme(THEME);
        frame.view(paper).blit(Point::ZERO - self.scroll, self.document.content().canvas());
        if let Some(at) = self.controls.stage.pointer().position().filter(|_| !is_touch) {
            frame.shade(Rect::at(at, (1, 1)), |_, cell| match cell.glyph() {
                ' ' => ('+', Color::WHITE, Color::DARK_GREY).into(),
                _ => cell.with_bg(Color::DARK_GREY),
            });
        }
        self.controls.draw(frame, self.brush, self.document.is_saved());
        if let Some(notice) = &self.notice {
            banner(frame, paper, notice, Align::Left, (THEME.accent(), THEME.raised()));
        }
        self.hints.draw(frame);
        self.document.draw(frame);
    }

    fn quit_requested(&mut self, ctx: &mut Context) -> bool {
        self.document.quit_requested(ctx)
    }

    fn interrupted(&mut self, ctx: &mut Context) {
        self.document.interrupted(ctx);
    }
}

fn check_name(name: &str) -> Result<&str> {
    if !name.to_ascii_lowercase().ends_with(EXTENSION) {
        let cause = "paint edits .sprite files; `glyphic convert` makes one from other art";
        return Err(Error::in_file(name, cause));
    }
    Ok(name)
}
