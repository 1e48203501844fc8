//! The window host.

mod pointer;
mod shrink;
mod surface;
mod typing;

use super::live::Live;
use super::session::Plan;
use super::signals::Signals;
use super::stillness::Stillness;
use crate::display::Display;
use glyphic_core::Size;
use glyphic_core::math::vec2;
use glyphic_game::hosting::{Event, Start};
use glyphic_game::{EngineKey, Error, Result};
use pointer::Pointer;
use surface::Surface;
use typing::Typing;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::KeyCode;
use winit::window::WindowId;

const FIRST_SIZE: Size = Size::new(120, 40);

/// The connection to the display, if there is one.
pub(super) fn find() -> Result<EventLoop<()>> {
    let mut builder = EventLoop::builder();
    // The menu's Cmd+Q would end the process without asking the game.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    // winit's own message is a path into its source.
    builder.build().map_err(|_| Error::new("there is no display to open a window on"))
}

pub(super) fn run(plan: Plan, event_loop: EventLoop<()>) -> Result {
    let display = Display::new(&plan.settings, plan.flags.font.clone(), false);
    let (title, mut host) =
        (plan.settings.title.clone(), Start { size: FIRST_SIZE, ..Start::default() });
    host.cell = plan.flags.font.as_ref().map_or(host.cell, |font| font.size());
    let app = App {
        live: Live::start(plan, host)?,
        signals: Signals::catch()?,
        title,
        display,
        surface: None,
        pointer: Pointer::default(),
        typing: Typing::default(),
        stillness: Stillness::default(),
        focused: false,
    };
    let mut handler = Handler { app: Some(app), outcome: Ok(()) };
    let ran = event_loop.run_app(&mut handler);
    handler.end();
    ran.map_err(|error| Error::in_file("the window", error)).and(handler.outcome)
}

struct App {
    live: Live,
    signals: Signals,
    title: String,
    display: Display,
    surface: Option<Surface>,
    pointer: Pointer,
    typing: Typing,
    stillness: Stillness,
    focused: bool,
}

impl App {
    fn frame(&mut self) -> Result {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let now = self.live.now();
        self.display.set_surface(surface.size(), surface.window.scale_factor() as f32);
        self.display.measure(&mut self.live.session.runner);
        if self.live.session.runner.has_events() {
            self.stillness.disturb();
        }
        let ticks = self.live.session.runner.advance(now);
        if ticks > 0 {
            self.typing.ticked(&mut self.live.session.runner);
        }
        if self.stillness.wants_frame(ticks) {
            let changed = self.display.draw(&mut self.live.session.runner);
            surface.present(&mut self.display, &self.live.session.runner, changed)?;
            let work = self.live.now() - now;
            self.display.frame_shown(&mut self.live.session.runner, now, work, changed);
            self.stillness.frame_shown(changed);
        }
        self.typing.follow(&self.live.session.runner, &surface.window, &self.display);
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
        self.stillness.disturb();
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
                self.typing.blur(runner);
            }
            WindowEvent::ModifiersChanged(modifiers) => self.typing.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.typing.key(runner, &event);
                if event.physical_key == KeyCode::Escape {
                    self.pointer.set_lock(&surface.window, false);
                }
            }
            WindowEvent::Ime(event) => Typing::compose(runner, event),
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

    fn is_done(&self) -> bool {
        self.signals.ending() || self.live.session.runner.is_finished()
    }

    fn end(mut self) -> Result {
        self.live.session.runner.interrupt();
        let finished = self.live.session.finish();
        self.signals.obey();
        finished
    }
}

/// Holds the app until the loop ends.
struct Handler {
    app: Option<App>,
    outcome: Result,
}

impl Handler {
    fn with_app(&mut self, event_loop: &ActiveEventLoop, act: impl FnOnce(&mut App) -> Result) {
        let Some(app) = &mut self.app else { return };
        if self.outcome.is_ok() {
            self.outcome = act(app).map_err(|error| Error::in_file("the window", error));
        }
        if self.outcome.is_err() || app.is_done() {
            event_loop.exit();
        }
    }

    fn end(&mut self) {
        let ended = self.app.take().map_or(Ok(()), App::end);
        if self.outcome.is_ok() {
            self.outcome = ended;
        }
    }
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.with_app(event_loop, |app| {
            let session = &app.live.session;
            let (grid, cell) = (session.runner.context().size(), session.font().size());
            app.surface = Some(Surface::open(event_loop, &app.title, grid, cell)?);
            Ok(())
        });
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.with_app(event_loop, |app| app.event(event));
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta: (x, y) }, Some(app)) = (event, &mut self.app)
            && app.pointer.locked
        {
            app.display.nudge(&mut app.live.session.runner, vec2(x as f32, y as f32));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.with_app(event_loop, |app| {
            app.frame()?;
            event_loop.set_control_flow(ControlFlow::wait_duration(app.live.wait()));
            Ok(())
        });
    }

    /// When the Dock or a log-out ends the program on macOS, `run_app` never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.end();
    }
}
