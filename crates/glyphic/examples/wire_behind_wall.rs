//! One camera and one depth buffer: a raycast wall hides the wireframe that drifts behind it.
use glyphic::prelude::*;
use glyphic::scene::raycast::{self, Materials, Spot, Walker, Wall};
use glyphic::scene::tiles::{Tile, TileMap};
use glyphic::scene::wire;

struct Street {
    map: TileMap,
    player: Walker,
    cube: Mesh,
}

impl Materials for Street {
    fn wall(&self, _: char, wall: &mut Wall) {
        wall.fill(('#', Color::RED, Color::BROWN));
        wall.outline(Color::WHITE);
    }

    fn ground(&self, _: char, spot: &Spot) -> Cell {
        Cell::new(spot.joints(3.0).unwrap_or(' '), Color::LIGHT_GREY, Color::DARK_GREY)
    }
}

impl Game for Street {
    fn update(&mut self, ctx: &mut Context) {
        self.player.update(ctx.input(), &self.map, ctx.size());
    }

    fn draw(&self, frame: &mut Frame) {
        let (camera, time) = (self.player.camera(), frame.time());
        raycast::Scene::new(&self.map, camera).draw(frame, self);
        let place = Affine3::from_translation(vec3(16.0, 11.0 + 5.0 * math::sin(time), 3.0));
        wire::Scene::new(camera).with_lines(wire::Lines::HalfBlocks).draw(frame, |painter| {
            painter.mesh(&self.cube, place * Affine3::from_rotation_z(time + 0.5), Color::BLUE);
        });
        frame.print((1, 0), " W, A, S and D walk; the arrows turn ", (Color::WHITE, Color::BLACK));
    }
}

fn main() -> glyphic::Result {
    let mut map = TileMap::new((8, 8), Metres(3.0), Tile::ground('.'))?;
    map.set((3, 4), Tile::wall(Metres(6.0), '#'));
    let (player, cube) = (Walker::new(vec2(1.5, 12.0), 0.0), Mesh::cuboid([-2.5; 3], [2.5; 3]));
    glyphic::run("Behind a wall", |_| Ok(Street { map, player, cube }))
}
