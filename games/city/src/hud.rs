//! The words over the picture: the task, hints, speech and help.

use crate::City;
use crate::errand::{STAGES, Speech};
use glyphic::prelude::*;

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
Esc       go on
Q         quit";

impl City {
    pub(crate) fn draw_hud(&self, frame: &mut Frame) {
        let bottom = frame.height() - 1;
        self.draw_task(frame);
        if self.paused {
            let mut panel = frame.panel(frame.bounds().centered((33, 14)), Border::DOUBLE, TEXT);
            panel.print_centered(0, "PAUSED", ACCENT);
            panel.print((2, 2), HELP, TEXT);
        } else if let Some(speech) = &self.speech {
            draw_speech(frame, speech);
        } else if let Some(listener) = self.listener() {
            frame.print_centered(bottom, format_args!(" E: talk to {} ", listener.name), ACCENT);
        } else if self.ended.is_some_and(|since| self.time - since < HINT_SECONDS) {
            frame.print_centered(bottom - 1, " ¡FIESTA! · THE END ", ACCENT);
            frame.print_centered(bottom, " Stay as long as you like. ", TEXT);
        } else if self.time < HINT_SECONDS {
            let fits = HINTS.into_iter().find(|hint| hint.chars().count() as i32 <= frame.width());
            frame.print_centered(bottom, fits.unwrap_or_default(), TEXT);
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
        frame.print((0, 0), format_args!(" {arrow} {}, {} m ", stage.task, metres as i32), ACCENT);
    }
}

fn draw_speech(frame: &mut Frame, speech: &Speech) {
    let width = frame.width().min(64);
    let rows = glyphic::wrap(speech.lines[0], width - 4).count() as i32;
    let area = Rect::new((frame.width() - width) / 2, frame.height() - rows - 2, width, rows + 2);
    frame.panel(area, Border::SINGLE, TEXT);
    frame.print(area.origin() + (2, 0), format_args!(" {} ", speech.name), ACCENT);
    frame.print_wrapped(area.inset(2, 1), speech.so_far(), Align::Left, TEXT);
    frame.print((area.right() - 11, area.bottom() - 1), " E: go on ", ACCENT);
}
