//! The editor's screen.

use super::command::{self, COLORS, Command};
use super::{Editor, Mode, sheet};
use crate::plan::{GROUND, Plan};
use crate::view::BAR;
use glyphic::prelude::*;
use glyphic::scene::flatland::Segment;
use glyphic::ui::{Hints, banner, notice};
use std::fmt;

const GRID: Color = Color::hex(0x48507A);
const HELP: &str = "\
A wall takes two clicks or taps, or the arrows and Space. Shift keeps it straight, and Ctrl starts \
the next where it ends.

The start, the goal and removing go where the cursor is, or where you have just clicked.

The wheel zooms, and a right or middle drag pans. \"More\" lists every command.";

/// A number of walls, in words.
pub(super) struct Walls(pub(super) usize);

impl fmt::Display for Walls {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} wall{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

impl Editor {
    pub(super) fn draw_mode(&self, frame: &mut Frame) {
        if let Mode::Playing(walk) = &self.mode {
            walk.draw(frame, self.level());
            frame.print((1, 0), "PLAYING", Color::WHITE);
            return;
        }
        frame.clear((' ', Color::WHITE, GROUND));
        let plan = self.sheet.plan(frame.size(), frame.cell_aspect());
        self.draw_sheet(&mut frame.region(sheet::area(frame.size())), plan);
        self.draw_bars(frame);
        if matches!(self.mode, Mode::Helping) {
            notice(frame, frame.bounds(), "Help", HELP);
        }
    }

    fn draw_sheet(&self, frame: &mut Frame, plan: Plan) {
        // Every other point, when they would touch.
        let step =
            self.sheet.grid() * if self.sheet.grid() * plan.scale.x < 4.0 { 2.0 } else { 1.0 };
        frame.shade(frame.bounds(), |at, cell| {
            let point = (plan.to_world(Vec2::from(at) + 0.5) / step).round() * step;
            let is_here = Point::from(plan.to_cells(point)) == at;
            if is_here { cell.with_glyph('·').with_fg(GRID) } else { cell }
        });
        let level = self.level();
        for wall in level.walls().iter() {
            plan.wall(frame, wall, Dots::HalfBlock);
        }
        if let Some(goal) = level.goal() {
            plan.goal(frame, goal);
        }
        let (start, cursor) = (level.start(), Point::from(plan.to_cells(self.target)));
        let nose = start.position() + start.forward() * 5.0 / plan.scale.x;
        plan.wall(
            frame,
            &Segment::new(start.position(), nose).with_color(Color::LIGHT_RED),
            Dots::Braille,
        );
        if let Some(anchor) = self.anchor {
            let preview = Segment::new(anchor, self.target).with_color(COLORS[self.color]);
            plan.wall(frame, &preview, Dots::Braille);
            frame.set(plan.to_cells(anchor), ('o', Color::WHITE, GROUND));
        }
        frame.put(cursor, ('+', Color::WHITE, GROUND));
        frame.put(cursor - (1, 0), ('[', Color::YELLOW, GROUND));
        frame.put(cursor + (1, 0), (']', Color::YELLOW, GROUND));
        plan.player(frame, start);
    }

    fn draw_bars(&self, frame: &mut Frame) {
        let width = frame.width();
        frame.fill((0, 0, width, 2), BAR);
        let (walls, state) = (
            Walls(self.level().walls().len()),
            if self.document.is_saved() { "" } else { ", unsaved" },
        );
        frame.print((1, 0), format_args!("{}  {walls}{state}", self.document.name()), Color::WHITE);
        if width >= 60 {
            let (at, grid) = (self.target + 0.0, self.sheet.grid());
            frame.fill((width - 34, 0, 34, 1), BAR);
            frame.print(
                (width - 32, 0),
                format_args!("x {:<7.2} y {:<7.2} grid {grid} m", at.x, at.y),
                Color::LIGHT_CYAN,
            );
        }
        for (area, label, command) in command::buttons().filter(|button| button.0.right() <= width)
        {
            self.draw_button(frame, area, label, command);
        }

        let area = frame.bounds().split_bottom(Hints::rows(frame.size(), frame.device())).1;
        let (message, color) = &self.message;
        if !message.is_empty() {
            banner(frame, area, message, Align::Left, (*color, GROUND));
        } else if let Some(anchor) = self.anchor {
            let length = format_args!("{:.2} m", anchor.distance(self.target));
            banner(frame, area, length, Align::Left, (Color::WHITE, GROUND));
        }
    }

    fn draw_button(&self, frame: &mut Frame, area: Rect, label: &str, command: Command) {
        let (is_on, color) = match command {
            Command::Color(index) => (index == self.color, COLORS[index]),
            Command::Straight => (self.is_straight, Color::LIGHT_GREY),
            Command::Chain => (self.is_chained, Color::LIGHT_GREY),
            Command::Snap => (self.sheet.snaps, Color::LIGHT_GREY),
            _ => (false, Color::LIGHT_GREY),
        };
        let has_keys = matches!(frame.device(), Device::Keyboard | Device::Mouse);
        let label = label.split_once(' ').filter(|_| !has_keys).map_or(label, |(_, words)| words);

        let mut button = frame.view(area);
        if is_on {
            button.print_centered(0, format_args!("[{label}]"), (Color::BLACK, color));
        } else {
            button.print_centered(0, label, color);
        }
    }
}
