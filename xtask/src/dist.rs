//! The one binary, which exports games in Lua with no Rust, and its archive.

use crate::lua;
use crate::shell::{build_glyphic, command, output, root, run, target_folder};
use anyhow::{Result, ensure};
use cargo_metadata::MetadataCommand;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const OWN_LICENSES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];
const OTHERS_LICENSES: &str = "LICENSES-OTHERS.txt";

pub(crate) fn write() -> Result<()> {
    write_with("--release", "dist").map(drop)
}

/// Builds with some arguments for cargo, and gives the path of the binary in its folder.
fn write_with(cargo_args: &str, folder: &str) -> Result<PathBuf> {
    let built = build_glyphic(cargo_args)?;
    let pages = lua::write_runtimes(&built)?;
    let build = format!("cargo build -p glyphic-cli {cargo_args}");
    run(command(&build).env("GLYPHIC_LUA_PAGES", pages))?;

    let (folder, name) = (target_folder()?.join(folder), format!("glyphic{EXE_SUFFIX}"));
    fs::create_dir_all(&folder)?;
    // A copy that is running can be unlinked, but not written to.
    let _ = fs::remove_file(folder.join(&name));
    fs::copy(built, folder.join(&name))?;
    for license in OWN_LICENSES {
        fs::copy(root().join(license), folder.join(license))?;
    }
    fs::write(folder.join(OTHERS_LICENSES), others_licenses()?)?;

    let archive = format!("glyphic-{}-{OS}-{ARCH}.tar.gz", env!("CARGO_PKG_VERSION"));
    run(command("tar -czf")
        .args([&archive, &name, OTHERS_LICENSES])
        .args(OWN_LICENSES)
        .current_dir(&folder))?;
    eprintln!("Made {} and {archive} beside it", folder.join(&name).display());
    Ok(folder.join(name))
}

/// Those of the fonts, of Lua, and of every crate in the command.
fn others_licenses() -> Result<String> {
    let mut text = fs::read_to_string(root().join("crates/glyphic-lua/LICENSES.txt"))?;
    text += &license_files(&root().join("crates/glyphic-core/fonts"))?;

    let used = output(&mut command("cargo tree -p glyphic-cli --edges normal --prefix none"))?;
    for package in MetadataCommand::new().current_dir(root()).exec()?.packages {
        let title = format!("{} v{}", package.name, package.version);
        if package.source.is_some() && used.lines().any(|line| line.starts_with(&title)) {
            let files = license_files(package.manifest_path.with_file_name("").as_std_path())?;
            text +=
                &format!("\n==== {title}: {} ====\n{files}", package.license.unwrap_or_default());
        }
    }
    Ok(text)
}

fn license_files(folder: &Path) -> Result<String> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();

    let mut text = String::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        if ["licen", "copying", "notice"].iter().any(|word| name.contains(word)) {
            text += &format!("\n{}", String::from_utf8_lossy(&fs::read(path)?));
        }
    }
    Ok(text)
}

/// Unpacks the archive, and with nothing on PATH makes, runs and exports a game of each template.
/// It leaves their pages in `pages`, and gives the binary. That is a debug build, which spares CI a
/// second build of every crate.
pub(crate) fn check(pages: &Path) -> Result<PathBuf> {
    let binary = write_with("", "dist-debug")?;
    let folder = binary.with_file_name("");
    let scratch = tempfile::tempdir()?;
    let archive = format!("glyphic-{}-{OS}-{ARCH}.tar.gz", env!("CARGO_PKG_VERSION"));
    run(command("tar -xzf").arg(folder.join(archive)).current_dir(&scratch))?;
    let licenses = fs::read_to_string(scratch.path().join(OTHERS_LICENSES))?;
    ensure!(
        ["Lua.org", "GNU Unifont", "==== winit"].iter().all(|name| licenses.contains(name)),
        "a licence is missing"
    );

    let glyphic = |line: &str| {
        let mut glyphic = Command::new(scratch.path().join("glyphic"));
        glyphic.args(line.split_whitespace()).current_dir(&scratch).env_clear().env("PATH", "");
        glyphic
    };
    for template in crate::shipping::TEMPLATES {
        run(&mut glyphic(&format!("new {template} --lua --template {template}")))?;
        run(&mut glyphic(&format!("run {template} --ticks 60 --out {template}.png")))?;
        run(glyphic(&format!("export {template} -o"))
            .arg(pages.join(format!("lua-{template}.html"))))?;
    }
    Ok(binary)
}
