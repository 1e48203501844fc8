//! `--out`: no screen and no waiting.

mod still;

use super::files::write_atomically;
use super::session::{Plan, Session};
use glyphic_game::hosting::Start;
use glyphic_game::{Replay, Result};
use std::io::Write;
use std::path::PathBuf;

/// A file to write, and what goes in it.
#[derive(Clone, Debug)]
pub(super) struct Output {
    path: PathBuf,
    format: Format,
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Text,
    Png,
    Utf8Ans,
}

const FORMATS: &[(&str, Format)] =
    &[("txt", Format::Text), ("png", Format::Png), ("utf8ans", Format::Utf8Ans)];

impl Output {
    pub(super) fn for_path(path: PathBuf) -> Result<Self, String> {
        let extension = path.extension().unwrap_or_default();
        match FORMATS.iter().find(|format| extension.eq_ignore_ascii_case(format.0)) {
            Some(&(_, format)) => Ok(Self { path, format }),
            None => {
                let known: Vec<_> = FORMATS.iter().map(|format| format.0).collect();
                Err(format!("the name must end in .{}", known.join(", .")))
            }
        }
    }
}

pub(super) fn run(plan: Plan, output: &Output) -> Result {
    let replay_ticks =
        plan.flags.launch.replay.as_ref().map(Replay::ticks).filter(|&ticks| ticks > 0);
    let ticks = plan.flags.ticks.map(u64::from).or(replay_ticks).unwrap_or(1);
    let mut host = Start::default();
    host.cell = plan.flags.font.as_ref().map_or(host.cell, |font| font.size());
    let mut session = Session::start(plan, host)?;
    write_atomically(&output.path, |file| match output.format {
        Format::Text => {
            Ok(write!(file, "{}", last_frame(&mut session, ticks).runner.screen().grid())?)
        }
        Format::Png => still::write_png(last_frame(&mut session, ticks), file),
        Format::Utf8Ans => {
            still::write_utf8ans(last_frame(&mut session, ticks).runner.screen(), file)
        }
    })?;
    session.finish()
}

fn last_frame(session: &mut Session, ticks: u64) -> &Session {
    let runner = &mut session.runner;
    while runner.context().tick() < ticks && !runner.is_finished() {
        runner.tick();
        runner.sound_commands().for_each(drop);
    }
    runner.draw();
    session
}
