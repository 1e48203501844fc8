//! `--out`: no screen and no waiting.

#[cfg(feature = "animation")]
mod animation;
mod progress;
mod still;

pub(super) use still::write_png;

use super::files::write_atomically;
use super::output::{Format, Output};
use super::session::{Plan, Session};
use crate::audio::WavWriter;
use glyphic_game::hosting::Start;
use glyphic_game::{Replay, Result};
use std::io::{Seek, Write};

pub(super) fn run(plan: Plan, output: &Output) -> Result {
    let replay_ticks =
        plan.flags.launch.replay.as_ref().map(Replay::ticks).filter(|&ticks| ticks > 0);
    let ticks = plan.flags.ticks.map(u64::from).or(replay_ticks).unwrap_or(1);
    let mut host = Start::default();
    host.cell = plan.flags.font.as_ref().map_or(host.cell, |font| font.size());
    let mut session = Session::start(plan, host)?;
    let written = write_atomically(&output.path, |file| {
        match output.format {
            Format::Text => {
                write!(file, "{}", last_frame(&mut session, ticks)?.runner.screen().grid())?;
            }
            Format::Wav => write_wav(&mut session, ticks, file)?,
            Format::Png => write_png(last_frame(&mut session, ticks)?, file)?,
            Format::Utf8Ans => {
                still::write_utf8ans(last_frame(&mut session, ticks)?.runner.screen(), file)?;
            }
            #[cfg(feature = "animation")]
            Format::Gif => animation::write_gif(&mut session, ticks, file)?,
            #[cfg(feature = "animation")]
            Format::Cast => animation::write_cast(&mut session, ticks, file)?,
        }
        session.runner.check()?;
        session.access.check()
    });
    // A game's own error is no fault of the file's.
    session.runner.check().and(written.map_err(Into::into))?;
    session.finish()
}

fn last_frame(session: &mut Session, ticks: u64) -> Result<&Session> {
    each_tick(session, ticks, |_| Ok(()))?;
    session.runner.draw();
    Ok(session)
}

fn write_wav(session: &mut Session, ticks: u64, out: impl Write + Seek) -> Result {
    let mut wav = WavWriter::new(out)?;
    each_tick(session, ticks, |session| {
        for command in session.runner.sound_commands() {
            wav.send(command);
        }
        if ticks > 0 {
            wav.tick()?;
        }
        Ok(())
    })?;
    Ok(wav.finish()?)
}

/// Runs the game and visits it after each tick, or once if there is none.
fn each_tick(
    session: &mut Session,
    ticks: u64,
    mut visit: impl FnMut(&mut Session) -> Result,
) -> Result {
    let mut progress = progress::Progress::new(ticks);
    loop {
        if ticks > 0 {
            session.runner.tick();
        }
        session.record();
        session.runner.check()?;
        visit(session)?;
        session.runner.sound_commands().for_each(drop);
        progress.show(session.runner.context().tick());
        if session.runner.context().tick() >= ticks || session.runner.is_finished() {
            return Ok(());
        }
    }
}
