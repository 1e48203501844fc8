//! What every native host does at a game's start and end.

use super::access::Access;
use super::disk::Disk;
use super::flags::Flags;
use super::recorder::Recorder;
use crate::{Runner, Setup};
use glyphic_core::Font;
use glyphic_game::hosting::{Settings, Start, printable};
use glyphic_game::{Error, Result};
use std::io::{self, Write};
use std::rc::Rc;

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
    pub(super) access: Rc<Access>,
    recorder: Option<Recorder>,
}

impl Session {
    pub(super) fn start(plan: Plan, host: Start) -> Result<Self> {
        let Plan { settings, flags, setup } = plan;
        let access = flags.access;
        let disk = match flags.out {
            Some(_) => Disk::passing(access.clone()),
            None => Disk::lasting(&settings.id, access.clone()),
        };
        let runner = Runner::new(&settings, flags.launch, host, Box::new(disk), setup);
        if runner.is_err() {
            warn_of_withheld_files(&access);
        }
        access.check()?;
        let recorder = flags.record.map(Recorder::new);
        Ok(Self { runner: runner?, chosen_font: flags.font, access, recorder })
    }

    /// The font for a picture of the game as it is now.
    pub(super) fn font(&self) -> Font {
        let fonts = self.runner.fonts();
        let mut font =
            self.chosen_font.as_ref().or(fonts.font.as_ref()).cloned().unwrap_or_default();
        fonts.add_glyphs_to(&mut font);
        font
    }

    /// Brings the recording's file up to date.
    pub(super) fn record(&mut self) {
        self.add_to_recording(false);
    }

    /// Ends the recording, and prints the game's last words. The screen must be restored by now.
    pub(super) fn finish(mut self) -> Result {
        self.add_to_recording(true);
        let recorded = self.recorder.take().map_or(Ok(()), Recorder::finish);
        warn_of_withheld_files(&self.access);

        let (words, mut stdout) = (printable(self.runner.last_words()), io::stdout());
        match stdout.write_all(words.as_bytes()).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                // They may be all that there is of someone's work.
                let _ = io::stderr().write_all(words.as_bytes());
                Err(Error::in_file("standard output", error))
            }
            _ => Ok(recorded?),
        }
    }

    fn add_to_recording(&mut self, is_last: bool) {
        let tick = self.runner.context().tick();
        if let (Some(recorder), Some(lines)) = (&mut self.recorder, self.runner.recording())
            && let Some(failure) = recorder.add(&lines, tick, is_last)
        {
            self.runner.notify(failure.to_string());
        }
    }
}

impl Drop for Session {
    /// The recording of a run that panicked is the one most worth keeping.
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.add_to_recording(true);
        }
    }
}

fn warn_of_withheld_files(access: &Access) {
    for name in access.withheld() {
        let warning = format!(
            "a replay reads only the files that you name; for this one, add `--replay-reads {name}`"
        );
        let _ = writeln!(io::stderr(), "warning: {}", Error::in_file(name, warning));
    }
}
