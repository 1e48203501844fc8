//! `glyphic export`: a game as one HTML file.

mod blame;
mod build;
mod gzip;
mod letters;
mod page;
mod runtime;
mod script;
mod shake;
mod squeeze;

use crate::has_extension;
use glyphic::{Error, Result};
use std::io::Write;
use std::path::{Path, PathBuf};

const DOCTYPE: &[u8] = b"<!doctype html>";

/// Build a game as one offline HTML file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glyphic export -o my-game.html
  glyphic export snow.lua -o snow.html
  glyphic export games/city -o city.html
  glyphic export crates/glyphic --example hello -o hello.html")]
pub(crate) struct Args {
    /// A script, or the folder that holds the game's main.lua or Cargo.toml
    #[arg(value_name = "FILE.lua|DIR", default_value = ".")]
    folder: PathBuf,
    /// Export this example of the package
    #[arg(long, value_name = "NAME")]
    example: Option<String>,
    /// Export this binary, if there are several
    #[arg(long, value_name = "NAME", conflicts_with = "example")]
    bin: Option<String>,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result {
    check_output(&args.output)?;
    let is_lua = has_extension(&args.folder, "lua") && !args.folder.is_dir()
        || args.folder.join("main.lua").exists() && !args.folder.join("Cargo.toml").exists();
    let page = if is_lua { script::page(&args.folder)? } else { rust_page(args)? };
    glyphic_host::write_atomically(&args.output, |file| file.write_all(page.as_bytes()))?;
    // The page is written, whether or not anyone is listening.
    let _ = writeln!(
        std::io::stdout(),
        "{}: {} KB ({} bytes)",
        Error::new(args.output.display()),
        page.len().div_ceil(1000),
        page.len()
    );
    Ok(())
}

fn rust_page(args: &Args) -> Result<String> {
    let target = build::Target::find(args)?;
    let wasm = target.build()?;
    eprintln!("{:>12} {}", "Packing", target.name());
    let mut letters = letters::Letters::default();
    for source in build::sources_of(&wasm)? {
        // A build script can name a folder, or a file that isn't there.
        let bytes = glyphic_host::read_limited(&source).unwrap_or_default();
        letters.add_file(&source.to_string_lossy(), &bytes)?;
    }

    let page = page::assemble(target.name(), &wasm, &letters);
    letters.add_to(page.map_err(|error| Error::in_file(wasm.display(), error))?)
}

/// Refuses to replace anything but a page.
fn check_output(output: &Path) -> Result {
    let file = glyphic_host::resolve(output);
    let is_named_a_page = has_extension(&file, "html") || has_extension(&file, "htm");
    let starts_as_a_page = || {
        let bytes = glyphic_host::read_limited(&file).unwrap_or_default();
        bytes.get(..DOCTYPE.len()).is_some_and(|start| start.eq_ignore_ascii_case(DOCTYPE))
    };
    if glyphic_host::holds_something(&file) && !is_named_a_page && !starts_as_a_page() {
        let cause = "this is not an HTML file, so it is left alone; give -o another name, such as \
                     `-o game.html`";
        return Err(Error::in_file(output.display(), cause));
    }
    Ok(glyphic_host::check_writable(output)?)
}
