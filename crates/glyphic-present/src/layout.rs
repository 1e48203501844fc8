//! Where a grid sits on a surface of device pixels. Drawing and picking both go through it.

use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Point, Size, limits};

/// A dense screen is scaled up only as far as leaves this many cells, so that a phone shows about
/// as much of a game as a terminal does.
const ROOMY: Size = Size::new(64, 24);
/// Keeps a wall of screens with a tiny font within [`limits::CELLS`].
const MOST_CELLS_A_SIDE: i32 = 2000;
const _: () = assert!((MOST_CELLS_A_SIDE * MOST_CELLS_A_SIDE) as usize <= limits::CELLS);

/// A grid centred on a surface, with a whole number of device pixels to each pixel of the font.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Device pixels to a font pixel.
    pub scale: i32,
    /// A cell's size in device pixels.
    pub cell: Size,
    /// The grid's size in cells.
    pub grid: Size,
    /// The grid's top left corner in device pixels.
    pub origin: Point,
}

impl Layout {
    /// The scale that makes a font its usual size. `density` is device pixels to a logical pixel.
    pub fn natural_scale(surface: Size, density: f32, font: Size) -> i32 {
        (density.round() as i32).min(largest_scale(surface, font, ROOMY)).max(1)
    }

    /// Whether a font leaves about a terminal's worth of cells on a surface.
    pub fn is_roomy(surface: Size, font: Size) -> bool {
        largest_scale(surface, font, ROOMY) > 0
    }

    /// The grid that fills a surface.
    pub fn reflow(surface: Size, font: Size, scale: i32) -> Self {
        let scale = scale.min(largest_scale(surface, font, Size::new(1, 1))).max(1);
        let cells = |pixels: i32, cell: i32| (pixels / (cell * scale)).clamp(1, MOST_CELLS_A_SIDE);
        let grid = Size::new(cells(surface.width, font.width), cells(surface.height, font.height));
        Self::centered(surface, font, grid, scale)
    }

    /// A grid of a given size, as large as fits, with bars around it.
    pub fn letterbox(surface: Size, font: Size, grid: Size) -> Self {
        Self::centered(surface, font, grid, largest_scale(surface, font, grid).max(1))
    }

    /// A place on the surface, in cells and fractions of one.
    pub fn pick(&self, device_pixel: Vec2) -> Vec2 {
        self.in_cells(device_pixel - Vec2::from(self.origin))
    }

    /// A distance on the surface, in cells.
    pub fn in_cells(&self, device_pixels: Vec2) -> Vec2 {
        device_pixels / vec2(self.cell.width as f32, self.cell.height as f32).max(Vec2::ONE)
    }

    fn centered(surface: Size, font: Size, grid: Size, scale: i32) -> Self {
        let cell = Size::new(font.width * scale, font.height * scale);
        let margin = |pixels: i32, used: i32| (pixels - used).max(0) / 2;
        let origin = Point::new(
            margin(surface.width, grid.width * cell.width),
            margin(surface.height, grid.height * cell.height),
        );
        Self { scale, cell, grid, origin }
    }
}

fn largest_scale(surface: Size, font: Size, grid: Size) -> i32 {
    let across = surface.width / (font.width * grid.width).max(1);
    let down = surface.height / (font.height * grid.height).max(1);
    across.min(down).min(limits::GLYPH_PIXELS / font.width.max(font.height))
}

#[cfg(test)]
mod tests {
    use super::*;

    const VGA: Size = Size::new(8, 16);

    fn natural(surface: Size, density: f32) -> Layout {
        Layout::reflow(surface, VGA, Layout::natural_scale(surface, density, VGA))
    }

    #[test]
    fn every_corner_of_a_cell_picks_that_cell_at_any_density() {
        for (density, scale) in [(1.0, 1), (1.5, 2), (2.0, 2)] {
            let surface = Size::new((1283.0 * density) as i32, (725.0 * density) as i32);
            let layout = natural(surface, density);
            assert_eq!(layout.cell, Size::new(8 * scale, 16 * scale));
            let corner = Vec2::from(layout.origin + (7 * 8 * scale, 3 * 16 * scale));
            let far_corner = corner + vec2(8.0, 16.0) * scale as f32 - 1.0;
            assert_eq!(Point::from(layout.pick(corner)), Point::new(7, 3));
            assert_eq!(Point::from(layout.pick(far_corner)), Point::new(7, 3));
            assert_eq!(Point::from(layout.pick(corner - 1.0)), Point::new(6, 2));
        }
    }

    #[test]
    fn a_fixed_grid_is_scaled_whole_and_centred() {
        let layout = Layout::letterbox(Size::new(1920, 1080), VGA, Size::new(80, 25));
        assert_eq!((layout.scale, layout.origin), (2, Point::new(320, 140)));
    }

    #[test]
    fn a_phone_gets_at_least_a_terminal_of_cells() {
        let grid = natural(Size::new(2532, 1170), 3.0).grid;
        assert_eq!(grid, Size::new(105, 24));
    }
}
