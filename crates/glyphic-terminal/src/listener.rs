//! A terminal's reports, as the engine's events, a tick's worth at a time.

use crate::decoder::Decoder;
use crate::keyboard::Keyboard;
use crate::report::{KeyReport, Modifiers, MouseAction, MouseReport, Report, Stroke};
use glyphic_core::{InputEvent, Key, KeyNamer, Point};
use std::collections::VecDeque;

/// Presses are given one to a tick, so that none hides another, unless this many reports wait.
const BACKLOG: usize = 64;

/// Takes all that one terminal sends, and gives a game's input. Times are seconds on any steady
/// clock.
#[derive(Debug, Default)]
pub struct Listener {
    decoder: Decoder,
    inbox: Inbox,
    keyboard: Keyboard,
    namer: KeyNamer,
    modifiers: Modifiers,
    buttons: Vec<Key>,
}

#[derive(Debug, Default)]
struct Inbox {
    reports: VecDeque<Report>,
    last_arrival: f64,
}

impl Inbox {
    fn push(&mut self, report: Report, now: f64) {
        let at_once = std::mem::replace(&mut self.last_arrival, now) == now;
        if let (Report::Key(new), Some(Report::Key(last))) = (&report, self.reports.back_mut())
            && (last.stroke, new.stroke) == (Stroke::Press, Stroke::Release)
            && last.place == new.place
            && at_once
        {
            last.stroke = Stroke::Pair;
        } else {
            self.reports.push_back(report);
        }
    }
}

impl Listener {
    /// Takes the bytes that have arrived, cut anywhere. Memory grows with what is fed between two
    /// calls of [`deliver`](Self::deliver), and with nothing else.
    pub fn feed(&mut self, bytes: &[u8], now: f64) {
        self.decoder.feed(bytes, now, &mut |report| self.inbox.push(report, now));
    }

    /// Sends the next tick's events. Call it for every tick, as silence means something too. The
    /// grid's top left cell is at `origin`.
    pub fn deliver(&mut self, now: f64, origin: Point, send: &mut impl FnMut(InputEvent)) {
        self.decoder.expire(now, &mut |report| self.inbox.push(report, now));

        while let Some(report) = self.inbox.reports.pop_front() {
            let is_press = match &report {
                Report::Key(key) => !matches!(key.stroke, Stroke::Repeat | Stroke::Release),
                Report::Mouse(mouse) => {
                    matches!(mouse.action, MouseAction::Down(_) | MouseAction::Up(_))
                }
                _ => false,
            };
            match report {
                Report::Key(key) => self.key(&key, now, send),
                Report::Mouse(mouse) => self.mouse(mouse, origin, send),
                Report::Text(typed) => send(InputEvent::Text(typed)),
                Report::FocusLost => self.blur(send),
            }
            if is_press && self.inbox.reports.len() < BACKLOG {
                return;
            }
        }

        if self.keyboard.expire(now, send) {
            self.set_modifiers(Modifiers::default(), send);
        }
    }

    /// Lets go of every key, as when the game has been away.
    pub fn blur(&mut self, send: &mut impl FnMut(InputEvent)) {
        self.modifiers = Modifiers::default();
        self.buttons.clear();
        self.keyboard.forget();
        send(InputEvent::Blur);
    }

    pub(crate) fn push(&mut self, report: Report, now: f64) {
        self.inbox.push(report, now);
    }

    fn key(&mut self, report: &KeyReport, now: f64, send: &mut impl FnMut(InputEvent)) {
        // Terminals differ on whether a modifier's own report counts that modifier.
        let (mut modifiers, mut place) = (report.modifiers, report.place);
        for (key, held) in modifiers.by_key() {
            if place.take_if(|place| *place == key).is_some() {
                *held = !matches!(report.stroke, Stroke::Release | Stroke::Pair);
            }
        }
        self.set_modifiers(modifiers, send);

        if let Some(place) = place {
            let key = match report.stroke {
                Stroke::Release => self.namer.up(place),
                Stroke::Repeat => self.namer.held(place),
                _ => self.namer.down(place, report.printed.filter(|_| modifiers.make_a_shortcut())),
            };
            self.keyboard.stroke(key, report.stroke, now, send);
        }
        if report.stroke != Stroke::Release {
            for typed in report.text.chars() {
                send(InputEvent::Text(typed));
            }
        }
    }

    fn mouse(&mut self, report: MouseReport, origin: Point, send: &mut impl FnMut(InputEvent)) {
        self.set_modifiers(report.modifiers, send);
        send(InputEvent::Move(report.at - origin));
        match report.action {
            MouseAction::Down(button) => {
                self.buttons.retain(|&held| held != button);
                self.buttons.push(button);
                send(InputEvent::Down(button));
            }
            MouseAction::Up(button) => {
                self.buttons.retain(|&held| held != button);
                send(InputEvent::Up(button));
            }
            // It also ends a drag whose release happened outside the terminal.
            MouseAction::AllUp => {
                for button in self.buttons.drain(..) {
                    send(InputEvent::Up(button));
                }
            }
            MouseAction::Wheel(notches) => send(InputEvent::Wheel(notches)),
            MouseAction::Drag => {}
        }
    }

    fn set_modifiers(&mut self, mut wanted: Modifiers, send: &mut impl FnMut(InputEvent)) {
        for ((key, held), (_, wanted)) in self.modifiers.by_key().into_iter().zip(wanted.by_key()) {
            if std::mem::replace(held, *wanted) != *wanted {
                send(if *wanted { InputEvent::Down(key) } else { InputEvent::Up(key) });
            }
        }
    }
}
