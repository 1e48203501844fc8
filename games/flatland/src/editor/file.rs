//! The level's file, and the recovery files beside it.

use glyphic::prelude::*;
use glyphic::scene::flatland::Level;
use glyphic::{Error, Result};

/// As a file's name, it stands for standard output.
const STDOUT: &str = "-";
const MOST_RECOVERIES: u32 = 100;

pub(super) struct File {
    pub(super) name: String,
    /// What the file held when it was last read or written.
    pub(super) saved: Level,
    /// A version that another program wrote, and that the user has been warned of.
    warned_of: Option<Level>,
}

impl File {
    pub(super) fn open(ctx: &mut Context, name: String) -> Result<Self> {
        let saved = if name == STDOUT { None } else { read(ctx, &name)? };
        Ok(Self { name, saved: saved.unwrap_or_default(), warned_of: None })
    }

    pub(super) fn is_stdout(&self) -> bool {
        self.name == STDOUT
    }

    /// Writes the level, unless that would destroy what another program has put in the file.
    pub(super) fn save(&mut self, ctx: &mut Context, level: &Level) -> Result {
        let on_disk = read(ctx, &self.name)?.filter(|on_disk| *on_disk != self.saved);
        if on_disk.is_some() && on_disk != self.warned_of {
            self.warned_of = on_disk;
            return Err(Error::in_file(
                &self.name,
                "it has changed on disk; save again to replace it",
            ));
        }
        ctx.save_file(&self.name, level.to_string())?;
        (self.saved, self.warned_of) = (level.clone(), None);
        Ok(())
    }

    /// Writes a recovery file beside any that hold other work, and gives its name.
    pub(super) fn rescue(&self, ctx: &mut Context, level: &Level) -> Result<String> {
        let is_free =
            |name: &String| read(ctx, name).is_ok_and(|old| old.is_none_or(|old| old == *level));
        let name = self.recovery_names().find(is_free);
        let name = name.ok_or_else(|| Error::in_file(&self.name, "too many recovery files"))?;
        ctx.save_file(&name, level.to_string())?;
        Ok(name)
    }

    /// The latest recovery file, unless it holds the same as the file.
    pub(super) fn recovery(&self, ctx: &mut Context) -> Option<(String, Level)> {
        let levels = self.recovery_names().map_while(|name| Some((read(ctx, &name).ok()??, name)));
        levels.last().filter(|(level, _)| *level != self.saved).map(|(level, name)| (name, level))
    }

    fn recovery_names(&self) -> impl Iterator<Item = String> {
        let name = if self.is_stdout() { "untitled.level" } else { &self.name };
        (1..=MOST_RECOVERIES).map(move |number| match number {
            1 => format!("{name}.recovery"),
            _ => format!("{name}.recovery-{number}"),
        })
    }
}

/// The level in a file, or nothing if the file is missing or blank.
fn read(ctx: &mut Context, name: &str) -> Result<Option<Level>> {
    match ctx.read_file(name) {
        Err(error) if error.is_not_found() => Ok(None),
        Ok(bytes) if bytes.trim_ascii().is_empty() => Ok(None),
        bytes => Level::parse(bytes?).map(Some).map_err(|error| Error::in_file(name, error)),
    }
}
