//! The mouse, fingers, the wheel and pointer lock.

use crate::Runner;
use crate::display::Display;
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Device, InputEvent, Key, Rect, Size};
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, Touch, TouchPhase};
use winit::window::{CursorGrabMode, Window};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 40.0;

#[derive(Default)]
pub(super) struct Pointer {
    pub(super) locked: bool,
    buttons_held: u32,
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

    pub(super) fn moved(
        &self,
        runner: &mut Runner,
        display: &mut Display,
        to: PhysicalPosition<f64>,
        surface: Size,
    ) {
        // When a window gains the focus, X11 reports the pointer wherever it is.
        let is_ours = self.buttons_held > 0 || Rect::from(surface).contains(position(to));
        if is_ours && !self.locked {
            display.point(runner, position(to), false);
        }
    }

    pub(super) fn button(&mut self, runner: &mut Runner, button: MouseButton, state: ElementState) {
        let key = match button {
            MouseButton::Left => Key::MouseLeft,
            MouseButton::Right => Key::MouseRight,
            MouseButton::Middle => Key::MouseMiddle,
            _ => return,
        };
        let change = if state.is_pressed() { 1 } else { -1 };
        self.buttons_held = self.buttons_held.saturating_add_signed(change);
        crate::take_up(runner, Device::Mouse);
        runner.send(if state.is_pressed() { InputEvent::Down(key) } else { InputEvent::Up(key) });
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
        crate::take_up(runner, Device::Touch);
        display.point(runner, position(touch.location), started);
        self.finger = (started || touch.phase == TouchPhase::Moved).then_some(touch.id);
        runner.send(if self.finger.is_some() {
            InputEvent::Down(Key::MouseLeft)
        } else {
            InputEvent::Up(Key::MouseLeft)
        });
    }
}

fn position(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}
