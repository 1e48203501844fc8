//! `glyphic new`: a game to start from.

use clap::ValueEnum;
use glyphic::{Error, Result};
use serde_json::Value;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Start a game in a new folder
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glyphic new my-game
  glyphic new maze --template walk")]
pub(crate) struct Args {
    /// The folder, which also names the game
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// What kind of game to start from
    #[arg(long, default_value = "blank", ignore_case = true)]
    template: Template,
    /// Where the game gets the engine [default: where this command came from]
    #[arg(long, value_name = "PATH|GIT_URL")]
    engine: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Template {
    /// Move a character and collect coins
    Blank,
    /// Drag drawings with the pointer
    Stage,
    /// Walk a raycast world
    Walk,
    /// Fly through wireframes
    Wire,
    /// Fight down through a dungeon, turn by turn
    Dungeon,
    /// Run and jump through a typed level
    Platform,
}

impl Template {
    fn source(self) -> &'static str {
        match self {
            Self::Blank => include_str!("../templates/blank.rs"),
            Self::Stage => include_str!("../templates/stage.rs"),
            Self::Walk => include_str!("../templates/walk.rs"),
            Self::Wire => include_str!("../templates/wire.rs"),
            Self::Dungeon => include_str!("../templates/dungeon.rs"),
            Self::Platform => include_str!("../templates/platform.rs"),
        }
    }
}

pub(crate) fn run(args: &Args) -> Result {
    let in_folder = |error| Error::in_file(args.folder.display(), error);
    let folder = std::path::absolute(&args.folder).map_err(in_folder)?;
    let title = folder.file_name().map_or("game".into(), |name| name.to_string_lossy());
    let (name, engine) = (package_name(&title), engine(args.engine.as_deref())?);
    let manifest = include_str!("../templates/manifest.toml")
        .replace("{{name}}", &name)
        .replace("{{engine}}", &engine);
    let main = args.template.source().replace("\"My Game\"", &format!("{title:?}"));
    let files = [
        ("Cargo.toml", manifest),
        ("src/main.rs", main),
        (".gitignore", "/target\n/*.html\n".into()),
    ];

    let paths = files.each_ref().map(|file| args.folder.join(file.0));
    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::in_file(taken.display(), "it exists already, and nothing was written"));
    }
    fs::create_dir_all(folder.join("src")).map_err(in_folder)?;
    let mut created = Vec::new();
    for (path, (_, text)) in paths.iter().zip(&files) {
        let file = File::create_new(path).inspect(|_| created.push(path));
        if let Err(error) = file.and_then(|mut file| file.write_all(text.as_bytes())) {
            created.iter().for_each(|path| drop(fs::remove_file(path)));
            return Err(Error::in_file(path.display(), error));
        }
    }
    let next = format!("\n\n  cargo run\n  glyphic export -o {name}.html");
    let _ = writeln!(
        io::stdout(),
        "Created {name}. In {:?}, play it and ship it with:{next}",
        args.folder
    );
    Ok(())
}

/// A name that cargo takes for a package and its binary.
fn package_name(title: &str) -> String {
    let words = title
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    let reserved = ["build", "deps", "examples", "incremental", "test"].contains(&name.as_str());
    match name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !reserved
        && !name.starts_with("glyphic")
    {
        true => name,
        false => format!("game-{name}").trim_end_matches('-').into(),
    }
}

/// The inside of the manifest's table for the engine.
fn engine(given: Option<&str>) -> Result<String> {
    match given {
        Some(url) if url.contains("://") => Ok(git_dependency(url)),
        // Cargo doesn't take scp's short form.
        Some(url) if url.starts_with("git@") => Ok(git_dependency(&format!("ssh://{}", url.replacen(':', "/", 1)))),
        Some(path) => path_dependency(Path::new(path)).ok_or_else(|| Error::in_file(path, "this is not a checkout of Glyphic")),
        None => installed_from().map(|url| git_dependency(&url)).or_else(built_in).ok_or_else(|| {
            Error::new("where the engine lives isn't known; give its checkout or repository with --engine PATH|GIT_URL")
        }),
    }
}

/// Takes `URL#REVISION`, or a URL alone.
fn git_dependency(url: &str) -> String {
    let (url, revision) =
        url.split_once('#').map_or((url, None), |(url, revision)| (url, Some(revision)));
    let revision =
        revision.map_or(String::new(), |revision| format!(", rev = {}", quoted(revision)));
    format!("git = {}{revision}", quoted(url.split('?').next().unwrap_or(url)))
}

/// Takes a checkout, or the `glyphic` crate's own folder.
fn path_dependency(path: &Path) -> Option<String> {
    let is_engine = |folder: &PathBuf| {
        let manifest = fs::read_to_string(folder.join("Cargo.toml"));
        manifest.is_ok_and(|manifest| manifest.lines().any(|line| line == "name = \"glyphic\""))
    };
    let folder = [path.join("crates").join("glyphic"), path.into()].into_iter().find(is_engine)?;
    Some(format!("path = {}", quoted(std::path::absolute(folder).ok()?.to_str()?)))
}

/// The git URL and revision in the record that `cargo install` keeps beside its `bin` folder.
fn installed_from() -> Option<String> {
    let record = fs::canonicalize(std::env::current_exe().ok()?)
        .ok()?
        .parent()?
        .with_file_name(".crates2.json");
    let record: Value = serde_json::from_slice(&fs::read(record).ok()?).ok()?;
    let own = record["installs"]
        .as_object()?
        .keys()
        .find(|package| package.starts_with("glyphic-cli "))?;
    Some(own.split_once("(git+")?.1.strip_suffix(')')?.into())
}

fn built_in() -> Option<String> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent()?.parent()?;
    // That file marks a copy in cargo's cache, which may be cleared.
    path_dependency(checkout).filter(|_| !checkout.join(".cargo-ok").exists())
}

/// TOML reads JSON's strings.
fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}
