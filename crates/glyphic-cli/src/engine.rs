//! Where a new package gets the engine from.

use glyphic::{Error, Result};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// The inside of the manifest's table for the engine.
pub(crate) fn dependency(given: Option<&str>) -> Result<String> {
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

/// The same for the crate that plays Lua, and the lock file that it came with, if that is at hand.
#[cfg(all(feature = "export", not(lua_pages)))]
pub(crate) fn lua_dependency() -> (String, Option<PathBuf>) {
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));
    let version = env!("CARGO_PKG_VERSION");
    // In a checkout, or among unpacked crates.
    for sibling in
        [own.with_file_name("glyphic-lua"), own.with_file_name(format!("glyphic-lua-{version}"))]
    {
        if let Some(path) = sibling.to_str().filter(|_| sibling.join("Cargo.toml").exists()) {
            let lock =
                own.ancestors().map(|folder| folder.join("Cargo.lock")).find(|lock| lock.exists());
            return (format!("path = {}", quoted(path)), lock);
        }
    }
    let published = || format!("version = \"={version}\"");
    (installed_from().map_or_else(published, |url| git_dependency(&url)), None)
}
