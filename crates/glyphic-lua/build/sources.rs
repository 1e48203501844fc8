//! Finds Lua's source. The `lua-src` crate brings it, but doesn't say where it is.

use serde_json::Value;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const RELEASE: &str = "lua-5.4.9";
/// A package that needs nothing else, so that cargo can answer with no network.
const MANIFEST: &str = r#"
[package]
name = "finder"
edition = "2024"
[lib]
path = "none.rs"
[dependencies]
lua-src = "=551.1.1"
[workspace]
"#;

pub(crate) fn find(scratch: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let manifest = scratch.join("Cargo.toml");
    fs::write(&manifest, MANIFEST)?;
    let output = Command::new(env::var("CARGO")?)
        .args(["metadata", "--offline", "--format-version=1", "--manifest-path"])
        .arg(manifest)
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }

    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let package = packages.find(|package| package["name"] == "lua-src");
    let found = package.and_then(|package| package["manifest_path"].as_str());
    Ok(Path::new(found.ok_or("cargo doesn't list lua-src")?).with_file_name(RELEASE))
}
