//! `glyphic convert` for art.

use std::path::PathBuf;

/// Convert art to another format, draw a model, or render a song
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to read
    #[arg(value_name = "IN")]
    pub(crate) input: PathBuf,
    /// The file to write
    #[arg(value_name = "OUT")]
    pub(crate) output: PathBuf,
}

pub(crate) fn run(args: &Args) -> glyphic::Result {
    Err(glyphic::Error::in_file(args.input.display(), "unknown format"))
}
