//! Every bundled game as a page, with an index.

use crate::shell::{build_glyphic, root, run};
use crate::{media, playground, setup};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Gives the path of the `glyphic` command that it built.
pub(crate) fn write(folder: &Path) -> Result<PathBuf> {
    setup::rust_target("wasm32-unknown-unknown")?;
    let (glyphic, folder) = (build_glyphic("")?, std::path::absolute(folder)?);
    fs::create_dir_all(&folder)?;
    let mut cards = String::new();
    for game in media::GAMES {
        export(&glyphic, &format!("games/{game}"), &folder.join(format!("{game}.html")))?;
        media::still(&glyphic, game, &folder)?;
        let manifest = fs::read_to_string(root().join("games").join(game).join("Cargo.toml"))?;
        let about = manifest
            .lines()
            .find_map(|line| line.strip_prefix("description = "))
            .context("a game has no description")?;
        let about = about.trim_matches('"');
        cards += &format!(
            "<a href=\"{game}.html\"><img src=\"{game}.png\" alt=\"\"><h2>{game}</h2><p>{about}.</p></a>\n"
        );
    }
    playground::write(&glyphic, &folder.join("playground.html"))?;
    fs::write(folder.join("index.html"), include_str!("index.html").replace("{{cards}}", &cards))?;
    eprintln!("Open {}", folder.join("index.html").display());
    Ok(glyphic)
}

pub(crate) fn export(glyphic: &Path, what: &str, page: &Path) -> Result<()> {
    run(Command::new(glyphic)
        .arg("export")
        .args(what.split_whitespace())
        .arg("-o")
        .arg(page)
        .current_dir(root()))
}
