//! Reads a Wavefront model.

#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    glyphic_fuzz::accepted(glyphic_art::obj::read(file));
});
