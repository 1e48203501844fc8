//! Reads a FIGlet or TheDraw file, and draws with each of its fonts.

#![no_main]

use glyphic_art::BannerFont;
use glyphic_core::Color;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for font in glyphic_fuzz::accepted(BannerFont::read_all(file)).unwrap_or_default() {
        if let Ok(banner) = font.render("Aa 01!\n~Ä", Color::WHITE) {
            assert_eq!(banner.size().height, font.height() * 2);
        }
    }
});
