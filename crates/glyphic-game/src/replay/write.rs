//! Writes a replay's lines.

use super::words::Quoted;
use super::{Event, MAGIC, Request, VERSION, thousandths};
use crate::FileError;
use crate::start::{FIRST_PLAYER, Start, USUAL_NAME};
use glyphic_core::math::Vec2;
use glyphic_core::{InputEvent, Stick};
use std::fmt::{self, Display, Write};

pub(super) fn header(out: &mut String, start: &Start, hints_from: u64) -> fmt::Result {
    let Start { seed, size, cell, colors, args, name } = start;
    writeln!(
        out,
        "{MAGIC} {VERSION}\nseed {seed}\nsize {size}\ncell {cell}\ncolors {}\nhints-from {hints_from}",
        colors.name()
    )?;
    if name != USUAL_NAME {
        writeln!(out, "name {}", quoted(name))?;
    }
    args.iter()
        .try_for_each(|(name, value)| writeln!(out, "arg {} {}", quoted(name), quoted(value)))
}

pub(super) fn event(out: &mut String, tick: u64, player: u32, event: &Event) -> fmt::Result {
    let mut line = |text: fmt::Arguments| {
        if player == FIRST_PLAYER {
            writeln!(out, "{tick} {text}")
        } else {
            writeln!(out, "{tick} player {player} {text}")
        }
    };
    match event {
        Event::Input(input) => match *input {
            InputEvent::Down(key) => line(format_args!("down {}", key.name())),
            InputEvent::Up(key) => line(format_args!("up {}", key.name())),
            InputEvent::Unsure(key) => line(format_args!("unsure {}", key.name())),
            InputEvent::Text(c) => {
                line(format_args!("text {}", quoted(c.encode_utf8(&mut [0; 4]))))
            }
            InputEvent::Move(to) => line(format_args!("move {} {}", to.x, to.y)),
            InputEvent::Motion(by) => line(format_args!("motion {}", Pair(by))),
            InputEvent::Wheel(notches) => line(format_args!("wheel {notches}")),
            InputEvent::Stick(Stick::Left, lean) => line(format_args!("stick left {}", Pair(lean))),
            InputEvent::Stick(Stick::Right, lean) => {
                line(format_args!("stick right {}", Pair(lean)))
            }
            InputEvent::Blur => line(format_args!("blur")),
            InputEvent::Device(device) => line(format_args!("device {}", device.name())),
            _ => Ok(()),
        },
        Event::Resize(size) => line(format_args!("resize {size}")),
        Event::Cell(size) => line(format_args!("cell {size}")),
        Event::Colors(colors) => line(format_args!("colors {}", colors.name())),
        Event::Offer(name) => line(format_args!("offer {}", quoted(name))),
        Event::Join(name) => line(format_args!("join {}", quoted(name))),
        Event::Quit => line(format_args!("quit")),
        Event::Interrupt => line(format_args!("interrupt")),
    }
}

pub(super) fn answer(
    out: &mut String,
    tick: u64,
    request: Request,
    name: &str,
    result: Result<&[u8], &FileError>,
) -> fmt::Result {
    write!(out, "{tick} {} {} ", request.verb(), quoted(name))?;
    match result.map_err(|error| &error.cause) {
        Ok([]) => writeln!(out, "ok"),
        Ok(bytes) => writeln!(out, "ok {}", Quoted(bytes)),
        Err(None) => writeln!(out, "missing"),
        Err(Some(cause)) => writeln!(out, "failed {}", quoted(cause)),
    }
}

fn quoted(text: &str) -> Quoted<'_> {
    Quoted(text.as_bytes())
}

struct Pair(Vec2);

impl Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (part, gap) in [(thousandths(self.0.x), " "), (thousandths(self.0.y), "")] {
            let sign = if part < 0 { "-" } else { "" };
            write!(f, "{sign}{}.{:03}{gap}", part.abs() / 1000, part.abs() % 1000)?;
        }
        Ok(())
    }
}
