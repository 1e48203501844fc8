//! A screen full of text, beside the same cells by `put`.

use crate::bench::Bench;
use crate::frames::SIZE;
use glyphic::{Cell, Color, Draw, Grid};
use std::hint::black_box;

pub(super) fn run(bench: &mut Bench) {
    let line = "The quick brown fox jumps over the lazy dog. ".repeat(5);
    let [mut printed, mut put] = [(); 2].map(|()| Grid::filled(SIZE, Cell::BLANK).unwrap());
    let print = || {
        for y in 0..SIZE.height {
            black_box(&mut printed).print((0, y), black_box(&line), Color::WHITE);
        }
    };
    let put_each = || {
        for y in 0..SIZE.height {
            for (glyph, x) in black_box(&line).chars().zip(0..) {
                put.put((x, y), (glyph, Color::WHITE));
            }
        }
    };
    bench.compare("draw/print", "a loop of put", print, put_each);
    assert_eq!(printed.cells(), put.cells(), "the two sides drew different pictures");
}
