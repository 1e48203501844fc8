//! Run and jump to the flag. `cargo run` plays it, and `cargo run -- --help` lists its flags.

use glyphic::map::*;
use glyphic::prelude::*;
use glyphic::ui::*;

const TITLE: &str = "My Game";
const JUMP: Action = Action::new(&[Key::Space, Key::Up, Key::W, Key::PadSouth]);
const RESTART: Action = Action::new(&[Key::R, Key::PadNorth]);
/// Tiles a second.
const BUG_SPEED: f32 = 2.0;
/// `#` is ground, `=` a plank to jump up through, `^` spikes, `o` a coin and `b` a bug.
const LEVEL: &str = "
    ............................................................
    ...................................o.o......................
    ..................................=====.....................
    ..............o.o...........................................
    .............=====..................................o.......
    .......................o.....====........................F..
    .......o...............................#.....b..#......#####
    ..@.......#....b...#.............^^....##########...########
    ######################...########################...########
    ######################...########################...########";

struct Platformer {
    map: Map,
    hero: Body,
    legs: Legs,
    bugs: Vec<Body>,
    coins: u32,
    ending: Option<&'static str>,
    camera: Camera2d,
    hints: Hints,
}

impl Platformer {
    fn new(_: &mut Context) -> glyphic::Result<Self> {
        let mut map: Map = LEVEL.parse()?;
        let hero = Body::standing(map.take('@', '.')[0], (0.75, 1.0));
        let bugs = map.take('b', '.').into_iter();
        let jump = Hint::new(JUMP, "jump").with_name(Device::Keyboard, "Space");
        let hints = [Hint::direction("run"), jump, Hint::new(RESTART, "restart")];
        // A cell is half as wide as it is high, so these tiles are square.
        let camera = Camera2d::new().with_tile_size((4, 2)).with_lag(0.15);
        Ok(Self {
            hero,
            legs: Legs::new(),
            bugs: bugs.map(|at| Body::standing(at, (1.0, 0.5))).collect(),
            coins: 0,
            ending: None,
            camera: camera.with_bounds(map.size()),
            hints: Hints::new(hints).with_pause(PauseMenu::new()),
            map,
        })
    }

    fn play(&mut self, ctx: &mut Context) {
        let block = |at: Point| match self.map.get(at) {
            Some('#') => Block::Solid,
            Some('=') => Block::OneWay,
            None if at.x < 0 || at.x >= self.map.width() => Block::Solid,
            _ => Block::Open,
        };
        let run = ctx.input().axis(Action::LEFT, Action::RIGHT);
        if self.legs.update(&mut self.hero, run, ctx.input(), JUMP) {
            ctx.play(Sound::JUMP);
        }
        self.hero.step(block);
        for bug in &mut self.bugs {
            let goes_left = bug.touching().right || bug.velocity.x < 0.0;
            bug.velocity.x = if goes_left { -BUG_SPEED } else { BUG_SPEED };
            bug.step(block);
        }

        if let Some(index) = self.bugs.iter().position(|bug| bug.overlaps(&self.hero)) {
            ctx.play(Sound::HIT);
            if self.hero.velocity.y > 0.0 {
                self.bugs.remove(index);
                self.legs.launch(&mut self.hero, 2.0);
            } else {
                self.ending = Some("Bitten!");
            }
        }

        let at = Point::from(self.hero.center());
        if self.map.is(at, 'o') {
            self.map[at] = '.';
            self.coins += 1;
            ctx.play(Sound::COIN);
        } else if self.map.is(at, '^') || at.y >= self.map.height() {
            self.ending = Some("Ouch!");
            ctx.play(Sound::EXPLOSION);
        } else if self.map.find('F').any(|flag| at.x >= flag.x) {
            self.ending = Some("You made it!");
        }
    }
}

impl Game for Platformer {
    // This runs 60 times a second.
    fn update(&mut self, ctx: &mut Context) {
        if self.hints.update(ctx) {
            return;
        }
        if ctx.input().pressed(RESTART) {
            *self = Self::new(ctx).expect("the level was read before");
        } else if self.ending.is_none() {
            self.play(ctx);
        }
        self.camera.follow(self.hero.center());
    }

    fn draw(&self, frame: &mut Frame) {
        frame.clear(Color::hex(0x182850));
        let view = self.camera.view(frame.bounds());
        for at in view.tiles().points() {
            let (drawing, color) = match self.map[at] {
                '#' if self.map.is(at + Point::UP, '#') => ("▒▒▒▒\n▒▒▒▒", Color::BROWN),
                '#' => ("████\n▓▒▓▒", Color::GREEN),
                '=' => ("▀▀▀▀", Color::BROWN),
                '^' => ("\n▲▲▲▲", Color::LIGHT_GREY),
                'o' => ("\n ()", Color::YELLOW),
                'F' => (" │█►\n │", Color::LIGHT_RED),
                _ => continue,
            };
            frame.print(view.to_screen(at), drawing, color);
        }
        for bug in &self.bugs {
            frame.print(view.to_screen(bug.position), "/oo\\", Color::LIGHT_MAGENTA);
        }
        let hero = view.to_screen(self.hero.position).round();
        frame.print(hero, "<☻>\n▐ ▌", Color::WHITE);

        frame.print((1, 0), format!("Coins: {}", self.coins), Color::YELLOW);
        if let Some(ending) = self.ending {
            notice(frame, frame.bounds(), TITLE, ending);
        }
        self.hints.draw(frame);
    }
}

fn main() -> glyphic::Result {
    let options = Options::new(TITLE).with_touch_stick();
    let options = options.with_touch_button("Jump", Key::Space);
    glyphic::run(options, Platformer::new)
}

// `cargo test` plays the game with no screen.
#[test]
fn jumping_over_all_that_is_ahead_reaches_the_flag() -> glyphic::Result {
    let mut harness = Harness::new(TITLE, Platformer::new)?;
    harness.press(Key::Right);
    for _ in 0..900 {
        let game = harness.game();
        let ahead = Point::from(game.hero.center() + vec2(1.0, 0.0));
        let is_clear = game.map.is(ahead, '.') && !game.map.is(ahead + Point::DOWN, '.');
        let is_near = |bug: &Body| bug.center().distance(ahead.into()) < 2.0;
        let must_jump = !is_clear || game.bugs.iter().any(is_near);
        if game.ending.is_none() && game.hero.touching().bottom && must_jump {
            harness.hold(Key::Space, 20);
        }
        harness.run(1);
    }
    assert!(harness.text().contains("You made it!"));
    Ok(())
}
