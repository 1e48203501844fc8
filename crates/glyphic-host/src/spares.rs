//! Pictures of the characters that a font lacks: from Unifont, or in a page, from the page.

use glyphic_core::{Glyph, Size};

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn spare_glyphs(cell: Size) -> impl FnMut(char) -> Option<Glyph> {
    let mut spares = glyphic_core::Spares::default();
    move |glyph| spares.find(glyph, cell)
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn spare_glyphs(cell: Size) -> impl FnMut(char) -> Option<Glyph> {
    #[wasm_bindgen::prelude::wasm_bindgen(js_namespace = glyphicPage)]
    extern "C" {
        /// A picture of a character for a place of so many pixels: its own width and height, and its rows.
        fn glyph(code: u32, width: i32, height: i32) -> Option<Vec<u8>>;
    }

    move |character| {
        let width = cell.width * glyphic_core::glyph_width(character);
        let found = glyph(character.into(), width, cell.height)?;
        let (&[width, height], rows) = found.split_first_chunk()?;
        Glyph::from_bits((width.into(), height.into()), rows).ok()
    }
}
