//! Someone who walks a tile map, with the usual controls.

use crate::tiles::TileMap;
use crate::{Camera, Metres};
use glyphic_core::math::{Vec2, Vec3, vec2};
use glyphic_core::{Action, Input, Key, Size, Stick};

const TICK: f32 = 1.0 / 60.0;
const RADIUS: Metres = Metres(0.35);
/// Radians a second.
const TURN_SPEED: f32 = 2.0;
const STEP_LEFT: Action = Action::new(&[Key::A, Key::StickLeft]);
const STEP_RIGHT: Action = Action::new(&[Key::D, Key::StickRight]);
const TURN_LEFT: Action = Action::new(&[Key::Left, Key::PadLeft]);
const TURN_RIGHT: Action = Action::new(&[Key::Right, Key::PadRight]);
const LOOK_UP: Action = Action::new(&[Key::PageUp, Key::R]);
const LOOK_DOWN: Action = Action::new(&[Key::PageDown, Key::F]);
const RUN: Action = Action::new(&[Key::Shift, Key::PadTriggerRight]);

/// A player on foot, with an eye 1.6 m above the ground.
///
/// | To | Keys | Gamepad | Touch |
/// |---|---|---|---|
/// | Walk | W, A, S, D, up and down arrows | left stick | stick |
/// | Turn | left and right arrows, or drag | right stick | drag |
/// | Look up and down | R and F, Page Up and Page Down, or drag | right stick | drag |
/// | Run | Shift | right trigger | |
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Walker {
    camera: Camera,
    speed: f32,
}

impl Walker {
    /// Standing at `position` and looking along the angle `yaw`.
    pub fn new(position: impl Into<Vec2>, yaw: f32) -> Self {
        Self::from(Camera::new(position.into().extend(1.6), yaw))
    }

    /// The same, covering this distance in a second. The default is 4 m, and running doubles it.
    #[must_use]
    pub fn with_speed(self, per_second: Metres) -> Self {
        Self { speed: per_second.0, ..self }
    }

    /// Turns and walks for one tick, sliding along walls, and gives the step that it took.
    /// `screen` is the size of the view: a drag across it turns by about half a circle.
    pub fn update<M>(&mut self, input: &Input, map: &TileMap<M>, screen: Size) -> Vec2 {
        let keys = vec2(input.axis(TURN_LEFT, TURN_RIGHT), input.axis(LOOK_UP, LOOK_DOWN));
        let turn = (keys + input.stick(Stick::Right)) * vec2(1.0, 0.5) * (TURN_SPEED * TICK)
            + input.drag() * vec2(3.0, 4.0) / screen.width.max(20) as f32;
        let camera = self.camera;
        self.camera = camera.with_yaw(camera.yaw() + turn.x).with_pitch(camera.pitch() - turn.y);
        let wish = self.camera.forward() * input.axis(Action::DOWN, Action::UP)
            + self.camera.right() * input.axis(STEP_LEFT, STEP_RIGHT);
        let speed = self.speed * (1.0 + input.strength(RUN));
        self.step(wish.clamp_length_max(1.0) * speed * TICK, map)
    }

    /// Moves by a vector, sliding along walls, and gives the step that it took.
    pub fn step<M>(&mut self, by: Vec2, map: &TileMap<M>) -> Vec2 {
        let from = self.position();
        let to = map.slide(from, by, RADIUS);
        self.camera = self.camera.with_position(to.extend(self.camera.position().z));
        to - from
    }

    /// Where it stands.
    pub fn position(&self) -> Vec2 {
        self.camera.position().truncate()
    }

    /// The view from its eye.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// The view from up to `distance` behind it and a little above. The camera pulls in when a
    /// wall is in the way.
    pub fn camera_behind<M>(&self, distance: Metres, map: &TileMap<M>) -> Camera {
        let (eye, back) =
            (self.camera.position(), (-self.camera.forward()).extend(0.1).normalize());
        let gap = RADIUS.0.min(map.tile_size().0 * 0.4);
        let hit = map.cast(eye, back, distance + Metres(gap));
        let room = hit.map_or(distance.0, |hit| hit.distance.0 - gap).max(0.0);
        let behind: Vec3 = eye + back * room;
        if behind.is_finite() { self.camera.with_position(behind) } else { self.camera }
    }
}

/// A walker with this camera as its eye: its height, pitch and field of view are kept.
impl From<Camera> for Walker {
    fn from(camera: Camera) -> Self {
        Self { camera, speed: 4.0 }
    }
}
