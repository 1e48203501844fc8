//! The window host.

mod pointer;
mod surface;

use super::live::Live;
use super::session::Plan;
use super::signals::Signals;
use crate::display::Display;
use crate::key_codes;
use glyphic_core::math::vec2;
use glyphic_core::{InputEvent, Key, Size};
use glyphic_game::hosting::{Event, Start};
use glyphic_game::{EngineKey, Error, Result};
use pointer::Pointer;
use surface::Surface;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::WindowId;

const FIRST_SIZE: Size = Size::new(120, 40);

/// The connection to the display, if there is one.
pub(super) fn find() -> Result<EventLoop<()>> {
    // winit's own message is a path into its source.
    EventLoop::new().map_err(|_| Error::new("there is no display to open a window on"))
}

pub(super) fn run(plan: Plan, event_loop: EventLoop<()>) -> Result {
    let display = Display::new(&plan.settings, plan.flags.font.clone(), false);
    let (title, mut host) =
        (plan.settings.title.clone(), Start { size: FIRST_SIZE, ..Start::default() });
    host.cell = plan.flags.font.as_ref().map_or(host.cell, |font| font.size());
    let mut app = App {
        live: Live::start(plan, host)?,
        signals: Signals::catch()?,
        title,
        display,
        surface: None,
        pointer: Pointer::default(),
        modifiers: ModifiersState::default(),
        focused: false,
        outcome: Ok(()),
    };
    let ran = event_loop.run_app(&mut app);
    app.live.session.runner.interrupt();
    let finished = app.live.session.finish();
    app.signals.obey();
    ran.map_err(Error::from)
        .and(app.outcome)
        .map_err(|error| Error::in_file("the window", error))
        .and(finished)
}

struct App {
    live: Live,
    signals: Signals,
    title: String,
    display: Display,
    surface: Option<Surface>,
    pointer: Pointer,
    modifiers: ModifiersState,
    focused: bool,
    outcome: Result,
}

impl App {
    fn frame(&mut self) -> Result {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let now = self.live.now();
        self.display.set_surface(surface.size(), surface.window.scale_factor() as f32);
        if self.display.advance(&mut self.live.session.runner, now) {
            let changed = self.display.draw(&mut self.live.session.runner);
            surface.present(&mut self.display, &self.live.session.runner, changed)?;
            let work = self.live.now() - now;
            self.display.frame_shown(&mut self.live.session.runner, now, work, changed);
        }
        if self.live.after_frame() == Some(EngineKey::Fullscreen) {
            surface.toggle_fullscreen();
        }
        self.pointer.set_lock(
            &surface.window,
            self.pointer.locked && self.live.session.runner.wants_pointer_lock(),
        );
        Ok(())
    }

    fn event(&mut self, event: WindowEvent) -> Result {
        let (Some(surface), runner) = (&mut self.surface, &mut self.live.session.runner) else {
            return Ok(());
        };
        match event {
            WindowEvent::Resized(size) => surface.resize(size)?,
            WindowEvent::RedrawRequested => surface.invalidate(),
            WindowEvent::CloseRequested => runner.send(Event::Quit),
            WindowEvent::Destroyed => runner.interrupt(),
            WindowEvent::DroppedFile(path) => {
                runner.send(Event::Offer(path.to_string_lossy().into()))
            }
            // A window that opens without the focus hasn't lost it.
            WindowEvent::Focused(focused)
                if std::mem::replace(&mut self.focused, focused) && !focused =>
            {
                self.pointer.set_lock(&surface.window, false);
                runner.send(InputEvent::Blur);
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                let before = std::mem::replace(&mut self.modifiers, modifiers.state());
                // Keys that come up while Cmd is held are never reported.
                if before.super_key() {
                    runner.send(InputEvent::Blur);
                }
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if self.key(&event) == Some(Key::Escape)
                    && let Some(surface) = &self.surface
                {
                    self.pointer.set_lock(&surface.window, false);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer.moved(runner, &mut self.display, position, surface.size());
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.pointer.button(runner, button, state);
                if state.is_pressed() {
                    self.pointer.set_lock(&surface.window, runner.wants_pointer_lock());
                }
            }
            WindowEvent::MouseWheel { delta, .. } => self.pointer.scroll(runner, delta),
            WindowEvent::Touch(touch) => self.pointer.touch(runner, &mut self.display, touch),
            _ => {}
        }
        Ok(())
    }

    fn key(&mut self, event: &KeyEvent) -> Option<Key> {
        let runner = &mut self.live.session.runner;
        // Windows reports AltGr as Ctrl with Alt.
        let is_command = self.modifiers.super_key()
            || (self.modifiers.control_key() && !self.modifiers.alt_key());
        if let Some(text) = event.text.as_ref().filter(|_| event.state.is_pressed() && !is_command)
        {
            text.chars()
                .filter(|typed| !typed.is_control())
                .for_each(|typed| runner.send(InputEvent::Text(typed)));
        }
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        let key = key_codes::key(&format!("{code:?}")).filter(|_| !event.repeat)?;
        runner.send(stroke(key, event.state));
        Some(key)
    }

    fn check(&mut self, event_loop: &ActiveEventLoop, result: Result) {
        if result.is_err() && self.outcome.is_ok() {
            self.outcome = result;
        }
        if self.outcome.is_err() || self.signals.ending() || self.live.session.runner.is_finished()
        {
            event_loop.exit();
        }
    }
}

fn stroke(key: Key, state: ElementState) -> InputEvent {
    if state.is_pressed() { InputEvent::Down(key) } else { InputEvent::Up(key) }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let (grid, cell) =
            (self.live.session.runner.context().size(), self.live.session.font().size());
        let opened = Surface::open(event_loop, &self.title, grid, cell)
            .map(|surface| self.surface = Some(surface));
        self.check(event_loop, opened);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let result = self.event(event);
        self.check(event_loop, result);
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (x, y) } = event
            && self.pointer.locked
        {
            self.display.nudge(&mut self.live.session.runner, vec2(x as f32, y as f32));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let result = self.frame();
        self.check(event_loop, result);
        event_loop.set_control_flow(ControlFlow::wait_duration(self.live.wait()));
    }
}
