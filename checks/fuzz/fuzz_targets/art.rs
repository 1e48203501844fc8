//! Reads a file as every kind of art, then writes what it gave and reads that back.

#![no_main]

use glyphic_art::{Art, Format, ReadOptions};
use glyphic_fuzz::accepted;

#[rustfmt::skip]
const READ: [&str; 12] = [
    "a.sprite", "a.txt", "a.ans", "a.utf8ans", "a.bin", "a.xb", "a.xp", "a.adf", "a.idf", "a.tnd",
    "a.pcb", "a.dur",
];
const WRITTEN: [&str; 9] =
    ["a.sprite", "a.txt", "a.ans", "a.utf8ans", "a.xb", "a.xp", "a.html", "a.png", "a.cast"];

/// Writing a larger picture only slows the search.
const MOST_CELLS: usize = 1000;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    // The length makes the choices, so that ordinary files serve as seeds.
    let options = match file.len() % 5 {
        0 => ReadOptions::new().with_width(file.len() as i32 % 97).with_ice(true),
        _ => ReadOptions::new(),
    };
    for name in READ {
        let art = accepted(glyphic_art::read_with(name, file, options));
        if let Some(art) = art.filter(|art| art.sprite().size().area() <= MOST_CELLS) {
            write_and_read_back(WRITTEN[file.len() % WRITTEN.len()], &art);
        }
    }
});

fn write_and_read_back(name: &str, art: &Art) {
    let mut file = Vec::new();
    let format = Format::for_writing(name).unwrap();
    let Some(losses) = accepted(format.write(&mut file, art)) else { return };
    assert!(!losses.concat().contains(char::is_control), "{losses:?}");
    match format {
        Format::Png => drop(glyphic_art::png::read(&file).unwrap()),
        // Plain text may happen to start like another format.
        Format::Cast | Format::Html | Format::Text => {}
        _ => {
            let kept = glyphic_art::read(name, &file).unwrap();
            assert_eq!(kept.sprite().size(), art.sprite().size(), "{name}");
        }
    }
}
