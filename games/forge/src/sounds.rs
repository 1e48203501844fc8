//! What the smithy sounds like.

use glyphic::prelude::*;

pub(crate) const FIRE: Sound = Sound::new(110.0, 1.0, Wave::Noise, 0.1).with_pan(-0.5);
pub(crate) const CRACKLE: Sound = Sound::new(2600.0, 0.02, Wave::Noise, 0.08).with_pan(-0.5);
pub(crate) const HISS: Sound = Sound::new(6500.0, 1.0, Wave::Noise, 0.3).with_pan(0.4);
pub(crate) const GRIP: Sound = Sound::new(1500.0, 0.04, Wave::Triangle, 0.2);
pub(crate) const CLATTER: Sound = Sound::new(620.0, 0.12, Wave::Triangle, 0.2).with_slide(540.0);
pub(crate) const THUD: Sound = Sound::new(170.0, 0.12, Wave::Square, 0.25).with_slide(70.0);

/// The partials of a struck bar, which are not harmonic: pitch, seconds and volume.
const PARTIALS: [(f32, f32, f32); 3] = [(1.0, 0.9, 0.25), (2.76, 0.5, 0.14), (5.4, 0.25, 0.07)];

pub(crate) fn ring(ctx: &mut Context, hertz: f32) {
    ctx.play(Sound::new(4000.0, 0.03, Wave::Noise, 0.35));
    for (pitch, seconds, volume) in PARTIALS {
        ctx.play(Sound::new(hertz * pitch, seconds, Wave::Sine, volume));
    }
}

/// A better sword gets more of the notes.
pub(crate) fn fanfare(ctx: &mut Context, score: u32) {
    let notes = [392.0, 523.3, 659.3, 784.0, 1046.5].into_iter().take(1 + score as usize / 25);
    for (hertz, beat) in notes.zip(0_u8..) {
        ctx.play(Sound::new(hertz, 0.5, Wave::Triangle, 0.25).with_delay(f32::from(beat) * 0.13));
    }
}
