//! Lua's archive for pages, and the pages that play games in Lua.

use crate::setup;
use crate::shell::{cargo_messages, command, output, root, run, target_folder};
use anyhow::{Result, ensure};
use cargo_metadata::Message;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const CRATE: &str = "crates/glyphic-lua";
const ARCHIVE: &str = "crates/glyphic-lua/wasm/liblua.a";
/// What the archive was made from.
const RECORD: &str = "crates/glyphic-lua/wasm/inputs.txt";
const COMPILE: &str = "clang-22 --target=wasm32-wasip1 -nostdlibinc -isystem /usr/include/wasm32-wasi \
    -Os -DNDEBUG -mcpu=mvp -mbulk-memory -msign-ext -mnontrapping-fptoint -ffp-contract=off \
    -fvisibility=hidden -I crates/glyphic-lua/c -I crates/glyphic-lua/c/page -c crates/glyphic-lua/c/lua.c";
const LIBC: &str = "/usr/lib/wasm32-wasi/libc.a";
const TOOLS: &[setup::Package] = &[
    ("clang-22", "which clang-22"),
    ("lld-22", "which wasm-ld-22"),
    ("llvm-22", "which llvm-ar-22"),
    ("wasi-libc", "ls /usr/lib/wasm32-wasi"),
];

/// Makes the archive again: Lua, and the parts of the C library that it uses.
pub(crate) fn write_archive() -> Result<()> {
    setup::packages(TOOLS)?;
    let scratch = tempfile::tempdir()?;
    let [lua, whole] = ["alone.o", "lua.o"].map(|name| scratch.path().join(name));
    run(command(COMPILE).arg("-I").arg(patched_sources()?).arg("-o").arg(&lua))?;
    run(command("wasm-ld-22 --relocatable --strip-debug")
        .arg(&lua)
        .arg(LIBC)
        .arg("-o")
        .arg(&whole))?;

    let archive = scratch.path().join("liblua.a");
    run(command("llvm-ar-22 rcsD").arg(&archive).arg(&whole))?;
    fs::copy(archive, root().join(ARCHIVE))?;
    Ok(fs::write(root().join(RECORD), inputs()?)?)
}

/// Fails if the archive was made from other sources than these. It needs no clang.
pub(crate) fn check_archive() -> Result<()> {
    ensure!(
        fs::read_to_string(root().join(RECORD))? == inputs()?,
        "Lua's archive for pages is out of date; make it again with `cargo xtask lua-wasm`"
    );
    Ok(())
}

fn inputs() -> Result<String> {
    let files = output(&mut command(&format!("git ls-files {CRATE}/build {CRATE}/c {ARCHIVE}")))?;
    let mut inputs =
        command(COMPILE).get_args().map(|word| word.to_string_lossy() + " ").collect::<String>();
    inputs = inputs.trim_end().to_owned() + "\n";
    for file in files.lines() {
        inputs += &format!("{} {file}\n", output(command("git hash-object").arg(file))?.trim());
    }
    Ok(inputs)
}

/// Where the crate's build script has left Lua's source, with its changes.
fn patched_sources() -> Result<PathBuf> {
    for message in cargo_messages("cargo check -p glyphic-lua --message-format json")? {
        if let Message::BuildScriptExecuted(script) = message
            && script.package_id.repr.contains("glyphic-lua")
        {
            return Ok(script.out_dir.join("lua").into());
        }
    }
    anyhow::bail!("cargo ran no build script for glyphic-lua")
}

/// Exports a game in Lua, with the runtime built in the checkout's target folder.
pub(crate) fn export(glyphic: &Path, game: &Path, page: &Path) -> Result<()> {
    run(Command::new(glyphic)
        .arg("export")
        .arg(game)
        .arg("-o")
        .arg(page)
        .env("CARGO_TARGET_DIR", target_folder()?)
        .env("GLYPHIC_CACHE", target_folder()?.join("lua-pages")))
}

/// Builds both runtimes, by exporting `small.html` and `everything.html` with games that do nothing.
/// Gives the folder that has all four.
pub(crate) fn write_runtimes(glyphic: &Path) -> Result<PathBuf> {
    setup::rust_target("wasm32-unknown-unknown")?;
    let folder = target_folder()?.join("lua-pages");
    fs::create_dir_all(&folder)?;
    // The playground runs any code in the second.
    let everything = "-- glyphic: everything\n-- glyphic: letters all";
    for (name, code) in [("small", ""), ("everything", everything)] {
        let script = folder.join(format!("{name}.lua"));
        fs::write(&script, code)?;
        export(glyphic, &script, &script.with_extension("html"))?;
    }
    Ok(folder)
}

/// The examples that are one file each, by name, in the order of the course.
pub(crate) fn examples() -> Result<Vec<(String, PathBuf)>> {
    let mut examples = Vec::new();
    for entry in fs::read_dir(root().join("examples"))? {
        let path = entry?.path();
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".lua")) {
            examples.push((name.to_owned(), path.clone()));
        }
    }
    examples.sort();
    Ok(examples)
}
