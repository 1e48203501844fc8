//! A [tile map](crate::tiles) seen from inside it, drawn in letters.
//!
//! One ray for each column finds the walls, and marches on past low ones so that a tower shows
//! behind a roof. The game's [`Materials`] then draw on each [`Wall`] and each [`Spot`] of ground,
//! and [`Billboard`]s stand among them.
//!
//! ```
//! # use glyphic_scene::{Metres, raycast::*, tiles::*};
//! # use glyphic_core::*;
//! struct Garden;
//!
//! impl Materials for Garden {
//!     fn wall(&self, _material: char, wall: &mut Wall) {
//!         wall.fill(Color::BROWN);
//!         wall.outline(Color::YELLOW);
//!         wall.text(0.0..wall.width().0, 2.0, "HOLA", Color::WHITE);
//!     }
//!     fn ground(&self, _material: char, spot: &Spot) -> Cell {
//!         Cell::new(spot.joints(1.0).unwrap_or(' '), Color::LIGHT_GREEN, Color::GREEN)
//!     }
//! }
//!
//! let mut map = TileMap::new((4, 3), Metres(3.0), Tile::ground('.'))?;
//! map.set((3, 1), Tile::wall(Metres(3.0), '#'));
//! let player = Walker::new(map.center_of((0, 1)), 0.0);
//! let mut screen = Screen::new((60, 20))?;
//! Scene::new(&map, player.camera()).draw(&mut screen.frame(), &Garden);
//! assert!(screen.grid().to_string().contains("H O L A"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod billboard;
mod buffer;
mod columns;
mod cut;
mod enlarge;
mod ground;
mod lens;
mod light;
mod march;
mod overhead;
mod pose;
mod roof;
mod shapes;
mod sixteen;
mod texture;
mod walker;
mod wall;

pub use billboard::{Billboard, Facing};
pub use ground::Spot;
pub use light::Light;
pub use overhead::Overhead;
pub use pose::Pose;
pub use walker::Walker;
pub use wall::Wall;

use crate::tiles::TileMap;
use crate::{Camera, Metres};
use buffer::Buffer;
use glyphic_core::math::{Vec2, Vec3, vec3};
use glyphic_core::{Cell, Color, Draw, Frame};
use ground::{Ground, tint_disc};
use lens::Lens;
use march::{Cover, Sight};
use wall::{Column, Plane, Target};

/// How far away the four sides of the backdrop stand, in metres.
const BACKDROP: f32 = 1000.0;

/// What a map's materials look like. `M` is the type of material in its tiles.
pub trait Materials<M = char> {
    /// Draws one side of a building.
    fn wall(&self, material: M, wall: &mut Wall);

    /// The cell for a spot of open ground, or of the top of a block that is lower than the eye.
    fn ground(&self, material: M, spot: &Spot) -> Cell;

    /// Draws what is too far away to walk to, such as hills, clouds and stars, on one of four
    /// walls that stand 1000 m from the camera and are 2000 m wide. They take no light or fog.
    fn backdrop(&self, _wall: &mut Wall) {}
}

/// A map, a camera and a light: all that one picture needs. Make one in each `draw`.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a, M = char> {
    map: &'a TileMap<M>,
    camera: Camera,
    light: Light,
}

#[derive(Default)]
struct Scratch {
    buffer: Buffer,
    sight: Sight,
    columns: Vec<Column>,
}

impl<'a, M: Copy + PartialEq> Scene<'a, M> {
    /// The map as a camera sees it on a clear day.
    pub fn new(map: &'a TileMap<M>, camera: Camera) -> Self {
        Self { map, camera, light: Light::default() }
    }

    /// The same in another light.
    #[must_use]
    pub fn with_light(self, light: Light) -> Self {
        Self { light, ..self }
    }

    /// Fills the frame with sky, ground and walls, and its depth buffer with their depths.
    pub fn draw(&self, frame: &mut Frame, materials: &impl Materials<M>) {
        self.draw_with(frame, materials, |_| {});
    }

