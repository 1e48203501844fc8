//! Reads a song, and plays its start.

#![no_main]

use glyphic_synth::{Audio, Mixer, Song};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(song) = glyphic_fuzz::accepted(Song::parse(text)) else { return };
    assert!(song.seconds().is_finite());

    let (mut audio, mut mixer) = (Audio::default(), Mixer::new(8000));
    audio.play_song(&song);
    for command in audio.drain() {
        // A page sends each command to its audio thread as bytes.
        let mut bytes = Vec::new();
        glyphic_synth::Encoder::default().encode(&command, &mut bytes);
        mixer.apply(glyphic_synth::Decoder::default().decode(&mut &bytes[..]).unwrap());
    }
    let mut samples = [0.0; 8000];
    mixer.render(&mut samples);
    assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
});
