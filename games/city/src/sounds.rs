//! What the city sounds like.

use crate::City;
use crate::things::Kind;
use glyphic::prelude::*;

pub(crate) const THEME: &str = include_str!("theme.song");
const WATER: Sound = Sound::new(2600.0, 1.0, Wave::Noise, 0.1);
const ENGINE: Sound = Sound::new(58.0, 1.0, Wave::Saw, 0.16);
pub(crate) const WINGS: Sound = Sound::new(900.0, 0.3, Wave::Noise, 0.08).with_vibrato(12.0, 16.0);
pub(crate) const BELL: Sound = Sound::new(392.0, 2.5, Wave::Triangle, 0.4).with_vibrato(0.1, 5.0);

/// One syllable of speech.
pub(crate) fn blip(pitch: f32, letter: char) -> Sound {
    Sound::new(pitch * (1.0 + (letter as u32 % 5) as f32 * 0.06), 0.05, Wave::Square, 0.1)
        .with_duty(0.25)
}

pub(crate) fn footstep(left: bool) -> Sound {
    Sound::STEP.with_volume(0.14).with_pan(if left { -0.15 } else { 0.15 })
}

impl City {
    /// A sound as the player hears it from a place.
    pub(crate) fn heard(&self, sound: Sound, from: Vec2, range: f32) -> Sound {
        let (to, ahead) = (from - self.player.position(), self.player.camera().forward());
        sound.heard_at(to.dot(ahead.perp()), to.dot(ahead), range)
    }

    /// Keeps the nearby fountains and engines going.
    pub(crate) fn play_surroundings(&self, ctx: &mut Context) {
        const RANGE: f32 = 30.0;
        let player = self.player.position();
        self.plan.each_near(player, RANGE, &mut |kind, position, number| {
            let sound = match kind {
                Kind::Fountain => WATER,
                Kind::Car(paint) => ENGINE.with_frequency(56.0 + f32::from(paint) * 0.4),
                Kind::Bus(_) => ENGINE.with_frequency(41.0),
                _ => return,
            };
            if position.distance_squared(player) < RANGE * RANGE {
                ctx.audio().keep_playing(number, self.heard(sound, position, RANGE));
            }
        });
    }
}
