//! A value that outlasts the run, and a flag of the game's own: try `--name Ana`.

use glyphic::prelude::*;

struct Guestbook(String);

impl Guestbook {
    fn new(ctx: &mut Context) -> glyphic::Result<Self> {
        let name = ctx.arg("name").unwrap_or("stranger").to_owned();
        let visits = ctx.store_with(&name, |visits: Option<u32>| visits.unwrap_or(0) + 1);
        // A failure, such as a full disk, is the game's to handle. It is never fatal.
        Ok(Self(match visits {
            Ok(visits) => format!("Welcome, {name}. This is visit number {visits}."),
            Err(error) => format!("Welcome, {name}. I can't note your visit: {error}"),
        }))
    }
}

impl Game for Guestbook {
    fn draw(&self, frame: &mut Frame) {
        frame.print((2, 1), &self.0, Color::WHITE);
    }
}

fn main() -> glyphic::Result {
    glyphic::run(
        Options::new("Guestbook").with_flag("name", "NAME", "Who is visiting"),
        Guestbook::new,
    )
}
