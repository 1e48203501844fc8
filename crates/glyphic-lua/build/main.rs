//! Builds the reference Lua with the changes that `patches.rs` lists.

#![allow(clippy::disallowed_methods, reason = "a build script works on files")]

mod patches;
mod sources;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["build", "c", "wasm"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // Compiling C for a page takes clang, so `cargo xtask lua-wasm` has done it already.
        println!("cargo::rustc-link-search=native={}/wasm", env::var("CARGO_MANIFEST_DIR")?);
        println!("cargo::rustc-link-lib=static=lua");
        return Ok(());
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let patched = out.join("lua");
    fs::create_dir_all(&patched)?;
    for entry in fs::read_dir(sources::find(&out)?)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let text = fs::read_to_string(entry.path())?;
        fs::write(patched.join(&name), patches::apply(&name, text)?)?;
    }

    cc::Build::new()
        .file("c/lua.c")
        .include("c")
        .include(&patched)
        .opt_level(2)
        .warnings(false)
        // A fused multiply-add would round differently from one processor to the next.
        .flag_if_supported("-ffp-contract=off")
        .try_compile("lua")?;
    Ok(())
}
