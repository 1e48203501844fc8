//! Sound into a WAV file, a tick at a time.

use std::io::{self, Seek, Write};

use glyphic_synth::{Command, Mixer};

use super::SAMPLE_RATE;

const TICK_SAMPLES: usize = 2 * SAMPLE_RATE as usize / 60;
/// A WAV file counts its bytes, header included, in 32 bits.
const MOST_SAMPLES: u32 = (u32::MAX - 64) / 2;

/// Streams a mix as 16-bit stereo at 48 kHz: send a tick's commands, then write that tick.
pub struct WavWriter<W: Write + Seek> {
    mixer: Mixer,
    file: hound::WavWriter<W>,
}

impl<W: Write + Seek> WavWriter<W> {
    /// Starts a file in `out`.
    pub fn new(out: W) -> io::Result<Self> {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let file = hound::WavWriter::new(out, spec).map_err(io::Error::other)?;
        Ok(Self { mixer: Mixer::new(SAMPLE_RATE), file })
    }

    /// Carries out a command at the start of the next tick.
    pub fn send(&mut self, command: Command) {
        self.mixer.apply(command);
    }

    /// Writes a sixtieth of a second.
    pub fn tick(&mut self) -> io::Result<()> {
        if self.file.len() > MOST_SAMPLES - TICK_SAMPLES as u32 {
            let cause = "a WAV file is limited to 4 GiB, which is about six hours";
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
        }
        let mut samples = [0.0; TICK_SAMPLES];
        self.mixer.render(&mut samples);
        let mut out = self.file.get_i16_writer(TICK_SAMPLES as u32);
        for sample in samples {
            out.write_sample((sample * f32::from(i16::MAX)).round() as i16);
        }
        out.flush().map_err(io::Error::other)
    }

    /// Whether every sound and song has ended.
    pub fn is_idle(&self) -> bool {
        self.mixer.is_idle()
    }

    /// Completes the header and flushes.
    pub fn finish(self) -> io::Result<()> {
        self.file.finalize().map_err(io::Error::other)
    }
}

#[cfg(test)]
mod tests {
    use glyphic_synth::{Audio, Sound};

    use super::*;

    #[test]
    fn a_sound_lands_on_its_tick_and_its_side() {
        let (mut audio, mut bytes) = (Audio::default(), io::Cursor::new(Vec::new()));
        let mut wav = WavWriter::new(&mut bytes).unwrap();
        wav.tick().unwrap();
        audio.play(Sound::COIN.with_pan(1.0));
        for command in audio.drain() {
            wav.send(command);
        }
        wav.tick().unwrap();
        wav.finish().unwrap();

        let reader = hound::WavReader::new(&bytes.get_ref()[..]).unwrap();
        assert_eq!((reader.spec().sample_rate, reader.duration()), (48_000, 1600));
        let samples: Vec<i16> = reader.into_samples().map(Result::unwrap).collect();
        assert_eq!(samples.iter().position(|&sample| sample != 0), Some(2 * 801 + 1));
        assert!(samples.iter().step_by(2).all(|&left| left == 0));
    }
}
