//! Running other programs.

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The checkout.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the checkout")
}

/// A command line with no quoting, to run in the checkout.
pub(crate) fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().expect("a command line names a program"));
    command.args(words).current_dir(root());
    command
}

/// Gives what a command prints, and fails if it does.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("can't run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Builds the `glyphic` command, with any extra arguments for cargo, and gives its path.
pub(crate) fn build_glyphic(cargo_args: &str) -> Result<PathBuf> {
    let line =
        format!("cargo build -p glyphic-cli --message-format json-render-diagnostics {cargo_args}");
    let executable = |message| match message {
        Message::CompilerArtifact(artifact) => artifact.executable,
        _ => None,
    };
    let last = cargo_messages(&line)?.into_iter().rev().find_map(executable);
    Ok(last.context("cargo built no executable")?.into())
}

/// What a cargo command says in JSON.
pub(crate) fn cargo_messages(line: &str) -> Result<Vec<Message>> {
    let printed = output(&mut command(line))?;
    Ok(Message::parse_stream(printed.as_bytes()).collect::<Result<_, _>>()?)
}

/// Shows a command, runs it, and fails if it does.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let words = [command.get_program()]
        .into_iter()
        .chain(command.get_args())
        .map(|word| word.to_string_lossy());
    let line = words.collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    ensure!(
        command.status().with_context(|| format!("can't run `{line}`"))?.success(),
        "`{line}` failed"
    );
    Ok(())
}

/// Cargo's target folder, in which this very program lies.
pub(crate) fn target_folder() -> Result<PathBuf> {
    Ok(std::env::current_exe()?
        .ancestors()
        .nth(2)
        .context("xtask lies in no target folder")?
        .into())
}
