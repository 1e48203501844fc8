//! All that CI checks.

use crate::shell::{command, output, root, run, target_folder};
use crate::{api, dist, lua, setup, shipping, site, systems};
use anyhow::{Result, ensure};
use std::fs;

const LINTS: &[&str] = &[
    "cargo fmt --all --check",
    "cargo fmt --manifest-path checks/fuzz/Cargo.toml --check",
    "checks/node_modules/.bin/prettier --log-level warn --check **/*.{js,ts}",
    "checks/node_modules/.bin/eslint --config checks/eslint.config.js --max-warnings 0",
    "checks/node_modules/.bin/tsc --project checks --checkJs",
    "luacheck --quiet .",
    "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings",
    "cargo clippy -p glyphic --no-default-features -- -D warnings",
    "cargo clippy -p glyphic --no-default-features --features terminal -- -D warnings",
    "cargo clippy -p glyphic --no-default-features --features window -- -D warnings",
    "cargo clippy -p glyphic --target wasm32-unknown-unknown --config build.rustflags=['-Ctarget-feature=+simd128'] -- -D warnings",
    "cargo clippy -p glyphic-lua --no-default-features --target wasm32-unknown-unknown --config build.rustflags=['-Ctarget-feature=+simd128'] -- -D warnings",
    "cargo clippy --manifest-path checks/fuzz/Cargo.toml -- -D warnings",
    "cargo doc --no-deps --lib -p glyphic -p glyphic-ratatui",
];

/// A part of the checks.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Stage {
    /// rustfmt, clippy, rustdoc, the JavaScript and Lua checks, and the API beside the release's
    Lint,
    /// Unit tests, and the terminal, the window and the sound device
    Test,
    /// The templates, the one binary, and every page in Chromium
    Web,
    /// Builds for other systems, and the city in Wayland, Firefox, WebKitGTK and Wine
    Systems,
    /// Installing from git and from packaged crates
    Install,
}

pub(crate) fn check(only: &[Stage]) -> Result<()> {
    let wanted = |stage| only.is_empty() || only.contains(&stage);
    setup::packages(setup::DESKTOP)?;
    setup::packages(&[("lua-check", "which luacheck")])?;
    setup::web()?;
    let before = checkout_state()?;

    if wanted(Stage::Lint) {
        for lint in LINTS {
            run(command(lint)
                .env("RUSTDOCFLAGS", "-D warnings")
                .env("CARGO_TARGET_DIR", target_folder()?))?;
        }
        api::check()?;
        lua::check_archive()?;
    }
    if wanted(Stage::Test) {
        run(&mut command("cargo test --workspace --no-fail-fast"))?;
    }
    if wanted(Stage::Web) {
        web()?;
    }
    if wanted(Stage::Systems) {
        systems::check()?;
    }
    if wanted(Stage::Install) {
        shipping::check_installs()?;
    }

    let after = checkout_state()?;
    ensure!(after == before, "the checks changed the checkout:\n{}", after.0);
    Ok(())
}

/// What git says has changed, and how.
fn checkout_state() -> Result<(String, Vec<u8>)> {
    let status = output(&mut command("git status --short --untracked-files=all"))?;
    Ok((status, command("git diff HEAD").output()?.stdout))
}

fn web() -> Result<()> {
    let pages = target_folder()?.join("pages");
    let glyphic = site::write(&pages)?;
    site::export(&glyphic, "checks/e2e", &pages.join("probe.html"))?;
    site::export(&glyphic, "crates/glyphic --example hello", &pages.join("hello.html"))?;
    site::export(&glyphic, "crates/glyphic-ratatui --example shop", &pages.join("shop.html"))?;
    shipping::check_templates(&glyphic, &pages)?;
    let whole = dist::check(&pages)?;
    let mut tests = Vec::new();
    for entry in fs::read_dir(root().join("checks/e2e/web"))? {
        tests.push(entry?.path());
    }
    tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    run(command("node --test --test-concurrency=1")
        .args(tests)
        .env("GLYPHIC", &glyphic)
        .env("GLYPHIC_DIST", whole)
        .env("GLYPHIC_PAGES", &pages)
        .env("GLYPHIC_TEMPLATES", shipping::TEMPLATES.join(" ") + " tutorial"))
}
