//! Has cargo build a game as wasm.

use super::{Args, blame};
use cargo_metadata::{Message, MetadataCommand, Package, TargetKind};
use glyphic::{Error, Result};
use serde_json::Value;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

const TRIPLE: &str = "wasm32-unknown-unknown";
/// Small, and smallest where code runs once a tick, but fast for the loops that fill every cell and
/// pixel. Symbols stay until wasm-bindgen has read them.
const PROFILE: &[&str] = &[
    "inherits='release'",
    "opt-level='s'",
    "lto=true",
    "codegen-units=1",
    "panic='abort'",
    "debug=false",
    "strip=false",
    "package.glyphic-game.opt-level='z'",
    "package.glyphic-host.opt-level='z'",
    "package.glyphic-ui.opt-level='z'",
    "package.glyphic-present.opt-level=3",
    "package.glyphic-scene.opt-level=3",
];

/// A binary or an example.
pub(super) struct Target {
    manifest: PathBuf,
    package: String,
    kind: TargetKind,
    name: String,
}

impl Target {
    pub(super) fn find(args: &Args) -> Result<Self> {
        let given = args.folder.join("Cargo.toml");
        let manifest =
            fs::canonicalize(&given).map_err(|error| Error::in_file(given.display(), error))?;
        let listed =
            run(cargo(&manifest, "metadata").args(["--no-deps", "--format-version=1"]), &given)?;
        let packages = MetadataCommand::parse(listed)?.packages;
        let is_own = |package: &&Package| {
            fs::canonicalize(&package.manifest_path).is_ok_and(|path| path == manifest)
        };
        // A workspace's root may be no package itself, and then any member can be meant.
        let packages = packages.iter().find(is_own).map_or(&packages[..], std::slice::from_ref);

        let kind = if args.example.is_some() { TargetKind::Example } else { TargetKind::Bin };
        let default = if let [only] = packages { only.default_run.as_deref() } else { None };
        let wanted = args.example.as_deref().or(args.bin.as_deref()).or(default);
        let targets = packages.iter().flat_map(|package| {
            let of_kind = package.targets.iter().filter(|target| target.kind.contains(&kind));
            of_kind.map(|target| Self {
                manifest: package.manifest_path.clone().into(),
                package: package.name.to_string(),
                kind: kind.clone(),
                name: target.name.clone(),
            })
        });
        let (mut matching, others): (Vec<_>, Vec<_>) =
            targets.partition(|target| wanted.is_none_or(|name| name == target.name));
        let names =
            |targets: &[Self]| targets.iter().map(Self::name).collect::<Vec<_>>().join(", ");
        let cause = match (matching.len(), wanted) {
            (1, _) => return Ok(matching.remove(0)),
            (0, Some(name)) => {
                format!("it has no {kind} called `{name}`; it has: {}", names(&others))
            }
            (0, None) => "it has no binary; name an example with --example".to_owned(),
            _ => format!(
                "it has several games; name a package's folder, or choose with --{kind}: {}",
                names(&matching)
            ),
        };
        Err(Error::in_file(given.display(), cause))
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// Gives the wasm's path. Cargo's progress and the compiler's errors go to standard error.
    pub(super) fn build(&self) -> Result<PathBuf> {
        self.check_target_is_installed()?;
        let mut build = cargo(&self.manifest, "build");
        build.args([
            "--target",
            TRIPLE,
            "--profile=glyphic-web",
            "--message-format=json-render-diagnostics",
        ]);
        build.arg(format!("--{}={}", self.kind, self.name));
        build.args(PROFILE.iter().map(|setting| format!("--config=profile.glyphic-web.{setting}")));
        add_compiler_flags(&mut build);

        let messages = self.run_build(&mut build)?;
        let executables =
            Message::parse_stream(messages.as_bytes()).filter_map(|message| match message {
                Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
                _ => None,
            });
        let wasm = executables.last().map(PathBuf::from);
        wasm.ok_or_else(|| Error::in_file(self.manifest.display(), "cargo built no wasm"))
    }

    /// Gives cargo's JSON, or names the dependency that failed.
    fn run_build(&self, build: &mut Command) -> Result<String> {
        if io::stderr().is_terminal()
            && ["NO_COLOR", "CARGO_TERM_COLOR"].iter().all(|name| env::var_os(name).is_none())
        {
            build.arg("--color=always");
        }
        let spawned = build.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| Error::in_file("cargo", error))?;
        let messages = child.stderr.take().map(|pipe| thread::spawn(|| blame::relay(pipe)));
        let output = child.wait_with_output()?;
        let failed = messages.and_then(|relay| relay.join().ok()?.ok()?);
        if output.status.success() {
            return Ok(String::from_utf8(output.stdout)?);
        }

        let Some(failed) = failed.filter(|failed| *failed != self.package) else {
            return Err(Error::in_file(self.manifest.display(), "the build failed"));
        };
        let mut tree = cargo(&self.manifest, "tree");
        tree.args(["--target", TRIPLE, "--prefix=none", "--color=never", "--invert", &failed]);
        let users = String::from_utf8(tree.output()?.stdout)?;
        Err(Error::in_file(self.manifest.display(), blame::explain(&failed, &users, &self.package)))
    }

