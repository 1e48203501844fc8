//! Between tiles and cells.

use crate::Square;
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Cell, Draw, Grid, Point, Rect, Size};

/// A [`Camera2d`](crate::Camera2d) laid on an area of the screen. It turns positions into cells and
/// back, and what it draws is clipped to the area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    area: Rect,
    tile: Size,
    /// The cell where position (0, 0) is drawn.
    origin: Point,
    /// The same with no shake, so that a shake doesn't spoil the player's aim.
    steady_origin: Point,
    bounds: Option<Rect>,
}

impl Viewport {
    pub(crate) fn new(
        area: Rect,
        tile: Size,
        corner: Point,
        jolt: Point,
        bounds: Option<Rect>,
    ) -> Self {
        let steady_origin = area.origin() - corner;
        Self { area, tile, origin: steady_origin + jolt, steady_origin, bounds }
    }

    /// The area of the screen.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The cells that a tile takes.
    pub fn tile_size(&self) -> Size {
        self.tile
    }

    /// The tiles that show, wholly or in part.
    pub fn tiles(&self) -> Rect {
        if self.area.is_empty() {
            return Rect::default();
        }
        let (first, _) = self.split(self.area.origin() - self.origin);
        let last_cell = Point::new(self.area.right(), self.area.bottom()) - (1, 1);
        let extent = self.split(last_cell - self.origin).0 - first + (1, 1);
        let tiles = Rect::at(first, (extent.x, extent.y));
        self.bounds.map_or(tiles, |bounds| tiles.intersect(bounds))
    }

    /// Where a position is on the screen, in cells and fractions of one. A tile gives its top left
    /// cell. Drawing calls take the result as it is.
    pub fn to_screen(&self, position: impl Into<Vec2>) -> Vec2 {
        Vec2::from(self.origin) + position.into() * self.scale()
    }

    /// The position at the middle of a cell, such as the pointer's.
    pub fn to_world(&self, cell: impl Into<Point>) -> Vec2 {
        (Vec2::from(cell.into() - self.steady_origin) + 0.5) / self.scale()
    }

    /// The tile at a cell, such as the pointer's, unless that is outside the area or off the map.
    pub fn tile_at(&self, cell: impl Into<Point>) -> Option<Point> {
        let cell = cell.into();
        let (tile, _) = self.split(cell - self.steady_origin);
        (self.area.contains(cell) && self.is_on_map(tile)).then_some(tile)
    }

    /// Draws every tile that shows, as `look` gives it. A tile of more than two cells repeats them.
    pub fn draw<S: Into<Square>>(&self, on: &mut impl Draw, mut look: impl FnMut(Point) -> S) {
        let shown = Self { area: self.area.intersect(on.visible()), ..*self };
        for at in shown.tiles().points() {
            self.put(on, at, look(at));
        }
    }

    /// Draws every cell of every tile that shows. `look` gets the tile, and the cell's place in it.
    pub fn shade<C: Into<Cell>>(
        &self,
        on: &mut impl Draw,
        mut look: impl FnMut(Point, Point) -> C,
    ) {
        on.shade(self.area, |cell, under| {
            let (tile, within) = self.split(cell - self.origin);
            if self.is_on_map(tile) { look(tile, within).into().over(under) } else { under }
        });
    }

    /// Draws one tile's worth of cells, with their top left corner nearest to a tile or a position.
    pub fn put(&self, on: &mut impl Draw, position: impl Into<Vec2>, look: impl Into<Square>) {
        let (corner, cells) = (self.nearest_cell(position.into()), look.into().cells());
        let covered = Rect::at(corner, self.tile).intersect(self.area);
        on.shade(covered, |at, under| cells[(at.x - corner.x) as usize % 2].over(under));
    }

    /// Draws a grid, such as a sprite's frame, with its top left corner nearest to a tile or a
    /// position.
    pub fn blit(&self, on: &mut impl Draw, position: impl Into<Vec2>, grid: &Grid) {
        on.view(self.area).blit(self.nearest_cell(position.into()) - self.area.origin(), grid);
    }

    fn nearest_cell(&self, position: Vec2) -> Point {
        self.origin + (position * self.scale() + 0.5)
    }

    /// A cell counted from the world's origin, as a tile and a place in that tile.
    fn split(&self, cell: Point) -> (Point, Point) {
        let Size { width, height } = self.tile;
        let tile = Point::new(cell.x.div_euclid(width), cell.y.div_euclid(height));
        (tile, Point::new(cell.x.rem_euclid(width), cell.y.rem_euclid(height)))
    }

    fn is_on_map(&self, tile: Point) -> bool {
        self.bounds.is_none_or(|bounds| bounds.contains(tile))
    }

    fn scale(&self) -> Vec2 {
        vec2(self.tile.width as f32, self.tile.height as f32)
    }
}
