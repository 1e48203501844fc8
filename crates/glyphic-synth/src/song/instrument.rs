//! The built-in instruments, and the `instrument` line that makes more.

use super::track::{frequency, key};
use super::words::{Result, Word, Words};
use crate::{Sound, Wave};

const fn held(wave: Wave, volume: f32) -> Sound {
    Sound::new(440.0, 0.0, wave, volume).with_envelope(0.004, 0.4, 0.6, 0.03)
}

pub(super) const BUILT_IN: [(&str, Sound); 8] = [
    ("square", held(Wave::Square, 0.18)),
    ("triangle", held(Wave::Triangle, 0.4)),
    ("saw", held(Wave::Saw, 0.22)),
    ("sine", held(Wave::Sine, 0.3)),
    ("noise", Sound::new(3000.0, 0.0, Wave::Noise, 0.3)),
    ("kick", Sound::new(150.0, 0.22, Wave::Sine, 0.7).with_slide(30.0)),
    ("snare", Sound::new(3200.0, 0.18, Wave::Noise, 0.5).with_slide(1400.0)),
    ("hat", Sound::new(11_000.0, 0.05, Wave::Noise, 0.18)),
];

/// Changes `sound` by the settings on the rest of a line.
pub(super) fn adjust(mut sound: Sound, mut words: Words) -> Result<Sound> {
    while let Some(setting) = words.next() {
        let mut number = |low, high| -> Result<f32> {
            let what = match setting.text {
                "vibrato" => "two numbers (semitones, times a second)",
                "envelope" => "four numbers (attack, decay, sustain, release)",
                _ => "a number",
            };
            Ok(words.after(setting, what)?.number(low..=high)? as f32)
        };
        sound = match setting.text {
            "volume" => sound.with_volume(number(0.0, 2.0)?),
            "pan" => sound.with_pan(number(-1.0, 1.0)?),
            "duty" => sound.with_duty(number(0.0, 1.0)?),
            "length" => sound.with_seconds(number(0.0, 60.0)?),
            "slide" => Sound { slide: libm::exp2f(number(-96.0, 96.0)? / 12.0), ..sound },
            "vibrato" => sound.with_vibrato(number(0.0, 48.0)?, number(0.0, 100.0)?),
            "envelope" => {
                let (attack, decay) = (number(0.0, 60.0)?, number(0.0, 60.0)?);
                sound.with_envelope(attack, decay, number(0.0, 1.0)?, number(0.0, 60.0)?)
            }
            "pitch" => {
                sound.with_frequency(frequency(key(words.after(setting, "a note")?, &mut 4)?))
            }
            _ => return Err(unknown(setting)),
        };
    }
    Ok(sound)
}

fn unknown(setting: Word) -> super::SongError {
    setting.error(format_args!(
        "{setting} is not a setting: use volume, pan, duty, length, slide, vibrato, envelope or pitch"
    ))
}
