//! Worlds made of square tiles: maps, rays, collision and routes.
//!
//! Nothing here needs a camera, so it serves a game seen from above as well as the
//! [raycaster](crate::raycast).

mod cast;
mod routes;
#[cfg(feature = "serde")]
mod serial;

pub use cast::Hit;
pub(crate) use cast::{Crossing, Side};
#[doc(inline)]
pub use glyphic_map::MapError;
pub use routes::Routes;

use crate::Metres;
use glyphic_core::math::Vec2;
use glyphic_core::{Point, Rect, Size};
use glyphic_map::{Distances, Map, Moves};

/// The side of a district, in tiles.
const DISTRICT: i32 = 8;

/// One square of a [`TileMap`]: a height, and a material of the game's own type.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    tile_size: f32,
    tiles: Map<Tile<M>>,
    /// No tile reaches above this, so a ray that has climbed past it can stop.
    ceiling: f32,
    /// The same for each square of [`DISTRICT`] tiles a side, which such a ray can leap over.
    district_ceilings: Vec<f32>,
}

impl<M: Copy> TileMap<M> {
    /// A map of one tile, repeated. `tile_size` is the side of a tile.
    pub fn new(size: impl Into<Size>, tile_size: Metres, tile: Tile<M>) -> Result<Self, MapError> {
        Self::from_tiles(tile_size, Map::filled(size, tile)?)
    }

    /// A map typed as text, a character to a tile and a line to a row.
    ///
    /// Blank lines and the spaces around a row are ignored, so the text can be indented.
    pub fn from_text(
        text: &str,
        tile_size: Metres,
        legend: impl FnMut(char) -> Option<Tile<M>>,
    ) -> Result<Self, MapError> {
        Self::from_tiles(tile_size, Map::from_text(text, legend)?)
    }

    /// A map of the tiles of a 2D array, such as one that was generated.
    pub fn from_tiles(tile_size: Metres, tiles: Map<Tile<M>>) -> Result<Self, MapError> {
        if !(0.01..=1000.0).contains(&tile_size.0) {
            return Err(MapError::TileSize);
        }
        if tiles.bounds().is_empty() {
            return Err(MapError::Empty);
        }
        let size = tiles.size();
        let district_ceilings =
            vec![0.0; district_in(size, Point::new(size.width, size.height)) + 1];
        let mut map = Self { tile_size: tile_size.0, tiles, ceiling: 0.0, district_ceilings };
        // Setting each tile raises the ceilings over it.
        for at in map.tiles.bounds().points() {
            map.set(at, map.tiles[at]);
        }
        Ok(map)
    }

    /// Replaces a tile. A place off the map changes nothing.
    #[inline(never)]
    pub fn set(&mut self, at: impl Into<Point>, tile: Tile<M>) {
        let at = at.into();
        if let Some(place) = self.tiles.get_mut(at) {
            *place = tile;
            self.ceiling = self.ceiling.max(tile.top);
            let ceiling = &mut self.district_ceilings[district_in(self.tiles.size(), at)];
            *ceiling = tile.top.max(*ceiling);
        }
    }

    /// Replaces a rectangle of tiles.
    pub fn fill(&mut self, rect: impl Into<Rect>, tile: Tile<M>) {
        let rect = rect.into().intersect(self.tiles.size());
        for y in rect.y..rect.bottom() {
            for x in rect.x..rect.right() {
                self.set(Point::new(x, y), tile);
            }
        }
    }
}

impl<M> TileMap<M> {
    /// The size, in tiles.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The side of a tile.
    pub fn tile_size(&self) -> Metres {
        Metres(self.tile_size)
    }

    /// A tile, unless the place is off the map.
    #[inline]
    pub fn get(&self, at: impl Into<Point>) -> Option<&Tile<M>> {
        self.tiles.get(at)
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
        self.tiles.iter().filter(move |(_, tile)| tile.material == material).map(|(at, _)| at)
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
        let mut distances = Distances::new(self.size(), Moves::Four);
        distances.search([goal], |at| passable(at, &self.tiles[at]));
        Routes(distances)
    }

    pub(crate) fn ceiling(&self) -> f32 {
        self.ceiling
    }

    /// Nothing reaches above this in the district of a tile, which must be on the map.
    #[inline]
    pub(crate) fn district_ceiling(&self, at: Point) -> f32 {
        self.district_ceilings[district_in(self.tiles.size(), at)]
    }
}

#[inline]
fn district_in(size: Size, at: Point) -> usize {
    let district = |tile: i32| tile as usize / DISTRICT as usize;
    district(at.y) * (district(size.width) + 1) + district(at.x)
}
