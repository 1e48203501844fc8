//! The terminal's events, as the engine's.

use super::keyboard::{Keyboard, Stroke};
use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers, ModifierKeyCode,
    MouseButton, MouseEvent, MouseEventKind,
};
use glyphic_core::{InputEvent, Key, Point};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

const MODIFIERS: [(KeyModifiers, Key); 3] = [
    (KeyModifiers::SHIFT, Key::Shift),
    (KeyModifiers::CONTROL, Key::Ctrl),
    (KeyModifiers::ALT, Key::Alt),
];
/// Presses are given one to a tick, so that none hides another, unless this many events wait.
const BACKLOG: usize = 64;

pub(super) struct Events {
    inbox: Arc<Mutex<VecDeque<Event>>>,
    keyboard: Keyboard,
    modifiers: KeyModifiers,
}

impl Events {
    /// Reads on a thread, because crossterm's reader can block in a cut-off sequence, and spins
    /// for ever once the terminal has gone.
    pub(super) fn start() -> io::Result<Self> {
        let inbox = Arc::<Mutex<VecDeque<Event>>>::default();
        let wanted = Arc::downgrade(&inbox);
        thread::Builder::new().name("terminal input".into()).spawn(move || {
            while let Ok(ready) = event::poll(Duration::from_millis(250))
                && let Some(inbox) = wanted.upgrade()
            {
                let event = ready.then(event::read).and_then(Result::ok);
                inbox.lock().unwrap_or_else(PoisonError::into_inner).extend(event);
            }
        })?;
        Ok(Self { inbox, keyboard: Keyboard::default(), modifiers: KeyModifiers::NONE })
    }

    /// Sends the next tick's events. The grid's top left cell is at `origin`.
    pub(super) fn deliver(&mut self, now: f64, origin: Point, send: &mut impl FnMut(InputEvent)) {
        while let Some((event, waiting)) = self.next() {
            let is_press = event.is_key_press()
                || matches!(
                    event,
                    Event::Mouse(MouseEvent {
                        kind: MouseEventKind::Down(_) | MouseEventKind::Up(_),
                        ..
                    })
                );
            match event {
                Event::Key(key) => self.key(key, now, send),
                Event::Mouse(mouse) => self.mouse(mouse, origin, send),
                Event::Paste(text) => text.chars().map(InputEvent::Text).for_each(&mut *send),
                Event::FocusLost => self.blur(send),
                Event::FocusGained | Event::Resize(..) => {}
            }
            if is_press && waiting < BACKLOG {
                return;
            }
        }
        if self.keyboard.expire(now, send) {
            self.set_modifiers(KeyModifiers::NONE, send);
        }
    }

    pub(super) fn blur(&mut self, send: &mut impl FnMut(InputEvent)) {
        self.modifiers = KeyModifiers::NONE;
        send(InputEvent::Blur);
    }

    fn next(&self) -> Option<(Event, usize)> {
        let mut inbox = self.inbox.lock().unwrap_or_else(PoisonError::into_inner);
        Some((inbox.pop_front()?, inbox.len()))
    }

    fn key(&mut self, event: KeyEvent, now: f64, send: &mut impl FnMut(InputEvent)) {
        let stroke = match event.kind {
            KeyEventKind::Press => Stroke::Press,
            KeyEventKind::Repeat => Stroke::Repeat,
            KeyEventKind::Release => Stroke::Release,
        };
        let mut modifiers = event.modifiers;
        match event.code {
            KeyCode::Modifier(key) => modifiers.set(modifier(key), stroke != Stroke::Release),
            // Under the kitty protocol, crossterm spends Shift on the character.
            KeyCode::Char(typed) if typed.is_uppercase() => modifiers |= KeyModifiers::SHIFT,
            _ => {}
        }
        self.set_modifiers(modifiers, send);
        if let Some(key) = key(event.code) {
            self.keyboard.stroke(key, stroke, now, send);
        }
        // Windows reports AltGr as Ctrl with Alt.
        let is_command =
            modifiers.contains(KeyModifiers::CONTROL) != modifiers.contains(KeyModifiers::ALT);
        if let KeyCode::Char(typed) = event.code
            && stroke != Stroke::Release
            && !is_command
        {
            match event.state.contains(KeyEventState::CAPS_LOCK) {
                true => typed.to_uppercase().map(InputEvent::Text).for_each(send),
                false => send(InputEvent::Text(typed)),
            }
        }
    }

    fn mouse(&mut self, event: MouseEvent, origin: Point, send: &mut impl FnMut(InputEvent)) {
        let button = |button| match button {
            MouseButton::Left => Key::MouseLeft,
            MouseButton::Right => Key::MouseRight,
            MouseButton::Middle => Key::MouseMiddle,
        };
        self.set_modifiers(event.modifiers, send);
        send(InputEvent::Move(Point::new(event.column.into(), event.row.into()) - origin));
        match event.kind {
            MouseEventKind::Down(pressed) => send(InputEvent::Down(button(pressed))),
            MouseEventKind::Up(released) => send(InputEvent::Up(button(released))),
            // Motion with no button ends a drag whose release happened outside the terminal.
            MouseEventKind::Moved => send(InputEvent::Up(Key::MouseLeft)),
            MouseEventKind::ScrollDown => send(InputEvent::Wheel(1)),
            MouseEventKind::ScrollUp => send(InputEvent::Wheel(-1)),
            _ => {}
        }
    }

    fn set_modifiers(&mut self, now: KeyModifiers, send: &mut impl FnMut(InputEvent)) {
        let changed = std::mem::replace(&mut self.modifiers, now) ^ now;
        for (flag, key) in MODIFIERS.into_iter().filter(|entry| changed.contains(entry.0)) {
            send(if now.contains(flag) { InputEvent::Down(key) } else { InputEvent::Up(key) });
        }
    }
}

fn modifier(key: ModifierKeyCode) -> KeyModifiers {
    match key {
        ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift => KeyModifiers::SHIFT,
        ModifierKeyCode::LeftControl | ModifierKeyCode::RightControl => KeyModifiers::CONTROL,
        ModifierKeyCode::LeftAlt | ModifierKeyCode::RightAlt => KeyModifiers::ALT,
        _ => KeyModifiers::NONE,
    }
}

fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(typed) => Key::from_char(typed)?,
        KeyCode::F(number) => Key::from_name(&format!("f{number}"))?,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
