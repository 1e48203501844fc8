//! What the window and the page share: the font, the layout, adaptive resolution and picking.

use crate::Runner;
use crate::spares::spare_glyphs;
use glyphic_core::math::Vec2;
use glyphic_core::{ColorDepth, Draw, Font, Grid, InputEvent, Palette, Point, Rect, Size};
use glyphic_game::hosting::{Adaptive, Settings};
use glyphic_present::{ColorMap, Layout, Picture, PixelOrder, Rasterizer, Target};

/// Adaptive resolution stops at the step that would leave fewer cells than this.
const FEWEST_CELLS: Size = Size::new(40, 15);

/// A game on a surface of pixels.
pub struct Display {
    /// The player's `--font`, which outranks the game's.
    chosen: Option<Font>,
    /// From the finest; VGA alone unless the game asked for adaptive resolution.
    ladder: Vec<Font>,
    /// The steps of the ladder that suit this surface start here.
    first_step: usize,
    adaptive: Adaptive,
    /// Whether the grid follows the surface.
    reflows: bool,
    surface: Size,
    density: f32,
    layout: Layout,
    /// Whether something else, such as a browser, scales the pixels.
    scaled_elsewhere: bool,
    /// The font at the layout's scale, with the game's glyphs, and what it was made from.
    font: Font,
    font_source: Option<(u64, usize, i32)>,
    glyphs_version: Option<u64>,
    font_changes: u64,
    rasterizer: Rasterizer,
    /// The frame in fewer colours, when `--colors` asks for that.
    reduced: Option<(ColorMap, Grid)>,
    pointer: Option<Vec2>,
}

impl Display {
    /// `chosen` is the player's font. If the pixels are `scaled_elsewhere`, they are painted at scale 1.
    pub fn new(settings: &Settings, chosen: Option<Font>, scaled_elsewhere: bool) -> Self {
        Self {
            chosen,
            ladder: settings.ladder.map_or_else(|| vec![Font::basic_vga()], |ladder| ladder()),
            first_step: 0,
            adaptive: Adaptive::new(Vec::new()),
            reflows: true,
            surface: Size::default(),
            density: 1.0,
            layout: Layout::default(),
            scaled_elsewhere,
            font: Font::basic_vga(),
            font_source: None,
            glyphs_version: None,
            font_changes: 0,
            rasterizer: Rasterizer::default(),
            reduced: None,
            pointer: None,
        }
    }

    /// Takes the surface's size in device pixels, and the device pixels to a logical one.
    pub fn set_surface(&mut self, surface: Size, density: f32) {
        if (surface, density) != (self.surface, self.density) {
            (self.surface, self.density) = (surface, density);
            self.choose_steps();
        }
    }

    fn choose_steps(&mut self) {
        let (surface, density) = (self.surface, self.density);
        // VGA is the ladder's second step. The first is for surfaces too small for it.
        let fits = |font: &Font| !self.reflows || Layout::is_roomy(surface, font.size());
        self.first_step = usize::from(self.ladder.get(1).is_some_and(fits));
        let steps = &self.ladder[self.first_step..];
        let scale = Layout::natural_scale(surface, density, steps[0].size());
        let leaves_enough = |font: &&Font| {
            let grid = Layout::reflow(surface, font.size(), scale).grid;
            grid.width >= FEWEST_CELLS.width && grid.height >= FEWEST_CELLS.height
        };
        let areas = steps.iter().take_while(leaves_enough).map(|font| font.size().area() as f64);
        self.adaptive = Adaptive::new(areas.collect());
        self.rasterizer.invalidate();
    }

    /// The layout that fills the surface, given the game's own font if it has one.
    pub fn room(&self, own_font: Option<&Font>) -> Layout {
        let first = self.chosen.as_ref().or(own_font).unwrap_or(&self.ladder[self.first_step]);
        let scale = Layout::natural_scale(self.surface, self.density, first.size());
        Layout::reflow(self.surface, self.base_font(own_font).size(), scale)
    }

    /// Runs the ticks that are due, and tells whether there were any.
    pub fn advance(&mut self, runner: &mut Runner, now: f64) -> bool {
        self.measure(runner);
        runner.advance(now) > 0
    }

