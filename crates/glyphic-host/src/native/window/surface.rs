//! A window and its pixels.

use super::shrink::shrink;
use crate::Runner;
use crate::display::Display;
use glyphic_core::Size;
use glyphic_game::{Error, Result};
use glyphic_present::{Layout, PixelOrder};
use std::num::NonZeroU32;
use std::rc::Rc;
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

/// A gigabyte of them.
const MOST_PIXELS: usize = 1 << 28;

pub(super) struct Surface {
    pub(super) window: Rc<Window>,
    pixels: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    size: Size,
    /// The layout that the pixels were last painted for. `None` if they can't be trusted.
    painted: Option<Layout>,
    /// The whole picture, while it is too large for the window.
    unshrunk: Vec<u32>,
}

impl Surface {
    /// Opens a window that holds `grid` cells of `cell` pixels, as large as suits the monitor.
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        title: &str,
        grid: Size,
        cell: Size,
    ) -> Result<Self> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let (room, density) = monitor.map_or((PhysicalSize::new(1920, 1080), 1.0), |monitor| {
            (monitor.size(), monitor.scale_factor())
        });
        let (width, height) =
            ((grid.width * cell.width) as u32, (grid.height * cell.height) as u32);
        let scale = (density.round() as u32)
            .min(room.width / width.max(1))
            .min(room.height / height.max(1))
            .max(1);
        let size = PhysicalSize::new(
            (width * scale).clamp(1, room.width.max(1)),
            (height * scale).clamp(1, room.height.max(1)),
        );
        let window =
            Rc::new(event_loop.create_window(
                Window::default_attributes().with_title(title).with_inner_size(size),
            )?);
        let context = softbuffer::Context::new(window.clone()).map_err(Error::new)?;
        let pixels = softbuffer::Surface::new(&context, window.clone()).map_err(Error::new)?;
        let mut surface =
            Self { window, pixels, size: Size::default(), painted: None, unshrunk: Vec::new() };
        surface.resize(surface.window.inner_size())?;
        Ok(surface)
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// A minimised window has no size, and keeps its last.
    pub(super) fn resize(&mut self, size: PhysicalSize<u32>) -> Result {
        if let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        {
            self.pixels.resize(width, height).map_err(Error::new)?;
            (self.size, self.painted) = (Size::new(size.width as i32, size.height as i32), None);
        }
        Ok(())
    }

    pub(super) fn invalidate(&mut self) {
        self.painted = None;
    }

    pub(super) fn toggle_fullscreen(&self) {
        self.window.set_fullscreen(
            self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
        );
    }

    /// Paints straight into the system's buffer, and pushes it once. A still frame costs nothing.
    pub(super) fn present(
        &mut self,
        display: &mut Display,
        runner: &Runner,
        changed: usize,
    ) -> Result {
        let same_layout = self.painted.replace(display.layout()) == Some(display.layout());
        if changed == 0 && same_layout {
            return Ok(());
        }
        let mut buffer = self.pixels.buffer_mut().map_err(Error::new)?;
        if display.shrinkage() < 1.0 {
            let size = display.picture_size();
            if size.area() > MOST_PIXELS {
                return Err(Error::new("the grid is too large to show"));
            }
            self.unshrunk.resize(size.area(), 0);
            let width = size.width as usize;
            display.paint(runner, &mut self.unshrunk, width, PixelOrder::Xrgb, !same_layout);
            buffer.fill(0);
            let area = display.picture_area().intersect(self.size);
            shrink(&self.unshrunk, size, &mut buffer, self.size.width as usize, area);
            return buffer.present().map_err(Error::new);
        }

        // Only a buffer of age 1 holds the last frame.
        let blank = !same_layout || buffer.age() != 1;
        if blank {
            buffer.fill(0);
        }
        let painted =
            display.paint(runner, &mut buffer, self.size.width as usize, PixelOrder::Xrgb, blank);
        let sides = (NonZeroU32::new(painted.width as u32), NonZeroU32::new(painted.height as u32));
        let presented = match sides {
            (Some(width), Some(height)) if !blank => {
                let (x, y) = (painted.x as u32, painted.y as u32);
                buffer.present_with_damage(&[softbuffer::Rect { x, y, width, height }])
            }
            _ => buffer.present(),
        };
        presented.map_err(Error::new)
    }
}
