//! The fonts that ship with the engine. `fonts/README.md` gives their sources and layout.

use super::{Font, Glyph};
use crate::{Size, cp437};

/// A font in two parts, so that a page can do without the second.
struct BuiltIn {
    name: &'static str,
    basic: &'static [u8],
    more: &'static [u8],
}

macro_rules! file {
    ($($part:literal),+) => {
        include_bytes!(concat!("../../fonts/", $($part,)+ ".bin"))
    };
}

macro_rules! built_in {
    ($name:literal, $basic:expr) => {
        BuiltIn { name: $name, basic: $basic, more: file!($name, "-more") }
    };
}

// Statics apart, so that a game links only the fonts that it can reach.
static BASIC_VGA: &[u8] = file!("vga");
static BASIC_LADDER: [&[u8]; 6] =
    [file!("6x12"), BASIC_VGA, file!("10x20"), file!("12x24"), file!("14x28"), file!("16x32")];
static VGA: BuiltIn = built_in!("vga", BASIC_VGA);
static VGA50: BuiltIn = built_in!("vga50", file!("vga50"));
static LADDER: [&BuiltIn; 6] = [
    &built_in!("6x12", BASIC_LADDER[0]),
    &VGA,
    &built_in!("10x20", BASIC_LADDER[2]),
    &built_in!("12x24", BASIC_LADDER[3]),
    &built_in!("14x28", BASIC_LADDER[4]),
    &built_in!("16x32", BASIC_LADDER[5]),
];

fn all() -> impl Iterator<Item = &'static BuiltIn> {
    LADDER.into_iter().chain([&VGA50])
}

impl Font {
    /// The licences of the built-in fonts, which have to go with every copy of a game.
    /// `glyphic export` puts them in the page.
    pub const LICENSES: &str = concat!(
        "The VGA font, from libansilove:\n",
        include_str!("../../fonts/LICENSE-VGA"),
        "\nThe other glyphs, from Terminus Font and GNU Unifont:\n",
        "Copyright (c) 1998-2022 Roman Czyborra, Paul Hardy, Qianqian Fang, Andrew Miller, ",
        "Johnnie Weaver, David Corbett, Nils Moskopp, Rebecca Bettencourt, et al.\n",
        include_str!("../../fonts/LICENSE-TERMINUS"),
    );

    /// The part of those that [`basic_vga`](Self::basic_vga) needs.
    #[doc(hidden)]
    pub const VGA_LICENSE: &str =
        concat!("The VGA font, from libansilove:\n", include_str!("../../fonts/LICENSE-VGA"));

    /// The IBM VGA 8x16, with Europe's letters, box drawing, mosaics and braille added.
    pub fn vga() -> Self {
        VGA.unpack()
    }

    /// The IBM VGA 8x8 of 50-row text mode, with the same added.
    pub fn vga50() -> Self {
        VGA50.unpack()
    }

    /// Fonts of one shape and six sizes, from 6x12 to 16x32, for adaptive resolution.
    pub fn ladder() -> impl Iterator<Item = Self> {
        LADDER.iter().map(|font| font.unpack())
    }

    /// The names that [`named`](Self::named) knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        all().map(|font| font.name)
    }

    /// A built-in font, in any letter case: `vga`, `vga50`, `6x12`, `10x20`, `12x24`, `14x28` or
    /// `16x32`.
    pub fn named(name: &str) -> Option<Self> {
        all().find(|font| font.name.eq_ignore_ascii_case(name)).map(BuiltIn::unpack)
    }

    /// [`vga`](Self::vga) with no letters beyond code page 437, for a host that
    /// [adds](Self::add_missing) those as they are drawn.
    #[doc(hidden)]
    pub fn basic_vga() -> Self {
        unpack(&[BASIC_VGA])
    }

    /// The same of the [`ladder`](Self::ladder).
    #[doc(hidden)]
    pub fn basic_ladder() -> impl Iterator<Item = Self> {
        BASIC_LADDER.iter().map(|packed| unpack(&[packed]))
    }
}

impl BuiltIn {
    fn unpack(&self) -> Font {
        unpack(&[self.basic, self.more])
    }
}

/// A character from the built-in font of a size, or from VGA if none has that size.
pub(super) fn find(glyph: char, size: Size) -> Option<Glyph> {
    let font = all().find(|font| size_of(font.basic) == size).unwrap_or(&VGA);
    let (_, mask) = masks(font.basic).chain(masks(font.more)).find(|it| it.0 == glyph.into())?;
    Glyph::from_bits(size_of(font.basic), mask).ok()
}

fn size_of(packed: &[u8]) -> Size {
    Size::new(packed[0].into(), packed[1].into())
}

fn masks(packed: &[u8]) -> impl Iterator<Item = (u32, &[u8])> {
    let count = usize::from(u16::from_le_bytes([packed[2], packed[3]]));
    let (steps, masks) = packed[4..].split_at(count * 2);
    let codes = steps.as_chunks().0.iter().scan(0, |code, &step| {
        *code += u32::from(u16::from_le_bytes(step));
        Some(*code)
    });
    codes.zip(masks.chunks(masks.len() / count))
}

fn unpack(parts: &[&[u8]]) -> Font {
    let mut font = Font::empty(size_of(parts[0]));
    for part in parts {
        for (code, mask) in masks(part) {
            font.slot_mut(code).copy_from_slice(mask);
        }
    }
    font.add_blocks_and_braille();
    if font.size == size_of(BASIC_VGA) {
        thicken_uprights(&mut font);
    }
    font
}

/// The VGA's own upright lines are two pixels wide, and the computed ones must meet them.
fn thicken_uprights(font: &mut Font) {
    let is_dashed = |glyph| matches!(glyph, '┄' | '┅' | '┈' | '┉' | '╌' | '╍');
    for glyph in '─'..'▀' {
        if cp437::from_char(glyph).is_none() && !is_dashed(glyph) {
            for row in font.slot_mut(glyph.into()) {
                *row |= *row >> 1;
            }
        }
    }
}
