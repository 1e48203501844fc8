//! The README's pictures, from the games' replays.

use crate::shell::{build_glyphic, root, run};
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;

pub(crate) const GAMES: [&str; 10] =
    ["city", "crypt", "hop", "cycles", "forge", "paint", "flatland", "rails", "snake", "demo"];
const MOST_BYTES: u64 = 3_000_000;

pub(crate) fn write() -> Result<()> {
    let (glyphic, folder) = (build_glyphic("")?, root().join("docs/media"));
    fs::create_dir_all(&folder)?;
    GAMES.iter().try_for_each(|game| still(&glyphic, game, &folder))?;
    play(&glyphic, "city", "walk.replay --size 100x30 --ticks 300", &folder.join("city.gif"))?;
    let bytes =
        fs::read_dir(&folder)?.map(|entry| Ok(entry?.metadata()?.len())).sum::<Result<u64>>()?;
    eprintln!("{bytes} bytes in {}", folder.display());
    ensure!(bytes <= MOST_BYTES, "the pictures are past {MOST_BYTES} bytes");
    Ok(())
}

/// Writes `GAME.png`.
pub(crate) fn still(glyphic: &Path, game: &str, folder: &Path) -> Result<()> {
    let replay = match game {
        "city" => "walk.replay --size 160x48 --ticks 1",
        "crypt" => "finish.replay --size 128x38 --ticks 3000",
        "hop" => "finish.replay --size 100x30 --ticks 620",
        _ => "show.replay",
    };
    play(glyphic, game, replay, &folder.join(format!("{game}.png")))
}

fn play(glyphic: &Path, game: &str, replay_and_flags: &str, out: &Path) -> Result<()> {
    let args = format!("play {game} --replay {}", replay_and_flags);
    let replays = root().join("games").join(game).join("replays");
    run(Command::new(glyphic)
        .args(args.split_whitespace())
        .arg("--out")
        .arg(out)
        .current_dir(replays))
}
