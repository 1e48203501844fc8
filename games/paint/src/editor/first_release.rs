//! Reads a recording from 0.1.0, whose clicks aim at that release's buttons, as today's commands.

use crate::command::Command;
use crate::editor::Paint;
use crate::tools::{Part, Tool, spot_of};
use glyphic::Result;
use glyphic::prelude::*;
use glyphic::scene::stage::Stage;

const PAPER_TOP: i32 = 3;
const SCROLL_STEP: Point = Point::new(8, 4);
const GLYPHS: &str = "█▓▒░#@*o.~/\\|_♥♣";
const FIRST_GLYPH_X: i32 = 1;
const FIRST_COLOR_X: i32 = 35;
/// From the left, with each one's width and the key that Ctrl goes with.
const BUTTONS: [(i32, Command, Option<Key>); 8] = [
    (9, Command::Random, Some(Key::L)),
    (7, Command::Use(Tool::Erase), None),
    (6, Command::NextSize, Some(Key::B)),
    (6, Command::Undo, Some(Key::Z)),
    (6, Command::Redo, Some(Key::Y)),
    (6, Command::Open, Some(Key::O)),
    (6, Command::Save, Some(Key::S)),
    (6, Command::Quit, None),
];

pub(crate) struct FirstRelease {
    /// For its pointer, which the arrows move too.
    stage: Stage<()>,
    scroll: Point,
    /// The cell that the stroke in progress has got to.
    pen: Option<Point>,
}

impl FirstRelease {
    pub(crate) fn new(paint: &mut Paint, screen: Size) -> Self {
        (paint.brush.is_random, paint.brush.is_rainbow, paint.has_panel) = (true, true, false);
        let mut stage = Stage::new();
        stage.pointer_mut().set_position(screen.center());
        Self { stage, scroll: Point::ZERO, pen: None }
    }

    pub(crate) fn let_go(&mut self) {
        self.stage.pointer_mut().let_go();
        self.pen = None;
    }

    pub(crate) fn update(&mut self, paint: &mut Paint, ctx: &mut Context) -> Result {
        let paper =
            Rect::new(0, PAPER_TOP, ctx.size().width, (ctx.size().height - PAPER_TOP - 1).max(0));
        if !paint.picture().is_loose() {
            // A file was opened in the middle of the paper, and could be painted around.
            paint.document.edit().loosen(paper.size());
            self.scroll = Point::ZERO;
        }

        self.stage.update(ctx.input(), ctx.size(), DT);
        let outcome = self.follow_controls(paint, ctx);
        self.follow_scroll(paint, ctx.input(), paper.size());
        self.follow_pen(paint, ctx, paper)?;
        outcome
    }

    fn follow_controls(&mut self, paint: &mut Paint, ctx: &mut Context) -> Result {
        let (input, pointer) = (ctx.input(), self.stage.pointer());
        let press = pointer.position().filter(|_| pointer.pressed()).unwrap_or(Point::new(-1, -1));
        let swatch = |first: i32| {
            Rect::new(first, 1, 32, 1).contains(press).then_some((press.x - first) / 2)
        };
        let (glyph, color, button) =
            (swatch(FIRST_GLYPH_X), swatch(FIRST_COLOR_X), button_at(press));
        if glyph.is_some() || color.is_some() || button.is_some() {
            self.stage.pointer_mut().let_go();
        }

        let is_chord =
            |key: Option<Key>| key.is_some_and(|key| input.held(Key::Ctrl) && input.pressed(key));
        let command =
            button.or(BUTTONS.iter().find(|button| is_chord(button.2)).map(|button| button.1));
        let typed =
            input.text().chars().rfind(|&glyph| glyph != ' ' && glyphic::is_drawable(glyph));
        if let Some(index) = color {
            set_color(paint, index as u8);
        } else if let Some(glyph) = glyph.and_then(|index| GLYPHS.chars().nth(index as usize)) {
            paint.choose_glyph(glyph);
        } else if command == Some(Command::Random) {
            (paint.brush.is_random, paint.tool) = (true, Tool::Brush);
        } else if command == Some(Command::Open) {
            ctx.ask_for_file(paint.document.name());
        } else if let Some(command) = command {
            return paint.obey(ctx, command);
        } else if input.pressed([Key::Delete, Key::Backspace]) {
            paint.tool = Tool::Erase;
        } else if input.pressed([Key::Tab, Key::PadBumperRight]) {
            let index = paint.brush.fg.index().filter(|_| !paint.brush.is_rainbow).unwrap_or(0);
            set_color(paint, (index + 1) % 16);
        } else if input.pressed(Key::PadWest) {
            return paint.obey(ctx, Command::Undo);
        } else if input.pressed(Key::Escape) {
            return paint.obey(ctx, Command::Quit);
        } else if let Some(glyph) = typed {
            paint.choose_glyph(glyph);
        }
        Ok(())
    }

    fn follow_scroll(&mut self, paint: &mut Paint, input: &Input, view: Size) {
        let axis = |back, on| i32::from(input.repeated(on)) - i32::from(input.repeated(back));
        let down = axis(Key::PageUp, Key::PageDown) + input.wheel().clamp(-99, 99);
        let to = self.scroll + (axis(Key::Home, Key::End) * SCROLL_STEP.x, down * SCROLL_STEP.y);
        let canvas = paint.picture().size;
        self.scroll.x = to.x.min(canvas.width - view.width).max(0);
        self.scroll.y = to.y.min(canvas.height - view.height).max(0);
        paint.viewport.scroll = self.scroll;
    }

    fn follow_pen(&mut self, paint: &mut Paint, ctx: &mut Context, paper: Rect) -> Result {
        let (pointer, is_rubbing) = (self.stage.pointer(), ctx.input().held(Key::MouseRight));
        let is_on_paper = pointer.position().is_some_and(|at| paper.contains(at));
        let starts = is_on_paper && (pointer.pressed() || ctx.input().pressed(Key::MouseRight));
        let goes_on = self.pen.is_some() && (pointer.held() || is_rubbing);
        if starts || !goes_on {
            self.pen = None;
            paint.commit()?;
        }

        let Some(at) = pointer.position().filter(|_| starts || goes_on) else { return Ok(()) };
        let to = at - paper.origin() + self.scroll;
        let from = self.pen.replace(to);
        if from != Some(to) {
            let mut painter = paint.painter(ctx.rng(), is_rubbing);
            painter.clip = Rect::at(self.scroll, paper.size());
            painter.stroke(from.map(spot_of), spot_of(to));
        }
        Ok(())
    }
}

fn button_at(at: Point) -> Option<Command> {
    let mut x = 1;
    for (width, command, _) in BUTTONS {
        if Rect::new(x, 0, width, 1).contains(at) {
            return Some(command);
        }
        x += width + 1;
    }
    None
}

/// The first colour was the rainbow.
fn set_color(paint: &mut Paint, index: u8) {
    paint.brush.set_color(Part::Fg, Color::indexed(index));
    paint.brush.is_rainbow = index == 0;
}
