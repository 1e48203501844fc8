//! A game or a tool that runs on the engine's loop, and so takes the game flags.

use clap::{ArgMatches, Command};
use glyphic::{Options, Result};
use glyphic_host::Setup;

pub(crate) struct Program {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) options: fn() -> Options,
    pub(crate) setup: fn() -> Setup<'static>,
}

/// A [`Program`] from its name, what it is, and its two functions.
#[macro_export]
macro_rules! program {
    ($name:literal, $about:literal, $options:path, $new:path) => {
        Program {
            name: $name,
            about: $about,
            options: $options,
            setup: || glyphic_host::setup($new),
        }
    };
}

impl Program {
    pub(crate) fn command(&self) -> Result<Command> {
        Ok(glyphic_host::command(&(self.options)())?.name(self.name).about(self.about))
    }

    pub(crate) fn run(&self, flags: &ArgMatches) -> Result {
        glyphic_host::run_matches((self.options)(), (self.setup)(), flags)
    }
}
