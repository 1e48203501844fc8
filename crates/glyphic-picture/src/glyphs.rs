//! The built-in sets of glyphs.

use glyphic_core::cp437;

/// The glyphs that a picture is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Glyphs {
    /// The 95 printable characters of ASCII.
    Ascii,
    /// Code page 437, but for the few that an ANSI file can't hold.
    Cp437,
    /// Halves, quadrants, eighths and shades, which nearly every terminal has.
    #[default]
    Blocks,
    /// The blocks, with mosaics of two by three and wedges. The sharpest, but an older terminal
    /// lacks them.
    Sextants,
    /// Two by four dots.
    Braille,
}

impl Glyphs {
    /// Every set.
    pub const ALL: &'static [Self] =
        &[Self::Ascii, Self::Cp437, Self::Blocks, Self::Sextants, Self::Braille];

    /// Its name on the command line: `ascii`, `cp437`, `blocks`, `sextants` or `braille`.
    pub const fn name(self) -> &'static str {
        ["ascii", "cp437", "blocks", "sextants", "braille"][self as usize]
    }

    /// The set of that [name](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|glyphs| glyphs.name().eq_ignore_ascii_case(name))
    }

    /// Of two glyphs that match equally well, the earlier is taken.
    pub(crate) fn chars(self) -> String {
        let mut chars = String::from(" ");
        match self {
            Self::Ascii => chars.extend('!'..='~'),
            Self::Cp437 => {
                let all = (0..=255).rev().map(cp437::to_char);
                chars.extend(all.filter(|&glyph| !"○◙♪→←".contains(glyph)));
            }
            Self::Blocks => chars.extend('▀'..='▟'),
            Self::Sextants => chars.extend(('▀'..='▟').chain('\u{1FB00}'..='\u{1FB6F}')),
            Self::Braille => chars.extend('⠁'..='⣿'),
        }
        chars
    }
}
