//! The fonts that ship with the engine. `fonts/README.md` gives their sources and layout.

use super::Font;
use crate::Size;

macro_rules! packed {
    ($name:literal) => {
        ($name, include_bytes!(concat!("../../fonts/", $name, ".bin")) as &[u8])
    };
}

// Statics apart, so that a game links only the fonts that it can reach.
static VGA: (&str, &[u8]) = packed!("vga");
static VGA50: (&str, &[u8]) = packed!("vga50");
static LADDER: [(&str, &[u8]); 6] =
    [packed!("6x12"), VGA, packed!("10x20"), packed!("12x24"), packed!("14x28"), packed!("16x32")];

impl Font {
    /// The licences of the built-in fonts, which have to go with every copy of a game.
    /// `glyphic export` puts them in the page.
    pub const LICENSES: &str = concat!(
        "The VGA font, from libansilove:\n",
        include_str!("../../fonts/LICENSE-VGA"),
        "\nThe other glyphs, from Terminus Font:\n",
        include_str!("../../fonts/LICENSE-TERMINUS"),
    );

    /// The IBM VGA 8x16, with Latin-1, Greek, Cyrillic, box drawing, mosaics and braille added.
    pub fn vga() -> Self {
        unpack(VGA.1)
    }

    /// The IBM VGA 8x8 of 50-row text mode, with Latin-1, box drawing, mosaics and braille added.
    pub fn vga50() -> Self {
        unpack(VGA50.1)
    }

    /// Fonts of one shape and six sizes, from 6x12 to 16x32, for adaptive resolution.
    pub fn ladder() -> impl Iterator<Item = Self> {
        LADDER.iter().map(|font| unpack(font.1))
    }

    /// The names that [`named`](Self::named) knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        LADDER.iter().chain([&VGA50]).map(|font| font.0)
    }

    /// A built-in font, in any letter case: `vga`, `vga50`, `6x12`, `10x20`, `12x24`, `14x28` or
    /// `16x32`.
    pub fn named(name: &str) -> Option<Self> {
        let mut fonts = LADDER.iter().chain([&VGA50]);
        fonts.find(|font| font.0.eq_ignore_ascii_case(name)).map(|font| unpack(font.1))
    }
}

fn unpack(packed: &[u8]) -> Font {
    let size = Size::new(packed[0].into(), packed[1].into());
    let count = usize::from(u16::from_le_bytes([packed[2], packed[3]]));
    let (codes, masks) = packed[4..].split_at(count * 2);
    let mut font = Font::empty(size, masks.len() / count);
    for (&code, mask) in codes.as_chunks().0.iter().zip(masks.chunks(font.mask_length)) {
        font.slot_mut(u16::from_le_bytes(code).into()).copy_from_slice(mask);
    }
    font.add_blocks_and_braille();
    font
}
