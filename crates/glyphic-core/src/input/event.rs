//! What a host tells the input.

use super::{Device, Key};
use crate::Point;
use crate::math::Vec2;

/// One of a gamepad's sticks. The touch stick is the left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stick {
    /// The one that moves, by custom.
    Left,
    /// The one that looks, by custom.
    Right,
}

/// One change to the [`Input`](super::Input).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum InputEvent {
    /// A key went down. If it is down already, it is now held for certain.
    Down(Key),
    /// A key came up.
    Up(Key),
    /// A held key may have come up: the terminal doesn't report releases. See
    /// [`Input::strength`](super::Input::strength).
    Unsure(Key),
    /// A character was typed.
    Text(char),
    /// The pointer is over this cell.
    Move(Point),
    /// The pointer moved this far, in cells. It replaces the motion that [`Move`](Self::Move)
    /// implies in this tick, for a host that knows better or has locked the pointer.
    Motion(Vec2),
    /// The wheel turned this many notches; downward is positive.
    Wheel(i32),
    /// A stick leans this way, up to 1 on each axis; downward is positive.
    Stick(Stick, Vec2),
    /// The game lost the focus. Every key comes up.
    Blur,
    /// The player took up this device. A key tells its own device, so only a touch needs this:
    /// it can act as any key, and [`Device::Touch`] lasts until the next such event.
    Device(Device),
}
