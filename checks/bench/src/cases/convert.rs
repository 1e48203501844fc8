//! `glyphic convert` beside ansilove: a whole process for each file, from art to a PNG on disk.
//!
//! The files are those of `EXPECTED.tsv` in `GLYPHIC_CORPUS`, or else in `../shared/corpus`. With
//! no such folder they are generated.

use crate::bench::Bench;
use glyphic::art::{self, Art};
use glyphic::{Cell, Draw, Grid, Image, Rng};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const CASE: &str = "convert/corpus";
const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub(super) fn run(bench: &mut Bench) {
    if !bench.wants(CASE) {
        return;
    }
    if Command::new("ansilove").arg("-v").output().is_err() {
        return eprintln!("{CASE}: skipped, as ansilove is not installed");
    }
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let [our_png, their_png] = ["ours.png", "theirs.png"].map(|name| scratch.path().join(name));
    let glyphic = build_glyphic();
    let (mut ours, mut theirs, mut bytes) = (Vec::new(), Vec::new(), [0; 2]);

    for (file, flags) in corpus().unwrap_or_else(|| generate(scratch.path())) {
        let mut convert = Command::new(&glyphic);
        convert.arg("convert").arg(&file).arg(&our_png).args(flags.split_whitespace());
        let picture = draw(&mut convert, &our_png);
        // With -S, ansilove would also take 9-pixel cells from SAUCE, so it is told the rest.
        let columns = (picture.size().width / 8).to_string();
        let same_picture = [None, Some("-i")].into_iter().find_map(|ice| {
            let mut peer = Command::new("ansilove");
            peer.args(["-q", "-c", &columns]).args(ice).arg("-o").arg(&their_png).arg(&file);
            (draw(&mut peer, &their_png) == picture).then_some(peer)
        });
        theirs.push(same_picture.unwrap_or_else(|| panic!("the pictures of {file:?} differ")));
        ours.push(convert);
        for (total, png) in bytes.iter_mut().zip([&our_png, &their_png]) {
            *total += fs::metadata(png).expect("a picture was written").len();
        }
    }
    let files = ours.len() as u64;
    bench.compare(
        CASE,
        "ansilove",
        || ours.iter_mut().for_each(finish),
        || theirs.iter_mut().for_each(finish),
    );
    bench.count("png_bytes", bytes[0], bytes[1]);
    bench.count("files", files, files);
}

pub(super) fn finish(command: &mut Command) {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    assert!(status.is_ok_and(|status| status.success()), "{command:?} failed");
}

fn draw(command: &mut Command, png: &Path) -> Image {
    finish(command);
    art::png::read(&fs::read(png).expect("a picture was written")).expect("the picture is a PNG")
}

/// The command, unless `GLYPHIC_COMMAND` names another build to measure.
pub(super) fn build_glyphic() -> PathBuf {
    if let Some(command) = env::var_os("GLYPHIC_COMMAND") {
        return command.into();
    }
    let mut cargo = Command::new(env!("CARGO"));
    finish(cargo.args(["build", "--release", "-p", "glyphic-cli"]).current_dir(CHECKOUT));
    let this = env::current_exe().expect("the benchmark knows its path");
    this.with_file_name("../release/glyphic").with_extension(env::consts::EXE_EXTENSION)
}

/// Each file and its flags.
fn corpus() -> Option<Vec<(PathBuf, String)>> {
    let beside = || Path::new(CHECKOUT).join("../shared/corpus");
    let folder = env::var_os("GLYPHIC_CORPUS").map_or_else(beside, PathBuf::from);
    let table = fs::read_to_string(folder.join("EXPECTED.tsv")).ok()?;
    let row = |line: &str| {
        let mut fields = line.split('\t');
        Some((folder.join(fields.next()?), fields.next()?.into()))
    };
    Some(table.lines().skip(1).filter_map(row).collect())
}

/// Shaded blocks in runs of colour, from one screen tall to ten.
fn generate(folder: &Path) -> Vec<(PathBuf, String)> {
    eprintln!("{CASE}: there is no corpus, so the files are generated");
    let mut rng = Rng::new(1);
    let file = |screens: i32| {
        let mut grid = Grid::new((80, screens * 25)).expect("the size is within the limits");
        let mut attribute = 7;
        grid.shade(grid.bounds(), |_, _| {
            attribute = if rng.chance(0.15) { rng.bits() as u8 & 0x7F } else { attribute };
            Cell::from_cp437(b"  \xB0\xB1\xB2\xDB\xDC\xDF"[rng.bits() as usize % 8], attribute)
        });
        let path = folder.join(format!("{screens}.ans"));
        fs::write(&path, art::ansi::write(&Art::from(grid))).expect("the folder is writable");
        (path, String::new())
    };
    (1..=10).map(file).collect()
}
