//! Drawings that the mouse, a finger or the arrows and Space can drag. Feed the fish to the cat.
use glyphic::prelude::*;
use glyphic::scene::stage::{Drag, Element, Event, FollowPointer, Id, ShowOnFocus, Stage};

const CAT: &str = " /\\_/\\\n( o.o )\n > ^ <";
const FISH: &str = "><(((°>";

struct Dinner {
    stage: Stage,
    cat: Id,
}

impl Dinner {
    fn new(_: &mut Context) -> glyphic::Result<Self> {
        let mut stage = Stage::new();
        let cat = stage.add(Element::new(Sprite::from_text(CAT, Color::YELLOW)?, ()).at((40, 6)));
        for y in [4, 7, 10] {
            let fish = Element::new(Sprite::from_text(FISH, Color::CYAN)?, ())
                .with_display("focus", Sprite::from_text(FISH, Color::WHITE)?)
                .with(ShowOnFocus::new("focus"))
                .with(Drag::new());
            stage.add(fish.at((8, y)));
        }
        let cursor = Element::new(Sprite::from_text("+", Color::LIGHT_RED)?, ());
        stage.add(cursor.at((-1, -1)).with(FollowPointer::new()));
        Ok(Self { stage, cat })
    }
}

impl Game for Dinner {
    fn update(&mut self, ctx: &mut Context) {
        self.stage.update(ctx.input(), ctx.size(), DT);
        if let Some(&(dropped, _)) = self.stage.events().iter().find(|it| it.1 == Event::HoldEnd)
            && dropped != self.cat
            && self.stage.touches(dropped, self.cat).next().is_some()
        {
            self.stage.remove(dropped);
            ctx.play(Sound::COIN);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.print((2, 1), "Drag the fish to the cat: mouse, or arrows and Space", Color::WHITE);
        self.stage.draw(frame);
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Dinner", Dinner::new)
}
