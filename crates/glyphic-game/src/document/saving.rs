//! Saving, and never over what the document hasn't seen.

use super::draft::{Record, fingerprint};
use super::naming::free_name;
use super::questions::Question;
use super::{Content, Document, DocumentEvent};
use crate::{Context, Result};

impl<T: Content> Document<T> {
    /// Saves, and tells whether it has. If not, it shows why and asks what to do: another program
    /// has written to the file, or the file can't be written.
    pub fn save(&mut self, ctx: &mut Context) -> bool {
        self.save_over(ctx, self.name.clone(), self.known, self.is_named)
    }

    /// Saves under another name from now on. It asks before it replaces a file.
    pub fn save_as(&mut self, ctx: &mut Context, name: &str) -> bool {
        let known = self.known.filter(|_| self.is_named && name == self.name);
        self.save_over(ctx, name.into(), known, true)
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
        let written = name.and_then(|name| self.write(ctx, name));
        if let Err(error) = &written {
            self.ask(Question::NotSaved(error.clone()));
        }
        written.is_ok()
    }

    fn write(&mut self, ctx: &mut Context, name: String) -> Result {
        let file = self.content.write()?;
        ctx.save_file(&name, &file)?;

        self.content.saved();
        self.base = Record::new(&file);
        (self.name, self.is_named, self.known) = (name, true, Some(self.base.print));
        self.mark_saved(ctx);
        self.event = Some(DocumentEvent::Saved);
        if self.quits_once_saved {
            ctx.print_on_exit(format_args!("Saved {}\n", self.name));
            ctx.quit();
        }
        Ok(())
    }
}
