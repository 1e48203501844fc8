//! Feed the cat. `cargo run` plays it, and `cargo run -- --help` lists its flags.

use glyphic::prelude::*;
use glyphic::scene::stage::*;
use glyphic::ui::{Hint, Hints, PauseMenu};

const TITLE: &str = "My Game";
/// The text of a `.sprite` file: two frames, so the cat blinks. Larger art can live in files, and
/// come in with `include_str!`.
const CAT: &str = r"
    glyphic-sprite 2
    frame 2000
    ink yellow
    alias ~ space
    | /\_/\
    |(~o.o~)
    | >~^~<  _
    |(~|~|~)_)
    frame 200
    ink yellow
    alias ~ space
    | /\_/\
    |(~-.-~)
    | >~^~< _
    |(~|~|~)_)";
const FISH: &str = "><(((°>";

struct Dinner {
    stage: Stage,
    cat: Id,
    eaten: u32,
    hints: Hints,
}

impl Dinner {
    fn new(_: &mut Context) -> glyphic::Result<Self> {
        let mut stage = Stage::new();
        let cat = stage.add(Element::new(art::sprite::read(CAT)?, ()).at((44, 9)));
        // An element gets its behaviours from `with`.
        let hand = Element::new(Sprite::from_text("+", Color::LIGHT_RED)?, ());
        stage.add(hand.at((-1, -1)).with(FollowPointer::new()));
        stage.add(fish((10, 10)));
        let drag = Hint::drag("feed the cat").with_name(Device::Gamepad, "Stick");
        let grip = Hint::note("grip")
            .with_name(Device::Keyboard, "Arrows, Space")
            .with_name(Device::Gamepad, "(A)");
        Ok(Self {
            stage,
            cat,
            eaten: 0,
            hints: Hints::new([drag, grip]).with_pause(PauseMenu::new()),
        })
    }
}

fn fish(at: impl Into<Point>) -> Element {
    let drawing = |color| Sprite::from_text(FISH, color).expect("a fish is small");
    Element::new(drawing(Color::CYAN), ())
        .at(at)
        .with_display("lit", drawing(Color::WHITE))
        .with(ShowOnFocus::new("lit"))
        .with(Drag::new())
}

impl Game for Dinner {
    fn update(&mut self, ctx: &mut Context) {
        if self.hints.update(ctx) {
            return; // The game is paused.
        }

        self.stage.update(ctx.input(), ctx.size(), DT);
        // Only glyphs touch: the gaps in a drawing don't count.
        if let Some(held) = self.stage.held().filter(|&held| held != self.cat)
            && self.stage.touches(held, self.cat).next().is_some()
        {
            self.stage.remove(held);
            self.eaten += 1;
            ctx.play(Sound::COIN);
            let rng = ctx.rng();
            self.stage.add(fish((rng.range(2..30), rng.range(3..18))));
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.border(frame.bounds(), Border::SINGLE, Color::BLUE);
        frame.print_centered(
            0,
            format!(" {TITLE}: {} fish eaten ", self.eaten),
            Color::WHITE,
        );
        self.stage.draw(frame);
        self.hints.draw(frame);
    }
}

fn main() -> glyphic::Result {
    glyphic::run(Options::new(TITLE).with_size((60, 20)), Dinner::new)
}

// `cargo test` plays the game with no screen.
#[test]
fn the_cat_eats_a_fish_that_is_dragged_to_it() -> glyphic::Result {
    let mut game = Harness::new(TITLE, Dinner::new)?;
    game.point((12, 10)).press(Key::MouseLeft).run(1);
    game.point((46, 10)).run(1);
    assert!(game.text().contains("1 fish eaten"));
    Ok(())
}
