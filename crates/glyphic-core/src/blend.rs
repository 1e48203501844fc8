//! Sums on colours, which take an indexed one as the default palette shows it.

use crate::{Color, Palette};

impl Color {
    /// Red, green and blue under the default palette. Transparent is black.
    #[inline]
    pub fn to_rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = Palette::VGA.hex(self).to_be_bytes();
        [red, green, blue]
    }

    /// The 24-bit colour a fraction `amount` of the way to `other`, under the default palette.
    #[inline]
    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let share = ((amount * 256.0) as u32).min(256);
        let (from, to) = (Palette::VGA.hex(self), Palette::VGA.hex(other));
        // Red and blue share one multiplication: they lie far enough apart not to meet.
        let blend = |mask: u32| ((from & mask) * (256 - share) + (to & mask) * share) >> 8 & mask;
        Self::hex(blend(0xFF_00FF) | blend(0x00_FF00))
    }

    /// The colour with each channel multiplied: below 1 darkens and above 1 brightens.
    #[inline]
    #[must_use]
    pub fn scaled(self, factor: f32) -> Self {
        let [red, green, blue] = self.to_rgb().map(|channel| (f32::from(channel) * factor) as u8);
        Self::rgb(red, green, blue)
    }

    /// How bright it looks, from 0 to 255, under the default palette.
    #[inline]
    pub fn luma(self) -> u8 {
        let [red, green, blue] = self.to_rgb().map(u32::from);
        ((red * 77 + green * 150 + blue * 29) >> 8) as u8
    }
}
