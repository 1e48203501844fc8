//! The words over the picture: the task, hints, speech and help.

use crate::City;
use crate::errand::{STAGES, Speech};
use glyphic::prelude::*;
use std::fmt::Display;

const PAPER: Color = Color::hex(0x201820);
const TEXT: Style = Style::new(Color::hex(0xF8F0E0), PAPER);
const ACCENT: Style = Style::new(Color::hex(0xFFE060), PAPER);
/// Seconds for which the keys are shown at the start.
const HINT_SECONDS: f32 = 12.0;
const HINTS: [&str; 3] = [
    " WASD walk · arrows or drag look · E talk · M map · V view · Esc help ",
    " WASD walk · drag look · Esc help ",
    " Esc help ",
];
const HELP: &str = "\
W A S D   walk (Shift runs)
← →       turn, or drag
R F       look up and down
E Space   talk
M         map, split view
V         third person
T         time of day
F4        mute
Q         quit";

impl City {
    pub(crate) fn draw_hud(&self, frame: &mut Frame) {
        let bottom = frame.height() - 1;
        self.draw_task(frame);
        if self.paused {
            let area = frame.bounds().centered((33, 13));
            draw_box(frame, area, "Paused", "Esc");
            frame.print(area.origin() + (3, 2), HELP, TEXT);
        } else if let Some(speech) = &self.speech {
            draw_speech(frame, speech);
        } else if let Some(listener) = self.listener() {
            centered(frame, bottom, &format_args!(" E: talk to {} ", listener.name), ACCENT);
        } else if self.ended.is_some_and(|since| self.time - since < HINT_SECONDS) {
            centered(frame, bottom - 1, &" ¡FIESTA! · THE END ", ACCENT);
            centered(frame, bottom, &" Stay as long as you like. ", TEXT);
        } else if self.time < HINT_SECONDS {
            let fits = HINTS.into_iter().find(|hint| hint.chars().count() as i32 <= frame.width());
            centered(frame, bottom, &fits.unwrap_or_default(), TEXT);
        }
    }

    fn draw_task(&self, frame: &mut Frame) {
        let (Some(stage), Some((waypoint, metres))) = (STAGES.get(self.stage), self.way()) else {
            return;
        };
        let (to, ahead) = (waypoint - self.player.position(), self.player.camera().forward());
        let arrow = match (to.dot(ahead.perp()), to.dot(ahead)) {
            (right, ahead) if ahead > right.abs() => '↑',
            (right, ahead) if -ahead > right.abs() => '↓',
            (0.0.., _) => '→',
            _ => '←',
        };
        frame.print(
            Point::ZERO,
            format_args!(" {arrow} {}, {} m ", stage.task, metres as i32),
            ACCENT,
        );
    }
}

fn draw_speech(frame: &mut Frame, speech: &Speech) {
    let width = frame.width().min(64);
    let rows = glyphic::wrap(speech.lines[0], width - 4).count() as i32;
    let area = Rect::new((frame.width() - width) / 2, frame.height() - rows - 2, width, rows + 2);
    draw_box(frame, area, speech.name, "E");
    frame.print_wrapped(area.inset(2, 1), speech.so_far(), Align::Left, TEXT);
}

/// A box with a title, and the key that closes it.
fn draw_box(frame: &mut Frame, area: Rect, title: &str, key: &str) {
    frame.panel(area, Border::SINGLE, TEXT);
    frame.print(area.origin() + (2, 0), format_args!(" {title} "), ACCENT);
    let corner = Point::new(area.right() - 11 - key.len() as i32, area.bottom() - 1);
    frame.print(corner, format_args!(" {key}: go on "), ACCENT);
}

fn centered(frame: &mut Frame, y: i32, text: &dyn Display, style: Style) {
    frame.print_centered(y, text, style);
}
