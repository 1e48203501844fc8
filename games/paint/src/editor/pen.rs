//! The mouse, a finger, the arrows and a gamepad, which all move and press one pen.

use super::Paint;
use super::selection::Selection;
use crate::command::Command;
use crate::tools::{Tool, cell_of, span};
use glyphic::prelude::*;
use glyphic::{Error, Result};

const BUTTONS: [Key; 3] = [Key::MouseLeft, Key::MouseRight, Key::MouseMiddle];
/// Most terminals report no releases, so these hold the pen down until they are pressed again.
const LATCH: Action = Action::new(&[Key::Space, Key::Enter]);
const STEPS: [([Key; 3], Point); 4] = [
    ([Key::Up, Key::PadUp, Key::StickUp], Point::UP),
    ([Key::Down, Key::PadDown, Key::StickDown], Point::DOWN),
    ([Key::Left, Key::PadLeft, Key::StickLeft], Point::LEFT),
    ([Key::Right, Key::PadRight, Key::StickRight], Point::RIGHT),
];
const ROWS_A_NOTCH: i32 = 3;
/// A drag past the paper's edge scrolls a cell in this many ticks.
const EDGE_SCROLL_TICKS: u64 = 3;

/// The pen, while it is down.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    /// The key or button that put it down.
    key: Key,
    tool: Tool,
    from: Point,
    /// Where it has got to, once it has left a mark.
    last: Option<Point>,
    /// Whether it drags what is selected.
    is_moving: bool,
}

impl Paint {
    pub(super) fn follow_pen(&mut self, ctx: &mut Context) -> Result {
        let input = ctx.input();
        self.scroll_by_wheel(input);
        let over_paper = input.pointer().filter(|&at| self.viewport.paper.contains(at));
        if input.motion() != Vec2::ZERO || input.pressed(BUTTONS) || input.wheel() != 0 {
            self.hover =
                over_paper.filter(|_| input.device() != Device::Touch).map(|at| self.spot_at(at));
        }

        let (button, step) =
            (BUTTONS.into_iter().find(|&key| input.pressed(key)), arrow_step(input));
        if let (Some(key), Some(at)) = (button, over_paper) {
            self.shows_cursor = false;
            self.lift_pen()?;
            self.put_pen_down(key, self.spot_at(at), input.held(Key::Alt))?;
        } else if step != Point::ZERO {
            self.follow_arrow(step, input.held(Key::Shift));
        } else if self.tool != Tool::Type && (input.pressed(LATCH) || input.pressed(Key::PadSouth))
        {
            (self.shows_cursor, self.hover) = (true, None);
            if self.stroke.is_some() {
                return self.lift_pen();
            } else if self.tool == Tool::Select && self.selection.is_some() {
                return self.obey(ctx, Command::Deselect);
            }
            let key = input.pressed_keys().find(|key| matches!(key, Key::Enter | Key::PadSouth));
            self.viewport.reveal(self.cursor());
            self.put_pen_down(key.unwrap_or(Key::Space), self.focus.cursor, false)?;
        }

        let Some(stroke) = self.stroke else { return Ok(()) };
        self.drag_pen(ctx, stroke);
        if stroke.has_ended(ctx.input()) { self.lift_pen() } else { Ok(()) }
    }

    /// With no zoom a pointer can't tell the halves of a cell apart, so it keeps to the cursor's.
    fn spot_at(&self, pointer: Point) -> Point {
        self.viewport.spot_at(pointer, self.focus.cursor.y & 1)
    }

    fn scroll_by_wheel(&mut self, input: &Input) {
        let rows = input.wheel().clamp(-99, 99) * ROWS_A_NOTCH;
        self.viewport.scroll_by(if input.held(Key::Shift) {
            Point::new(2 * rows, 0)
        } else {
            Point::new(0, rows)
        });
    }

    fn follow_arrow(&mut self, step: Point, is_selecting: bool) {
        (self.shows_cursor, self.hover) = (true, None);
        let is_free = self.stroke.is_none();
        if is_free && self.tool == Tool::Pan {
            return self.viewport.scroll_by(step);
        }
        if is_free && !is_selecting && self.tool == Tool::Select && self.selection.is_some() {
            return self.move_selection(step);
        }

        let start = self.cursor();
        self.focus.cursor += (step.x, if self.is_in_halves() { step.y } else { 2 * step.y });
        self.keep_focus_inside();
        self.viewport.reveal(self.cursor());
        if step.x != 0 {
            self.margin = self.cursor().x;
        }
        if is_free {
            let corner =
                self.selection.as_ref().and_then(|selection| selection.corner).unwrap_or(start);
            self.selection = is_selecting.then(|| Selection::between(corner, self.cursor()));
        }
    }