    /// The same as [`draw`](Self::draw), with what `add` puts in the scene.
    pub fn draw_with(
        &self,
        frame: &mut Frame,
        materials: &impl Materials<M>,
        add: impl FnOnce(&mut Painter),
    ) {
        let (area, light) = (frame.visible(), &self.light);
        let lens = Lens::new(&self.camera.projection_for(frame), area.origin());
        frame.with_scratch(|frame, Scratch { buffer, sight, columns }: &mut Scratch| {
            let (palette, colors) = (frame.palette(), frame.colors());
            let step = cut::step_for(colors);
            buffer.start(area.size(), &|y| {
                light.sky((lens.center.y - y as f32 - 0.5) / lens.scale.y).into()
            });
            sight.look(self.map, &lens, area.size(), light.range);
            let mut target = Target { buffer, columns, lens, light: None, palette, colors, step };
            draw_backdrop(&mut target, sight.sky_bottom, &|wall| materials.backdrop(wall));
            target.light = Some(light);
            Ground { map: self.map, lens: &lens, light, palette, step }.draw(
                target.buffer,
                sight,
                materials,
            );
            self.draw_walls(&mut target, sight, materials);
            add(&mut Painter { target, light, covers: &sight.covers });
            buffer.show(frame);
            frame.count("walls", sight.faces().len() as u64);
        });
    }

    fn draw_walls(&self, target: &mut Target, sight: &Sight, materials: &impl Materials<M>) {
        let side = self.map.tile_size().0;
        for face in sight.faces() {
            let Some(tile) = self.map.get(face.corner) else { continue };
            let normal = face.normal();
            let start = self.map.center_of(face.corner) + (normal + normal.perp()) * side * 0.5;
            let size = vec3(
                face.tiles.width as f32 * side,
                face.tiles.height as f32 * side,
                tile.height().0,
            );
            let mut wall =
                target.wall(Plane { start, normal, size }, face.columns.clone(), face.bottom);
            materials.wall(*tile.material(), &mut wall);
        }
    }
}

fn draw_backdrop(target: &mut Target, bottom: i32, draw: &dyn Fn(&mut Wall)) {
    let horizon = buffer::snap(target.lens.center.y, bottom);
    for normal in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let start = target.lens.eye.truncate() + (normal.perp() - normal) * BACKDROP;
        let plane = Plane { start, normal, size: Vec3::splat(BACKDROP * 2.0) };
        let columns = target.columns_of(plane);
        if !columns.is_empty() {
            draw(&mut target.distant_wall(plane, columns, horizon));
        }
    }
}

/// Puts things in a [`Scene`] once its walls are drawn. Each is hidden, cell by cell, by what is
/// nearer.
///
/// Put light and shadow on the ground first. Billboards look best drawn from far to near, as a
/// glyph with no background of its own takes the one that is there already.
#[derive(Debug)]
pub struct Painter<'a> {
    target: Target<'a>,
    light: &'a Light,
    covers: &'a [Cover],
}

impl Painter<'_> {
    /// Draws a billboard.
    pub fn billboard<'p>(&mut self, billboard: &Billboard, pose: impl Into<Pose<'p>>) {
        billboard.draw(&pose.into(), &mut self.target, self.light, self.covers);
    }

    /// Draws on a sheet that stands between two places, such as a fence or a banner. It is seen
    /// from both sides, and is clear where nothing is drawn.
    pub fn sheet(&mut self, from: Vec2, to: Vec2, height: Metres, draw: impl FnOnce(&mut Wall)) {
        let faces_us = (to - from).perp_dot(self.target.lens.eye.truncate() - from) > 0.0;
        let (start, end) = if faces_us { (from, to) } else { (to, from) };
        let Some(along) = (end - start).try_normalize() else { return };
        let plane =
            Plane { start, normal: along.perp(), size: vec3(start.distance(end), 0.0, height.0) };
        let (columns, bottom) = (self.target.columns_of(plane), self.target.buffer.size.height);
        if !columns.is_empty() {
            draw(&mut self.target.wall(plane, columns, bottom));
        }
    }

    /// Darkens a disc of ground.
    pub fn shadow(&mut self, center: Vec2, radius: Metres) {
        tint_disc(self.target.buffer, &self.target.lens, center, radius.0, vec3(0.72, 0.7, 0.8));
    }

    /// Lights a pool of ground, most brightly in its middle.
    pub fn lamplight(&mut self, center: Vec2, radius: Metres, color: Color) {
        let gain =
            Vec3::ONE + light::channels(color) / self.light.on(Vec3::Z).max(Vec3::splat(0.05));
        // Each of the rings multiplies the last, so each takes a root of the whole.
        let ring = Vec3::from(gain.to_array().map(|gain| gain.sqrt().sqrt()));
        for share in [1.0, 0.8, 0.6, 0.4] {
            tint_disc(self.target.buffer, &self.target.lens, center, radius.0 * share, ring);
        }
    }
}
