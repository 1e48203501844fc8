//! The terminal host's device and loop. `glyphic-terminal` understands the bytes.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod device;
mod link;
#[cfg(unix)]
mod suspend;

use super::live::Live;
use super::session::Plan;
use super::signals::Signals;
use super::stillness::Stillness;
use device::Device;
use glyphic_core::Size;
use glyphic_game::hosting::Start;
use glyphic_game::{Error, Result};
use glyphic_terminal::{Encoder, Listener};
use link::Link;
use std::{io, thread};

/// The controlling terminal, if there is one that can show a game.
pub(super) fn find() -> Result<Device> {
    let device = Device::open().map_err(|_| Error::new("there is no terminal"))?;
    if Device::profile().is_dumb {
        return Err(Error::new("the terminal can't move its cursor (TERM=dumb)"));
    }
    Ok(device)
}

pub(super) fn run(plan: Plan, device: Device) -> Result {
    let (size, cell) = device.measure()?;
    let mut profile = Device::profile();
    profile.colors = plan.flags.launch.colors.unwrap_or(profile.colors);
    let host = Start { size, cell, colors: profile.colors, ..Start::default() };
    let mut live = Live::start(plan, host)?;
    let signals = Signals::catch()?;
    let link = Link::open(device).map_err(|error| Error::in_file("the terminal", error))?;

    let mut played = play(&mut live, &link, &signals, profile.encoder());
    if link.device().measure().is_err() {
        // The terminal has gone, so there is nobody to tell.
        played = Ok(());
    }

    live.session.runner.interrupt();
    drop(link);
    let finished = live.session.finish();
    signals.obey();
    played.map_err(|error| Error::in_file("can't read the terminal", error)).and(finished)
}

fn play(live: &mut Live, link: &Link, signals: &Signals, mut encoder: Encoder) -> io::Result<()> {
    let (mut listener, mut stillness) = (Listener::default(), Stillness::default());
    #[cfg(unix)]
    let job_control = suspend::JobControl::new(signals)?;
    while !signals.ending() && !live.session.runner.is_finished() {
        let (now, (size, cell)) = (live.now(), link.device().measure()?);
        let runner = &mut live.session.runner;
        runner.set_space(size, cell);
        runner.warn_if_cropped(size);
        link.device().read(now, &mut listener)?;
        let origin = Encoder::origin(runner.context().size(), size);
        listener.deliver(now, origin, &mut |event| runner.send(event));

        if runner.has_events() {
            stillness.disturb();
        }
        if stillness.wants_frame(runner.advance(now)) && link.is_ready() && !runner.is_finished() {
            show(live, link, &mut encoder, size);
            let (work, changed) = (live.now() - now, encoder.changed_cells());
            live.session.runner.frame_shown(now, work, changed);
            stillness.frame_shown(changed);
        }
        let _request = live.after_frame();
        thread::sleep(live.wait());

        #[cfg(unix)]
        if job_control.tend(link, _request == Some(glyphic_game::EngineKey::Suspend))? {
            encoder.invalidate();
            listener.blur(&mut |event| live.session.runner.send(event));
        }
    }
    Ok(())
}

fn show(live: &mut Live, link: &Link, encoder: &mut Encoder, terminal: Size) {
    let runner = &mut live.session.runner;
    encoder.set_caret(runner.caret());
    let screen = runner.draw();
    link.send(encoder.encode(screen.grid(), screen.palette(), terminal));
}
