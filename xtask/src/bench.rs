//! Builds what the benchmarks need, and runs them.

use crate::setup;
use crate::shell::{build_glyphic, command, output, run, target_folder};
use anyhow::Result;
use std::process::Command;

pub(crate) fn measure(json: bool, filters: &[String]) -> Result<()> {
    let wanted =
        |case: &str| filters.is_empty() || filters.iter().any(|filter| case.contains(filter));
    let mut bench = command("cargo run --release -p glyphic-bench --");
    if wanted("convert/corpus") {
        setup::packages(&[("ansilove", "which ansilove")])?;
    }
    if wanted("lua/plasma") {
        setup::packages(&[("lua5.4", "which lua5.4")])?;
    }
    if wanted("picture/convert") || wanted("picture/ascii") {
        bench.env("PATH", setup::path_with_chafa()?);
    }
    if wanted("web/noise") {
        setup::web()?;
        let mut export = Command::new(build_glyphic("")?);
        export.current_dir(crate::shell::root()).args(["export", "checks/bench/noise", "-o"]);
        // Standard output is kept for the results.
        eprint!("{}", output(export.arg(target_folder()?.join("noise.html")))?);
        bench.env("GLYPHIC_PAGES", target_folder()?);
    }
    run(bench.args(json.then_some("--json")).args(filters))
}
