//! Whole programs at 60 frames a second in a pseudo-terminal, by the processor time that they take.
//!
//! Each is this program again, which [`ROLE`] tells what to play.

use crate::bench::Bench;
use crate::frames::{self, SIZE};
use glyphic::prelude::*;
use nix::pty::{Winsize, openpty};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::{event, terminal};
use std::fs::File;
use std::io::{self, BufWriter};
use std::os::fd::AsFd;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

/// Holds a side and its frames, such as `ratatui city`.
pub(crate) const ROLE: &str = "GLYPHIC_BENCH_ROLE";
const WARM_UP_TICKS: u64 = 60;
/// The kernel splits user time from its own by sampling, which takes this long to settle.
const TICKS: u64 = 600;
/// ratatui's whole frame fits, so that it needs only one write.
const PEER_BUFFER_BYTES: usize = 1 << 20;

pub(super) fn run(bench: &mut Bench) {
    for frames in ["noise", "city", "still"] {
        let case = format!("program/{frames}");
        if bench.wants(&case) {
            let [ours, theirs] = ["glyphic", "ratatui"].map(|side| measure(side, frames));
            // The kernel's sampling may have missed every moment of a short frame.
            if ours[0] > 0.0 {
                bench.report(&case, "ratatui, user time", ours[0], theirs[0]);
            }
            bench.report(&case, "ratatui, and kernel's", ours[0] + ours[1], theirs[0] + theirs[1]);
        }
    }
}

/// The microseconds of user time and of the kernel's that a frame takes.
fn measure(side: &str, frames: &str) -> [f64; 2] {
    let (ws_col, ws_row) = (SIZE.width as u16, SIZE.height as u16);
    let pty = openpty(&Winsize { ws_col, ws_row, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
    let mut screen = File::from(pty.master);
    thread::spawn(move || io::copy(&mut screen, &mut io::sink()));

    let mut program = Command::new(env::current_exe().unwrap());
    program.args(["--terminal", "--colors", if frames == "city" { "true" } else { "16" }]);
    program.env(ROLE, format!("{side} {frames}")).env("TERM", "xterm").env_remove("NO_COLOR");
    let output = program.stdin(pty.slave).stderr(Stdio::inherit()).output().unwrap();
    serde_json::from_slice(&output.stdout).expect("the program tells its times")
}

pub(crate) fn play(role: &str) {
    // With no terminal of its own, each side takes the one on standard input.
    nix::unistd::setsid().unwrap();
    let (side, name) = role.split_once(' ').expect("a role is two words");
    let frames = match name {
        "noise" => frames::noise(),
        "city" => frames::city(),
        _ => frames::still(),
    };

    if side == "glyphic" {
        glyphic::run("Frames", |_| Ok(Show { frames, drawn: 0.into(), start: None })).unwrap();
    } else {
        play_ratatui(&frames, if name == "city" { frames::rgb } else { frames::ansi });
    }
}

/// The processor time so far, and the frames that it went to.
struct Usage {
    times: [i64; 2],
    frames: u64,
}

impl Usage {
    fn now(frames: u64) -> Self {
        let usage = getrusage(UsageWho::RUSAGE_SELF).unwrap();
        let times = [usage.user_time(), usage.system_time()].map(|time| time.num_microseconds());
        Self { times, frames }
    }

    fn print_since(&self, start: &Self) {
        let each = |kind: usize| {
            (self.times[kind] - start.times[kind]) as f64 / (self.frames - start.frames) as f64
        };
        println!("{:?}", [each(0), each(1)]);
    }
}

struct Show {
    frames: Vec<Grid>,
    drawn: std::cell::Cell<u64>,
    start: Option<Usage>,
}

impl Game for Show {
    fn update(&mut self, ctx: &mut Context) {
        // A frame that a busy terminal makes us skip must not count. A still screen has none.
        let frames = if self.frames.len() > 1 { self.drawn.get() } else { ctx.tick() };
        if ctx.tick() == WARM_UP_TICKS {
            self.start = Some(Usage::now(frames));
        }
        if let Some(start) = self.start.take_if(|_| ctx.tick() == WARM_UP_TICKS + TICKS) {
            Usage::now(frames).print_since(&start);
            ctx.quit();
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let index = self.drawn.replace(self.drawn.get() + 1) as usize % self.frames.len();
        frame.blit((0, 0), &self.frames[index]);
    }
}

fn play_ratatui(frames: &[Grid], color: fn(Color) -> ratatui::style::Color) {
    let buffers: Vec<_> = frames.iter().map(|frame| frames::to_ratatui(frame, color)).collect();
    let device = File::from(io::stdin().as_fd().try_clone_to_owned().unwrap());
    let backend = CrosstermBackend::new(BufWriter::with_capacity(PEER_BUFFER_BYTES, device));
    let options = ratatui::TerminalOptions { viewport: ratatui::Viewport::Fixed(buffers[0].area) };
    let mut screen = ratatui::Terminal::with_options(backend, options).unwrap();
    terminal::enable_raw_mode().unwrap();

    let (opened, mut start) = (Instant::now(), Usage::now(0));
    for (tick, buffer) in (0..WARM_UP_TICKS + TICKS).zip(buffers.iter().cycle()) {
        if tick == WARM_UP_TICKS {
            start = Usage::now(tick);
        }
        screen.draw(|frame| frame.buffer_mut().content.clone_from(&buffer.content)).unwrap();
        let next = Duration::from_secs_f32(glyphic::DT * (tick + 1) as f32);
        event::poll(next.saturating_sub(opened.elapsed())).unwrap();
    }
    Usage::now(WARM_UP_TICKS + TICKS).print_since(&start);
}
