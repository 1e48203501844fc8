//! What the player is doing in this tick.

mod action;
mod consume;
mod device;
mod event;
mod key;
mod naming;
mod step;

pub use action::Action;
pub use device::Device;
pub use event::{InputEvent, Stick};
pub use key::Key;
pub use naming::KeyNamer;

use crate::Point;
use crate::math::Vec2;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Ticks that a key is held before it repeats, and between repeats.
const REPEAT_DELAY: u32 = 18;
const REPEAT_EVERY: u32 = 3;
/// The strength of a key that a terminal may have let go already.
const UNSURE_STRENGTH: f32 = 0.2;
/// How far a stick leans before it holds its key, and how far back it comes before it lets go.
const STICK_PRESS: f32 = 0.5;
const STICK_RELEASE: f32 = 0.35;
const STICK_KEYS: [(Key, Vec2); 4] = [
    (Key::StickUp, Vec2::NEG_Y),
    (Key::StickDown, Vec2::Y),
    (Key::StickLeft, Vec2::NEG_X),
    (Key::StickRight, Vec2::X),
];

/// The keys, the pointer and the sticks, as they are in this tick.
#[derive(Clone, Debug, Default)]
pub struct Input {
    held: u128,
    pressed: u128,
    released: u128,
    unsure: u128,
    /// The latest key to go down, which is the one that repeats, and the ticks it has been held.
    repeating: Option<(Key, u32)>,
    text: String,
    text_was_read: ReadMark,
    pointer: Option<Point>,
    cell_motion: Vec2,
    exact_motion: Option<Vec2>,
    wheel: i32,
    sticks: [Vec2; 2],
    blurred: bool,
    device: Device,
    actual: Option<consume::Actual>,
}

/// Atomic, so that an `Input` can be shared between threads.
#[derive(Debug, Default)]
struct ReadMark(AtomicBool);

impl Clone for ReadMark {
    fn clone(&self) -> Self {
        Self(self.0.load(Relaxed).into())
    }
}

impl Input {
    /// Whether it went down in this tick.
    pub fn pressed(&self, action: impl Into<Action>) -> bool {
        self.pressed & action.into().0 != 0
    }

    /// Whether it is down. A tap shorter than a tick is held for that tick.
    pub fn held(&self, action: impl Into<Action>) -> bool {
        (self.held | self.pressed) & action.into().0 != 0
    }

    /// Whether it came up in this tick.
    pub fn released(&self, action: impl Into<Action>) -> bool {
        self.released & action.into().0 != 0
    }

    /// Whether it went down in this tick or, having been held a while, repeats in it: for menus
    /// and cursors.
    pub fn repeated(&self, action: impl Into<Action>) -> bool {
        let action = action.into();
        let repeats = |(key, ticks): (Key, u32)| {
            key.bit() & action.0 & self.held & !self.unsure != 0
                && ticks >= REPEAT_DELAY
                && ticks.is_multiple_of(REPEAT_EVERY)
        };
        self.pressed(action) || self.repeating.is_some_and(repeats)
    }

    /// Whether the key with this letter on it went down in this tick, wherever the player's
    /// layout has it: for a command that a hint names, such as "M: map". On a layout with no
    /// Latin letters it is the key in that letter's place.
    pub fn pressed_letter(&self, letter: Key) -> bool {
        let mut typed = self.text.chars().filter(char::is_ascii_alphabetic).peekable();
        if typed.peek().is_none() {
            return self.pressed(letter);
        }
        self.pressed != 0 && typed.any(|typed| Key::from_char(typed) == Some(letter))
    }

    /// The keys that went down in this tick.
    pub fn pressed_keys(&self) -> impl Iterator<Item = Key> + use<> {
        Action(self.pressed).keys()
    }

    /// How firmly it is held, from 0 to 1. Multiply speeds by this rather than test
    /// [`held`](Self::held).
    ///
    /// A stick gives its lean. Most terminals report no releases, so there a tap looks like a
    /// hold for half a second; its strength falls to a fifth until the key repeats, which keeps a
    /// tap small and a hold unbroken.
    pub fn strength(&self, action: impl Into<Action>) -> f32 {
        let action = action.into().0;
        let mut keys = (self.held | self.pressed) & action;
        let mut lean = 0.0_f32;
        for (key, direction) in STICK_KEYS {
            if action & key.bit() != 0 && self.sticks[0] != Vec2::ZERO {
                lean = lean.max(self.sticks[0].dot(direction));
                keys &= !key.bit();
            }
        }
        match keys {
            0 => lean,
            _ if keys & !self.unsure == 0 => lean.max(UNSURE_STRENGTH),
            _ => 1.0,
        }
    }

    /// The [strength](Self::strength) of `positive` less that of `negative`: from -1 to 1.
    pub fn axis(&self, negative: impl Into<Action>, positive: impl Into<Action>) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// Where the arrows, W, A, S and D, the gamepad and the touch stick point. It is at most 1
    /// long, and y grows downward.
    pub fn direction(&self) -> Vec2 {
        Vec2::new(self.axis(Action::LEFT, Action::RIGHT), self.axis(Action::UP, Action::DOWN))
            .clamp_length_max(1.0)
    }

