//! What the engine draws over a game: the statistics, and short notices.

use crate::TICKS_PER_SECOND;
use glyphic_core::{Color, Draw, Screen, Size, Style};
use std::fmt::{self, Display};

const STYLE: Style = Style::new(Color::hex(0xFFFFFF), Color::hex(0x0000AA));
const WIDTH: i32 = 26;
const NOTICE_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;
/// Seconds over which the figures are averaged, so that they can be read.
const PERIOD: f64 = 0.5;

#[derive(Debug, Default)]
pub(crate) struct Status {
    pub(crate) show_stats: bool,
    notice: Option<(String, u64)>,
    /// The terminal, while it crops the grid.
    cropped_to: Option<Size>,
    period_start: Option<f64>,
    sums: Sums,
    /// Frames a second, microseconds a frame and changed cells a frame, over the last period.
    figures: Option<[u64; 3]>,
}

#[derive(Debug, Default)]
struct Sums {
    frames: f64,
    work: f64,
    changed: f64,
}

impl Status {
    pub(crate) fn notify(&mut self, text: String, tick: u64) {
        self.notice = Some((text, tick + NOTICE_TICKS));
    }

    pub(crate) fn follow_terminal(&mut self, terminal: Size, fixed_grid: Option<Size>, tick: u64) {
        let cropped =
            fixed_grid.filter(|it| it.width > terminal.width || it.height > terminal.height);
        let before = std::mem::replace(&mut self.cropped_to, cropped.and(Some(terminal)));
        if let Some(grid) = cropped.filter(|_| before != self.cropped_to) {
            self.notify(format!("Enlarge the terminal to {grid}"), tick);
        }
    }

    pub(crate) fn frame_shown(&mut self, now: f64, work: f64, changed: usize) {
        let Some(start) = self.period_start else { return self.period_start = Some(now) };
        self.sums.frames += 1.0;
        self.sums.work += work;
        self.sums.changed += changed as f64;
        if now - start >= PERIOD {
            let Sums { frames, work, changed } = std::mem::take(&mut self.sums);
            let figures = [frames / (now - start), work * 1e6 / frames, changed / frames];
            (self.figures, self.period_start) =
                (Some(figures.map(|x| x.round() as u64)), Some(now));
        }
    }

    pub(crate) fn draw(&self, screen: &mut Screen, tick: u64) {
        if self.show_stats {
            self.draw_stats(screen);
        }
        if let Some((text, _)) = self.notice.as_ref().filter(|notice| tick < notice.1) {
            let mut frame = screen.resume();
            let width = self.cropped_to.map_or(i32::MAX, |it| it.width).min(frame.width());
            frame.view((0, 0, width, 1)).print_centered(0, format_args!(" {text} "), STYLE);
        }
    }

    fn draw_stats(&self, screen: &mut Screen) {
        let figure = |index: usize| Figure(self.figures.map(|figures| figures[index]));
        let size = screen.grid().size();
        draw_row(screen, 0, "fps", &figure(0));
        draw_row(screen, 1, "frame time, µs", &figure(1));
        draw_row(screen, 2, "grid", &size);
        draw_row(screen, 3, "changed cells", &figure(2));
        for index in 0..screen.counters().len() {
            let (name, count) = screen.counters()[index];
            draw_row(screen, 4 + index as i32, name, &count);
        }
    }
}

fn draw_row(screen: &mut Screen, y: i32, name: &str, value: &dyn Display) {
    let mut frame = screen.resume();
    let mut row = frame.view((frame.width().max(WIDTH) - WIDTH, y, WIDTH, 1));
    row.clear(STYLE.cell(' '));
    row.print((1, 0), name, STYLE);
    row.print((WIDTH - 10, 0), format_args!(" {value}"), STYLE);
}

/// A dash until it has been measured.
struct Figure(Option<u64>);

impl Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(figure) => figure.fmt(f),
            None => f.write_str("-"),
        }
    }
}
