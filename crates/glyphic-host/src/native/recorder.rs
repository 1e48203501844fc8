//! `--record`. The file is a whole replay after every frame, so a kill loses nothing.

use super::files::write_atomically;
use glyphic_core::{TICKS_PER_SECOND, limits};
use glyphic_game::FileError;
use glyphic_game::hosting::LAST_TICK;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;

/// Writes a replay as a game runs.
pub struct Recorder {
    path: PathBuf,
    /// Opened at the first write, so that a run that fails to start replaces nothing.
    file: Option<File>,
    /// The bytes that are written, but for the last line.
    length: usize,
    /// That line, which says `end`. The next lines go in its place.
    last_line: String,
    written_at: u64,
    /// Why it has stopped.
    failure: Option<FileError>,
}

impl Recorder {
    /// The file is made at the first [`add`](Self::add).
    pub fn new(path: PathBuf) -> Self {
        Self { path, file: None, length: 0, last_line: String::new(), written_at: 0, failure: None }
    }

    /// Takes the lines since the last call. It gives an error once, when it has to stop.
    pub fn add(&mut self, text: &str, tick: u64, is_last: bool) -> Option<&FileError> {
        let last_line_at = text.trim_end().rfind('\n').map_or(0, |at| at + 1);
        let is_idle = last_line_at == 0 && tick < self.written_at + u64::from(TICKS_PER_SECOND);
        if self.failure.is_some() || (is_idle && !is_last) {
            return None;
        }

        // Past these limits it couldn't be played.
        let written = if self.length + text.len() > limits::FILE_BYTES || tick > LAST_TICK {
            Err("it has reached a replay's limit".into())
        } else {
            self.write(text, last_line_at, is_last)
        };
        match written {
            Ok(()) => {
                self.length += last_line_at;
                text[last_line_at..].clone_into(&mut self.last_line);
                self.written_at = tick;
            }
            Err(cause) => {
                let cause = format!("the recording ends at tick {}: {cause}", self.written_at);
                self.failure = Some(FileError::new(&self.path.to_string_lossy(), cause));
            }
        }
        self.failure.as_ref()
    }

    /// Tells why it stopped early, if it did.
    pub fn finish(self) -> Result<(), FileError> {
        if let Some(file) = &self.file {
            // A pipe can't, and needn't.
            let _ = file.sync_data();
        }
        self.failure.map_or(Ok(()), Err)
    }

    fn write(&mut self, text: &str, last_line_at: usize, is_last: bool) -> Result<(), String> {
        let describe = |error: io::Error| error.to_string();
        if self.path.exists() && !self.path.is_file() {
            if self.file.is_none() {
                self.file = Some(File::create(&self.path).map_err(describe)?);
            }
            // A pipe can't take the last line back.
            let lines = if is_last { text } else { &text[..last_line_at] };
            return self
                .file
                .iter()
                .try_for_each(|mut file| file.write_all(lines.as_bytes()))
                .map_err(describe);
        }

        let Some(mut file) = self.file.as_ref() else {
            write_atomically(&self.path, |file| file.write_all(text.as_bytes()))
                .map_err(|error| error.to_string())?;
            self.file = Some(File::options().write(true).open(&self.path).map_err(describe)?);
            return Ok(());
        };
        let start = SeekFrom::Start(self.length as u64);
        let written = file.seek(start).and_then(|_| file.write_all(text.as_bytes()));
        if written.is_err() {
            // A full disk leaves half a line. The old end needs no new room.
            let _ = file.set_len((self.length + self.last_line.len()) as u64);
            let _ = file.seek(start).and_then(|_| file.write_all(self.last_line.as_bytes()));
        }
        written.map_err(describe)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glyphic_game::Replay;

    #[test]
    fn a_recording_that_reaches_a_limit_still_plays() {
        let huge = format!("70 load a ok {}\n71 end\n", "x".repeat(limits::FILE_BYTES));
        for (text, tick) in [(huge.as_str(), 71), ("10000001 end\n", LAST_TICK + 1)] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("long.replay");
            let mut recorder = Recorder::new(path.clone());
            assert!(recorder.add("glyphic-replay 1\n1 end\n", 1, false).is_none());
            assert!(recorder.add("8 down w\n9 end\n", 9, false).is_none());
            assert!(recorder.add("69 end\n", 69, false).is_none());
            assert!(recorder.add(text, tick, false).is_some());
            assert!(recorder.add("99 up w\n100 end\n", 100, true).is_none());

            assert!(recorder.finish().unwrap_err().to_string().contains("ends at tick 69"));
            let kept = std::fs::read_to_string(path).unwrap();
            assert_eq!(kept, "glyphic-replay 1\n8 down w\n69 end\n");
            assert_eq!(Replay::parse(kept).unwrap().ticks(), 69);
        }
    }
}