    /// How a stick leans, up to 1 on each axis; y grows downward.
    pub fn stick(&self, stick: Stick) -> Vec2 {
        self.sticks[stick as usize]
    }

    /// The text typed or pasted in this tick, in the player's keyboard layout and with no control
    /// characters. A text field also calls `Context::ask_for_text`.
    pub fn text(&self) -> &str {
        self.text_was_read.0.store(true, Relaxed);
        &self.text
    }

    /// Whether [`text`](Self::text) was called in this tick. A host keeps input methods away from
    /// a game that only steers.
    #[doc(hidden)]
    pub fn text_was_read(&self) -> bool {
        self.text_was_read.0.load(Relaxed)
    }

    /// The cell under the pointer, once it has been seen. During a drag it can be off the screen.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    /// How far the pointer moved in this tick, in cells, even while it is locked.
    pub fn motion(&self) -> Vec2 {
        self.exact_motion.unwrap_or(self.cell_motion)
    }

    /// How far the pointer was dragged with the left button, or a finger, in this tick, in cells.
    pub fn drag(&self) -> Vec2 {
        let dragging = self.held(Key::MouseLeft) && !self.pressed(Key::MouseLeft);
        if dragging { self.motion() } else { Vec2::ZERO }
    }

    /// The notches that the wheel turned in this tick; downward is positive.
    pub fn wheel(&self) -> i32 {
        self.wheel
    }

    /// Whether the game lost the focus in this tick.
    pub fn lost_focus(&self) -> bool {
        self.blurred
    }

    /// What the player last pressed something on, for hints that name it. A phone starts as
    /// [`Device::Touch`], and all else as [`Device::Keyboard`].
    pub fn device(&self) -> Device {
        self.device
    }

    /// Takes in an event. The engine does this for a game; a test can do it for a scene.
    pub fn apply(&mut self, event: InputEvent) {
        match event {
            InputEvent::Down(key) => {
                if self.held & key.bit() == 0 {
                    self.pressed |= key.bit();
                    self.repeating = Some((key, 0));
                    self.notice(key.device());
                }
                self.held |= key.bit();
                self.unsure &= !key.bit();
            }
            InputEvent::Up(key) => self.release(key.bit()),
            InputEvent::Unsure(key) => self.unsure |= key.bit() & self.held,
            InputEvent::Text(typed) if !typed.is_control() => self.text.push(typed),
            InputEvent::Move(to) => {
                self.cell_motion += Vec2::from(to - self.pointer.replace(to).unwrap_or(to));
            }
            InputEvent::Motion(by) if by.abs().cmplt(Vec2::splat(1e9)).all() => {
                *self.exact_motion.get_or_insert_default() += by;
            }
            InputEvent::Wheel(notches) => {
                self.wheel = self.wheel.saturating_add(notches);
                if notches != 0 {
                    self.notice(Device::Mouse);
                }
            }
            InputEvent::Device(device) => self.device = device,
            InputEvent::Stick(stick, lean) if lean.is_finite() => self.lean(stick, lean),
            InputEvent::Blur => {
                self.release(u128::MAX);
                self.sticks = [Vec2::ZERO; 2];
                self.blurred = true;
            }
            InputEvent::Text(_) | InputEvent::Motion(_) | InputEvent::Stick(..) => {}
        }
    }

    /// Ends a tick: forgets what was pressed, released, typed and moved, and keeps what is held.
    pub fn end_tick(&mut self) {
        self.restore_actual();
        (self.pressed, self.released, self.wheel, self.blurred) = (0, 0, 0, false);
        (self.cell_motion, self.exact_motion) = (Vec2::ZERO, None);
        self.text.clear();
        self.text_was_read = ReadMark::default();
        if let Some((_, ticks)) = &mut self.repeating {
            *ticks = ticks.wrapping_add(1);
        }
    }

    fn notice(&mut self, device: Device) {
        if self.device != Device::Touch {
            self.device = device;
        }
    }

    fn release(&mut self, keys: u128) {
        self.released |= self.held & keys;
        self.held &= !keys;
        self.unsure &= !keys;
    }

    fn lean(&mut self, stick: Stick, lean: Vec2) {
        self.sticks[stick as usize] = lean.clamp(Vec2::NEG_ONE, Vec2::ONE);
        if lean.abs().max_element() >= STICK_PRESS {
            self.notice(Device::Gamepad);
        }
        for (key, direction) in STICK_KEYS.into_iter().filter(|_| stick == Stick::Left) {
            match lean.dot(direction) {
                STICK_PRESS.. => self.apply(InputEvent::Down(key)),
                ..STICK_RELEASE => self.release(key.bit()),
                _ => {}
            }
        }
    }
}
