//! Builds the city for other systems, and plays it on those that can run here.

use crate::shell::{build_glyphic, command, run, target_folder};
use crate::{setup, site};
use anyhow::Result;
use std::process::Command;

/// Each target, and its linker.
const BUILT: [(&str, &str); 5] = [
    ("x86_64-pc-windows-gnu", "x86_64-w64-mingw32-gcc"),
    ("i686-pc-windows-gnu", "i686-w64-mingw32-gcc"),
    ("x86_64-unknown-linux-musl", "cc"),
    ("armv7-unknown-linux-gnueabihf", "arm-linux-gnueabihf-gcc"),
    ("riscv64gc-unknown-linux-gnu", "riscv64-linux-gnu-gcc"),
];
/// Linking for it takes Apple's SDK.
const MACOS: &str = "aarch64-apple-darwin";
const WINDOWS: &str = BUILT[0].0;

pub(crate) fn check() -> Result<()> {
    setup::packages(setup::SYSTEMS)?;
    let mut build = cargo("build -p glyphic-city");
    for (target, linker) in BUILT {
        setup::rust_target(target)?;
        build.arg(format!("--target={target}"));
        build.arg(format!("--config=target.{target}.linker='{linker}'"));
    }
    run(&mut build)?;

    setup::rust_target(MACOS)?;
    run(&mut cargo(&format!(
        "clippy -p glyphic --features gamepad --target {MACOS} --target {WINDOWS} -- -D warnings"
    )))?;

    site::export(&build_glyphic("")?, "games/city", &target_folder()?.join("city.html"))?;
    run(command("cargo test --workspace --test hosts systems:: -- --ignored --test-threads=1")
        .env("GLYPHIC_BUILDS", target_folder()?))
}

/// Optimising for each system would take several times as long.
fn cargo(args: &str) -> Command {
    let mut cargo = command(&format!("cargo {args}"));
    cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0").env("CARGO_INCREMENTAL", "0");
    cargo
}
