//! A way of looking at a model.

use glyphic::art::model::Model;
use glyphic::math::PI;
use glyphic::picture::Glyphs;
use glyphic::prelude::*;
use glyphic::scene::solid;
use glyphic::scene::wire::{self, Lines};

const INK: Color = Color::hex(0x7DF9FF);
/// For faces with no material.
const CLAY: Color = Color::hex(0xF0E6D8);
/// From the middle of a model, which is fitted to a sphere of 1 m.
const DISTANCE: f32 = 4.0;
/// Over the viewer's left shoulder.
const SUN: Vec3 = vec3(-0.5, 0.6, 0.65);
const FIRST_ANGLES: Vec2 = vec2(0.4, 0.25);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Solid,
    FrontLines,
    AllLines,
}

impl Look {
    pub(super) fn next(self) -> Self {
        match self {
            Self::Solid => Self::FrontLines,
            Self::FrontLines => Self::AllLines,
            Self::AllLines => Self::Solid,
        }
    }
}

pub(super) struct Orbit {
    /// Around the model, and above it.
    pub(super) angles: Vec2,
    pub(super) zoom: f32,
    pub(super) look: Look,
    pub(super) glyphs: Glyphs,
    pub(super) lines: Lines,
    /// Whether lines are in one palette colour.
    pub(super) is_plain: bool,
}

impl Orbit {
    pub(super) fn new(is_wire: bool, glyphs: Glyphs) -> Self {
        let look = if is_wire { Look::AllLines } else { Look::Solid };
        Self {
            angles: FIRST_ANGLES,
            zoom: 1.0,
            look,
            glyphs,
            lines: Lines::Braille,
            is_plain: false,
        }
    }

    pub(super) fn reset(&mut self) {
        (self.angles, self.zoom) = (FIRST_ANGLES, 1.0);
    }

    pub(super) fn look_of(&self, model: &Model) -> Look {
        if model.solid().triangles().is_empty() { Look::AllLines } else { self.look }
    }

    pub(super) fn draw(&self, frame: &mut Frame, model: &Model) {
        let (camera, place) = self.view(frame);
        let solids = solid::Scene::new(camera).with_glyphs(self.glyphs).with_sun(SUN);
        let paint = |painter: &mut solid::Painter| painter.solid(model.solid(), place, CLAY);
        match self.look_of(model) {
            Look::Solid => return solids.draw(frame, paint),
            Look::FrontLines => solids.hide_behind(frame, paint),
            Look::AllLines => {}
        }

        let (ink, fog) = if self.is_plain {
            (Color::LIGHT_CYAN, Color::TRANSPARENT)
        } else {
            (INK, Color::hex(0x000830))
        };
        wire::Scene::new(camera)
            .with_lines(self.lines)
            .with_fog(fog, Metres(DISTANCE - 0.8))
            .with_range(Metres(DISTANCE + 1.01))
            .draw(frame, |painter| painter.mesh(model.mesh(), place, ink));
    }

    /// The camera, and where the model goes.
    fn view(&self, frame: &Frame) -> (Camera, Affine3) {
        let camera = Camera::new((0.0, DISTANCE, 0.0), -PI / 2.0);
        let fit = |camera: Camera| {
            let lens = camera.projection_for(frame);
            let fit =
                (lens.center() / lens.scale()).min_element() * (DISTANCE * DISTANCE - 1.0).sqrt();
            fit * self.zoom * 0.98
        };
        let camera = camera.with_fov(2.0 * math::atan(math::tan(camera.fov() / 2.0) / fit(camera)));
        // Past the lens's range, stretching across the view zooms on, though it flattens the light.
        let stretch = Affine3::from_scale(vec3(fit(camera), 1.0, fit(camera)));
        // The model turns rather than the camera, which can't look straight down.
        let turn =
            Affine3::from_rotation_x(-self.angles.y) * Affine3::from_rotation_z(self.angles.x);
        (camera, stretch * turn)
    }
}
