//! A window's keys, input method and clipboard.

use crate::Runner;
use crate::display::Display;
use crate::keyboard::{Keyboard, Press};
use glyphic_core::{Device, InputEvent, Key, Rect};
use glyphic_game::hosting::Event;
use std::rc::Rc;
use window_clipboard::Clipboard;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::Window;

#[derive(Default)]
pub(super) struct Typing {
    pub(super) modifiers: ModifiersState,
    keyboard: Keyboard,
    /// Where the input method is, while the game takes text.
    caret: Option<Rect>,
    /// Fields are dropped in order, so the window outlives its clipboard.
    clipboard: Option<(Clipboard, Rc<Window>)>,
}

impl Typing {
    /// Turns the input method on only while the game takes text, as it would swallow WASD.
    pub(super) fn follow(&mut self, runner: &Runner, window: &Rc<Window>, display: &Display) {
        let caret = runner.takes_text().then(|| display.caret_area(runner));
        let before = std::mem::replace(&mut self.caret, caret);
        if before.is_some() != caret.is_some() {
            window.set_ime_allowed(caret.is_some());
        }
        if let Some(area) = caret.filter(|_| caret != before) {
            let size = PhysicalSize::new(area.width, area.height);
            window.set_ime_cursor_area(PhysicalPosition::new(area.x, area.y), size);
            // Wayland's clipboard has to be listening before the key is pressed.
            if self.clipboard.is_none() {
                self.clipboard = connect(window);
            }
        }
    }

    pub(super) fn key(&mut self, runner: &mut Runner, event: &KeyEvent) {
        let code = match event.physical_key {
            PhysicalKey::Code(code) => format!("{code:?}"),
            PhysicalKey::Unidentified(_) => String::new(),
        };
        if !event.state.is_pressed() {
            self.keyboard.release(&code, &mut |event| runner.send(event));
            return;
        }

        crate::take_up(runner, Device::Keyboard);
        let (cmd, alt) = (self.modifiers.super_key(), self.modifiers.alt_key());
        let ctrl = cmd || self.modifiers.control_key();
        // Windows reports AltGr as Ctrl with Alt.
        let is_command = cmd || (ctrl && !alt);
        if let Some(text) = event.text.as_ref().filter(|_| !is_command) {
            type_text(runner, text);
        }
        if event.repeat {
            return;
        }

        let printed = event.key_without_modifiers().to_text().and_then(|text| text.parse().ok());
        let press = Press { code: &code, printed, ctrl, alt };
        match self.keyboard.press(press, &mut |event| runner.send(event)) {
            Some(Key::Q) if cmd => runner.send(Event::Quit),
            Some(Key::V) if is_command && runner.takes_text() => self.paste(runner),
            _ => {}
        }
    }

    pub(super) fn ticked(&mut self, runner: &mut Runner) {
        self.keyboard.ticked(&mut |event| runner.send(event));
    }

    pub(super) fn compose(runner: &mut Runner, event: Ime) {
        match event {
            Ime::Commit(text) => type_text(runner, &text),
            Ime::Preedit(text, _) if !text.is_empty() => runner.notify(text),
            _ => {}
        }
    }

    pub(super) fn blur(&mut self, runner: &mut Runner) {
        self.keyboard = Keyboard::default();
        runner.send(InputEvent::Blur);
    }

    fn paste(&self, runner: &mut Runner) {
        if let Some(Ok(text)) = self.clipboard.as_ref().map(|(clipboard, _)| clipboard.read()) {
            type_text(runner, &text);
        }
    }
}

#[allow(unsafe_code, reason = "the clipboard borrows the window's connection to the display")]
fn connect(window: &Rc<Window>) -> Option<(Clipboard, Rc<Window>)> {
    // SAFETY: the window is kept beside the clipboard, and dropped after it.
    let clipboard = unsafe { Clipboard::connect(window) }.ok()?;
    Some((clipboard, window.clone()))
}

fn type_text(runner: &mut Runner, text: &str) {
    for typed in text.chars().filter(|typed| !typed.is_control()) {
        runner.send(InputEvent::Text(typed));
    }
}
