//! Each format against small files made here, and all of them against each other.

mod animations;
mod ansi;
mod banners;
mod binary;
mod editors;
mod fonts;
mod pictures;
mod round_trips;
mod terminal;
#[cfg(unix)]
mod tmux;
mod typed;

use glyphic_art::{Art, Format};
use glyphic_core::{Cell, Draw};

/// The message for a file that must be refused.
#[track_caller]
fn refusal(name: &str, file: impl AsRef<[u8]>) -> String {
    glyphic_art::read(name, file.as_ref()).expect_err("the file is refused").to_string()
}

#[track_caller]
fn cell(art: &Art, x: i32, y: i32) -> Cell {
    art.sprite().frame(0).get((x, y)).expect("the cell is in the picture")
}

fn lines(art: &Art) -> Vec<String> {
    art.sprite().frame(0).lines()
}

/// The file of this name, and what it lost.
fn write(name: &str, art: &Art) -> (Vec<u8>, Vec<String>) {
    let mut file = Vec::new();
    let losses = Format::for_writing(name).unwrap().write(&mut file, art).unwrap();
    (file, losses)
}

/// A SAUCE record whose FileSize and height are wrong, as they often are.
fn sauce(kind: [u8; 2], width: u16, comments: u8, flags: u8, font: &str) -> Vec<u8> {
    let mut record = format!("SAUCE00{:35}{:20}{:20}199905 8", "Dusk", "Ink", "Pot").into_bytes();
    record.extend([9, 9, 9, 9, kind[0], kind[1]]);
    record.extend([width, 999, 0, 0].map(u16::to_le_bytes).concat());
    record.extend([comments, flags]);
    record.extend(font.bytes());
    record.resize(128, 0);
    record
}
