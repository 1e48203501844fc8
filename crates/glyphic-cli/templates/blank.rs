//! Collect coins. `cargo run` plays it, and `cargo run -- --help` lists its flags.

use glyphic::prelude::*;
use glyphic::ui::{Hint, Hints, PauseMenu};

const TITLE: &str = "My Game";
/// Cells a second. Cells are twice as tall as they are wide.
const SPEED: Vec2 = vec2(24.0, 12.0);

struct Coins {
    player: Vec2,
    coin: Point,
    score: u32,
    hints: Hints,
}

impl Coins {
    fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let center = ctx.size().center();
        Ok(Self {
            player: center.into(),
            coin: center + (12, 0),
            score: 0,
            hints: Hints::new([Hint::direction("move")])
                .floating()
                .with_pause(PauseMenu::new()),
        })
    }
}

impl Game for Coins {
    // This runs 60 times a second.
    fn update(&mut self, ctx: &mut Context) {
        if self.hints.update(ctx) {
            return; // The game is paused.
        }

        // The arrows, WASD, a gamepad and the touch stick all give the direction.
        self.player += ctx.input().direction() * SPEED * DT;
        let field = Rect::from(ctx.size()).inset(1, 1);
        self.player = self
            .player
            .min(vec2(field.width as f32, field.height as f32))
            .max(Vec2::ONE);

        let caught = self.player.distance(self.coin.into()) < 1.5;
        if caught {
            self.score += 1;
            ctx.play(Sound::COIN);
        }
        if caught || !field.contains(self.coin) {
            let rng = ctx.rng();
            self.coin = Point::new(rng.range(1..field.right()), rng.range(1..field.bottom()));
        }
    }

    // Every frame starts blank.
    fn draw(&self, frame: &mut Frame) {
        frame.border(frame.bounds(), Border::DOUBLE, Color::CYAN);
        let score = format!(" {TITLE}   Coins: {} ", self.score);
        frame.print_centered(0, score, Color::WHITE);
        frame.put(self.coin, ('$', Color::YELLOW));
        frame.put(self.player, ('@', Color::LIGHT_GREEN));
        self.hints.draw(frame);
    }
}

fn main() -> glyphic::Result {
    glyphic::run(Options::new(TITLE).with_touch_stick(), Coins::new)
}

// `cargo test` plays the game with no screen.
#[test]
fn walking_right_collects_the_first_coin() -> glyphic::Result {
    let mut game = Harness::new(TITLE, Coins::new)?;
    game.hold(Key::Right, 30);
    assert!(game.text().contains("Coins: 1"));
    Ok(())
}
