//! The engine's own question before a script's file is written. No script runs while it is asked.

use crate::surroundings::SaveRequest;
use glyphic::ui::Dialog;
use glyphic::{Context, Frame, Key};

/// A key that the game had the player hammering must not be taken for the answer.
const DEAF_TICKS: u64 = 30;

pub(crate) struct Consent {
    request: Option<SaveRequest>,
    dialog: Dialog<bool>,
    asked_at: u64,
}

impl Consent {
    /// `is_taken` tells whether there is such a file already.
    pub(crate) fn ask(request: SaveRequest, is_taken: bool, tick: u64) -> Self {
        let (name, bytes) = (&request.name, request.bytes.len());
        let (verb, label) = if is_taken { ("replace", "Replace it") } else { ("save", "Save") };
        let text = format!("The game wants to {verb} the file {name} ({bytes} bytes).");
        let dialog = Dialog::new("Save a file?", text)
            .with("Don't save", false)
            .with(label, true)
            .with_key(Key::Y)
            .with_cancel(false);
        Self { request: Some(request), dialog, asked_at: tick }
    }

    /// Tells whether the matter is settled.
    pub(crate) fn update(&mut self, ctx: &mut Context) -> bool {
        if ctx.tick() < self.asked_at + DEAF_TICKS {
            return false;
        }
        let Some(agrees) = self.dialog.update(ctx) else { return false };
        let Some(request) = self.request.take().filter(|_| agrees) else { return true };
        let Err(error) = ctx.save_file(&request.name, &request.bytes) else { return true };

        self.dialog = Dialog::new("Not saved", error).with("OK", false).with_cancel(false);
        false
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        *frame.palette_mut() = Default::default();
        frame.set_theme(Default::default());
        self.dialog.draw(frame);
    }
}
