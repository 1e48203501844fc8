//! The character sets of ANSI art.

use glyphic_core::cp437;

/// The characters of ANSI art, and with them the rules that it is drawn by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// Classic art from DOS.
    Cp437,
    /// Classic art from the Amiga.
    Latin1,
    /// What a tool wrote for a terminal, which is drawn by a terminal's rules.
    Utf8,
}

impl Encoding {
    /// The encoding called `cp437`, `latin1` or `utf8`, in any letter case and with any hyphen.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase().replace(['-', '_'], "");
        [Self::Cp437, Self::Latin1, Self::Utf8].into_iter().find(|known| known.name() == name)
    }

    /// Its name for [`from_name`](Self::from_name).
    pub fn name(self) -> &'static str {
        match self {
            Self::Cp437 => "cp437",
            Self::Latin1 => "latin1",
            Self::Utf8 => "utf8",
        }
    }

    /// What a byte of classic art shows.
    #[inline]
    pub(crate) fn glyph(self, byte: u8) -> char {
        match (self, byte) {
            // Topaz draws these two, which artists use, as a hatch and a hyphen.
            (Self::Latin1, 0x7F) => '▒',
            (Self::Latin1, 0xAD) => '-',
            (Self::Latin1, 0x80..0xA0) => ' ',
            (Self::Latin1, 0xA0..) => byte.into(),
            _ => cp437::to_char(byte),
        }
    }

    /// The byte of classic art that shows a glyph.
    pub(crate) fn byte(self, glyph: char) -> Option<u8> {
        let candidates = [cp437::from_char(glyph), u8::try_from(glyph).ok(), Some(0x7F)];
        candidates.into_iter().flatten().find(|&byte| self.glyph(byte) == glyph)
    }
}
