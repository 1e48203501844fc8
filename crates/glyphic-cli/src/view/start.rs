//! From the command line to a viewer.

use super::shelf::{self, Entry};
use crate::convert::warn;
use crate::program::Program;
use crate::source::{STDIN, Source};
use crate::{model, program};
use clap::ArgMatches;
use glyphic::{Error, Result};
use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::Path;

pub(crate) const VIEW: Program = program!(
    "view",
    "Show art, art packs, pictures or models, and reload them when they change",
    super::options,
    super::new
);
const VIEW_MODEL: Program = program!("view", "", super::options, model::new);

pub(crate) fn run(flags: &ArgMatches) -> Result {
    let named = flags.get_many::<String>("file").into_iter().flatten();
    let (folders, mut files): (Vec<String>, Vec<_>) =
        named.cloned().partition(|name| Path::new(name).is_dir());
    let (mut found, mut problems) = (Vec::new(), Vec::new());
    for folder in &folders {
        match shelf::files_in(folder) {
            Ok(names) => found.extend(names),
            Err(error) => problems.push(error),
        }
    }
    let flags = &with_files(&found)?;
    files.extend(found);

    // One empty folder among several is no reason not to show the rest.
    for problem in problems {
        if files.is_empty() {
            return Err(problem);
        }
        warn(problem.to_string());
    }

    if !files.is_empty() && files.iter().all(model::is_model) {
        return VIEW_MODEL.run(flags);
    }
    // A replay may name the files.
    let has_no_source = files.is_empty() && !flags.contains_id("replay");
    if has_no_source && std::io::stdin().is_terminal() {
        return Err(Error::new("name a file, a folder or a zip to view, or pipe art in"));
    }
    let is_piped = has_no_source || files.iter().any(|name| name == STDIN);
    let piped = is_piped.then(Source::from_stdin).transpose()?;
    let piped = piped.map(|Source { name, bytes }| Entry::in_memory(name, &bytes));
    let setup = glyphic_host::setup(move |ctx| super::with_piped(ctx, piped));
    glyphic_host::run_matches(super::options(), setup, flags)
}

/// The command line as if it named a folder's files too. The host then lets a replay read them,
/// and lets no output replace one.
fn with_files(files: &[String]) -> Result<ArgMatches> {
    let mut line: Vec<OsString> = std::env::args_os().skip(1).collect();
    if !line.iter().any(|word| word == "--") {
        line.push("--".into());
    }
    line.extend(files.iter().map(OsString::from));
    Ok(VIEW.command()?.get_matches_from(line))
}
