//! Lit and textured solids, and a wireframe that hides its back lines. Space changes the glyphs.
use glyphic::picture::Glyphs;
use glyphic::scene::{solid, wire};
use glyphic::{Image, prelude::*};

struct Yard {
    floor: Solid,
    ball: Solid,
    /// One box, as its edges and as the faces that hide them.
    cage: (Mesh, Solid),
    set: usize,
}

impl Game for Yard {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input().pressed(Action::CONFIRM) {
            self.set = (self.set + 1) % Glyphs::ALL.len();
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let camera = Camera::new((-7.0, 0.0, 3.5), 0.0).looking_at((0.0, 0.0, 0.8));
        let turn = Affine3::from_rotation_z(0.6 + frame.time() * 0.5);
        let at = |y: f32| Affine3::from_translation(vec3(0.0, y, 1.3)) * turn;

        let scene = solid::Scene::new(camera).with_glyphs(Glyphs::ALL[self.set]);
        scene.draw(frame, |painter| {
            painter.solid(&self.floor, Affine3::IDENTITY, Color::hex(0x284870));
            painter.solid(&self.ball, at(-1.9), Color::hex(0xFF7040));
        });
        scene.hide_behind(frame, |painter| painter.solid(&self.cage.1, at(1.9), Color::WHITE));
        wire::Scene::new(camera)
            .draw(frame, |painter| painter.mesh(&self.cage.0, at(1.9), Color::YELLOW));
        frame.print((1, 0), "Space changes the glyphs.", Color::LIGHT_GREY);
    }
}

fn main() -> glyphic::Result {
    let square = |at: Point| if (at.x + at.y) % 2 == 0 { [255; 4] } else { [150, 150, 150, 255] };
    let rgba: Vec<_> = Rect::new(0, 0, 8, 4).points().flat_map(square).collect();
    let chequers = Image::from_rgba((8, 4), &rgba)?;
    let corners = [(2.5, -4.0, 0.0), (2.5, 4.0, 0.0), (-1.8, 4.0, 0.0), (-1.8, -4.0, 0.0)];
    let yard = Yard {
        floor: Solid::quad(corners).with_texture(&chequers),
        ball: Solid::sphere(1.3, 32).with_texture(&chequers),
        cage: (Mesh::cuboid(-Vec3::ONE, Vec3::ONE), Solid::cuboid(-Vec3::ONE, Vec3::ONE)),
        set: 2,
    };
    glyphic::run("Solids", |_| Ok(yard))
}
