//! Worlds made of square tiles: maps, rays, collision and routes.
//!
//! Nothing here needs a camera, so it serves a game seen from above as well as the
//! [raycaster](crate::raycast).

mod cast;
mod routes;

pub use cast::Hit;
pub(crate) use cast::{Crossing, Side};
pub use routes::Routes;

use crate::Metres;
use glyphic_core::math::Vec2;
use glyphic_core::{Point, Rect, Size, SizeError, limits};

/// The side of a district, in tiles.
const DISTRICT: i32 = 8;

/// One square of a [`TileMap`]: a height, and a material of the game's own type.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tile<M = char> {
    height: f32,
    /// The height with the crown.
    top: f32,
    material: M,
}

impl<M> Tile<M> {
    /// Open ground.
    pub const fn ground(material: M) -> Self {
        Self { height: 0.0, top: 0.0, material }
    }

    /// A solid block. Neighbours that are equal join into one building. A height that is not above
    /// zero gives open ground.
    pub const fn wall(height: Metres, material: M) -> Self {
        let height = if height.0 > 0.0 { height.0.min(f32::MAX) } else { 0.0 };
        Self { height, top: height, material }
    }

    /// The same block with room above it in which its material can draw a roof, a gable or a
    /// spire. A crown stops no ray.
    #[must_use]
    pub const fn with_crown(mut self, crown: Metres) -> Self {
        if self.height > 0.0 {
            self.top = self.height + crown.0.max(0.0);
        }
        self
    }

    /// How high the solid part is.
    #[inline]
    pub const fn height(&self) -> Metres {
        Metres(self.height)
    }

    /// What it is made of.
    #[inline]
    pub const fn material(&self) -> &M {
        &self.material
    }

    /// Whether it can be walked on.
    #[inline]
    pub const fn is_open(&self) -> bool {
        self.height == 0.0
    }

    #[inline]
    pub(crate) const fn top(&self) -> f32 {
        self.top
    }
}

/// A map could not be made.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// The map is past the limits of a grid.
    #[error("the map is too large: {0}")]
    Size(#[from] SizeError),
    /// The map has no tile.
    #[error("the map is empty")]
    Empty,
    /// The side of a tile is out of range.
    #[error("a tile must be from 0.01 m to 1000 m wide")]
    TileSize,
    /// The legend has no tile for a character.
    #[error("line {line}, column {column}: the legend has no tile for '{}'", printable(*.glyph))]
    #[non_exhaustive]
    Unknown {
        /// The line of the text, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
        /// The character.
        glyph: char,
    },
    /// A row is not as long as the first.
    #[error("line {line}: the row has {found} tiles, but the first has {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The line of the text, from 1.
        line: usize,
        /// The first row's length.
        expected: usize,
        /// This row's length.
        found: usize,
    },
}

/// A control character would act on the terminal that shows the message.
fn printable(glyph: char) -> char {
    if glyph.is_control() { char::REPLACEMENT_CHARACTER } else { glyph }
}

/// A rectangle of tiles. Tile (0, 0) has its corner at the world's origin.
///
/// ```
/// # use glyphic_scene::{Metres, tiles::*};
/// # use glyphic_core::math::vec2;
/// let map = TileMap::from_text("....#", Metres(2.0), |glyph| match glyph {
///     '#' => Some(Tile::wall(Metres(3.0), glyph)),
///     '.' => Some(Tile::ground(glyph)),
///     _ => None,
/// })?;
/// let stopped = map.slide(vec2(1.0, 1.0), vec2(100.0, 0.0), Metres(0.5));
/// assert!((stopped.x - 7.5).abs() < 0.01);
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct TileMap<M = char> {
    size: Size,
    tile_size: f32,
    tiles: Vec<Tile<M>>,
    /// No tile reaches above this, so a ray that has climbed past it can stop.
    ceiling: f32,
    /// The same for each square of [`DISTRICT`] tiles a side, which such a ray can leap over.
    district_ceilings: Vec<f32>,
}

impl<M: Copy> TileMap<M> {
    /// A map of one tile, repeated. `tile_size` is the side of a tile.
    pub fn new(size: impl Into<Size>, tile_size: Metres, tile: Tile<M>) -> Result<Self, MapError> {
        let size = size.into();
        Self::from_tiles(size, tile_size, vec![tile; limits::check(size)?])
    }

