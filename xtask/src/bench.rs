//! Builds what the benchmarks need, and runs them.

use crate::setup;
use crate::shell::{build_glyphic, command, output, run, target_folder};
use anyhow::Result;
use std::process::Command;

const TERMINAL_CASES: [&str; 6] = ["noise", "city", "sparse", "still", "scroll-map", "scroll-log"];
const NOTCURSES_CHECK: &str = "ls /usr/include/notcurses/notcurses.h";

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
    if TERMINAL_CASES.iter().any(|case| wanted(&format!("terminal/{case}"))) {
        // Debian 12 and 13 have no notcurses, and the cases go on without it.
        if let Err(error) = setup::packages(&[("libnotcurses-core-dev", NOTCURSES_CHECK)]) {
            eprintln!("{error}");
        }
    }
    let pages = [
        ("checks/bench/noise", "noise.html", wanted("web/noise")),
        ("games/city", "city.html", wanted("web/city") || wanted("web/4k-dense")),
    ];
    for (game, page, _) in pages.into_iter().filter(|page| page.2) {
        setup::web()?;
        let mut export = Command::new(build_glyphic("")?);
        export.current_dir(crate::shell::root()).args(["export", game, "-o"]);
        // Standard output is kept for the results.
        eprint!("{}", output(export.arg(target_folder()?.join(page)))?);
        bench.env("GLYPHIC_PAGES", target_folder()?);
    }
    run(bench.args(json.then_some("--json")).args(filters))
}
