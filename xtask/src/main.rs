//! Glyphic's own chores.

#![allow(clippy::disallowed_methods, reason = "chores work on files")]

mod api;
mod bench;
mod ci;
mod corpus;
mod dist;
mod lua;
mod media;
mod playground;
mod setup;
mod shell;
mod shipping;
mod site;
mod systems;
mod unifont;

use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Glyphic's own chores")]
enum Task {
    /// Install what is missing, then run the lints and every test
    Ci {
        /// Run only these stages
        only: Vec<ci::Stage>,
    },
    /// Compare the public API with the release's
    Api {
        /// Instead, hold later versions to the API of this checkout
        #[arg(long, value_name = "CHECKOUT")]
        release: Option<PathBuf>,
    },
    /// Measure Glyphic beside its peers
    Bench {
        /// Print the results as JSON on standard output
        #[arg(long)]
        json: bool,
        /// Run only the cases whose names hold one of these
        filters: Vec<String>,
    },
    /// Make the one binary, which needs no Rust, and an archive of it with the licences
    Dist,
    /// Compile Lua for pages again, after a change to its C side
    LuaWasm,
    /// Pack Unifont again, from Debian's fonts-unifont
    Unifont,
    /// Export every bundled game and the playground, with an index page
    Site {
        /// Where to put the pages [default: target/site]
        folder: Option<PathBuf>,
    },
    /// Write the playground alone
    Playground { page: PathBuf },
    /// Draw the README's pictures again
    Media,
    /// Check a folder of real art files, fonts, sprites and models
    Corpus { folder: PathBuf },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Ci { only } => ci::check(&only),
        Task::Api { release: Some(checkout) } => api::release(&checkout),
        Task::Api { release: None } => api::check(),
        Task::Bench { json, filters } => bench::measure(json, &filters),
        Task::Site { folder } => {
            site::write(&folder.unwrap_or(shell::target_folder()?.join("site"))).map(drop)
        }
        Task::Dist => dist::write(),
        Task::Unifont => unifont::write(),
        Task::LuaWasm => lua::write_archive(),
        Task::Playground { page } => playground::write(&shell::build_glyphic("")?, &page),
        Task::Media => media::write(),
        Task::Corpus { folder } => corpus::run(&folder),
    }
}
