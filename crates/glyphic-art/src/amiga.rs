//! The font of Amiga art. `fonts/README.md` gives its source.

use glyphic_core::{Font, Glyph};

static MASKS: &[u8] = include_bytes!("../fonts/amiga.bin");

/// Latin-1 in the manner of the Amiga's Topaz, 8x16, with VGA's glyphs for everything else.
pub fn amiga() -> Font {
    let mut font = Font::vga();
    for (character, mask) in (' '..='~').chain('\u{A0}'..='ÿ').zip(MASKS.as_chunks::<8>().0) {
        // The Amiga's pixels were twice as tall as wide.
        if let Ok(glyph) = Glyph::from_bits(font.size(), mask.map(|row| [row; 2]).as_flattened()) {
            font.set_glyph(character, &glyph);
        }
    }
    font
}
