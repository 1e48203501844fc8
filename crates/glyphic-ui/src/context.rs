//! What the UI needs of a running game.

use glyphic_core::{Device, Input, Point, Size};

/// A game's `Context`, as the UI sees it. Pass `ctx` where a call takes one. Only the engine
/// implements it.
pub trait UiContext {
    /// The input, from which the UI takes what it uses.
    #[doc(hidden)]
    fn input_mut(&mut self) -> &mut Input;

    #[doc(hidden)]
    fn screen_size(&self) -> Size;

    /// The device that the last frame was laid out for. A tap aims at what was on the screen, even
    /// if it changes the device.
    #[doc(hidden)]
    fn shown_device(&self) -> Device;

    /// Whether the input comes from a recording that was made when no game had hints or a pause
    /// menu. Its clicks and arrows were not meant for them.
    #[doc(hidden)]
    fn replays_first_release(&self) -> bool;

    #[doc(hidden)]
    fn cue(&mut self, cue: Cue);

    #[doc(hidden)]
    fn is_sound_on(&self) -> bool;
}

/// What the UI asks of the engine.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Moved,
    Chose,
    Refused,
    Caret(Point),
    SwitchSound,
    Quit,
}