    /// A map typed as text, a character to a tile and a line to a row.
    ///
    /// Blank lines and the spaces around a row are ignored, so the text can be indented.
    pub fn from_text(
        text: &str,
        tile_size: Metres,
        mut legend: impl FnMut(char) -> Option<Tile<M>>,
    ) -> Result<Self, MapError> {
        let lines = text.trim_start_matches('\u{FEFF}').lines();
        let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r')).zip(1..);
        let (mut tiles, mut size) = (Vec::new(), Size::default());
        for (whole, line) in lines.filter(|(row, _)| !row.trim().is_empty()) {
            let row = whole.trim();
            let (expected, found) = (size.width as usize, row.chars().count());
            if size.height > 0 && found != expected {
                return Err(MapError::Ragged { line, expected, found });
            }
            size = Size::new(i32::try_from(found).unwrap_or(i32::MAX), size.height + 1);
            limits::check(size)?;
            let indent = whole.chars().take_while(|glyph| glyph.is_whitespace()).count();
            for (glyph, column) in row.chars().zip(indent + 1..) {
                tiles.push(legend(glyph).ok_or(MapError::Unknown { line, column, glyph })?);
            }
        }
        Self::from_tiles(size, tile_size, tiles)
    }

    fn from_tiles(size: Size, tile_size: Metres, tiles: Vec<Tile<M>>) -> Result<Self, MapError> {
        if !(0.01..=1000.0).contains(&tile_size.0) {
            return Err(MapError::TileSize);
        }
        if tiles.is_empty() {
            return Err(MapError::Empty);
        }
        let district_ceilings =
            vec![0.0; district_in(size, Point::new(size.width, size.height)) + 1];
        let mut map = Self { size, tile_size: tile_size.0, tiles, ceiling: 0.0, district_ceilings };
        // Setting each tile raises the ceilings over it.
        for index in 0..map.tiles.len() {
            map.set(
                Point::new(index as i32 % size.width, index as i32 / size.width),
                map.tiles[index],
            );
        }
        Ok(map)
    }

    /// Replaces a tile. A place off the map changes nothing.
    #[inline(never)]
    pub fn set(&mut self, at: impl Into<Point>, tile: Tile<M>) {
        let at = at.into();
        if let Some(index) = index_in(self.size, at) {
            self.tiles[index] = tile;
            self.ceiling = self.ceiling.max(tile.top);
            let ceiling = &mut self.district_ceilings[district_in(self.size, at)];
            *ceiling = tile.top.max(*ceiling);
        }
    }

    /// Replaces a rectangle of tiles.
    pub fn fill(&mut self, rect: impl Into<Rect>, tile: Tile<M>) {
        let rect = rect.into().intersect(self.size);
        for y in rect.y..rect.bottom() {
            (rect.x..rect.right()).for_each(|x| self.set(Point::new(x, y), tile));
        }
    }
}

impl<M> TileMap<M> {
    /// The size, in tiles.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The side of a tile.
    pub fn tile_size(&self) -> Metres {
        Metres(self.tile_size)
    }

    /// A tile, unless the place is off the map.
    #[inline]
    pub fn get(&self, at: impl Into<Point>) -> Option<&Tile<M>> {
        self.tiles.get(index_in(self.size, at.into())?)
    }

    /// Whether a tile is on the map and can be walked on.
    pub fn is_open(&self, at: impl Into<Point>) -> bool {
        self.get(at).is_some_and(Tile::is_open)
    }

    /// The tile that holds a position.
    pub fn tile_at(&self, position: Vec2) -> Point {
        (position / self.tile_size).into()
    }

    /// The position of a tile's middle.
    pub fn center_of(&self, at: impl Into<Point>) -> Vec2 {
        (Vec2::from(at.into()) + 0.5) * self.tile_size
    }

    /// The places of the tiles of a material, row by row.
    pub fn find(&self, material: M) -> impl Iterator<Item = Point>
    where
        M: PartialEq,
    {
        let tiles = Rect::from(self.size).points().zip(&self.tiles);
        tiles.filter(move |(_, tile)| tile.material == material).map(|(at, _)| at)
    }

    /// The shortest ways to `goal` over open tiles.
    pub fn routes_to(&self, goal: impl Into<Point>) -> Routes {
        self.routes_where(goal, |_, tile| tile.is_open())
    }

    /// The shortest ways to `goal` over the tiles that `passable` accepts.
    pub fn routes_where(
        &self,
        goal: impl Into<Point>,
        mut passable: impl FnMut(Point, &Tile<M>) -> bool,
    ) -> Routes {
        Routes::search(self.size, goal.into(), |at, index| passable(at, &self.tiles[index]))
    }

    pub(crate) fn ceiling(&self) -> f32 {
        self.ceiling
    }

    /// Nothing reaches above this in the district of a tile, which must be on the map.
    #[inline]
    pub(crate) fn district_ceiling(&self, at: Point) -> f32 {
        self.district_ceilings[district_in(self.size, at)]
    }
}

#[inline]
fn district_in(size: Size, at: Point) -> usize {
    let district = |tile: i32| tile as usize / DISTRICT as usize;
    district(at.y) * (district(size.width) + 1) + district(at.x)
}

#[inline]
fn index_in(size: Size, at: Point) -> Option<usize> {
    let inside = (at.x as u32) < size.width as u32 && (at.y as u32) < size.height as u32;
    inside.then(|| (at.y * size.width + at.x) as usize)
}
