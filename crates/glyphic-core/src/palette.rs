//! The table that gives indexed colours their look.

use crate::Color;
use std::ops::RangeInclusive;

/// 256 colours. Changing an entry recolours every cell that uses its index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([u32; 256]);

impl Palette {
    /// The default: the 16 VGA colours, then xterm's 6x6x6 cube and 24 greys.
    pub const VGA: &'static Self = &{
        let mut entries = [0; 256];
        let levels = [0, 95, 135, 175, 215, 255];
        let mut i = 0;
        while i < 256 {
            let n = i as u32;
            entries[i] = match i {
                6 => 0xAA5500,
                0..16 => ((n & 4) << 14 | (n & 2) << 7 | n & 1) * 0xAA + (n >> 3) * 0x555555,
                16..232 => {
                    levels[(i - 16) / 36] << 16
                        | levels[(i - 16) / 6 % 6] << 8
                        | levels[(i - 16) % 6]
                }
                _ => (8 + (n - 232) * 10) * 0x010101,
            };
            i += 1;
        }
        Self(entries)
    };

    /// An entry, as a 24-bit colour.
    pub const fn get(&self, index: u8) -> Color {
        Color::hex(self.0[index as usize])
    }

    /// Replaces an entry. An indexed `color` copies that entry.
    pub fn set(&mut self, index: u8, color: Color) {
        self.0[usize::from(index)] = self.hex(color);
    }

    /// How `color` looks under this palette, as `0xRRGGBB`. Transparent looks like entry 0.
    #[inline]
    pub fn hex(&self, color: Color) -> u32 {
        let entry = self.0[(color.bits() & 0xFF) as usize];
        if color.is_rgb() { color.bits() & 0xFF_FFFF } else { entry }
    }

    /// `color` as a 24-bit colour. Transparent stays transparent.
    #[inline]
    pub fn resolve(&self, color: Color) -> Color {
        if color.is_transparent() { color } else { Color::hex(self.hex(color)) }
    }

    /// Moves each entry in `range` up by `steps`, wrapping around.
    pub fn cycle(&mut self, range: RangeInclusive<u8>, steps: i32) {
        if !range.is_empty() {
            let entries = &mut self.0[usize::from(*range.start())..=usize::from(*range.end())];
            entries.rotate_right(steps.rem_euclid(entries.len() as i32) as usize);
        }
    }

    /// Moves every entry a fraction `amount` of the way to `target`.
    pub fn fade(&mut self, target: Color, amount: f32) {
        let target = self.resolve(target);
        for index in 0..=255 {
            self.set(index, self.get(index).mix(target, amount));
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::VGA.clone()
    }
}
