//! Reads a PNG sheet, a PSF font or a BDF font.

#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Some(font) = glyphic_fuzz::accepted(glyphic_art::font::read("a", file)) {
        assert!(font.size().area() > 0);
        assert!(font.chars().all(|glyph| font.glyph(glyph).unwrap().size() == font.size()));
    }
});
