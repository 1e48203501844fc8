//! What every native host does at a game's start and end.

use super::disk::Disk;
use super::files::write_atomically;
use super::flags::Flags;
use crate::{Runner, Setup};
use glyphic_core::Font;
use glyphic_game::hosting::{Settings, Start};
use glyphic_game::{Error, Result};
use std::io::{self, Write};
use std::path::PathBuf;

/// A game that is yet to start.
pub(super) struct Plan<'a> {
    pub(super) settings: Settings,
    pub(super) flags: Flags,
    pub(super) setup: Setup<'a>,
}

/// A game that has started.
pub(super) struct Session {
    pub(super) runner: Runner,
    /// The player's `--font`.
    chosen_font: Option<Font>,
    record: Option<PathBuf>,
}

impl Session {
    pub(super) fn start(plan: Plan, host: Start) -> Result<Self> {
        let Plan { settings, flags, setup } = plan;
        let disk = match flags.out.is_some() || flags.launch.replay.is_some() {
            true => Disk::with_passing_saves(),
            false => Disk::with_lasting_saves(&settings.id),
        };
        let runner = Runner::new(&settings, flags.launch, host, Box::new(disk), setup)?;
        Ok(Self { runner, chosen_font: flags.font, record: flags.record })
    }

    /// The font for a picture of the game as it is now.
    pub(super) fn font(&self) -> Font {
        let fonts = self.runner.fonts();
        let mut font =
            self.chosen_font.as_ref().or(fonts.font.as_ref()).cloned().unwrap_or_default();
        fonts.add_glyphs_to(&mut font);
        font
    }

    /// Writes the recording and the game's last words. The screen must be restored by now.
    pub(super) fn finish(mut self) -> Result {
        let recorded = self.write_recording();
        let mut stdout = io::stdout();
        match stdout.write_all(self.runner.last_words().as_bytes()).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Error::in_file("standard output", error))
            }
            _ => recorded,
        }
    }

    fn write_recording(&mut self) -> Result {
        if let (Some(path), Some(text)) = (self.record.take(), self.runner.recording()) {
            write_atomically(path, |file| file.write_all(text.as_bytes()))?;
        }
        Ok(())
    }
}

impl Drop for Session {
    /// The recording of a run that panicked is the one most worth keeping.
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _ = self.write_recording();
        }
    }
}
