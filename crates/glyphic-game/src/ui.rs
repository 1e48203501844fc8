//! The context, as the UI sees it.

use crate::Context;
use glyphic_core::{Device, Input, Size};
use glyphic_synth::{Sound, Wave};
use glyphic_ui::{Cue, UiContext};

const MOVED: Sound = Sound::new(660.0, 0.03, Wave::Triangle, 0.14);
const CHOSE: Sound = Sound::new(660.0, 0.1, Wave::Triangle, 0.18).with_second_note(990.0, 0.04);
const REFUSED: Sound = Sound::new(140.0, 0.12, Wave::Square, 0.1);

impl Context {
    /// Whether this tick's input comes from a recording made by 0.1.0. A game whose buttons have
    /// moved since then can read its clicks as they were meant.
    #[doc(hidden)]
    pub fn replays_first_release(&self) -> bool {
        self.tape.plays_without_hints(self.tick)
    }
}

impl UiContext for Context {
    fn input_mut(&mut self) -> &mut Input {
        &mut self.input
    }

    fn screen_size(&self) -> Size {
        self.size()
    }

    fn shown_device(&self) -> Device {
        // Nothing has been shown before the first tick.
        if self.tick == 0 { self.input.device() } else { self.shown_device }
    }

    fn replays_first_release(&self) -> bool {
        Self::replays_first_release(self)
    }

    fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Moved => self.play(MOVED),
            Cue::Chose => self.play(CHOSE),
            Cue::Refused => self.play(REFUSED),
            Cue::Caret(at) => self.ask_for_text(at),
            Cue::SwitchSound => self.audio.set_muted(self.is_sound_on()),
            Cue::Quit => self.asks_to_quit = true,
        }
    }

    fn is_sound_on(&self) -> bool {
        !self.audio.is_muted()
    }
}
