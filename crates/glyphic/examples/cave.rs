//! A generated cave by lamplight: sight, memory, and a walk to wherever you click.

use glyphic::map::*;
use glyphic::prelude::*;

const RADIUS: i32 = 9;
const TICKS_PER_STEP: u64 = 3;

struct Cave {
    map: Map,
    hero: Point,
    goal: Point,
    sight: Sight,
    lighting: Lighting,
    camera: Camera2d,
}

impl Cave {
    fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let layout = Caves::new().generate((90, 60), ctx.rng());
        let (map, hero) = (layout.to_map('.', '#'), layout.floors()[0]);
        Ok(Self {
            sight: Sight::new(map.size()),
            lighting: Lighting::new(map.size()).with_ambient(Color::hex(0x303050)),
            camera: Camera2d::new().with_bounds(map.size()),
            map,
            hero,
            goal: hero,
        })
    }
}

impl Game for Cave {
    fn update(&mut self, ctx: &mut Context) {
        let input = ctx.input();
        if let Some(step) = input.step() {
            self.goal = self.hero + step;
        } else if let Some(cell) = input.pointer().filter(|_| input.pressed(Key::MouseLeft)) {
            self.goal = self.camera.view(ctx.size()).tile_at(cell).unwrap_or(self.hero);
        }

        if ctx.tick().is_multiple_of(TICKS_PER_STEP) {
            let route = self.map.route(self.hero, self.goal, Moves::Eight, |&tile| tile == '.');
            self.hero = route.and_then(|steps| steps.first().copied()).unwrap_or(self.hero);
        }

        let is_clear = |at| self.map[at] == '.';
        let lamp = Lamp::new(self.hero, RADIUS as f32, Color::hex(0xFFB060));
        self.sight.look(self.hero, RADIUS, is_clear);
        self.lighting.shine_for(&self.sight, [lamp], is_clear);
        self.camera.follow(self.hero);
    }

    fn draw(&self, frame: &mut Frame) {
        let view = self.camera.view(frame.bounds());
        view.draw(frame, |at| {
            let glyphs = if self.map[at] == '#' { "▓▓" } else { "· " };
            self.sight.remembers(at).then(|| (glyphs, self.lighting.lit(at, Color::WHITE)))
        });
        view.put(frame, self.hero, ('@', Color::WHITE));
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Cave", Cave::new)
}
