//! A wireframe house that turns. Space changes the glyphs that its lines are drawn with.
use glyphic::prelude::*;
use glyphic::scene::wire::{Lines, Scene};

struct Turntable {
    house: Mesh,
    angle: f32,
    lines: Lines,
}

impl Game for Turntable {
    fn update(&mut self, ctx: &mut Context) {
        self.angle += (0.5 + 2.0 * ctx.input().direction().x) * DT;
        if ctx.input().pressed(Action::CONFIRM) {
            self.lines = self.lines.next();
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let camera = Camera::new((-9.0, 0.0, 3.5), 0.0).looking_at((0.0, 0.0, 1.7));
        let scene = Scene::new(camera).with_lines(self.lines).with_range(Metres(20.0));
        scene.draw(frame, |painter| {
            painter.mesh(&self.house, Affine3::from_rotation_z(self.angle), Color::WHITE);
        });
        frame.print((1, 0), "Left and right turn it. Space changes the lines.", Color::LIGHT_GREY);
    }
}

fn main() -> glyphic::Result {
    let gable = |x| Mesh::path([(x, -2.0, 2.5), (x, 0.0, 4.2), (x, 2.0, 2.5)]);
    let roof = gable(-2.5).with(gable(2.5)).with(Mesh::path([(-2.5, 0.0, 4.2), (2.5, 0.0, 4.2)]));
    let house = Mesh::cuboid((-2.5, -2.0, 0.0), (2.5, 2.0, 2.5))
        .with(roof.with_color(Color::LIGHT_RED))
        .with(Mesh::cuboid((-2.5, -0.5, 0.0), (-2.5, 0.5, 1.9)).with_color(Color::YELLOW))
        .with(Mesh::ring(4.0, 32).with_color(Color::LIGHT_GREEN));
    glyphic::run("Wireframe", |_| Ok(Turntable { house, angle: 0.6, lines: Lines::Braille }))
}
