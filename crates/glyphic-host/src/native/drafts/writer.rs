//! Writes drafts on a thread, so that a slow disk never holds up a frame.

use crate::native::files::{sync_folder_of, write_atomically};
use glyphic_game::hosting::{Part, shared_start};
use std::collections::BTreeMap;
use std::fs::{self, DirBuilder, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

pub(super) enum Job {
    Write {
        path: PathBuf,
        head: String,
        parts: Vec<Part>,
    },
    /// Takes on a draft that is there already.
    Adopt {
        path: PathBuf,
        lock: File,
    },
    Remove,
}

/// A slot, and why its latest job failed.
type Report = (u32, Option<String>);

#[derive(Default)]
pub(super) struct Writer {
    /// Started at the first job.
    thread: Option<Thread>,
    unreported: usize,
    troubles: BTreeMap<u32, Option<String>>,
}

struct Thread {
    jobs: Sender<(u32, Job)>,
    reports: Receiver<Report>,
    handle: JoinHandle<()>,
}

impl Writer {
    pub(super) fn send(&mut self, slot: u32, job: Job) {
        let thread = self.thread.get_or_insert_with(|| {
            let ((jobs, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
            Thread { jobs, reports, handle: std::thread::spawn(move || work(inbox, outbox)) }
        });
        self.unreported += usize::from(thread.jobs.send((slot, job)).is_ok());
    }

    pub(super) fn trouble(&mut self, slot: u32) -> Option<String> {
        self.take_reports(|reports| reports.try_recv().ok());
        self.troubles.get(&slot).cloned().flatten()
    }

    pub(super) fn wait(&mut self) {
        self.take_reports(|reports| reports.recv().ok());
    }

    fn take_reports(&mut self, next: impl Fn(&Receiver<Report>) -> Option<Report>) {
        while self.unreported > 0
            && let Some((slot, trouble)) = self.thread.as_ref().and_then(|own| next(&own.reports))
        {
            self.troubles.insert(slot, trouble);
            self.unreported -= 1;
        }
    }
}

impl Drop for Writer {
    /// All is written before the process ends, after a panic too.
    fn drop(&mut self) {
        if let Some(Thread { jobs, handle, .. }) = self.thread.take() {
            drop(jobs);
            let _ = handle.join();
        }
    }
}

/// A draft of this run's, and what its file is known to hold.
struct Own {
    path: PathBuf,
    _lock: File,
    head: String,
    parts: Vec<Part>,
}

impl Own {
    fn new(path: PathBuf, lock: File) -> Self {
        Self { path, _lock: lock, head: String::new(), parts: Vec::new() }
    }

    fn write(&mut self, head: String, parts: Vec<Part>) -> Result<(), String> {
        let old = std::mem::take(&mut self.parts);
        let written = if head == self.head { shared_start(&old, &parts) } else { 0 };
        if written == 0 || self.append(&parts[written..]).is_err() {
            let whole = |file: &mut BufWriter<&File>| {
                file.write_all(head.as_bytes())?;
                parts.iter().try_for_each(|part| file.write_all(part))
            };
            write_atomically(&self.path, whole).map_err(|error| error.to_string())?;
            sync_folder_of(&self.path);
        }
        (self.head, self.parts) = (head, parts);
        Ok(())
    }

    fn append(&self, parts: &[Part]) -> io::Result<()> {
        let mut file = File::options().append(true).open(&self.path)?;
        file.write_all(&parts.concat())?;
        file.sync_data()
    }
}

fn work(jobs: Receiver<(u32, Job)>, reports: Sender<Report>) {
    let mut drafts = BTreeMap::new();
    for (slot, job) in jobs {
        let _ = reports.send((slot, run(&mut drafts, slot, job).err()));
    }
}

fn run(drafts: &mut BTreeMap<u32, Own>, slot: u32, job: Job) -> Result<(), String> {
    match job {
        Job::Write { path, head, parts } => {
            let mut own = match drafts.remove(&slot) {
                Some(own) => own,
                None => {
                    let folder = path.parent().unwrap_or(&path).display();
                    let lock = lock(&path).map_err(|error| format!("{folder}: {error}"))?;
                    Own::new(path, lock)
                }
            };
            let written = own.write(head, parts);
            drafts.insert(slot, own);
            return written;
        }
        Job::Adopt { path, lock } => {
            drafts.insert(slot, Own::new(path, lock));
        }
        Job::Remove => {
            // At worst it is offered once more.
            if let Some(own) = drafts.remove(&slot) {
                let _ = fs::remove_file(&own.path);
                let _ = fs::remove_file(lock_path(&own.path));
            }
        }
    }
    Ok(())
}

/// A file of its own, since a draft's file is replaced as it is written.
pub(super) fn lock_path(draft: &Path) -> PathBuf {
    draft.with_extension("lock")
}

pub(super) fn lock(draft: &Path) -> io::Result<File> {
    let mut folder = DirBuilder::new();
    // The file that a draft belongs to may be private.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(draft.parent().unwrap_or(draft))?;

    let lock = File::create(lock_path(draft))?;
    // Where nothing can be locked, another copy may claim the draft, and this one writes it anew.
    let _ = lock.try_lock();
    Ok(lock)
}
