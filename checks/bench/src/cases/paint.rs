//! The slowest frame of `paint` while its work is kept on disk, beside the length of a tick.

use crate::bench::{Bench, time};
use glyphic::prelude::*;
use glyphic::{InputEvent, TICKS_PER_SECOND, limits};
use glyphic_game::hosting::{Launch, Runner, Start, settings};
use glyphic_paint::Paint;
use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

const TICK_MICROS: f64 = 1e6 / TICKS_PER_SECOND as f64;
const MEASURED_TICKS: u32 = 10 * TICKS_PER_SECOND;
const LARGEST: Size = Size::new(2000, 2000);
const TALL: Size = Size::new(160, 2000);
/// Those that show either canvas, and not the side panel.
const PAPER_COLUMNS: std::ops::Range<i32> = 30..180;
const USUAL_VIEW: Size = Size::new(240, 67);

pub(super) fn run(bench: &mut Bench) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    if bench.wants("paint/largest") {
        assert_eq!(LARGEST.area(), limits::CELLS);
        let mut grid = Grid::new(LARGEST).expect("the largest grid");
        grid.shade(grid.bounds(), |at, _| ('#', Color::indexed(1 + (at.x / 500) as u8)).into());
        let file = folder.path().join("largest.sprite");
        std::fs::write(&file, art::sprite::write(&grid.into())).expect("room for a sprite");

        let mut paint = start(&folder.path().join("largest"), Some(&file), USUAL_VIEW);
        bench.report("paint/largest", "one tick", slowest_frame(&mut paint), TICK_MICROS);
    }

    if bench.wants("paint/tall") {
        let (mut grid, mut rng) = (Grid::new(TALL).expect("a tall grid"), Rng::new(1));
        grid.shade(grid.bounds(), |_, _| Cell::from_cp437(rng.range(176..179), rng.range(0..128)));
        let (file, mut bytes) = (folder.path().join("tall.ans"), Vec::new());
        art::Format::Ansi.write(&mut bytes, &grid.into()).expect("an ANSI file");
        std::fs::write(&file, bytes).expect("room for it");

        let mut paint = start(&folder.path().join("tall"), Some(&file), USUAL_VIEW);
        bench.report("paint/tall", "one tick", slowest_frame(&mut paint), TICK_MICROS);
    }
}

fn start(data: &Path, file: Option<&Path>, size: Size) -> Runner<Paint> {
    let args = file.map(|file| ("file".into(), file.display().to_string())).into_iter().collect();
    let (launch, host) = (Launch { args, ..Launch::default() }, Start { size, ..Start::default() });
    let disk = glyphic_host::disk_with_data_in(data);
    Runner::new(&settings(glyphic_paint::options()), launch, host, disk, Paint::new)
        .expect("paint starts")
}

/// Scribbles and scrolls in real time, so that the disk works alongside as it would for a person.
fn slowest_frame(paint: &mut Runner<Paint>) -> f64 {
    let (mut rng, mut slowest) = (Rng::new(1), 0.0_f64);
    for tick in 0..MEASURED_TICKS {
        let at = Point::new(rng.range(PAPER_COLUMNS), rng.range(3..USUAL_VIEW.height - 1));
        let is_lifted = tick % TICKS_PER_SECOND == 0;
        paint.send(InputEvent::Wheel(1));
        paint.send(InputEvent::Move(at));
        paint.send(if is_lifted { InputEvent::Up } else { InputEvent::Down }(Key::MouseLeft));

        let micros = time(|| {
            paint.tick();
            black_box(paint.draw());
        });
        paint.sound_commands().for_each(drop);
        slowest = slowest.max(micros);
        std::thread::sleep(Duration::from_micros((TICK_MICROS - micros).max(0.0) as u64));
    }

    paint.interrupt();
    assert!(paint.last_words().contains("work is kept"), "{}", paint.last_words());
    slowest
}
