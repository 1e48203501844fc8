//! Reads a replay.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    glyphic_fuzz::accepted(glyphic_game::Replay::parse(text));
});
