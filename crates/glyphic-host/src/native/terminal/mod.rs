//! The terminal host.

mod colors;
mod device;
mod events;
mod keyboard;
mod link;
#[cfg(unix)]
mod suspend;

use super::live::Live;
use super::session::Plan;
use super::signals::Signals;
use device::Device;
use events::Events;
use glyphic_game::hosting::Start;
use glyphic_game::{Error, Result};
use glyphic_present::Encoder;
use link::Link;
use std::{env, io, thread};

/// The controlling terminal, if there is one that can show a game.
pub(super) fn find() -> Result<Device> {
    let device = Device::open().map_err(|_| Error::new("there is no terminal"))?;
    match env::var("TERM").as_deref() {
        Ok("dumb") => Err(Error::new("the terminal can't move its cursor (TERM=dumb)")),
        _ => Ok(device),
    }
}

pub(super) fn run(plan: Plan, device: Device) -> Result {
    let (size, cell) = device.measure()?;
    let colors =
        plan.flags.launch.colors.unwrap_or_else(|| colors::detect(|name| env::var(name).ok()));
    let mut live = Live::start(plan, Start { size, cell, colors, ..Start::default() })?;
    let signals = Signals::catch()?;
    let link = Link::open(device).map_err(|error| Error::in_file("the terminal", error))?;
    // Whatever failed, the terminal is gone or useless, and there is nobody to tell.
    let _ = play(&mut live, &link, &signals, Encoder::new(colors));
    live.session.runner.interrupt();
    drop(link);
    let finished = live.session.finish();
    signals.obey();
    finished
}

fn play(live: &mut Live, link: &Link, signals: &Signals, mut encoder: Encoder) -> io::Result<()> {
    let mut events = Events::start()?;
    #[cfg(unix)]
    let job_control = suspend::JobControl::new(signals)?;
    while !signals.ending() && !live.session.runner.is_finished() {
        let (now, (size, cell)) = (live.now(), link.device().measure()?);
        let runner = &mut live.session.runner;
        runner.set_room(size, cell);
        let origin = Encoder::origin(runner.context().size(), size);
        events.deliver(now, origin, &mut |event| runner.send(event));
        if runner.advance(now) > 0 && link.is_ready() && !runner.is_finished() {
            let screen = runner.draw();
            link.send(encoder.encode(screen.grid(), screen.palette(), size));
            let work = live.now() - now;
            live.session.runner.frame_shown(now, work, encoder.changed_cells());
        }
        let _request = live.after_frame();
        #[cfg(unix)]
        if job_control.tend(link, _request == Some(glyphic_game::EngineKey::Suspend))? {
            encoder.invalidate();
            events.blur(&mut |event| live.session.runner.send(event));
        }
        thread::sleep(live.wait());
    }
    Ok(())
}
