//! What is in view, and what has been.

use crate::Map;
use crate::shadows::Shadows;
use glyphic_core::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    Never,
    Before,
    Now,
}

/// A field of view, and the memory of every earlier one. A repeated look allocates nothing.
///
/// Sight is symmetric: of two clear tiles, each sees the other or neither does. So the player's
/// sight also tells which monsters can see the player.
///
/// ```
/// # use glyphic_map::*;
/// let map: Map = "..#..".parse()?;
/// let mut sight = Sight::new(map.size());
/// sight.look((0, 0), 8, |at| map[at] != '#');
/// assert!(sight.sees((2, 0)) && !sight.sees((3, 0)));
/// sight.look((4, 0), 8, |at| map[at] != '#');
/// assert!(!sight.sees((0, 0)) && sight.remembers((0, 0)));
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sight {
    pub(crate) seen: Map<Seen>,
    pub(crate) in_view: Vec<Point>,
    shadows: Shadows,
}

impl Sight {
    /// Sight on a map of `size`, of which nothing has been seen.
    pub fn new(size: impl Into<Size>) -> Self {
        Self { seen: Map::within_limits(size.into(), |_| Seen::Never), ..Self::default() }
    }

    /// The size of the map, in tiles.
    pub fn size(&self) -> Size {
        self.seen.size()
    }

    /// Replaces the view with that from `eye`, out to a circle of `radius` tiles. The walls that
    /// bound it are in view too. `is_clear` is asked only about tiles on the map.
    pub fn look(
        &mut self,
        eye: impl Into<Point>,
        radius: i32,
        is_clear: impl FnMut(Point) -> bool,
    ) {
        self.look_lit(eye, radius, is_clear, |_| true);
    }

    /// The same, where only the tiles that are lit come into view. A torch can then be seen across
    /// a hall that stays unknown.
    pub fn look_lit(
        &mut self,
        eye: impl Into<Point>,
        radius: i32,
        is_clear: impl FnMut(Point) -> bool,
        is_lit: impl FnMut(Point) -> bool,
    ) {
        for at in self.in_view.drain(..) {
            self.seen[at] = Seen::Before;
        }
        self.add_view(eye.into(), radius, is_clear, is_lit);
    }

    /// Adds the view from another eye, such as a companion's.
    pub fn look_also(
        &mut self,
        eye: impl Into<Point>,
        radius: i32,
        is_clear: impl FnMut(Point) -> bool,
    ) {
        self.add_view(eye.into(), radius, is_clear, |_| true);
    }

    fn add_view(
        &mut self,
        eye: Point,
        radius: i32,
        is_clear: impl FnMut(Point) -> bool,
        mut is_lit: impl FnMut(Point) -> bool,
    ) {
        if self.seen.get(eye).is_some() {
            self.shadows.cast(self.seen.size(), eye, radius, is_clear, |at| {
                if is_lit(at) && std::mem::replace(&mut self.seen[at], Seen::Now) != Seen::Now {
                    self.in_view.push(at);
                }
            });
        }
    }

    /// Whether a tile is in view.
    #[inline]
    pub fn sees(&self, at: impl Into<Point>) -> bool {
        self.seen.is(at, Seen::Now)
    }

    /// Whether a tile is in view or ever was.
    #[inline]
    pub fn remembers(&self, at: impl Into<Point>) -> bool {
        self.seen.get(at).is_some_and(|&seen| seen != Seen::Never)
    }

    /// The tiles in view, each once.
    pub fn tiles(&self) -> &[Point] {
        &self.in_view
    }

    /// Remembers a tile without seeing it, as a magic map does.
    pub fn reveal(&mut self, at: impl Into<Point>) {
        if let Some(seen @ Seen::Never) = self.seen.get_mut(at) {
            *seen = Seen::Before;
        }
    }

    /// Forgets the view and all earlier ones.
    pub fn forget(&mut self) {
        self.in_view.clear();
        self.seen.tiles_mut().fill(Seen::Never);
    }

    /// Copies the tiles in view from `world` to `memory`. Draw from that, and a door that was shut
    /// behind the player's back still looks open.
    pub fn memorize<T: Clone>(&self, world: &Map<T>, memory: &mut Map<T>) {
        for &at in &self.in_view {
            if let Some(tile) = world.get(at) {
                memory.set(at, tile.clone());
            }
        }
    }
}

/// The working memory doesn't count.
impl PartialEq for Sight {
    fn eq(&self, other: &Self) -> bool {
        self.seen == other.seen && self.in_view == other.in_view
    }
}

impl Eq for Sight {}

impl<T> Map<T> {
    /// The view from `eye`, out to a circle of `radius` tiles.
    pub fn sight(
        &self,
        eye: impl Into<Point>,
        radius: i32,
        mut is_clear: impl FnMut(&T) -> bool,
    ) -> Sight {
        let mut sight = Sight::new(self.size());
        sight.look(eye, radius, |at| is_clear(&self[at]));
        sight
    }
}
