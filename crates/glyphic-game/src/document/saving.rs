//! Saving, and never over what the document hasn't seen.

use super::draft::{Record, fingerprint};
use super::naming::{free_name, split_extension};
use super::questions::Question;
use super::{Content, Document, DocumentEvent};
use crate::{Context, Result};

impl<T: Content> Document<T> {
    /// Saves, and tells whether it has. If not, it shows why and asks what to do: another program
    /// has written to the file, the file can't hold everything, or it can't be written.
    pub fn save(&mut self, ctx: &mut Context) -> bool {
        self.is_exporting = false;
        self.save_over(ctx, self.name.clone(), self.known, self.is_named)
    }

    /// Saves under another name from now on. It asks before it replaces a file.
    pub fn save_as(&mut self, ctx: &mut Context, name: &str) -> bool {
        let known = self.known.filter(|_| self.is_named && name == self.name);
        self.is_exporting = false;
        self.save_over(ctx, name.into(), known, true)
    }

    /// Writes a copy, as [`save_as`](Self::save_as) does, but keeps its name and its unsaved work.
    pub fn export(&mut self, ctx: &mut Context, name: &str) -> bool {
        if self.is_named && name == self.name {
            return self.save(ctx);
        }
        self.is_exporting = true;
        self.save_over(ctx, name.into(), None, true)
    }

    /// A name like this one, for the format that holds everything.
    pub(super) fn in_own_format(&self, name: &str) -> String {
        match self.content.own_extension() {
            Some(extension) => format!("{}.{extension}", split_extension(name).0),
            None => name.into(),
        }
    }

    /// Saves, if the file is missing or has this fingerprint. Else it asks, or takes a free name.
    pub(super) fn save_over(
        &mut self,
        ctx: &mut Context,
        name: String,
        known: Option<u64>,
        asks: bool,
    ) -> bool {
        let free = match ctx.read_file(&name).map(|file| fingerprint(&file)) {
            Ok(found) if Some(found) == known => Ok(name),
            Ok(found) if asks => {
                self.ask(Question::Replace { name, found });
                return false;
            }
            Ok(_) => free_name(ctx, &name, ""),
            Err(error) if error.is_not_found() => Ok(name),
            Err(error) => Err(error.into()),
        };
        self.write_or_ask(ctx, free)
    }

    pub(super) fn write_or_ask(&mut self, ctx: &mut Context, name: Result<String>) -> bool {
        match name.and_then(|name| Ok((self.content.write_as(&name)?, name))) {
            Ok(((file, losses), name)) if losses.is_empty() => return self.write(ctx, name, &file),
            Ok(((file, losses), name)) => {
                let found = ctx.read_file(&name).ok().map(|old| fingerprint(&old));
                self.ask(Question::Lose { name, found, file, losses });
            }
            Err(error) => self.ask(Question::NotSaved(error)),
        }
        false
    }

    /// Writes a file that lacks something, unless another was written while the user thought.
    pub(super) fn write_anyway(
        &mut self,
        ctx: &mut Context,
        name: String,
        known: Option<u64>,
        file: &[u8],
    ) {
        match ctx.read_file(&name).map(|old| fingerprint(&old)) {
            Ok(found) if Some(found) != known => self.ask(Question::Replace { name, found }),
            _ => _ = self.write(ctx, name, file),
        }
    }

    fn write(&mut self, ctx: &mut Context, name: String, file: &[u8]) -> bool {
        if let Err(error) = ctx.save_file(&name, file) {
            self.ask(Question::NotSaved(error.into()));
            return false;
        }
        if self.is_exporting {
            self.event = Some(DocumentEvent::Exported);
            return true;
        }

        self.content.saved();
        self.base = Record::new(file);
        (self.name, self.is_named, self.known) = (name, true, Some(self.base.print));
        self.mark_saved(ctx);
        self.event = Some(DocumentEvent::Saved);
        if self.quits_once_saved {
            ctx.print_on_exit(format_args!("Saved {}\n", self.name));
            ctx.quit();
        }
        true
    }
}