    fn check_target_is_installed(&self) -> Result {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc
            .args(["--print=target-libdir", "--target", TRIPLE])
            .current_dir(folder_of(&self.manifest));
        if Path::new(run(&mut rustc, &self.manifest)?.trim_end()).is_dir() {
            return Ok(());
        }
        Err(Error::new(format_args!(
            "Rust's wasm target is missing; add it with: rustup target add {TRIPLE}"
        )))
    }
}

/// The files that went into a wasm, from the game's package and those beside it, with the assets
/// that they include. Cargo lists them for `make`.
pub(super) fn sources_of(wasm: &Path) -> Result<Vec<PathBuf>> {
    let list = wasm.with_extension("d");
    let rule = fs::read_to_string(&list).map_err(|error| Error::in_file(list.display(), error))?;
    let (_, sources) = rule.split_once(": ").unwrap_or_default();
    let sources = sources.trim_end().replace("\\ ", "\0");
    let paths = sources.split(' ').map(|path| PathBuf::from(path.replace('\0', " ")));
    Ok(paths.filter(|path| !is_the_engines(path)).collect())
}

fn is_the_engines(source: &Path) -> bool {
    let parts: Vec<_> = source.iter().map(|part| part.to_string_lossy()).collect();
    parts
        .windows(3)
        .any(|it| it[0] == "crates" && it[1].starts_with("glyphic") && it[2] != "examples")
}

fn add_compiler_flags(build: &mut Command) {
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panic messages hold source paths, and a page is for the public.
    flags.extend(env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display())));
    // Cargo ignores configured flags when the variable is set.
    match env::var("RUSTFLAGS") {
        Ok(own) => build.env(
            "CARGO_ENCODED_RUSTFLAGS",
            own.split_whitespace().map(String::from).chain(flags).collect::<Vec<_>>().join("\x1f"),
        ),
        Err(_) => build.arg(format!("--config=target.{TRIPLE}.rustflags={}", Value::from(flags))),
    };
}

/// Cargo finds its configuration and toolchain from the folder that it runs in.
fn cargo(manifest: &Path, verb: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    if let Some(target) =
        env::var_os("CARGO_TARGET_DIR").and_then(|folder| std::path::absolute(folder).ok())
    {
        cargo.env("CARGO_TARGET_DIR", target);
    }
    cargo.arg(verb).arg("--manifest-path").arg(manifest).current_dir(folder_of(manifest));
    cargo
}

fn folder_of(manifest: &Path) -> &Path {
    manifest.parent().unwrap_or(manifest)
}

fn run(command: &mut Command, manifest: &Path) -> Result<String> {
    let program = command.get_program().to_owned();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| Error::in_file(program.display(), error))?;
    if !output.status.success() {
        return Err(Error::in_file(manifest.display(), "the build failed"));
    }
    Ok(String::from_utf8(output.stdout)?)
}
