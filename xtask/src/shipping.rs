//! A new user's path, in folders outside the checkout: install, `new`, test, export.

use crate::shell::{command, output, root, run, target_folder};
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) const TEMPLATES: [&str; 6] = ["blank", "stage", "walk", "wire", "dungeon", "platform"];

/// A command in `folder` that shares the checkout's build products, and so tries a moved target
/// folder too.
fn in_folder(folder: &Path, program: impl AsRef<Path>, args: &str) -> Result<Command> {
    let mut command = Command::new(program.as_ref());
    command.args(args.split_whitespace()).current_dir(folder);
    command.env("CARGO_TARGET_DIR", target_folder()?).env("CARGO_PROFILE_DEV_DEBUG", "false");
    Ok(command)
}

fn scratch() -> Result<tempfile::TempDir> {
    Ok(tempfile::Builder::new().prefix("with spaces ").tempdir()?)
}

/// Lints, tests, runs and exports each template and the tutorial, and leaves their pages in `pages`.
pub(crate) fn check_templates(glyphic: &Path, pages: &Path) -> Result<()> {
    let scratch = scratch()?;
    for template in TEMPLATES {
        let game = new_game(glyphic, scratch.path(), template, "")?;
        run(&mut in_folder(&game, "cargo", "fmt --check")?)?;
        check_game(glyphic, &game, &pages.join(format!("{template}.html")))?;
    }

    let game = scratch.path().join("blank");
    fs::write(game.join("src/main.rs"), tutorial_code()?)?;
    check_game(glyphic, &game, &pages.join("tutorial.html"))?;

    fs::write(game.join("src/main.rs"), "fn main() { misspelt() }")?;
    fs::write(game.join("old.html"), "old")?;
    let failed = in_folder(&game, glyphic, "export -o old.html")?.output()?;
    ensure!(
        failed.status.code() == Some(1) && fs::read(game.join("old.html"))? == b"old",
        "a failed export changed the page"
    );
    ensure!(
        String::from_utf8(failed.stderr)?.contains("cannot find function `misspelt`"),
        "export hid the compiler's error"
    );
    check_blame(glyphic, scratch.path())
}

/// A dependency that can't build for the web is named, with the one that brought it.
fn check_blame(glyphic: &Path, scratch: &Path) -> Result<()> {
    let crates = [
        ("lander", "main", "fn main() {}", "radio = { path = '../radio' }"),
        ("radio", "lib", "", "sockets = { path = '../sockets' }"),
        ("sockets", "lib", "pub use std::os::unix::net::UnixStream;", ""),
    ];
    for (name, root, code, dependency) in crates {
        let folder = scratch.join(name);
        fs::create_dir_all(folder.join("src"))?;
        fs::write(folder.join(format!("src/{root}.rs")), code)?;
        let manifest =
            format!("[package]\nname = '{name}'\nedition = '2024'\n[dependencies]\n{dependency}");
        fs::write(folder.join("Cargo.toml"), manifest)?;
    }

    let failed = in_folder(scratch, glyphic, "export lander -o lander.html")?.output()?;
    let said = String::from_utf8(failed.stderr)?;
    ensure!(said.contains("the crate `sockets`, which `radio` needs"), "export said:\n{said}");
    Ok(())
}

fn check_game(glyphic: &Path, game: &Path, page: &Path) -> Result<()> {
    for step in [
        "clippy -q --all-targets -- -D warnings",
        "test -q",
        "run -q -- --ticks 60 --out frame.png",
    ] {
        run(&mut in_folder(game, "cargo", step)?)?;
    }
    run(in_folder(game, glyphic, "export -o")?.arg(page))
}

/// The tutorial's Rust blocks, which together are one program.
fn tutorial_code() -> Result<String> {
    let page = fs::read_to_string(root().join("docs/tutorial.md"))?;
    Ok(page.split("```").filter_map(|block| block.strip_prefix("rust")).collect())
}

fn new_game(
    glyphic: &Path,
    folder: &Path,
    template: &str,
    expected_source: &str,
) -> Result<PathBuf> {
    run(&mut in_folder(folder, glyphic, &format!("new {template} --template {template}"))?)?;
    let game = folder.join(template);
    let manifest = fs::read_to_string(game.join("Cargo.toml"))?;
    ensure!(manifest.contains(expected_source), "no `{expected_source}` in:\n{manifest}");
    // The same versions as the checkout's need no second build.
    fs::copy(root().join("Cargo.lock"), game.join("Cargo.lock"))?;
    Ok(game)
}

pub(crate) fn check_installs() -> Result<()> {
    install_from_git()?;
    install_from_packages()
}

/// Installs the last commit, whatever has changed since.
fn install_from_git() -> Result<()> {
    let scratch = scratch()?;
    let mut install = in_folder(
        scratch.path(),
        "cargo",
        "install -q --debug --locked --root . glyphic-cli --git",
    )?;
    run(install.arg(format!("file://{}", root().display())))?;
    let glyphic = scratch.path().join("bin/glyphic");
    let revision = output(&mut command("git rev-parse HEAD"))?;
    let game =
        new_game(&glyphic, scratch.path(), "blank", &format!("rev = \"{}\"", revision.trim()))?;
    run(&mut in_folder(&game, &glyphic, "export -o game.html")?)?;
    draws_the_city(&glyphic, scratch.path())
}

fn install_from_packages() -> Result<()> {
    let (scratch, packages) = (scratch()?, target_folder()?.join("package"));
    let unpublished =
        "--exclude xtask --exclude glyphic-bench* --exclude glyphic-e2e --exclude glyphic-soak";
    run(&mut command(&format!(
        "cargo package -q --workspace --no-verify --allow-dirty {unpublished}"
    )))?;

    // The crates are in no registry, so each is patched to its unpacked folder.
    let (suffix, mut patches) =
        (concat!("-", env!("CARGO_PKG_VERSION")), String::from("[patch.crates-io]\n"));
    for entry in fs::read_dir(&packages)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if let Some(name) = file.strip_suffix(&format!("{suffix}.crate")) {
            run(in_folder(scratch.path(), "tar", "-xzmf")?.arg(packages.join(&file)))?;
            patches += &format!("{name} = {{ path = \"{name}{suffix}\" }}\n");
        }
    }
    fs::write(
        scratch.path().join("patches.toml"),
        patches.replace("path = \"", &format!("path = \"{}/", scratch.path().display())),
    )?;
    let install =
        format!("install -q --debug --root . --config patches.toml --path glyphic-cli{suffix}");
    run(&mut in_folder(scratch.path(), "cargo", &install)?)?;

    let glyphic = scratch.path().join("bin/glyphic");
    let lost = in_folder(scratch.path(), &glyphic, "new game")?.output()?;
    ensure!(
        String::from_utf8(lost.stderr)?.contains("--engine"),
        "`new` didn't ask where the engine is"
    );
    run(in_folder(scratch.path(), &glyphic, "new game --engine")?.arg(root()))?;
    fs::copy(root().join("Cargo.lock"), scratch.path().join("game/Cargo.lock"))?;
    run(&mut in_folder(scratch.path(), &glyphic, "export game -o game.html")?)?;
    draws_the_city(&glyphic, scratch.path())
}

fn draws_the_city(glyphic: &Path, folder: &Path) -> Result<()> {
    run(&mut in_folder(folder, glyphic, "--out city.txt")?)?;
    ensure!(
        fs::read_to_string(folder.join("city.txt"))?.split_whitespace().count() > 100,
        "the city is blank"
    );
    Ok(())
}
