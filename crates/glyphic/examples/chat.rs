//! A text field and a log, laid out by splitting the screen. What is typed is never read as markup.

use glyphic::prelude::*;
use glyphic::ui::{Log, TextField, markup};

struct Chat {
    log: Log,
    field: TextField,
}

/// The field's area and the log's. `update` and `draw` have to agree on them.
fn layout(screen: Size) -> (Rect, Rect) {
    Rect::from(screen).inset(1, 0).split_bottom(3)
}

impl Game for Chat {
    fn update(&mut self, ctx: &mut Context) {
        let (field, log) = layout(ctx.size());
        self.log.update(ctx, log);
        if self.field.update(ctx, field) {
            self.log.push(markup!("[light-cyan]The cave echoes:[/] {}", self.field.text()));
            self.field.set_text("");
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let (field, log) = layout(frame.size());
        self.log.draw(frame, log);
        self.field.draw(frame, field);
    }
}

fn main() -> glyphic::Result {
    let field = TextField::new().with_placeholder("Shout something");
    glyphic::run("Chat", |_| Ok(Chat { log: Log::new(), field }))
}