    /// Tells a game how many cells fill the surface and what shape they have, and gives the same.
    pub fn measure(&mut self, runner: &mut Runner) -> (Size, Size) {
        if std::mem::replace(&mut self.reflows, runner.reflows()) != self.reflows {
            self.choose_steps();
        }
        let own_font = runner.fonts().font.as_ref();
        let (room, cell) = (self.room(own_font), self.base_font(own_font).size());
        runner.set_space(room.grid, cell);
        (room.grid, cell)
    }

    /// Draws a frame, and gives the number of cells to paint.
    pub fn draw(&mut self, runner: &mut Runner) -> usize {
        runner.draw();
        self.lay_out(runner);
        self.reduce_colors(runner);
        self.rasterizer.update(&picture(runner, &self.reduced))
    }

    /// Paints what changed, or everything onto pixels that are `blank`. Gives the bounds.
    pub fn paint(
        &mut self,
        runner: &Runner,
        pixels: &mut [u32],
        width: usize,
        order: PixelOrder,
        blank: bool,
    ) -> Rect {
        if blank {
            self.repaint_all();
        }
        self.paint_from(0, runner, pixels, width, order)
    }

    /// Makes the frame that was just drawn paint every cell.
    pub fn repaint_all(&mut self) {
        self.rasterizer.repaint_all();
    }

    /// Paints what changed from this row of cells on, as far as the pixels reach.
    pub fn paint_from(
        &mut self,
        row: usize,
        runner: &Runner,
        pixels: &mut [u32],
        width: usize,
        order: PixelOrder,
    ) -> Rect {
        let is_copied = self.scaled_elsewhere || self.shrinkage() < 1.0;
        let origin = if is_copied { Point::ZERO } else { self.layout.origin };

        // The font gains a glyph when a frame first needs it.
        loop {
            let target = Target { pixels, width, origin, order };
            let painted =
                self.rasterizer.paint_from(row, &self.picture(runner), &self.font, target);
            if !self.rasterizer.lacked_glyphs() || !self.add_missing_glyphs(runner) {
                return painted;
            }
        }
    }

    /// Gives the font what the last frame needs and it lacks. Tells whether it gained any.
    pub fn add_missing_glyphs(&mut self, runner: &Runner) -> bool {
        let unscaled = self.base_font(runner.fonts().font.as_ref()).size();
        let cells = picture(runner, &self.reduced).grid.cells();
        self.font.add_missing(cells, unscaled, &mut spare_glyphs(unscaled))
    }

    /// The last frame, for a surface that is painted elsewhere.
    pub fn picture<'a>(&'a self, runner: &'a Runner) -> Picture<'a> {
        picture(runner, &self.reduced)
    }

    /// The font that it is painted in, and a number that grows when that changes.
    pub fn font(&self) -> (&Font, u64) {
        (&self.font, self.font_changes)
    }

    /// Reports a frame's cost to the statistics and to adaptive resolution.
    pub fn frame_shown(&mut self, runner: &mut Runner, now: f64, work: f64, changed: usize) {
        runner.frame_shown(now, work, changed);
        if self.reflows && self.chosen.is_none() && runner.fonts().font.is_none() {
            self.adaptive.observe(now, work);
        }
    }

    /// Where the last frame's cells are on the surface.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The picture's size in device pixels, before any shrinking.
    pub fn picture_size(&self) -> Size {
        let Layout { grid, cell, .. } = self.layout;
        Size::new(grid.width * cell.width, grid.height * cell.height)
    }

    /// Under 1 if the grid is too large for the surface even at scale 1. It is then shrunk by this
    /// much, rather than cut off.
    pub fn shrinkage(&self) -> f32 {
        let (surface, picture) = (pixels(self.surface), pixels(self.picture_size()));
        (surface / picture).min_element().min(1.0)
    }

