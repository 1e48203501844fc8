//! The mouse, fingers, the wheel and pointer lock.

use crate::Runner;
use crate::display::Display;
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{InputEvent, Key};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, Touch, TouchPhase};
use winit::window::{CursorGrabMode, Window};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 40.0;

#[derive(Default)]
pub(super) struct Pointer {
    pub(super) locked: bool,
    finger: Option<u64>,
    /// Notches that don't yet add up to a whole one.
    wheel: f32,
}

impl Pointer {
    pub(super) fn set_lock(&mut self, window: &Window, locked: bool) {
        if locked != self.locked {
            // X11 can only confine, and macOS can only lock.
            let grab = |mode| window.set_cursor_grab(mode).is_ok();
            self.locked =
                locked && (grab(CursorGrabMode::Locked) || grab(CursorGrabMode::Confined));
            if !self.locked {
                grab(CursorGrabMode::None);
            }
            window.set_cursor_visible(!self.locked);
        }
    }

    pub(super) fn scroll(&mut self, runner: &mut Runner, delta: MouseScrollDelta) {
        self.wheel -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
        };
        if self.wheel.abs() >= 1.0 {
            runner.send(InputEvent::Wheel(self.wheel as i32));
            self.wheel = self.wheel.fract();
        }
    }

    /// The first finger down is the left button.
    pub(super) fn touch(&mut self, runner: &mut Runner, display: &mut Display, touch: Touch) {
        let started = touch.phase == TouchPhase::Started;
        if self.finger.map_or(!started, |finger| finger != touch.id) {
            return;
        }
        display.point(runner, position(touch.location), started);
        self.finger = (started || touch.phase == TouchPhase::Moved).then_some(touch.id);
        runner.send(if self.finger.is_some() {
            InputEvent::Down(Key::MouseLeft)
        } else {
            InputEvent::Up(Key::MouseLeft)
        });
    }
}

pub(super) fn position(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}

pub(super) fn button(button: MouseButton) -> Option<Key> {
    match button {
        MouseButton::Left => Some(Key::MouseLeft),
        MouseButton::Right => Some(Key::MouseRight),
        MouseButton::Middle => Some(Key::MouseMiddle),
        _ => None,
    }
}
