//! One pointer, whatever moves it.

use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Action, Input, Key, Point, Rect, Stick};

/// These hold for as long as they are down.
const BUTTONS: Action = Action::new(&[Key::MouseLeft, Key::PadSouth]);
/// These hold until they are pressed again, since most terminals report no release.
const LATCH_KEYS: Action = Action::new(&[Key::Space, Key::Enter]);
/// Letters are left out, so that a game can take text.
const STEPS: [([Key; 2], Point); 4] = [
    ([Key::Up, Key::PadUp], Point::new(0, -1)),
    ([Key::Down, Key::PadDown], Point::new(0, 1)),
    ([Key::Left, Key::PadLeft], Point::new(-1, 0)),
    ([Key::Right, Key::PadRight], Point::new(1, 0)),
];
/// In cells a second, at full lean.
const STICK_SPEED: Vec2 = vec2(48.0, 24.0);

/// The mouse, a finger, or a cursor that the arrows and a gamepad move.
///
/// The left button, a touch and the gamepad's lower button press it while they are down. Space and
/// Enter press it, and release it the next time. Losing the focus releases it.
#[derive(Clone, Debug, Default)]
pub struct Pointer {
    position: Option<Point>,
    mouse: Option<Point>,
    stick_travel: Vec2,
    grip: Grip,
    pressed: bool,
    released: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Grip {
    #[default]
    Open,
    Button,
    Latch,
    Slipping,
}

impl Pointer {
    /// Its cell, once it has moved or pressed. It never leaves the stage's area.
    pub fn position(&self) -> Option<Point> {
        self.position
    }

    /// Puts it on a cell, until the player next moves it.
    pub fn set_position(&mut self, position: impl Into<Point>) {
        self.position = Some(position.into());
    }

    /// Whether it is down.
    pub fn held(&self) -> bool {
        self.grip != Grip::Open
    }

    /// Whether it went down in the last update.
    pub fn pressed(&self) -> bool {
        self.pressed
    }

    /// Whether it came up in the last update.
    pub fn released(&self) -> bool {
        self.released
    }

    /// Releases it in the next update, whatever the player holds.
    pub fn let_go(&mut self) {
        if self.held() {
            self.grip = Grip::Slipping;
        }
    }

    pub(super) fn update(&mut self, input: &Input, area: Rect, seconds: f32) {
        self.update_grip(input);
        let mouse_acted = input.pointer() != self.mouse || input.pressed(Key::MouseLeft);
        self.mouse = input.pointer();
        if let Some(mouse) = self.mouse.filter(|_| mouse_acted) {
            self.position = Some(mouse - area.origin());
        }
        let step = self.step(input, seconds);
        if step != Point::ZERO || self.pressed {
            self.position = Some(self.position.unwrap_or(area.size().center()) + step);
        }
        let within = |value: i32, length: i32| value.clamp(0, length.max(1) - 1);
        if let Some(at) = &mut self.position {
            *at = Point::new(within(at.x, area.width), within(at.y, area.height));
        }
    }

    fn update_grip(&mut self, input: &Input) {
        let grip = self.grip;
        self.released = match grip {
            Grip::Open => false,
            Grip::Button => input.released(BUTTONS) || !input.held(BUTTONS),
            Grip::Latch => {
                input.pressed(LATCH_KEYS) || input.pressed(BUTTONS) || input.lost_focus()
            }
            Grip::Slipping => true,
        };
        if self.released {
            self.grip = Grip::Open;
        }
        let press = match () {
            () if self.held() || grip == Grip::Latch || input.lost_focus() => None,
            () if input.pressed(BUTTONS) => Some(Grip::Button),
            () => input.pressed(LATCH_KEYS).then_some(Grip::Latch),
        };
        self.pressed = press.is_some();
        self.grip = press.unwrap_or(self.grip);
    }

    fn step(&mut self, input: &Input, seconds: f32) -> Point {
        self.stick_travel += input.stick(Stick::Left) * STICK_SPEED * seconds;
        let whole = self.stick_travel.trunc();
        self.stick_travel -= whole;
        let mut total = Point::from(whole);
        for (keys, step) in STEPS.into_iter().filter(|&(keys, _)| input.repeated(keys)) {
            // Cells are narrow, so a held key crosses two at a time.
            total += if input.pressed(keys) { step } else { step + (step.x, 0) };
        }
        total
    }
}
