//! Fight down through a dungeon. `cargo run` plays it, and `cargo run -- --help` lists its flags.

use glyphic::map::*;
use glyphic::prelude::*;
use glyphic::ui::*;

const TITLE: &str = "My Game";
const RESTART: Action = Action::new(&[Key::R, Key::PadNorth]);
const FLOORS: usize = 3;
const HEALTH: i32 = 12;
const SIGHT: i32 = 9;

#[derive(Default)]
struct Dungeon {
    map: Map,
    sight: Sight,
    light: Lighting,
    camera: Camera2d,
    hero: Point,
    goblins: Vec<Point>,
    wounds: i32,
    floor: usize,
    turns: u32,
    hints: Hints,
}

impl Dungeon {
    fn new(rng: &mut Rng) -> Self {
        let hints = [Hint::direction("move"), Hint::new(RESTART, "restart")];
        let mut game = Self {
            hints: Hints::new(hints).with_pause(PauseMenu::new()),
            ..Self::default()
        };
        game.descend(rng);
        game
    }

    fn descend(&mut self, rng: &mut Rng) {
        self.floor += 1;
        let layout = Rooms::new().generate((38, 22), rng);
        self.map = layout.to_map('.', '#');
        let mut places = layout.floors();
        rng.shuffle(&mut places);
        self.hero = places[0];
        self.goblins = places[1..][..3 * self.floor].to_vec();
        for &at in places.iter().rev().take(2) {
            self.map[at] = '!';
        }
        let stairs = self.ways_to(self.hero).farthest();
        self.map[stairs.unwrap_or(self.hero)] = '>';

        self.sight = Sight::new(self.map.size());
        self.light = Lighting::new(self.map.size()).with_ambient(Color::hex(0x404870));
        self.camera = Camera2d::new().with_bounds(self.map.size());
    }

    /// How far every tile is from a goal. One search serves all the goblins.
    fn ways_to(&self, goal: Point) -> Distances {
        self.map.distances([goal], Moves::Four, |&tile| tile != '#')
    }

    fn take_turn(&mut self, to: Point, ctx: &mut Context) {
        self.turns += 1;
        if self.goblins.contains(&to) {
            self.goblins.retain(|&goblin| goblin != to);
            ctx.play(Sound::HIT);
        } else if self.map[to] == '>' {
            ctx.play(Sound::JUMP);
            return self.descend(ctx.rng());
        } else if self.map[to] == '!' {
            (self.map[to], self.wounds, self.hero) = ('.', 0, to);
            ctx.play(Sound::COIN);
        } else if self.map[to] == '.' {
            self.hero = to;
        }

        let ways = self.ways_to(self.hero);
        for index in 0..self.goblins.len() {
            let at = self.goblins[index];
            let next = ways.step_from(at).unwrap_or(at);
            if next == self.hero {
                self.wounds += ctx.rng().range(1..=3);
                self.camera.shake(0.5, 0.2);
            } else if self.sight.sees(at) && !self.goblins.contains(&next) {
                self.goblins[index] = next;
            }
        }
    }
}

impl Game for Dungeon {
    // This runs 60 times a second, but the goblins move only when the hero does.
    fn update(&mut self, ctx: &mut Context) {
        if self.hints.update(ctx) {
            return;
        }
        let is_over = self.wounds >= HEALTH || self.floor > FLOORS;
        if ctx.input().pressed(RESTART) {
            *self = Self::new(ctx.rng());
        } else if !is_over && let Some(step) = ctx.input().step() {
            self.take_turn(self.hero + step, ctx);
        }

        let is_clear = |at| self.map[at] != '#';
        let torch = Lamp::new(self.hero, SIGHT as f32, Color::hex(0xFFC070));
        self.sight.look(self.hero, SIGHT, is_clear);
        self.light.shine_for(&self.sight, [torch], is_clear);
        self.camera.follow(self.hero);
    }

    fn draw(&self, frame: &mut Frame) {
        // A tile is two cells wide, which makes it square.
        let view = self.camera.view(frame.bounds().inset(0, 1));
        view.draw(frame, |at| {
            let look = Square::from(match self.map[at] {
                _ if !self.sight.remembers(at) => ("  ", Color::BLACK, Color::BLACK),
                '#' => ("▓▓", Color::LIGHT_GREY, Color::DARK_GREY),
                '>' => (">>", Color::WHITE, Color::BLUE),
                '!' => ("♥ ", Color::LIGHT_RED, Color::hex(0x605040)),
                _ => ("· ", Color::LIGHT_GREY, Color::hex(0x605040)),
            });
            look.recolored(|color| self.light.lit(at, color))
        });
        for &goblin in self.goblins.iter().filter(|&&at| self.sight.sees(at)) {
            view.put(frame, goblin, ('g', Color::LIGHT_GREEN));
        }
        view.put(frame, self.hero, ('@', Color::WHITE));

        let health = Bar::new(HEALTH - self.wounds, HEALTH).with_color(Color::RED);
        health.draw(frame, (0, 0, 20, 1), "Health");
        let (floor, turns) = (self.floor.min(FLOORS), self.turns);
        let status = format!("Floor {floor} of {FLOORS}   Turn {turns}");
        frame.print((22, 0), status, Color::YELLOW);
        if self.wounds >= HEALTH {
            notice(frame, view.area(), TITLE, "The goblins got you.");
        } else if self.floor > FLOORS {
            notice(frame, view.area(), TITLE, "You won!");
        }
        self.hints.draw(frame);
    }
}

fn main() -> glyphic::Result {
    let options = Options::new(TITLE).with_touch_stick();
    glyphic::run(options, |ctx| Ok(Dungeon::new(ctx.rng())))
}

// `cargo test` plays the game with no screen.
#[test]
fn fighting_to_the_stairs_of_every_floor_wins() -> glyphic::Result {
    let mut harness = Harness::new(TITLE, |ctx| Ok(Dungeon::new(ctx.rng())))?;
    while harness.game().floor <= FLOORS && harness.game().wounds < HEALTH {
        let game = harness.game();
        let stairs = game.map.find('>').next().unwrap();
        let foe = game.goblins.iter().find(|at| at.manhattan(game.hero) == 1);
        let ways = game.ways_to(foe.copied().unwrap_or(stairs));
        let step = ways.step_from(game.hero).unwrap() - game.hero;
        harness.tap(match step {
            Point::UP => Key::Up,
            Point::DOWN => Key::Down,
            Point::LEFT => Key::Left,
            _ => Key::Right,
        });
    }
    assert!(harness.text().contains("You won!"));
    Ok(())
}
