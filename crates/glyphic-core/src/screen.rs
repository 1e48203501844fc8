//! What lasts from one frame to the next.

use crate::limits::SizeError;
use crate::{Cell, ColorDepth, Device, Draw, Finish, Grid, Palette, Size, Theme};
use std::any::Any;

/// The grid and buffers behind a [`Frame`](crate::Frame). The engine keeps one for each game; make your own to
/// draw a scene off screen or in a test.
///
/// ```
/// # use glyphic_core::*;
/// let mut screen = Screen::new((10, 1))?;
/// screen.frame().print((0, 0), "ready", Color::WHITE);
/// assert_eq!(screen.grid().lines(), ["ready"]);
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Debug)]
pub struct Screen {
    pub(crate) grid: Grid,
    pub(crate) palette: Palette,
    pub(crate) finish: Finish,
    /// Empty until something in this frame uses depth, so that flat games never clear it.
    pub(crate) depth: Vec<f32>,
    pub(crate) scratch: Vec<Box<dyn Any>>,
    pub(crate) counters: Vec<(&'static str, u64)>,
    pub(crate) cell_aspect: f32,
    pub(crate) colors: ColorDepth,
    pub(crate) tick: u64,
    pub(crate) device: Device,
    pub(crate) player: u32,
    pub(crate) theme: Theme,
}

impl Screen {
    /// A blank screen in 24-bit colour, with cells half as wide as they are tall.
    pub fn new(size: impl Into<Size>) -> Result<Self, SizeError> {
        Ok(Self {
            grid: Grid::filled(size, Cell::BLANK)?,
            palette: Palette::default(),
            finish: Finish::default(),
            depth: Vec::new(),
            scratch: Vec::new(),
            counters: Vec::new(),
            cell_aspect: 0.5,
            colors: ColorDepth::True,
            tick: 0,
            device: Device::default(),
            player: 1,
            theme: Theme::DEFAULT,
        })
    }

    /// Changes the size. A new size blanks the screen.
    pub fn resize(&mut self, size: impl Into<Size>) -> Result<(), SizeError> {
        let size = size.into();
        if size != self.grid.size() {
            self.grid = Grid::filled(size, Cell::BLANK)?;
            self.depth.clear();
        }
        Ok(())
    }

    /// Sets a cell's width divided by its height, which is kept between 1/16 and 16.
    pub fn set_cell_aspect(&mut self, aspect: f32) {
        if !aspect.is_nan() {
            self.cell_aspect = aspect.clamp(1.0 / 16.0, 16.0);
        }
    }

    /// A cell's width divided by its height.
    pub fn cell_aspect(&self) -> f32 {
        self.cell_aspect
    }

    /// Sets how many colours frames are told that they have.
    pub fn set_colors(&mut self, colors: ColorDepth) {
        self.colors = colors;
    }

    /// How many colours frames are told that they have.
    pub fn colors(&self) -> ColorDepth {
        self.colors
    }

    /// Sets the [tick](crate::Frame::tick) that frames are told of.
    pub fn set_tick(&mut self, tick: u64) {
        self.tick = tick;
    }

    /// Sets the [device](crate::Frame::device) that frames are told of.
    pub fn set_device(&mut self, device: Device) {
        self.device = device;
    }

    /// Sets the [player](crate::Frame::player) that frames are told of.
    pub fn set_player(&mut self, player: u32) {
        self.player = player;
    }

    /// The last frame's cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The last frame's palette.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The last frame's pixel pass.
    #[doc(hidden)]
    pub fn finish(&self) -> &Finish {
        &self.finish
    }

    /// What the last frame [counted](crate::Frame::count), in the order of first use.
    pub fn counters(&self) -> &[(&'static str, u64)] {
        &self.counters
    }

    /// One of the last frame's counts, or 0.
    pub fn counter(&self, name: &str) -> u64 {
        self.counters.iter().find(|counter| counter.0 == name).map_or(0, |counter| counter.1)
    }
}
