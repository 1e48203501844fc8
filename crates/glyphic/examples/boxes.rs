//! Frames, wrapped text, shadows, and views that clip. Resize the screen to see them reflow.

use glyphic::prelude::*;

const STORY: &str = "The lighthouse keeper counted ships until the fog came in, \
    and after that she counted their horns.";

struct Boxes;

impl Game for Boxes {
    fn draw(&self, frame: &mut Frame) {
        frame.clear(('░', Color::LIGHT_BLUE, Color::BLUE));
        let place = frame.bounds().centered((frame.width() / 2, 9));
        frame.drop_shadow(place);

        // A panel gives the view inside its frame: it has its own origin, and nothing spills out.
        let mut inside = frame.panel(place, Border::DOUBLE, (Color::BLACK, Color::LIGHT_GREY));
        inside.print_wrapped(inside.bounds().inset(2, 1), STORY, Align::Center, Color::BLACK);
        inside.line((-50, 5), (500, 5), ('─', Color::DARK_GREY));
        inside.print_centered(6, " The end ", Style::new(Color::WHITE, Color::RED).blinking());
    }
}

fn main() -> glyphic::Result {
    glyphic::run("Boxes", |_| Ok(Boxes))
}
