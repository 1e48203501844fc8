//! Drawings in a mirror.

use crate::{Cell, Draw, Grid, Point};

/// Pairs of glyphs that are each other's reflection, from left to right and from top to bottom.
const ACROSS: &str =
    "()[]{}<>/\\bdpq`'«»‹›◄►◀▶←→↖↗↙↘⌐¬≤≥▌▐▘▝▖▗▛▜▙▟▚▞◢◣◤◥╱╲┌┐└┘├┤╭╮╰╯╔╗╚╝╠╣╒╕╘╛╞╡╓╖╙╜╟╢┏┓┗┛┣┫╴╶";
const DOWN: &str =
    "/\\^vbpdqnuMW',_¯!¡▲▼↑↓↖↙↗↘▀▄▘▖▝▗▛▙▜▟▚▞◢◥◣◤╱╲┌└┐┘┬┴╭╰╮╯╔╚╗╝╦╩╒╘╕╛╤╧╓╙╖╜╥╨┏┗┓┛┳┻╵╷⌠⌡";
/// The bit of a braille glyph that each of its bits becomes.
const DOTS_ACROSS: [u32; 8] = [3, 4, 5, 0, 1, 2, 7, 6];
const DOTS_DOWN: [u32; 8] = [6, 2, 1, 7, 5, 4, 0, 3];
const BRAILLE: u32 = 0x2800;

impl Grid {
    /// The grid as a mirror beside it shows it: `(` becomes `)`, `/` becomes `\`, and so on.
    ///
    /// ```
    /// # use glyphic_core::*;
    /// let fish = Sprite::from_text("><((°>", Color::CYAN)?;
    /// assert_eq!(fish.frame(0).flipped().lines(), ["<°))><"]);
    /// # Ok::<(), SizeError>(())
    /// ```
    #[must_use]
    pub fn flipped(&self) -> Self {
        let mut flipped = self.clone();
        flipped.shade(self.size(), |at, _| flipped_cell(self, at));
        flipped
    }

    /// The grid as water under it shows it: `^` becomes `v`, `▀` becomes `▄`, and so on.
    #[must_use]
    pub fn flipped_vertically(&self) -> Self {
        let mut flipped = self.clone();
        flipped.shade(self.size(), |at, _| {
            reflect(self.get((at.x, self.height() - 1 - at.y)), DOWN, DOTS_DOWN)
        });
        flipped
    }
}

/// What [`Grid::flipped`] has at a place.
pub(super) fn flipped_cell(grid: &Grid, at: Point) -> Cell {
    match grid.get((grid.width() - 1 - at.x, at.y)) {
        // A wide glyph moves, and still reads from left to right.
        Some(cell) if cell.is_half() => cell.wide_halves()[usize::from(cell.is_left_half())],
        cell => reflect(cell, ACROSS, DOTS_ACROSS),
    }
}

fn reflect(cell: Option<Cell>, pairs: &str, dots: [u32; 8]) -> Cell {
    let cell = cell.unwrap_or_default();
    let glyph = cell.glyph();
    let reflected = match u32::from(glyph).checked_sub(BRAILLE) {
        Some(bits @ ..256) => {
            let moved: u32 = (0..8).map(|bit| (bits >> bit & 1) << dots[bit]).sum();
            char::from_u32(BRAILLE + moved)
        }
        _ if glyph == ' ' => None,
        _ => {
            pairs.chars().position(|other| other == glyph).and_then(|at| pairs.chars().nth(at ^ 1))
        }
    };
    reflected.map_or(cell, |glyph| cell.with_glyph(glyph))
}
