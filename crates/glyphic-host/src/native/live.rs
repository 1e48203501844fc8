//! What the terminal and the window share: the clock, sound, gamepads and screenshots.

use super::files::write_atomically;
use super::headless::write_png;
use super::session::{Plan, Session};
use glyphic_game::hosting::Start;
use glyphic_game::{EngineKey, Result};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::{Duration, Instant};

/// A game that a person is playing.
pub(super) struct Live {
    pub(super) session: Session,
    started: Instant,
    #[cfg(feature = "audio")]
    speaker: crate::audio::Speaker,
    #[cfg(feature = "gamepad")]
    gamepads: super::gamepad::Gamepads,
}

impl Live {
    pub(super) fn start(plan: Plan, host: Start) -> Result<Self> {
        // Short enough to note down and type.
        let seed = RandomState::new().hash_one(0) % 1_000_000_000;
        Ok(Self {
            session: Session::start(plan, Start { seed, ..host })?,
            started: Instant::now(),
            #[cfg(feature = "audio")]
            speaker: crate::audio::Speaker::open(),
            #[cfg(feature = "gamepad")]
            gamepads: super::gamepad::Gamepads::open(),
        })
    }

    /// Seconds since the start.
    pub(super) fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    /// The time until the next tick.
    pub(super) fn wait(&self) -> Duration {
        Duration::from_secs_f64(self.session.runner.wait(self.now()))
    }

    /// Tends the devices after a frame, and gives a key that only one of the hosts can act on.
    pub(super) fn after_frame(&mut self) -> Option<EngineKey> {
        self.session.record();
        let runner = &mut self.session.runner;
        #[cfg(feature = "gamepad")]
        self.gamepads.poll(runner);
        #[cfg(feature = "audio")]
        for command in runner.sound_commands() {
            self.speaker.send(command);
        }
        #[cfg(not(feature = "audio"))]
        runner.sound_commands().for_each(drop);
        match runner.take_request()? {
            EngineKey::Screenshot => self.screenshot(),
            other => return Some(other),
        }
        None
    }

    fn screenshot(&mut self) {
        let mut names = (1..).map(|number| format!("screenshot-{number}.png"));
        let name =
            names.find(|name| Path::new(name).symlink_metadata().is_err()).unwrap_or_default();
        self.session.runner.draw();
        let saved = write_atomically(&name, |file| write_png(&self.session, file));
        self.session
            .runner
            .notify(saved.map_or_else(|error| error.to_string(), |()| format!("Saved {name}")));
    }
}
