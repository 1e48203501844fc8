//! The log, on standard error. A thread writes it, so that a reader who stalls holds up no game.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, SystemTime};

/// Lines past these are dropped.
const MOST_WAITING: usize = 4096;
const FLUSH_PATIENCE: Duration = Duration::from_secs(1);

pub(crate) struct Log(SyncSender<Entry>);

enum Entry {
    Line(String),
    Flush(SyncSender<()>),
}

impl Log {
    pub(crate) fn open() -> io::Result<Self> {
        let (sender, entries) = mpsc::sync_channel(MOST_WAITING);
        std::thread::Builder::new().name("log".into()).spawn(move || {
            for entry in entries {
                match entry {
                    Entry::Line(line) => _ = io::stderr().write_all(line.as_bytes()),
                    Entry::Flush(done) => _ = done.send(()),
                }
            }
        })?;
        Ok(Self(sender))
    }

    /// Whatever a visitor put in the words, they stay one line of text.
    pub(crate) fn line(&self, words: impl Display) {
        let words = words.to_string().replace(char::is_control, " ");
        let time = humantime::format_rfc3339_seconds(SystemTime::now());
        let _ = self.0.try_send(Entry::Line(format!("{time} {words}\n")));
    }

    pub(crate) fn refusal(&self, who: impl Display, cause: impl Display) {
        self.line(format_args!("refuse {who}: {cause}"));
    }

    pub(crate) fn flush(&self) {
        let (done, wait) = mpsc::sync_channel(1);
        if self.0.try_send(Entry::Flush(done)).is_ok() {
            let _ = wait.recv_timeout(FLUSH_PATIENCE);
        }
    }
}
