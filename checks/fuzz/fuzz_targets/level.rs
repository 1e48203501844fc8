//! Reads a level, writes it and reads that back, then looks and steps from its start.

#![no_main]

use glyphic_core::Screen;
use glyphic_scene::Metres;
use glyphic_scene::flatland::Level;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some(level) = glyphic_fuzz::accepted(Level::parse(file)) else { return };
    let kept = Level::parse(level.to_string()).unwrap();
    assert_eq!(
        (kept.start(), kept.goal(), kept.walls()),
        (level.start(), level.goal(), level.walls())
    );

    let viewer = level.start();
    viewer.draw(&mut Screen::new((16, 1)).unwrap().frame(), level.walls());
    assert!(level.slide(viewer.position(), viewer.forward(), Metres(0.3)).is_finite());
});
