//! `cargo run -p glyphic-soak -- [GAME|all] [TICKS] [SEED]`

#![allow(clippy::disallowed_methods, reason = "a tool reads its arguments")]

use glyphic_soak::SUBJECTS;
use std::process::ExitCode;

fn main() -> ExitCode {
    let argument = |place: usize, usual: &str| std::env::args().nth(place).unwrap_or(usual.into());
    let wanted = argument(1, "all");
    let subjects: Vec<_> =
        SUBJECTS.iter().filter(|subject| wanted == "all" || wanted == subject.name).collect();
    let (Ok(ticks), Ok(seed), false) =
        (argument(2, "1000000").parse(), argument(3, "0").parse(), subjects.is_empty())
    else {
        let names: Vec<_> = SUBJECTS.iter().map(|subject| subject.name).collect();
        eprintln!("usage: glyphic-soak [all|{}] [TICKS] [SEED]", names.join("|"));
        return ExitCode::from(2);
    };

    let mut status = ExitCode::SUCCESS;
    for subject in subjects {
        let report = (subject.soak)(seed, ticks);
        println!("{:9} {report}", subject.name);
        if !subject.passes(&report) {
            eprintln!("{} leaks", subject.name);
            status = ExitCode::FAILURE;
        }
    }
    status
}
