//! Colours, and how many of them a screen shows.

use std::fmt;

const RGB: u32 = 1 << 24;
const INDEXED: u32 = 2 << 24;

#[rustfmt::skip]
const NAMES: [&str; 16] = [
    "black", "blue", "green", "cyan", "red", "magenta", "brown", "light-grey", "dark-grey",
    "light-blue", "light-green", "light-cyan", "light-red", "light-magenta", "yellow", "white",
];
const OTHER_NAMES: [(&str, u8); 4] =
    [("grey", 7), ("gray", 7), ("light-gray", 7), ("dark-gray", 8)];

/// A palette index, a 24-bit colour, or transparent (the default).
///
/// The named colours are the first 16 palette entries, in VGA order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Color(u32);

macro_rules! named_colors {
    ($($name:ident = $index:literal,)*) => {
        $(
            #[doc = concat!("Palette entry ", $index, ".")]
            pub const $name: Self = Self::indexed($index);
        )*
    };
}

impl Color {
    /// Lets what is beneath show through.
    pub const TRANSPARENT: Self = Self(0);

    named_colors! {
        BLACK = 0, BLUE = 1, GREEN = 2, CYAN = 3, RED = 4, MAGENTA = 5, BROWN = 6, LIGHT_GREY = 7,
        DARK_GREY = 8, LIGHT_BLUE = 9, LIGHT_GREEN = 10, LIGHT_CYAN = 11, LIGHT_RED = 12,
        LIGHT_MAGENTA = 13, YELLOW = 14, WHITE = 15,
    }

    /// A 24-bit colour.
    #[inline]
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::hex(u32::from_be_bytes([0, red, green, blue]))
    }

    /// A 24-bit colour, written `0xRRGGBB`.
    #[inline]
    pub const fn hex(rgb: u32) -> Self {
        Self(RGB | rgb & 0xFF_FFFF)
    }

    /// A palette entry. It follows changes to the palette.
    #[inline]
    pub const fn indexed(index: u8) -> Self {
        Self(INDEXED | index as u32)
    }

    /// A named colour such as `light-red`, in any letter case, or one written `#rrggbb`.
    pub fn from_name(name: &str) -> Option<Self> {
        if let Some(digits) = name.strip_prefix('#') {
            let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
            return u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(Self::hex);
        }

        let letters =
            name.bytes().map(|byte| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() });
        let mut named =
            NAMES.iter().zip(0..).chain(OTHER_NAMES.iter().map(|(name, index)| (name, *index)));
        named
            .find(|(known, _)| letters.clone().eq(known.bytes()))
            .map(|(_, index)| Self::indexed(index))
    }

    /// A 24-bit colour from a hue in turns (0 is red), and a saturation and value from 0 to 1.
    pub fn hsv(hue: f32, saturation: f32, value: f32) -> Self {
        let channel = |offset: f32| {
            let sixth = (offset + hue * 6.0).rem_euclid(6.0);
            let dip = sixth.min(4.0 - sixth).clamp(0.0, 1.0);
            (value * (1.0 - saturation * dip) * 255.0 + 0.5) as u8
        };
        Self::rgb(channel(5.0), channel(3.0), channel(1.0))
    }

    /// Whether this is [`Color::TRANSPARENT`].
    #[inline]
    pub const fn is_transparent(self) -> bool {
        self.0 == 0
    }

    /// The palette index, if it is one.
    #[inline]
    pub const fn index(self) -> Option<u8> {
        if self.0 & INDEXED != 0 { Some(self.0 as u8) } else { None }
    }

    /// This colour, or `other` if this one is transparent.
    #[inline]
    #[must_use]
    pub const fn or(self, other: Self) -> Self {
        if self.is_transparent() { other } else { self }
    }

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn is_rgb(self) -> bool {
        self.0 & RGB != 0
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.index() {
            Some(index) => write!(f, "Color({index})"),
            None if self.is_transparent() => f.write_str("Color(transparent)"),
            None => write!(f, "Color(#{:06x})", self.0 & 0xFF_FFFF),
        }
    }
}

/// How many colours reach the player, from fewest to most.
///
/// The engine maps every colour to the nearest that can be shown. A game that reads the depth
/// can do better, such as by drawing with glyphs alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum ColorDepth {
    /// Glyphs alone.
    None,
    /// The 16 VGA colours.
    Ansi16,
    /// The 256 colours of xterm.
    Ansi256,
    /// 24-bit colour.
    #[default]
    True,
}

impl ColorDepth {
    /// Its name on the command line and in replays: `none`, `16`, `256` or `true`.
    pub const fn name(self) -> &'static str {
        ["none", "16", "256", "true"][self as usize]
    }

    /// The depth of that [name](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::None, Self::Ansi16, Self::Ansi256, Self::True]
            .into_iter()
            .find(|depth| depth.name().eq_ignore_ascii_case(name))
    }
}
