//! Installs what the checks need, saying so first.

use crate::shell::{command, output, root, run, target_folder};
use anyhow::{Result, ensure};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;

/// A Debian package, and a command that succeeds if it or its like is installed.
pub(crate) type Package = (&'static str, &'static str);

pub(crate) const BROWSER: &[Package] =
    &[("chromium", "which chromium chromium-browser google-chrome"), ("npm", "which npm")];
pub(crate) const DESKTOP: &[Package] = &[
    ("xvfb", "which Xvfb"),
    ("xdotool", "which xdotool"),
    ("xclip", "which xclip"),
    ("x11-xkb-utils", "which setxkbmap"),
    ("libasound2", "/sbin/ldconfig -p | grep libasound"),
    ("openssh-client", "which ssh"),
    ("tmux", "which tmux"),
    ("pulseaudio", "which pulseaudio"),
    ("pulseaudio-utils", "which parec"),
    // The window loads these as it opens.
    ("libxkbcommon-x11-0", "/sbin/ldconfig -p | grep libxkbcommon-x11"),
    ("libxcursor1", "/sbin/ldconfig -p | grep libXcursor"),
    ("libxi6", "/sbin/ldconfig -p | grep libXi.so"),
    ("libx11-xcb1", "/sbin/ldconfig -p | grep libX11-xcb"),
    // To lint the `gamepad` feature.
    ("pkg-config", "which pkg-config"),
    ("libudev-dev", "pkg-config --modversion libudev"),
];
pub(crate) const SYSTEMS: &[Package] = &[
    ("weston", "which weston"),
    ("firefox-esr", "which firefox-esr"),
    ("webkit2gtk-driver", "ls /usr/lib/*/webkit2gtk-*/MiniBrowser"),
    ("wine", "which wine"),
    ("wine64", "ls /usr/lib/wine/wine64"),
    ("qemu-user", "which qemu-riscv64"),
    // A Korean input method.
    ("uim-xim", "which uim-xim"),
    ("uim-byeoru", "dpkg -s uim-byeoru"),
    ("locales", "ls /usr/share/i18n/locales/ko_KR"),
    ("x11-utils", "which xprop"),
    // Rust links through each system's C compiler.
    ("gcc-mingw-w64-x86-64-win32", "which x86_64-w64-mingw32-gcc"),
    ("gcc-mingw-w64-i686-win32", "which i686-w64-mingw32-gcc"),
    ("gcc-arm-linux-gnueabihf", "which arm-linux-gnueabihf-gcc"),
    ("libc6-dev-armhf-cross", "ls /usr/arm-linux-gnueabihf/lib/libc.so"),
    ("gcc-riscv64-linux-gnu", "which riscv64-linux-gnu-gcc"),
    ("libc6-dev-riscv64-cross", "ls /usr/riscv64-linux-gnu/lib/libc.so"),
];

pub(crate) fn packages(wanted: &[Package]) -> Result<()> {
    let prints = |check: &str| {
        command("sh -c")
            .arg(check)
            .stderr(Stdio::null())
            .output()
            .is_ok_and(|output| !output.stdout.is_empty())
    };
    let missing: Vec<_> =
        wanted.iter().filter(|package| !prints(package.1)).map(|package| package.0).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let missing = missing.join(" ");
    ensure!(
        prints("which apt-get"),
        "install your system's equivalents of these Debian packages: {missing}"
    );
    eprintln!("Installing these packages with apt-get: {missing}");
    let sudo = if output(&mut command("id -u"))?.trim() == "0" { "" } else { "sudo" };

    // Standard output is kept for results, such as the benchmarks' JSON.
    run(command(&format!("{sudo} apt-get update -qq")).stdout(std::io::stderr()))?;
    run(command(&format!(
        "{sudo} env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends {missing}"
    )).stdout(std::io::stderr()))
}

/// The PATH, with chafa 1.18 first on it if micromamba is there to install it. Debian's is older.
pub(crate) fn path_with_chafa() -> Result<OsString> {
    let folder = target_folder()?.join("chafa");
    if !folder.join("bin/chafa").exists() && command("micromamba --version").output().is_ok() {
        eprintln!("Installing chafa 1.18 from conda-forge with micromamba");
        let mut install = command("micromamba create -y -q -c conda-forge chafa=1.18 -p");
        run(install.arg(&folder).stdout(std::io::stderr()))?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([folder.join("bin")].into_iter().chain(env::split_paths(&path)))?)
}

pub(crate) fn rust_target(triple: &str) -> Result<()> {
    let libraries =
        output(&mut command(&format!("rustc --print=target-libdir --target {triple}")))?;
    if !Path::new(libraries.trim_end()).is_dir() {
        eprintln!("Installing Rust's {triple} target with rustup");
        run(&mut command(&format!("rustup target add {triple}")))?;
    }
    Ok(())
}

/// What it takes to export a page and drive it.
pub(crate) fn web() -> Result<()> {
    rust_target("wasm32-unknown-unknown")?;
    packages(BROWSER)?;
    node_modules()
}

pub(crate) fn node_modules() -> Result<()> {
    packages(&[("npm", "which npm")])?;
    let modified =
        |path| root().join(path).metadata().and_then(|metadata| metadata.modified()).ok();
    if modified("checks/node_modules/.package-lock.json") < modified("checks/package-lock.json") {
        eprintln!("Installing the JavaScript tools into checks/node_modules with npm");
        run(command("npm ci --prefix checks").stdout(std::io::stderr()))?;
    }
    Ok(())
}
