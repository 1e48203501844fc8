//! The sun, the sky and the fog.

use crate::Metres;
use glyphic_core::math::{Vec3, lerp, vec3};
use glyphic_core::{Cell, Color, Palette};

/// How a [`Scene`](super::Scene) is lit, and how far one sees in it. The default is a clear day.
///
/// A surface shows its own colour where the ambient light and the sun add up to white.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    toward_sun: Vec3,
    sun: Color,
    ambient: Color,
    /// From the horizon up.
    sky: [Color; 3],
    pub(super) fog: Color,
    pub(super) range: f32,
}

impl Default for Light {
    fn default() -> Self {
        Self {
            toward_sun: vec3(-0.64, 0.36, 0.68),
            sun: Color::hex(0x70_6850),
            ambient: Color::hex(0xB0_B0BC),
            sky: [0xB4_D2E6, 0x78_AADC, 0x3C_78C8].map(Color::hex),
            fog: Color::hex(0xB4_D2E6),
            range: 120.0,
        }
    }
}

impl Light {
    /// The same, with a sun of this colour in the direction `toward`.
    #[must_use]
    pub fn with_sun(self, toward: impl Into<Vec3>, color: Color) -> Self {
        Self { toward_sun: toward.into().normalize_or_zero(), sun: color, ..self }
    }

    /// The same, with this light on every surface.
    #[must_use]
    pub fn with_ambient(self, ambient: Color) -> Self {
        Self { ambient, ..self }
    }

    /// The same, with a sky that runs through three colours.
    #[must_use]
    pub fn with_sky(self, zenith: Color, middle: Color, horizon: Color) -> Self {
        Self { sky: [horizon, middle, zenith], ..self }
    }

    /// The same, with things fading to `color` at `range`. No ray goes farther.
    #[must_use]
    pub fn with_fog(self, color: Color, range: Metres) -> Self {
        Self { fog: color, range: range.0.max(0.0), ..self }
    }

    /// The light a fraction `amount` of the way to `other`, as from day to dusk.
    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = if amount > 0.0 { amount.min(1.0) } else { 0.0 };
        Self {
            toward_sun: self.toward_sun.lerp(other.toward_sun, amount).normalize_or_zero(),
            sun: self.sun.mix(other.sun, amount),
            ambient: self.ambient.mix(other.ambient, amount),
            sky: [0, 1, 2].map(|i| self.sky[i].mix(other.sky[i], amount)),
            fog: self.fog.mix(other.fog, amount),
            range: lerp(self.range.min(f32::MAX), other.range.min(f32::MAX), amount),
        }
    }

    /// The colour of nothing, along a ray that rises this many metres in a metre.
    pub(super) fn sky(&self, rise: f32) -> Color {
        let [horizon, middle, zenith] = self.sky;
        match rise {
            ..0.0 => self.fog,
            ..0.36 => horizon.mix(middle, (rise - 0.12) / 0.24),
            _ => middle.mix(zenith, (rise - 0.36) / 0.4),
        }
    }

    /// The light on a surface that faces `normal`: 1 in each channel for white.
    pub(super) fn on(&self, normal: Vec3) -> Vec3 {
        channels(self.ambient) + channels(self.sun) * normal.dot(self.toward_sun).max(0.0)
    }

    /// The light on a billboard, which stands for something round.
    pub(super) fn all_round(&self) -> Vec3 {
        channels(self.ambient) + channels(self.sun) * 0.7
    }

    /// What `light` and the fog at `depth` do to a colour.
    #[inline(never)]
    pub(super) fn shade(&self, light: Vec3, depth: f32) -> Shade {
        let far = (depth / self.range).min(1.0);
        let fog = far * (0.35 + 0.65 * far);
        Shade::new(light * (1.0 - fog), channels(self.fog) * fog)
    }
}

#[inline(never)]
pub(super) fn channels(color: Color) -> Vec3 {
    Vec3::from(color.to_rgb().map(f32::from)) * (1.0 / 255.0)
}

/// A gain and an offset for each channel, in 256ths: all the lighting that one surface needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shade {
    gain: [u32; 3],
    offset: [u32; 3],
}

impl Shade {
    pub(super) const NONE: Self = Self { gain: [256; 3], offset: [0; 3] };

    pub(super) fn new(gain: Vec3, offset: Vec3) -> Self {
        let fixed = |values: Vec3| values.to_array().map(|value| u32::from(value as u16));
        Self { gain: fixed(gain * 256.0), offset: fixed(offset * (255.0 * 256.0)) }
    }

    #[inline]
    pub(super) fn color(&self, color: Color, palette: &Palette) -> Color {
        if color.is_transparent() {
            return color;
        }
        let hex = palette.hex(color);
        let channel = |i: usize, shift: u32| {
            (((hex >> shift & 255) * self.gain[i] + self.offset[i]) >> 8).min(255) << shift
        };
        Color::hex(channel(0, 16) | channel(1, 8) | channel(2, 0))
    }

    #[inline(never)]
    pub(super) fn cell(&self, cell: Cell, palette: &Palette) -> Cell {
        cell.with_fg(self.color(cell.fg(), palette)).with_bg(self.color(cell.bg(), palette))
    }
}

/// A [`Shade`] that remembers its last answer, as neighbouring cells mostly share their colours.
pub(super) struct Shader<'a> {
    shade: Shade,
    palette: &'a Palette,
    plain: (Color, Color),
    shaded: (Color, Color),
}

impl<'a> Shader<'a> {
    #[inline]
    pub(super) fn new(shade: Shade, palette: &'a Palette) -> Self {
        Self { shade, palette, plain: Default::default(), shaded: Default::default() }
    }

    #[inline]
    pub(super) fn cell(&mut self, cell: Cell) -> Cell {
        if (cell.fg(), cell.bg()) != self.plain {
            let shaded = self.shade.cell(cell, self.palette);
            (self.plain, self.shaded) = ((cell.fg(), cell.bg()), (shaded.fg(), shaded.bg()));
        }
        cell.with_fg(self.shaded.0).with_bg(self.shaded.1)
    }
}
