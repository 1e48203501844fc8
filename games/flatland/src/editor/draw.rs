//! The editor's screen.

use super::command::{self, COLORS, Command};
use super::{Editor, Mode, sheet};
use crate::plan::{GROUND, Plan};
use crate::view::{BAR, hints, notice};
use glyphic::prelude::*;
use glyphic::scene::flatland::Segment;
use std::fmt;

const GRID: Color = Color::hex(0x48507A);
const HELP: [(&str, &str); 17] = [
    ("Click, Space", "set one end of a wall; Esc drops it"),
    ("Arrows", "move the cursor"),
    ("Shift, H", "keep the wall horizontal or vertical"),
    ("Ctrl, C", "start the next wall where this one ends"),
    ("N", "snap to the grid and to wall ends"),
    ("1 to 8, P", "choose a colour; paint the wall here"),
    ("X, Backspace", "remove the wall here; the last wall"),
    ("Delete", "remove every wall"),
    ("U, Y", "undo; redo (Ctrl+Z and Ctrl+Y too)"),
    ("S, F", "put the start here; face it this way"),
    ("G", "put the goal here, or take it away"),
    ("+, -, wheel", "zoom; 0 shows the whole level"),
    ("I, J, K, L", "pan, as a right or middle drag does"),
    ("Tab", "play the level, and come back"),
    ("Enter", "save"),
    ("R", "bring back unsaved work"),
    ("Q", "quit"),
];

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
            frame.print((1, 0), "PLAYING  Tab goes back", Color::WHITE);
            hints(frame, &["Tab edit", "↑↓ walk", "←→ turn", "V view", "Space 3D", "A/D sidestep"]);
            if walk.has_arrived {
                notice(
                    frame,
                    format_args!("Found in {:.1} seconds!", walk.seconds()),
                    "Tab: go on editing",
                );
            }
            return;
        }
        frame.clear((' ', Color::WHITE, GROUND));
        let plan = self.sheet.plan(frame.size(), frame.cell_aspect());
        self.draw_sheet(&mut frame.region(sheet::area(frame.size())), plan);
        self.draw_bars(frame);
        if matches!(self.mode, Mode::Helping) {
            draw_help(frame);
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
        level.walls().iter().for_each(|wall| plan.wall(frame, wall, Dots::HalfBlock));
        level.goal().into_iter().for_each(|goal| plan.goal(frame, goal));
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
        let Size { width, height } = frame.size();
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
        command::buttons()
            .for_each(|(area, label, command)| self.draw_button(frame, area, label, command));
        match (&self.message, self.anchor) {
            ((text, color), _) if !text.is_empty() => {
                let rows = glyphic::wrap(text, width - 2).count() as i32;
                let area = Rect::new(1, height - 1 - rows, width - 2, rows);
                frame.fill(area, GROUND);
                frame.print_wrapped(area, text, Align::Left, *color);
            }
            (_, Some(anchor)) => {
                let length = anchor.distance(self.target);
                frame.print(
                    (1, height - 2),
                    format_args!("{length:.2} m. Click or Space ends the wall; Esc drops it."),
                    Color::WHITE,
                );
            }
            _ => frame.print((1, height - 2), "Click or Space starts a wall.", Color::LIGHT_GREY),
        }
        hints(
            frame,
            &[
                "? help",
                "Enter save",
                "Q quit",
                "S start",
                "G goal",
                "Backspace remove last",
                "Delete clear",
                "+/- zoom",
                "IJKL pan",
            ],
        );
    }

    fn draw_button(&self, frame: &mut Frame, area: Rect, label: &str, command: Command) {
        let (is_on, color) = match command {
            Command::Color(index) => (index == self.color, COLORS[index]),
            Command::Straight => (self.is_straight, Color::LIGHT_GREY),
            Command::Chain => (self.is_chained, Color::LIGHT_GREY),
            Command::Snap => (self.sheet.snaps, Color::LIGHT_GREY),
            _ => (false, Color::LIGHT_GREY),
        };
        match is_on {
            true => frame.print(area.origin(), format_args!("[{label}]"), (Color::BLACK, color)),
            false => frame.print(area.origin() + (1, 0), label, color),
        }
    }
}

fn draw_help(frame: &mut Frame) {
    let area = frame.bounds().centered((frame.width().min(60), HELP.len() as i32 + 2));
    let mut panel = frame.panel(area, Border::DOUBLE, (Color::LIGHT_CYAN, BAR));
    for ((keys, what), y) in HELP.into_iter().zip(0..) {
        panel.print((1, y), keys, Color::YELLOW);
        panel.print((15, y), what, Color::WHITE);
    }
}
