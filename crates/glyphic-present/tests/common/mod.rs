//! Random frames that build on each other, as a game's do.

use glyphic_core::{Cell, Color, Draw, Grid, Palette, Rng};
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) struct Frames {
    rng: Rng,
    pub(crate) grid: Grid,
    pub(crate) palette: Palette,
}

impl Frames {
    pub(crate) fn new(seed: u64, width: i32, height: i32) -> Self {
        let grid = Grid::filled((width, height), Cell::BLANK).unwrap();
        Self { rng: Rng::new(seed), grid, palette: Palette::default() }
    }

    /// Changes none, a few or all of the cells, often in one field only. At times it moves some
    /// rows, or changes the palette.
    pub(crate) fn advance(&mut self) {
        if self.rng.chance(0.4) {
            self.scroll();
        }
        let share = *self.rng.pick(&[0.0, 0.03, 0.4, 1.0]).unwrap();
        for at in self.grid.bounds().points() {
            if self.rng.chance(share) {
                let (old, new) = (self.grid.get(at).unwrap(), self.cell());
                let choices = [
                    new,
                    old.with_glyph(new.glyph()),
                    old.with_fg(new.fg()),
                    old.with_bg(new.bg()),
                ];
                self.grid.set(at, *self.rng.pick(&choices).unwrap());
            }
        }
        // A renderer that writes cells itself leaves halves unmended.
        for _ in 0..self.rng.range(0..4) {
            let (index, cell) = (self.rng.range(0..self.grid.cells().len()), self.cell());
            self.grid.cells_mut()[index] = cell;
        }
        if self.rng.chance(0.3) {
            self.palette.set(self.rng.range(0..16), Color::hex(self.rng.bits()));
        }
    }

    fn scroll(&mut self) {
        let (width, height) = (self.grid.width() as usize, self.grid.height() as usize);
        let top = self.rng.range(0..height.div_ceil(3));
        let count = height - top - self.rng.range(0..height.div_ceil(3));
        let rows = &mut self.grid.cells_mut()[top * width..][..count * width];
        let distance = self.rng.range(1..5_usize).min(count) * width;
        if self.rng.chance(0.5) {
            rows.rotate_left(distance);
        } else {
            rows.rotate_right(distance);
        }
    }

    fn cell(&mut self) -> Cell {
        let glyphs = [
            ' ', ' ', 'a', '#', 'ñ', '█', '⣿', '☺', '\0', '\x1b', '\u{9b}', '漢', '\u{301}', '𝔸',
            '\u{1061}', '漢', '🐉',
        ];
        Cell::new(*self.rng.pick(&glyphs).unwrap(), self.color(), self.color())
            .with_blink(self.rng.chance(0.1))
            .with_underline(self.rng.chance(0.1))
    }

    fn color(&mut self) -> Color {
        match self.rng.range(0..10) {
            0 => Color::TRANSPARENT,
            1 => Color::indexed(self.rng.bits() as u8),
            2..6 => Color::indexed(self.rng.range(0..16)),
            _ => Color::hex(self.rng.bits()),
        }
    }
}