    fn put_pen_down(&mut self, key: Key, spot: Point, is_picking: bool) -> Result {
        (self.notice, self.purpose, self.playing_since) = (None, None, None);
        let tool = match key {
            Key::MouseMiddle => Tool::Pan,
            _ if is_picking => Tool::Pick,
            _ => self.tool,
        };
        let is_on_selection =
            self.selection.as_ref().is_some_and(|it| it.area.contains(cell_of(spot)));
        let is_moving = tool == Tool::Select && is_on_selection;
        if !is_moving && tool != Tool::Pan {
            self.selection = None;
        }
        if tool.draws() || is_moving {
            self.check_layer_shows()?;
        }
        self.stroke = Some(Stroke { key, tool, from: spot, last: None, is_moving });
        Ok(())
    }

    pub(super) fn check_layer_shows(&self) -> Result {
        if self.picture().layers[self.place().layer].is_hidden {
            return Err(Error::new(
                "This layer is hidden. The Layer menu shows it, or goes to another.",
            ));
        }
        Ok(())
    }

    fn drag_pen(&mut self, ctx: &mut Context, stroke: Stroke) {
        let mut spot = self.focus.cursor;
        if let Some(pointer) = ctx.input().pointer().filter(|_| BUTTONS.contains(&stroke.key)) {
            if stroke.tool == Tool::Pan {
                return self
                    .viewport
                    .scroll_by(cell_of(stroke.from) - cell_of(self.spot_at(pointer)));
            }
            let inside = self.viewport.nearest_on_paper(pointer);
            if ctx.tick().is_multiple_of(EDGE_SCROLL_TICKS) && !stroke.tool.is_freehand() {
                self.viewport.scroll_by((pointer - inside).signum());
            }
            spot = self.spot_at(inside);
        }
        if stroke.last != Some(spot) {
            self.focus.cursor = spot;
            self.keep_focus_inside();
            self.work(ctx, stroke, spot);
            self.stroke = Some(Stroke { last: Some(spot), ..stroke });
        }
    }

    /// Does what the tool does as the pen comes to a spot.
    fn work(&mut self, ctx: &mut Context, stroke: Stroke, spot: Point) {
        let (at, is_rubbing) = (cell_of(spot), stroke.key == Key::MouseRight);
        let canvas = self.picture().bounds();
        if stroke.tool.draws() && !canvas.contains(at) && stroke.last.is_none() {
            self.say(ctx, "That is past the edge. The Canvas menu makes more room.");
        } else if stroke.last.is_some() {
            self.notice = None;
        }

        match stroke.tool {
            tool if tool.is_freehand() => {
                self.painter(ctx.rng(), is_rubbing).stroke(stroke.last, spot)
            }
            tool if tool.is_shape() => {
                self.document.edit().revert();
                self.painter(ctx.rng(), is_rubbing).shape(stroke.from, spot);
            }
            Tool::Fill if stroke.last.is_none() => {
                // With no edges to stop it, a fill stops at those of the screen.
                let clip = if self.picture().is_loose() { self.viewport.visible() } else { canvas };
                let mut painter = self.painter(ctx.rng(), is_rubbing);
                painter.clip = clip.intersect(canvas);
                painter.flood(spot);
            }
            Tool::Select if stroke.is_moving => {
                self.move_selection(at - cell_of(stroke.last.unwrap_or(spot)))
            }
            Tool::Select | Tool::Type if stroke.last.is_some() => {
                let area = span(cell_of(stroke.from), at).intersect(canvas);
                self.selection = (!area.is_empty()).then(|| Selection::of(area));
            }
            Tool::Type => self.margin = self.cursor().x,
            Tool::Pick => self.pick(at),
            Tool::Anchor => self.picture_mut().anchor = Some(at),
            _ => {}
        }
    }

    fn lift_pen(&mut self) -> Result {
        if self.stroke.take().is_some() && matches!(self.tool, Tool::Pick | Tool::Anchor) {
            self.tool = self.tool_before;
        }
        self.commit()
    }
}

impl Stroke {
    fn has_ended(self, input: &Input) -> bool {
        let has_two_ends = self.tool.is_shape() || self.tool == Tool::Select;
        match self.key {
            _ if input.lost_focus() => true,
            Key::Space => !has_two_ends && !self.tool.is_freehand(),
            Key::Enter => !has_two_ends,
            key => !input.held(key),
        }
    }
}

fn arrow_step(input: &Input) -> Point {
    let pressed = STEPS.into_iter().filter(|&(keys, _)| input.repeated(keys));
    pressed.fold(Point::ZERO, |sum, (_, step)| sum + step)
}
