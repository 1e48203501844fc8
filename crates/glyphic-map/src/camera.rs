//! What part of a map is shown.

use crate::Viewport;
use glyphic_core::math::{self, Vec2, vec2};
use glyphic_core::{DT, Point, Rect, Size};

/// The longest side of a tile, in cells.
const LONGEST_TILE: i32 = 256;
/// How long a shake holds each offset, in seconds: long enough for a terminal to show it.
const JOLT_SECONDS: f32 = 2.0 * DT;

/// A camera that follows something over a map, stops at the map's edge, and shakes.
///
/// It knows nothing of the screen. [`view`](Self::view) lays it on a part of one, in `draw` to
/// draw and in `update` to find what the pointer is on.
///
/// ```
/// # use glyphic_core::{*, math::vec2};
/// # use glyphic_map::*;
/// let map: Map = "#..@..#".parse()?;
/// let mut camera = Camera2d::new().with_bounds(map.size());
/// camera.jump_to(vec2(6.5, 0.5));
///
/// let mut screen = Grid::new((8, 1))?;
/// let view = camera.view(screen.bounds());
/// view.draw(&mut screen, |at| (map[at], Color::WHITE));
/// assert_eq!(screen.lines(), ["@ . . #"]);
/// assert_eq!(view.tile_at((1, 0)), Some(Point::new(3, 0)));
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Camera2d {
    center: Vec2,
    bounds: Option<Rect>,
    tile_size: Size,
    lag_seconds: f32,
    slack: Vec2,
    shake_tiles: f32,
    shake_seconds: f32,
    shake_seconds_left: f32,
}

impl Camera2d {
    /// A camera over an endless map, whose tiles are square: two cells wide and one high.
    pub const fn new() -> Self {
        Self {
            center: Vec2::ZERO,
            bounds: None,
            tile_size: Size::new(2, 1),
            lag_seconds: 0.0,
            slack: Vec2::ZERO,
            shake_tiles: 0.0,
            shake_seconds: 0.0,
            shake_seconds_left: 0.0,
        }
    }

    /// Stops at the edge of these tiles, such as a map's size, and draws no others. A map that is
    /// smaller than the view is centred.
    #[must_use]
    pub fn with_bounds(self, tiles: impl Into<Rect>) -> Self {
        Self { bounds: Some(tiles.into()), ..self }
    }

    /// Gives each tile this many cells, from 1 to 256 a side. `(2, 1)` and `(4, 2)` are square.
    #[must_use]
    pub fn with_tile_size(self, cells: impl Into<Size>) -> Self {
        Self { tile_size: cells.into(), ..self }
    }

    /// Trails what it follows, and makes up about two thirds of the way in this many seconds.
    #[must_use]
    pub fn with_lag(self, seconds: f32) -> Self {
        Self { lag_seconds: seconds, ..self }
    }

    /// Stays still while what it follows is within this many tiles of the middle, along x and y.
    #[must_use]
    pub fn with_slack(self, tiles: impl Into<Vec2>) -> Self {
        Self { slack: tiles.into().abs(), ..self }
    }

    /// The position that it looks at, before the map's edge holds it back.
    pub fn center(&self) -> Vec2 {
        self.center
    }

    /// Looks at a position at once, as at the start of a level.
    pub fn jump_to(&mut self, position: impl Into<Vec2>) {
        let position = position.into();
        if position.is_finite() {
            self.center = position;
        }
    }

    /// Moves toward a position, and lets a shake die down. Call it once in every tick.
    pub fn follow(&mut self, position: impl Into<Vec2>) {
        let offset = position.into() - self.center;
        let beyond_slack = offset - offset.max(-self.slack).min(self.slack);
        let kept = if self.lag_seconds > 0.0 { math::exp(-DT / self.lag_seconds) } else { 0.0 };
        self.jump_to(self.center + beyond_slack * (1.0 - kept));

        self.shake_seconds_left = (self.shake_seconds_left - DT).max(0.0);
    }

    /// Shakes by up to `tiles`, dying down over `seconds`, unless it is shaking harder already. It
    /// draws none of the game's random numbers.
    pub fn shake(&mut self, tiles: f32, seconds: f32) {
        if tiles >= self.shake_reach() && tiles.is_finite() && seconds.is_finite() {
            self.shake_tiles = tiles;
            (self.shake_seconds, self.shake_seconds_left) = (seconds, seconds);
        }
    }

    /// What it shows in an area of the screen.
    pub fn view(&self, area: impl Into<Rect>) -> Viewport {
        let area = area.into();
        let side = |cells: i32| cells.clamp(1, LONGEST_TILE);
        let tile = Size::new(side(self.tile_size.width), side(self.tile_size.height));
        let scale = vec2(tile.width as f32, tile.height as f32);
        let extent = vec2(area.width as f32, area.height as f32);

        // The world's cell at the area's top left. Whole cells keep tiles and sprites in step.
        let mut corner = (self.center * scale - extent / 2.0).round();
        if let Some(bounds) = self.bounds {
            let first = Vec2::from(bounds.origin()) * scale;
            let last = vec2(bounds.right() as f32, bounds.bottom() as f32) * scale - extent;
            let centred = ((first + last) / 2.0).ceil();
            corner = Vec2::select(last.cmplt(first), centred, corner.max(first).min(last));
        }

        let jolt = Point::from((self.jolt() * scale).round());
        Viewport::new(area, tile, Point::from(corner), jolt, self.bounds)
    }

    fn shake_reach(&self) -> f32 {
        if self.shake_seconds_left > 0.0 {
            self.shake_tiles * self.shake_seconds_left / self.shake_seconds
        } else {
            0.0
        }
    }

    /// From side to side in turn, and up or down by chance.
    fn jolt(&self) -> Vec2 {
        let count = (self.shake_seconds_left / JOLT_SECONDS) as i32;
        let sideways = if count % 2 == 0 { 1.0 } else { -1.0 };
        let upward = math::hash(count, 0) as f32 / u32::MAX as f32 * 2.0 - 1.0;
        vec2(sideways, upward) * self.shake_reach()
    }
}

impl Default for Camera2d {
    fn default() -> Self {
        Self::new()
    }
}
