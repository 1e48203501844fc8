//! The line at the bottom of the screen that tells what can be done, and does it when tapped.

use crate::keys::{self, Keys};
use crate::paint::{self, name_width, width_of};
use crate::{Hint, Menu, PauseMenu, UiContext};
use glyphic_core::{Action, Device, Draw, Frame, Key, Point, Rect, Size};

/// The bottom line of the screen. It names the keys of the device in use, and on a touch screen it
/// is a row of buttons.
///
/// A tap or a click on a hint presses its key, so the game only reads keys. Hints that don't fit,
/// or that the gamepad has no button for, are in a menu at the end of the line. So every device
/// reaches everything, at any width.
///
/// ```
/// # use glyphic_core::*;
/// # use glyphic_ui::*;
/// let mut hints = Hints::new([Hint::direction("walk"), Hint::new(Key::R, "restart")]);
/// # let mut update = |ctx: &mut glyphic_game::Context| {
/// if hints.update(ctx) { return; }
/// if ctx.input().pressed(Key::R) { /* restart */ }
/// # };
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Hints {
    hints: Vec<Hint>,
    /// The entry that opens the menu.
    more: Hint,
    /// The menus are boxed so that the line suits an enum of screens. Cancelling this one gives no keys.
    menu: Option<Box<Menu<Keys>>>,
    /// With the entry that opens it.
    pause: Option<Box<(PauseMenu, Hint)>>,
    /// What the finger or the mouse button is holding down.
    held: Option<Keys>,
    pointer: Option<Point>,
    is_floating: bool,
}

impl Hints {
    /// A line of hints, the most needed first. F1 and the gamepad's Select open its menu.
    pub fn new(hints: impl IntoIterator<Item = Hint>) -> Self {
        let (hints, more) =
            (hints.into_iter().collect(), Hint::new([Key::F1, Key::PadSelect], "more"));
        Self { hints, more, menu: None, pause: None, held: None, pointer: None, is_floating: false }
    }

    /// Opens the menu with other keys. Give it one for the keyboard and one for the gamepad.
    #[must_use]
    pub fn with_menu_key(mut self, action: impl Into<Action>) -> Self {
        self.more.keys = Keys::new(action);
        self
    }

    /// Runs and draws a pause menu too, and ends the line with its hint. A line with no other hint
    /// stays empty for the keyboard and the gamepad.
    #[must_use]
    pub fn with_pause(mut self, pause: PauseMenu) -> Self {
        let hint = pause.hint();
        self.pause = Some(Box::new((pause, hint)));
        self
    }

    /// Draws the hints over the picture, with no bar across the screen.
    #[must_use]
    pub fn floating(mut self) -> Self {
        self.is_floating = true;
        self
    }

    /// Replaces the hints, for a game whose keys change. It can be called in every tick.
    pub fn set(&mut self, hints: impl IntoIterator<Item = Hint>) {
        self.hints.clear();
        self.hints.extend(hints);
    }

    /// The rows at the bottom of a screen that the line covers: one, or three for a finger where
    /// there is room.
    pub fn rows(screen: Size, device: Device) -> i32 {
        paint::button_rows(screen, device)
    }

    /// Turns taps and clicks into keys. Call it before the game reads its input. Tells whether its
    /// menu or its pause menu is open, which takes all input, so that the game can wait.
    pub fn update(&mut self, ctx: &mut dyn UiContext) -> bool {
        if self.pause.as_deref().is_some_and(|(pause, _)| pause.is_open()) {
            // The pause menu may cover the line, and the press that shuts it is no drag in the game.
            (self.held, self.pointer) = (Some(Keys::default()), None);
        } else if self.update_line(ctx) {
            return true;
        }
        self.pause.as_deref_mut().is_some_and(|(pause, _)| pause.update(ctx))
    }

    /// Draws the line, and any menu that is open. Call it last.
    pub fn draw(&self, frame: &mut Frame) {
        let (theme, screen, device) = (frame.theme(), frame.size(), frame.device());
        if !self.is_floating {
            frame.fill(frame.bounds().split_bottom(Self::rows(screen, device)).0, theme.paper());
        }

        for (area, hint) in self.places(screen, device) {
            let name = hint.keys.name(device);
            let is_held = self.held.as_ref() == Some(&hint.keys);
            if is_button(hint, device) {
                let area = area.split_right(1).1;
                paint::button(frame, area, name, &hint.label, is_held);
                continue;
            }

            let row = paint::middle_row(area);
            let is_pointed =
                hint.keys.can_be_pressed() && self.pointer.is_some_and(|at| row.contains(at));
            frame.fill(row, if is_pointed { theme.raised() } else { theme.paper() });
            let (key, words) = row.inset(1, 0).split_left(name_width(name));
            if let Some(name) = name {
                paint::label(frame, key, name, theme.accent());
            }
            paint::label(
                frame,
                words,
                &hint.label,
                if is_pointed { theme.text() } else { theme.dim() },
            );
        }

        if let Some(menu) = &self.menu {
            menu.draw(frame);
        }
        if let Some((pause, _)) = self.pause.as_deref() {
            pause.draw(frame);
        }
    }

