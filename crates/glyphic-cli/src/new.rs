//! `glyphic new`: a game to start from.

use crate::engine;
use clap::ValueEnum;
use glyphic::{Error, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

/// Start a game in a new folder
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glyphic new my-game --lua
  glyphic new my-game
  glyphic new maze --template walk")]
pub(crate) struct Args {
    /// The folder, which also names the game
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// What kind of game to start from
    #[arg(long, default_value = "blank", ignore_case = true)]
    template: Template,
    /// Write it in Lua, which needs no compiler, and not in Rust
    #[arg(long, conflicts_with = "engine")]
    lua: bool,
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

/// A file's name in the new folder, and its text.
type NewFile = (&'static str, String);

impl Template {
    /// In Rust, and in Lua.
    fn sources(self) -> (&'static str, &'static str) {
        macro_rules! both {
            ($name:literal) => {
                (
                    include_str!(concat!("../templates/", $name, ".rs")),
                    include_str!(concat!("../templates/", $name, ".lua")),
                )
            };
        }
        match self {
            Self::Blank => both!("blank"),
            Self::Stage => both!("stage"),
            Self::Walk => both!("walk"),
            Self::Wire => both!("wire"),
            Self::Dungeon => both!("dungeon"),
            Self::Platform => both!("platform"),
        }
    }
}

fn rust_files(args: &Args, title: &str) -> Result<Vec<NewFile>> {
    let manifest = include_str!("../templates/manifest.toml")
        .replace("{{name}}", &package_name(title))
        .replace("{{engine}}", &engine::dependency(args.engine.as_deref())?);
    Ok(vec![
        ("Cargo.toml", manifest),
        ("src/main.rs", titled(args.template.sources().0, title)),
        (".gitignore", "/target\n/*.html\n".into()),
    ])
}

fn lua_files(args: &Args, title: &str) -> Vec<NewFile> {
    vec![
        ("main.lua", titled(args.template.sources().1, title)),
        ("glyphic.d.lua", glyphic_lua::DEFINITIONS.into()),
        (".luarc.json", include_str!("../templates/luarc.json").into()),
        (".gitignore", "/*.html\n".into()),
    ]
}

/// Lua reads every escape that Rust's `Debug` writes.
fn titled(source: &str, title: &str) -> String {
    source.replace("\"My Game\"", &format!("{title:?}"))
}

pub(crate) fn run(args: &Args) -> Result {
    let in_folder = |error| Error::in_file(args.folder.display(), error);
    let folder = std::path::absolute(&args.folder).map_err(in_folder)?;
    let title = folder.file_name().map_or("game".into(), |name| name.to_string_lossy());
    let name = package_name(&title);
    let files = if args.lua { lua_files(args, &title) } else { rust_files(args, &title)? };

    let paths: Vec<_> = files.iter().map(|file| args.folder.join(file.0)).collect();
    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::in_file(taken.display(), "it exists already, and nothing was written"));
    }
    fs::create_dir_all(if args.lua { folder.clone() } else { folder.join("src") })
        .map_err(in_folder)?;
    let mut created = Vec::new();
    for (path, (_, text)) in paths.iter().zip(&files) {
        let file = File::create_new(path).inspect(|_| created.push(path));
        if let Err(error) = file.and_then(|mut file| file.write_all(text.as_bytes())) {
            for path in created.iter() {
                drop(fs::remove_file(path));
            }
            return Err(Error::in_file(path.display(), error));
        }
    }
    let play = if args.lua { "glyphic run ." } else { "cargo run" };
    let next = format!("\n\n  {play}\n  glyphic export -o {name}.html");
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
    if name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !reserved
        && !name.starts_with("glyphic")
    {
        name
    } else {
        format!("game-{name}").trim_end_matches('-').into()
    }
}