    /// Where the picture is on the surface, in device pixels.
    pub fn picture_area(&self) -> Rect {
        if self.shrinkage() == 1.0 {
            let (at, size) = (self.layout.origin, self.picture_size());
            return Rect::new(at.x, at.y, size.width, size.height);
        }
        let size = Point::from(pixels(self.picture_size()) * self.shrinkage() + 0.5);
        let margin = |surface: i32, used: i32| (surface - used).max(0) / 2;
        let (x, y) = (margin(self.surface.width, size.x), margin(self.surface.height, size.y));
        Rect::new(x, y, size.x, size.y)
    }

    /// Where an input method belongs on the surface: at the caret, or else at the top left.
    pub fn caret_area(&self, runner: &Runner) -> Rect {
        let (area, cell) = (self.picture_area(), pixels(self.layout.cell) * self.shrinkage());
        let last = pixels(self.layout.grid) - 1.0;
        let caret = Vec2::from(runner.caret().unwrap_or_default()).min(last).max(Vec2::ZERO);
        let (at, size) = (Point::from(caret * cell), Point::from(cell));
        Rect::new(area.x + at.x, area.y + at.y, size.x, size.y)
    }

    /// The pointer is at this device pixel. If it `jumped` there, as a finger does, it didn't move.
    pub fn point(&mut self, runner: &mut Runner, device_pixel: Vec2, jumped: bool) {
        let before = self.pointer.replace(device_pixel).filter(|_| !jumped).unwrap_or(device_pixel);
        let area = self.picture_area();
        let in_picture = (device_pixel - Vec2::from(Point::new(area.x, area.y))) / self.shrinkage();
        runner.send(InputEvent::Move(self.layout.in_cells(in_picture).into()));
        self.nudge(runner, device_pixel - before);
    }

    /// The pointer moved this many device pixels.
    pub fn nudge(&self, runner: &mut Runner, device_pixels: Vec2) {
        runner.send(InputEvent::Motion(self.layout.in_cells(device_pixels / self.shrinkage())));
    }

    fn step(&self) -> usize {
        self.first_step + self.adaptive.step()
    }

    fn base_font<'a>(&'a self, own_font: Option<&'a Font>) -> &'a Font {
        self.chosen.as_ref().or(own_font).unwrap_or(&self.ladder[self.step()])
    }

    fn lay_out(&mut self, runner: &Runner) {
        let (fonts, grid) = (runner.fonts(), runner.screen().grid().size());
        let base = self.base_font(fonts.font.as_ref());
        let layout = match self.room(fonts.font.as_ref()) {
            room if room.grid == grid => room,
            _ => Layout::letterbox(self.surface, base.size(), grid),
        };
        let scale = if self.scaled_elsewhere { 1 } else { layout.scale };
        let source = Some((fonts.font_version, self.step(), scale));
        if self.font_source != source {
            self.font = base.scaled(scale);
            (self.font_source, self.glyphs_version) = (source, None);
        }
        if self.glyphs_version.replace(fonts.glyphs_version) != Some(fonts.glyphs_version) {
            fonts.add_glyphs_to(&mut self.font);
            self.font_changes += 1;
            self.rasterizer.invalidate();
        }
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.rasterizer.invalidate();
        }
    }

    fn reduce_colors(&mut self, runner: &Runner) {
        let screen = runner.screen();
        let suits = |(map, grid): &(ColorMap, Grid)| {
            map.depth() == screen.colors() && grid.size() == screen.grid().size()
        };
        self.reduced = self.reduced.take().filter(suits);
        if screen.colors() != ColorDepth::True {
            let (map, grid) = self
                .reduced
                .get_or_insert_with(|| (ColorMap::new(screen.colors()), screen.grid().clone()));
            grid.cells_mut().copy_from_slice(screen.grid().cells());
            map.reduce(grid, screen.palette());
        }
    }
}

fn pixels(size: Size) -> Vec2 {
    Vec2::new(size.width as f32, size.height as f32).max(Vec2::ONE)
}

fn picture<'a>(runner: &'a Runner, reduced: &'a Option<(ColorMap, Grid)>) -> Picture<'a> {
    let screen = runner.screen();
    let (grid, palette) = match reduced {
        Some((_, grid)) => (grid, Palette::VGA),
        None => (screen.grid(), screen.palette()),
    };
    Picture { grid, palette, finish: screen.finish(), blink_lit: runner.blink_lit() }
}
