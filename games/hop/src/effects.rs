//! How each event sounds and looks.

use crate::world::Event;
use glyphic::Burst;
use glyphic::prelude::*;

const UP: f32 = -math::PI / 2.0;
/// The semitones of a pentatonic scale, which fireflies climb.
const SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];

const DUST: Burst = Burst::new(5)
    .with_glyphs(&['•', '∙', '·'])
    .with_colors(Color::hex(0xF0E0C8), Color::hex(0x887868))
    .with_direction(UP, 3.0)
    .with_speed(14.0)
    .with_seconds(0.35);
const SPARKS: Burst = Burst::new(14).with_colors(Color::hex(0xFFFFC0), Color::hex(0x90D040));
const EMBERS: Burst = Burst::new(24)
    .with_colors(Color::hex(0xFFF0A0), Color::hex(0xF06020))
    .with_gravity(-14.0)
    .with_seconds(1.1);
const SPRAY: Burst = Burst::new(26)
    .with_glyphs(&['o', '°', '∙', '·'])
    .with_colors(Color::WHITE, Color::hex(0x60A8E0))
    .with_direction(UP, 1.3)
    .with_speed(48.0)
    .with_gravity(110.0)
    .with_seconds(0.8);
const PUFF: Burst = Burst::new(22)
    .with_glyphs(&['■', '•', '∙', '·'])
    .with_colors(Color::hex(0xB0F070), Color::hex(0x308848))
    .with_speed(34.0)
    .with_seconds(0.7);
pub(crate) const FIREWORK: Burst = Burst::new(44)
    .with_glyphs(&['☼', '*', '+', '·'])
    .with_colors(Color::WHITE, Color::hex(0xFFB040))
    .with_speed(40.0)
    .with_gravity(10.0)
    .with_seconds(1.4);

impl Event {
    /// `caught` is the count of fireflies.
    pub(crate) fn sound(self, caught: usize) -> Sound {
        match self {
            Self::Jumped => Sound::new(240.0, 0.14, Wave::Triangle, 0.3).with_slide(620.0),
            Self::Landed => Sound::new(130.0, 0.06, Wave::Sine, 0.3).with_slide(60.0),
            Self::Bounced => Sound::new(140.0, 0.4, Wave::Triangle, 0.35)
                .with_slide(900.0)
                .with_vibrato(2.0, 24.0),
            Self::Stomped => Sound::new(420.0, 0.12, Wave::Square, 0.18).with_slide(110.0),
            Self::Caught => {
                let pitch = 784.0 * math::pow(2.0, SCALE[caught % SCALE.len()] / 12.0);
                Sound::new(pitch, 0.3, Wave::Sine, 0.25).with_second_note(pitch * 1.5, 0.06)
            }
            Self::Lit => Sound::new(392.0, 0.7, Wave::Triangle, 0.3).with_second_note(784.0, 0.12),
            Self::Cracked => Sound::new(500.0, 0.2, Wave::Noise, 0.2).with_slide(150.0),
            Self::Hurt => Sound::new(330.0, 0.4, Wave::Saw, 0.2).with_slide(60.0),
            Self::Splashed => Sound::new(2400.0, 0.5, Wave::Noise, 0.3).with_slide(400.0),
            Self::Returned => Sound::new(110.0, 0.16, Wave::Saw, 0.2).with_vibrato(5.0, 35.0),
            Self::Arrived => Sound::new(523.0, 1.2, Wave::Triangle, 0.3)
                .with_second_note(1046.0, 0.18)
                .with_vibrato(0.2, 6.0),
        }
    }

    pub(crate) fn burst(self) -> Burst {
        match self {
            Self::Jumped | Self::Landed => DUST,
            Self::Cracked => DUST.with_gravity(90.0).with_seconds(0.8),
            Self::Bounced | Self::Stomped => SPARKS.with_colors(Color::WHITE, Color::hex(0xF05878)),
            Self::Caught | Self::Returned => SPARKS,
            Self::Lit => EMBERS,
            Self::Hurt => PUFF,
            Self::Splashed => SPRAY,
            Self::Arrived => FIREWORK,
        }
    }
}
