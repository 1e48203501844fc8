//! Glyphic's own chores.

#![allow(clippy::disallowed_methods, reason = "chores work on files")]

mod corpus;
mod shell;

use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Glyphic's own chores")]
enum Task {
    /// Check a folder of real art files, fonts, sprites and models
    Corpus { folder: PathBuf },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Corpus { folder } => corpus::run(&folder),
    }
}
