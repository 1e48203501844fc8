//! The drawing's file. Nothing is ever written over but what was opened or saved here.

use glyphic::prelude::*;
use glyphic::{Error, Result};

const EXTENSION: &str = ".sprite";
const MOST_NUMBERED_NAMES: u32 = 999;

pub(crate) struct File {
    name: String,
    /// What it held when it was last opened or saved.
    known: Option<Vec<u8>>,
}

impl File {
    pub(crate) fn unnamed() -> Self {
        Self { name: format!("drawing{EXTENSION}"), known: None }
    }

    /// A file, and the sprite in it if it exists already.
    pub(crate) fn open(ctx: &mut Context, name: &str) -> Result<(Self, Option<Sprite>)> {
        if !name.to_ascii_lowercase().ends_with(EXTENSION) {
            let cause = "paint edits .sprite files; `glyphic convert` makes one from other art";
            return Err(Error::in_file(name, cause));
        }
        let known = match ctx.read_file(name) {
            Err(error) if error.is_not_found() => None,
            bytes => Some(bytes?),
        };
        let read = |bytes| -> Result<Sprite> { Ok(art::read(name, bytes)?.into()) };
        let sprite = known.as_deref().map(read).transpose()?;
        Ok((Self { name: name.into(), known }, sprite))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Saves, under a new name if something else has been put in this file.
    pub(crate) fn save(&mut self, ctx: &mut Context, text: String) -> Result {
        let name = match ctx.read_file(&self.name) {
            Err(error) if error.is_not_found() => self.name.clone(),
            Ok(bytes) if self.known.as_ref() == Some(&bytes) => self.name.clone(),
            _ => self.free_name(ctx, "")?,
        };
        ctx.save_file(&name, &text)?;
        *self = Self { name, known: Some(text.into()) };
        Ok(())
    }

    /// Saves beside this file, for when the player can't be asked, and gives the name used.
    pub(crate) fn rescue(&self, ctx: &mut Context, text: &str) -> Result<String> {
        let name = self.free_name(ctx, "-unsaved")?;
        ctx.save_file(&name, text)?;
        Ok(name)
    }

    fn free_name(&self, ctx: &mut Context, suffix: &str) -> Result<String> {
        let stem = &self.name[..self.name.len() - EXTENSION.len()];
        let mut names = (1..=MOST_NUMBERED_NAMES).map(|number| match number {
            1 => format!("{stem}{suffix}{EXTENSION}"),
            _ => format!("{stem}{suffix}-{number}{EXTENSION}"),
        });
        names
            .find(|name| ctx.read_file(name).is_err_and(|error| error.is_not_found()))
            .ok_or_else(|| Error::in_file(&self.name, "there is no free name beside it"))
    }
}