    fn update_line(&mut self, ctx: &mut dyn UiContext) -> bool {
        if ctx.replays_first_release() {
            return false;
        }
        if self.menu.is_some() {
            return self.update_menu(ctx);
        }

        let (screen, device) = (ctx.screen_size(), ctx.shown_device());
        let input = ctx.input_mut();
        self.pointer = input.pointer().filter(|_| input.device() != Device::Touch);
        let tapped = keys::press(input).and_then(|at| self.hint_at(at, screen, device));
        if tapped == Some(&self.more) || self.more.keys.is_pressed(input) {
            input.consume_all();
            self.open_menu(device);
            return true;
        }

        let is_new = tapped.is_some();
        if input.pressed(Key::MouseLeft) {
            self.held = tapped.map(|hint| hint.keys.clone());
        }
        if let Some(keys) = self.held.take() {
            let is_down = input.held(Key::MouseLeft);
            input.consume(Key::MouseLeft);
            if is_down {
                keys.simulate(ctx, is_new);
                self.held = Some(keys);
            }
        }
        false
    }

    fn open_menu(&mut self, device: Device) {
        let mut menu = Menu::new("").with_cancel(Keys::default());
        // What can be chosen comes before what can only be read.
        for can_be_pressed in [true, false] {
            for hint in self.hints.iter().filter(|hint| hint.applies(device)) {
                if hint.keys.can_be_pressed() == can_be_pressed {
                    menu = hint.add_to(menu, hint.keys.clone());
                }
            }
        }
        (self.menu, self.held) = (Some(Box::new(menu)), None);
    }

    fn update_menu(&mut self, ctx: &mut dyn UiContext) -> bool {
        let chosen = if self.more.keys.is_pressed(ctx.input_mut()) {
            Some(Keys::default())
        } else {
            self.menu.as_mut().and_then(|menu| menu.update(ctx))
        };
        ctx.input_mut().consume_all();

        let Some(keys) = chosen else { return true };
        keys.simulate(ctx, true);
        // A press that shut the menu is no drag in the game.
        (self.menu, self.held) = (None, Some(Keys::default()));
        false
    }

    fn hint_at(&self, at: Point, screen: Size, device: Device) -> Option<&Hint> {
        // A single row is too thin for a finger, so the row above it counts too.
        let slack = i32::from(device == Device::Touch && Self::rows(screen, device) == 1);
        let mut places = self.places(screen, device);
        let (_, hint) = places.find(|(area, _)| area.inset(0, -slack).contains(at))?;
        hint.keys.can_be_pressed().then_some(hint)
    }

    /// The hints that are on the line, and where.
    fn places(&self, screen: Size, device: Device) -> impl Iterator<Item = (Rect, &Hint)> {
        let applying = self.hints.iter().filter(move |hint| hint.applies(device));
        let in_line = applying.clone().filter(move |hint| {
            hint.is_in_line && (device == Device::Touch || hint.keys.name(device).is_some())
        });
        let width = move |hint: &Hint| {
            let padding = if is_button(hint, device) { 5 } else { 2 };
            name_width(hint.keys.name(device)) + width_of(&hint.label) + padding
        };

        let is_pointing = matches!(device, Device::Touch | Device::Mouse);
        let shows_pause = is_pointing || applying.clone().next().is_some();
        let pause = self.pause.as_deref().map(|(_, hint)| hint).filter(|_| shows_pause);

        let is_whole = in_line.clone().count() == applying.count()
            && in_line.clone().chain(pause).map(width).sum::<i32>() <= screen.width;
        let last = (!is_whole).then_some(&self.more).into_iter().chain(pause);
        let fitting = in_line.scan(last.clone().map(width).sum::<i32>(), move |used, hint| {
            *used += width(hint);
            (*used <= screen.width).then_some(hint)
        });
        let shown = fitting.chain(last);

        let line = Rect::from(screen).split_bottom(Self::rows(screen, device)).0;
        let spare = screen.width - shown.clone().map(width).sum::<i32>();
        let mut rest = line.split_left((spare + 1) / 2).1;
        shown.map(move |hint| {
            let (area, after) = rest.split_left(width(hint));
            rest = after;
            (area, hint)
        })
    }
}

fn is_button(hint: &Hint, device: Device) -> bool {
    device == Device::Touch && hint.keys.can_be_pressed()
}

impl Default for Hints {
    fn default() -> Self {
        Self::new([])
    }
}
