//! Keeping unsaved work, and bringing it back.

use super::draft::{Draft, Record, Work};
use super::naming::free_name;
use super::questions::Question;
use super::{Content, Document, DocumentEvent, State};
use crate::{Context, Error, Result, TICKS_PER_SECOND};

const KEEP_EVERY_TICKS: u64 = TICKS_PER_SECOND as u64;
/// Each try writes the whole draft.
const RETRY_EVERY_TICKS: u64 = 5 * KEEP_EVERY_TICKS;

impl<T: Content> Document<T> {
    /// Why unsaved work can't be kept just now. [`draw`](Self::draw) shows it.
    pub fn trouble(&self) -> Option<&str> {
        self.draft.trouble.as_deref()
    }

    /// Offers again the unsaved work that was left for later, and tells whether there is any.
    pub fn offer_unsaved(&mut self) -> bool {
        self.offer(0);
        !self.orphans.is_empty()
    }

    /// Reads a file's bytes as unsaved work. Any that it had is offered at the next start.
    pub fn restore(&mut self, ctx: &mut Context, file: &[u8]) -> Result {
        let work = Work { known: self.known, base: Record::new(file), changes: Vec::new() };
        let draft = Draft::new(ctx);
        self.take_up(ctx, draft, work, None)
    }

    /// For [`Game::interrupted`](crate::Game::interrupted). If the work can't be kept as usual, it
    /// goes beside the file or, failing that, to standard output.
    pub fn interrupted(&mut self, ctx: &mut Context) {
        self.keep(ctx);
        if self.is_saved() {
            return;
        }
        let Some(drafts) = ctx.outside.drafts() else { return };
        drafts.wait();
        self.draft.check(ctx);
        if self.trouble().is_none() {
            return ctx.print_on_exit("The unsaved work is kept, and the next start offers it.\n");
        }

        let Ok(file) = self.content.write() else { return };
        let beside = free_name(ctx, &self.in_own_format(&self.name), "-unsaved");
        match beside.and_then(|name| Ok(ctx.save_file(&name, &file).map(|()| name)?)) {
            Ok(name) => ctx.print_on_exit(format_args!("The unsaved work is in {name}\n")),
            Err(_) => ctx.print_on_exit(String::from_utf8_lossy(&file)),
        }
    }

    pub(super) fn keep_if_due(&mut self, ctx: &mut Context) {
        self.draft.check(ctx);
        // A page that has lost the focus may get no more ticks.
        if ctx.tick >= self.next_keep || ctx.input.lost_focus() {
            self.keep(ctx);
        }
        if self.trouble().is_some() && ctx.tick.is_multiple_of(RETRY_EVERY_TICKS) {
            self.draft.write(ctx, self.own_name());
        }
    }

    /// Brings the draft up to date.
    pub(super) fn keep(&mut self, ctx: &mut Context) {
        if !std::mem::take(&mut self.is_ahead_of_draft) {
            return;
        }
        let changes = self.content.take_changes();
        if self.is_saved() {
            return self.mark_saved(ctx);
        }

        self.next_keep = ctx.tick + KEEP_EVERY_TICKS;
        match changes {
            Some(changes) => {
                if !self.draft.is_begun() {
                    self.draft.begin(self.known, &self.base);
                }
                self.draft.add(&Record::new(&changes));
            }
            None => match self.content.write() {
                Ok(file) => self.draft.begin(self.known, &Record::new(&file)),
                Err(error) => return self.draft.fail(error),
            },
        }
        self.draft.write(ctx, self.own_name());
    }

    /// Asks about one orphan, if there is such.
    pub(super) fn offer(&mut self, index: usize) {
        if index < self.orphans.len() {
            self.ask(Question::Restore(index));
        }
    }

    pub(super) fn restore_orphan(&mut self, ctx: &mut Context, index: usize) -> Result {
        let orphan = self.orphans.remove(index);
        let (draft, work) = Draft::claim(ctx, &orphan.id)?;
        let work = work.ok_or_else(|| Error::new("it is damaged"))?;
        self.take_up(ctx, draft, work, Some(orphan.file))
    }

    pub(super) fn discard_orphan(&mut self, ctx: &mut Context, index: usize) {
        if let Ok((mut draft, _)) = Draft::claim(ctx, &self.orphans.remove(index).id) {
            draft.remove(ctx);
        }
    }

    fn take_up(
        &mut self,
        ctx: &mut Context,
        mut draft: Draft,
        work: Work,
        file: Option<String>,
    ) -> Result {
        self.keep(ctx);
        let name = file.clone().unwrap_or_else(|| self.own_name().into());
        self.content.read_as(&name, &work.base.bytes)?;
        draft.begin(work.known, &work.base);
        let mut applied = Ok(());
        for changes in &work.changes {
            applied = applied.and_then(|()| self.content.apply_changes(&changes.bytes));
            draft.add(changes);
        }

        match file {
            Some(file) if file.is_empty() => self.is_named = false,
            Some(file) => (self.name, self.is_named) = (file, true),
            None => {}
        }
        (self.known, self.base, self.state) = (work.known, work.base, State::Restored);
        self.event = Some(DocumentEvent::Restored);
        // A draft that was only partly understood stays as it is, for a program that can do better.
        self.draft = if applied.is_ok() { draft } else { Draft::new(ctx) };
        if applied.is_ok() {
            self.draft.write(ctx, self.own_name());
        }
        applied
    }
}
