//! The matcher. `glyphic convert` runs beside chafa: a whole process, from a PNG of 1920x1072 to
//! escape codes for 240x67 cells.
//!
//! The PNG is the one that `GLYPHIC_PHOTO` names, or else a generated landscape.

use super::convert::{build_glyphic, finish};
use crate::bench::Bench;
use glyphic::art::{self, Format};
use glyphic::map::Noise;
use glyphic::math::vec2;
use glyphic::picture::{Glyphs, Matcher};
use glyphic::{Color, Draw, Grid, Image, Size};
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const CELLS: Size = Size::new(240, 67);
const PIXELS: Size = Size::new(1920, 1072);
/// Each case, our set and chafa's like of it.
const CASES: [(&str, &str, &str); 2] =
    [("picture/convert", "blocks", "block+stipple+space"), ("picture/ascii", "ascii", "ascii")];

pub(super) fn run(bench: &mut Bench) {
    if !(bench.wants("picture/frame") || CASES.iter().any(|case| bench.wants(case.0))) {
        return;
    }
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let (input, output) = (scratch.path().join("in.png"), scratch.path().join("out.utf8ans"));
    let file = env::var_os("GLYPHIC_PHOTO").map_or_else(|| Ok(landscape()), fs::read);
    let file = file.expect("GLYPHIC_PHOTO names a file");
    fs::write(&input, &file).expect("the folder is writable");
    let photo = art::png::read(&file).expect("the photograph is a PNG");
    assert_eq!(photo.size(), PIXELS, "the photograph has the size of the cells");

    if bench.wants("picture/frame") {
        let (matcher, mut grid) = (Matcher::new(Glyphs::Blocks), Grid::new(CELLS).unwrap());
        bench.beside_a_tick("picture/frame", || matcher.draw(black_box(&mut grid), CELLS, &photo));
    }
    for case in CASES {
        if bench.wants(case.0) {
            beside_chafa(bench, case, &photo, [&input, &output]);
        }
    }
}

fn beside_chafa(
    bench: &mut Bench,
    (case, glyphs, symbols): (&str, &str, &str),
    photo: &Image,
    [input, output]: [&Path; 2],
) {
    let mut chafa = Command::new("chafa");
    chafa.args(
        "-f symbols -c full -w 9 -O 0 --polite on --probe off --stretch -s 240x67".split(' '),
    );
    chafa.args(["--symbols", symbols]).arg(input);
    let Some(theirs) = chafa.output().ok().filter(|output| output.status.success()) else {
        return eprintln!("{case}: skipped, as chafa 1.18 is not on the PATH");
    };
    let mut convert = Command::new(build_glyphic());
    convert.arg("convert").args([input, output]);
    convert.args(["--force", "--width", "240", "--glyphs", glyphs]);
    bench.compare(case, "chafa", || finish(&mut convert), || finish(&mut chafa));

    let ours = psnr(&fs::read(output).expect("the cells were written"), photo);
    let theirs = psnr(&theirs.stdout, photo);
    bench.count("psnr_millidecibels", (ours * 1e3) as u64, (theirs * 1e3) as u64);
    assert!(ours >= theirs, "{case}: the picture is worse than chafa's");
}

/// How near escape codes come to the photograph once they are drawn in the VGA font, in decibels.
fn psnr(codes: &[u8], photo: &Image) -> f64 {
    let cells = art::read("a.utf8ans", codes).expect("the output is ANSI art");
    assert_eq!(cells.sprite().frame(0).size(), CELLS);
    let mut file = Vec::new();
    let losses = Format::Png.write(&mut file, &cells).expect("a PNG can be written");
    assert!(losses.is_empty(), "{losses:?}");

    let drawn = art::png::read(&file).expect("the PNG reads back");
    let errors = drawn.rgba().iter().zip(photo.rgba()).map(|(a, b)| f64::from(a.abs_diff(*b)));
    let mean = errors.map(|error| error * error).sum::<f64>() / (PIXELS.area() * 3) as f64;
    10.0 * (255.0 * 255.0 / mean).log10()
}

/// Ridges under clouds, with the gradients, edges and grain of a photograph.
fn landscape() -> Vec<u8> {
    let noise = Noise::new(1).with_scale(1.0).with_octaves(7);
    let mut file = Vec::new();
    let rows = |y: i32, row: &mut [u8]| {
        for (pixel, x) in row.as_chunks_mut().0.iter_mut().zip(0..) {
            let at = vec2(x as f32, y as f32) / PIXELS.height as f32;
            let sky = Color::hex(0x3060C0).mix(Color::hex(0xFFC890), at.y * 2.0);
            let mut color = sky.mix(Color::WHITE, noise.at(at * vec2(3.0, 9.0)) * 3.0 - 1.4);
            for ridge in [0.2, 0.35, 0.5, 0.65] {
                if at.y > ridge + noise.at(vec2(at.x * 3.0, ridge * 50.0)) * 0.4 {
                    let grain = noise.at(at * 60.0 * ridge);
                    let ground = Color::hex(0x184010).mix(Color::hex(0xD0A060), grain * 3.0 - 1.0);
                    color = Color::hex(0x7080B0).mix(ground, ridge * 1.5);
                }
            }
            *pixel = color.to_rgb();
        }
    };
    art::png::write(&mut file, PIXELS, rows).expect("a PNG can be written");
    file
}
