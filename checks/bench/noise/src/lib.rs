//! The benchmarks' noise frames.

use glyphic::prelude::*;

/// The grid of every benchmark.
pub const SIZE: Size = Size::new(240, 67);

/// A random CP437 glyph, other than the blank NUL, in two of the 16 colours.
pub fn random_cell(rng: &mut Rng) -> Cell {
    Cell::from_cp437(rng.range(1..256) as u8, rng.bits() as u8)
}

/// Frames in which every cell is random.
pub fn frames() -> Vec<Grid> {
    let mut rng = Rng::new(1);
    let mut frame =
        || Grid::from_cells(SIZE, (0..SIZE.area()).map(|_| random_cell(&mut rng)).collect());
    (0..16).map(|_| frame().expect("the size is within the limits")).collect()
}
