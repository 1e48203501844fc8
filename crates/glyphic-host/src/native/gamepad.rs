//! Gamepads, through gilrs. Every pad plays the same part.

use crate::Runner;
use gilrs::{Axis, Button, EventType, Gilrs, MappingSource};
use glyphic_core::math::vec2;
use glyphic_core::{Device, InputEvent, Key, Stick};

/// `None` where the system gives no access to gamepads.
pub(super) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub(super) fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    pub(super) fn poll(&mut self, runner: &mut Runner) {
        let Some(gilrs) = &mut self.0 else { return };
        while let Some(event) = gilrs.next_event() {
            let pad = gilrs.gamepad(event.id);
            let lean =
                |stick, x, y| Some(InputEvent::Stick(stick, vec2(pad.value(x), -pad.value(y))));
            let input = match event.event {
                EventType::ButtonPressed(button, _) => key(button).map(InputEvent::Down),
                EventType::ButtonReleased(button, _) => key(button).map(InputEvent::Up),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    lean(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
                }
                // On an unknown pad these may be triggers, which rest at one end.
                EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..)
                    if pad.mapping_source() != MappingSource::None =>
                {
                    lean(Stick::Right, Axis::RightStickX, Axis::RightStickY)
                }
                EventType::Disconnected => Some(InputEvent::Blur),
                _ => None,
            };
            if let Some(input) = input {
                crate::take_up(runner, Device::Gamepad);
                runner.send(input);
            }
        }
    }
}

fn key(button: Button) -> Option<Key> {
    Some(match button {
        Button::South => Key::PadSouth,
        Button::East => Key::PadEast,
        Button::West => Key::PadWest,
        Button::North => Key::PadNorth,
        Button::LeftTrigger => Key::PadBumperLeft,
        Button::RightTrigger => Key::PadBumperRight,
        Button::LeftTrigger2 => Key::PadTriggerLeft,
        Button::RightTrigger2 => Key::PadTriggerRight,
        Button::Select => Key::PadSelect,
        Button::Start => Key::PadStart,
        Button::DPadUp => Key::PadUp,
        Button::DPadDown => Key::PadDown,
        Button::DPadLeft => Key::PadLeft,
        Button::DPadRight => Key::PadRight,
        _ => return None,
    })
}
