//! `glyphic convert` for songs.

use std::path::Path;

use glyphic::Error;
use glyphic_host::audio::WavWriter;
use glyphic_host::{read_limited, write_atomically};
use glyphic_synth::{Audio, Song};

/// Renders one pass of a song, and lets its last notes ring out.
pub(crate) fn convert(input: &Path, output: &Path) -> glyphic::Result {
    if !output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wav")) {
        return Err(Error::in_file(output.display(), "a song converts only to .wav"));
    }
    let song = Song::parse(read_limited(input)?)
        .map_err(|error| Error::in_file(input.display(), error))?;
    let mut audio = Audio::default();
    audio.play_song(&song.once());
    Ok(write_atomically(output, |file| {
        let mut wav = WavWriter::new(file)?;
        for command in audio.drain() {
            wav.send(command);
        }
        for _ in 0..(song.seconds() * 60.0).ceil() as u32 {
            wav.tick()?;
        }
        while !wav.is_idle() {
            wav.tick()?;
        }
        wav.finish()
    })?)
}
