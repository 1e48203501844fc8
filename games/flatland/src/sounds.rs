//! What the game and the editor sound like.

use glyphic::prelude::*;

pub(crate) const THEME: &str = include_str!("theme.song");
pub(crate) const STEP: Sound = Sound::STEP.with_volume(0.12);
pub(crate) const BUMP: Sound = Sound::new(110.0, 0.12, Wave::Triangle, 0.4).with_slide(55.0);
/// The goal calls, so that it can be found by ear.
pub(crate) const BEACON: Sound = Sound::new(1319.0, 0.35, Wave::Sine, 0.25);
pub(crate) const SWITCH: Sound = Sound::new(660.0, 0.05, Wave::Square, 0.1);
pub(crate) const RISE: Sound = Sound::new(160.0, 0.45, Wave::Triangle, 0.3).with_slide(640.0);
pub(crate) const FALL: Sound = Sound::new(640.0, 0.2, Wave::Triangle, 0.3).with_slide(160.0);
pub(crate) const BUILD: Sound =
    Sound::new(330.0, 0.14, Wave::Triangle, 0.3).with_second_note(494.0, 0.05);
pub(crate) const SAVED: Sound = Sound::COIN.with_volume(0.15);

pub(crate) fn fanfare(ctx: &mut Context) {
    for (hertz, delay) in [(523.0, 0.0), (659.0, 0.1), (784.0, 0.2), (1047.0, 0.3)] {
        ctx.play(Sound::new(hertz, 0.5, Wave::Square, 0.13).with_delay(delay));
    }
}
