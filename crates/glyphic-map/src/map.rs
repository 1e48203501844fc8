//! The 2D array.

use glyphic_core::{Point, Rect, Size, SizeError, limits};
use std::ops::{Index, IndexMut};

/// A rectangle of tiles of any type, within the [limits](glyphic_core::limits) of a grid.
///
/// `map[at]` panics off the map, as a `Vec` does past its end. No other call does.
///
/// ```
/// # use glyphic_map::*;
/// let mut map: Map<char> = "#####\n#@.$#\n#####".parse()?;
/// let start = map.find('@').next().unwrap_or_default();
/// map.set(start, '.');
/// assert_eq!(map[start + (2, 0)], '$');
/// assert_eq!(map.get((9, 9)), None);
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map<T = char> {
    size: Size,
    tiles: Vec<T>,
}

impl<T> Map<T> {
    /// A map of one tile, repeated.
    pub fn filled(size: impl Into<Size>, tile: T) -> Result<Self, SizeError>
    where
        T: Clone,
    {
        let size = size.into();
        Ok(Self { size, tiles: vec![tile; limits::check(size)?] })
    }

    /// A map of what `tile` gives for each place, row by row.
    pub fn from_fn(size: impl Into<Size>, tile: impl FnMut(Point) -> T) -> Result<Self, SizeError> {
        let size = size.into();
        limits::check(size)?;
        Ok(Self::within_limits(size, tile))
    }

    /// The same, for a size that is cut down to the limits.
    pub(crate) fn within_limits(size: Size, tile: impl FnMut(Point) -> T) -> Self {
        let size = within_limits(size);
        Self { size, tiles: Rect::from(size).points().map(tile).collect() }
    }

    /// A map of the given tiles, row by row.
    pub fn from_tiles(size: impl Into<Size>, tiles: Vec<T>) -> Result<Self, SizeError> {
        let size = size.into();
        limits::check_length(size, limits::check(size)?, tiles.len())?;
        Ok(Self { size, tiles })
    }

    /// A map of the same size, of what `change` makes of each place and tile.
    pub fn map<U>(&self, mut change: impl FnMut(Point, &T) -> U) -> Map<U> {
        Map { size: self.size, tiles: self.iter().map(|(at, tile)| change(at, tile)).collect() }
    }

    /// The size, in tiles.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.size.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.size.height
    }

    /// The whole map as a rectangle.
    pub fn bounds(&self) -> Rect {
        self.size.into()
    }

    /// A tile, unless the place is off the map.
    #[inline]
    pub fn get(&self, at: impl Into<Point>) -> Option<&T> {
        self.tiles.get(index_in(self.size, at.into())?)
    }

    /// A tile to change, unless the place is off the map.
    #[inline]
    pub fn get_mut(&mut self, at: impl Into<Point>) -> Option<&mut T> {
        self.tiles.get_mut(index_in(self.size, at.into())?)
    }

    /// Whether a place is on the map and holds `tile`.
    #[inline]
    pub fn is(&self, at: impl Into<Point>, tile: T) -> bool
    where
        T: PartialEq,
    {
        self.get(at) == Some(&tile)
    }

    /// Replaces a tile. A place off the map changes nothing.
    #[inline]
    pub fn set(&mut self, at: impl Into<Point>, tile: T) {
        if let Some(place) = self.get_mut(at) {
            *place = tile;
        }
    }

    /// Replaces the tiles of a rectangle, as far as it lies on the map.
    pub fn fill(&mut self, rect: impl Into<Rect>, tile: T)
    where
        T: Clone,
    {
        let rect = rect.into().intersect(self.size);
        for y in rect.y..rect.bottom() {
            if let Some(first) = index_in(self.size, Point::new(rect.x, y)) {
                self.tiles[first..][..rect.width as usize].fill(tile.clone());
            }
        }
    }

    /// Every place with its tile, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.bounds().points().zip(&self.tiles)
    }

    /// The places that hold `tile`, row by row.
    pub fn find(&self, tile: T) -> impl Iterator<Item = Point>
    where
        T: PartialEq,
    {
        self.iter().filter(move |(_, found)| **found == tile).map(|(at, _)| at)
    }

    /// Puts `with` in the place of each `tile`, and gives those places. It turns the marks in a
    /// typed level into the places of its monsters.
    pub fn take(&mut self, tile: T, with: T) -> Vec<Point>
    where
        T: PartialEq + Clone,
    {
        let places: Vec<Point> = self.find(tile).collect();
        for &at in &places {
            self.set(at, with.clone());
        }
        places
    }

    /// Every tile, row by row.
    #[inline]
    pub fn tiles(&self) -> &[T] {
        &self.tiles
    }

    /// Every tile, row by row, to change.
    #[inline]
    pub fn tiles_mut(&mut self) -> &mut [T] {
        &mut self.tiles
    }
}

/// A map with no tiles.
impl<T> Default for Map<T> {
    fn default() -> Self {
        Self { size: Size::default(), tiles: Vec::new() }
    }
}

impl<T, P: Into<Point>> Index<P> for Map<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, at: P) -> &T {
        let at = at.into();
        let Some(index) = index_in(self.size, at) else { off_the_map(at, self.size) };
        &self.tiles[index]
    }
}

impl<T, P: Into<Point>> IndexMut<P> for Map<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, at: P) -> &mut T {
        let at = at.into();
        let Some(index) = index_in(self.size, at) else { off_the_map(at, self.size) };
        &mut self.tiles[index]
    }
}

#[cold]
#[track_caller]
fn off_the_map(at: Point, size: Size) -> ! {
    panic!("({}, {}) is off a map of {size}; `get` gives None there", at.x, at.y)
}

/// As much of a size as a map can have.
pub(crate) fn within_limits(size: Size) -> Size {
    let width = size.width.clamp(0, limits::COLUMNS);
    let most_rows = limits::ROWS.min(limits::CELLS as i32 / width.max(1));
    Size::new(width, size.height.clamp(0, most_rows))
}

/// Where a place lies in the tiles of a map of `size`, which must be within the limits.
#[inline]
fn index_in(size: Size, at: Point) -> Option<usize> {
    let inside = (at.x as u32) < size.width as u32 && (at.y as u32) < size.height as u32;
    inside.then(|| (at.y * size.width + at.x) as usize)
}
