//! Symmetric shadowcasting, in whole numbers.
//!
//! Each quarter of the view is swept row by row, away from the eye. A beam is the range of slopes
//! that is still lit. A wall shades the slopes that cross its row within its own width. An open
//! tile is seen if its middle is lit, which makes sight mutual; a wall is seen if any of it is.

use glyphic_core::{Point, Size, limits};

// A slope's rise is at most twice a map's shorter side, and a depth at most its longer one.
const _: () = assert!(8 * limits::COLUMNS as i64 * (limits::ROWS as i64) < i32::MAX as i64);

/// Columns for each row of depth, as a fraction with a positive denominator.
#[derive(Clone, Copy, Debug)]
struct Slope {
    rise: i32,
    run: i32,
}

impl Slope {
    /// The slope to the edge between a column and the one before it.
    fn before(column: i32, depth: i32) -> Self {
        Self { rise: 2 * column - 1, run: 2 * depth }
    }

    /// The first column that a beam from this slope upward lights at a depth, and whether it lights
    /// that column's middle.
    #[inline]
    fn first_column(self, depth: i32) -> (i32, bool) {
        let across = self.rise * depth;
        let column = (2 * across + self.run).div_euclid(2 * self.run);
        (column, column * self.run >= across)
    }

    /// The same for the last column of a beam that ends at this slope.
    #[inline]
    fn last_column(self, depth: i32) -> (i32, bool) {
        let (column, lit) = Self { rise: -self.rise, ..self }.first_column(depth);
        (-column, lit)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Beam {
    depth: i32,
    start: Slope,
    end: Slope,
}

/// The working memory of a sweep.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shadows {
    beams: Vec<Beam>,
    /// How many columns to each side lie within the radius, at each depth.
    reach: Vec<i32>,
}

impl Shadows {
    /// Calls `see` for each tile in view of `eye`, which must be on the map: twice for some on the
    /// diagonals.
    #[inline]
    pub(crate) fn cast(
        &mut self,
        size: Size,
        eye: Point,
        radius: i32,
        mut is_clear: impl FnMut(Point) -> bool,
        mut see: impl FnMut(Point),
    ) {
        self.measure_circle(radius.clamp(0, size.width + size.height));
        see(eye);

        let Point { x, y } = eye;
        let (right, below) = (size.width - 1 - x, size.height - 1 - y);
        let (is_clear, see) = (&mut is_clear, &mut see);
        self.sweep(
            y,
            (-x, right),
            |depth, across| Point::new(x + across, y - depth),
            is_clear,
            see,
        );
        self.sweep(
            below,
            (-x, right),
            |depth, across| Point::new(x + across, y + depth),
            is_clear,
            see,
        );
        self.sweep(
            x,
            (-y, below),
            |depth, across| Point::new(x - depth, y + across),
            is_clear,
            see,
        );
        self.sweep(
            right,
            (-y, below),
            |depth, across| Point::new(x + depth, y + across),
            is_clear,
            see,
        );
    }

    fn measure_circle(&mut self, radius: i32) {
        if self.reach.len() != radius as usize + 1 {
            // Half a tile more than the radius leaves no lone tile sticking out on each axis.
            let limit = i64::from(radius) * i64::from(radius + 1);
            self.reach.clear();
            self.reach.extend(
                (0..=i64::from(radius)).map(|depth| (limit - depth * depth).isqrt() as i32),
            );
        }
    }

    /// Sweeps one quarter, in which the map has `rows` rows and the given first and last columns.
    #[inline]
    fn sweep(
        &mut self,
        rows: i32,
        columns: (i32, i32),
        place: impl Fn(i32, i32) -> Point,
        is_clear: &mut impl FnMut(Point) -> bool,
        see: &mut impl FnMut(Point),
    ) {
        let rows = rows.min(self.reach.len() as i32 - 1);
        let diagonal = |rise| Slope { rise, run: 1 };

        // Most rows pass one beam on, which then never goes through the list.
        let mut next = Some(Beam { depth: 1, start: diagonal(-1), end: diagonal(1) });
        while let Some(Beam { depth, mut start, mut end }) =
            next.take().or_else(|| self.beams.pop())
        {
            if depth > rows {
                continue;
            }
            let (mut first, mut first_lit) = start.first_column(depth);
            let (mut last, mut last_lit) = end.last_column(depth);

            // What is off the map or past the radius shades as a wall does.
            let reach = self.reach[depth as usize];
            let (lowest, highest) = (columns.0.max(-reach), columns.1.min(reach));
            if first < lowest {
                (first, first_lit, start) = (lowest, true, Slope::before(lowest, depth));
            }
            if last > highest {
                (last, last_lit, end) = (highest, true, Slope::before(highest + 1, depth));
            }

            let mut in_gap = false;
            for column in first..last + 1 {
                let at = place(depth, column);
                if is_clear(at) {
                    if !in_gap && column > first {
                        start = Slope::before(column, depth);
                    }
                    in_gap = true;
                    if (first_lit || column > first) && (last_lit || column < last) {
                        see(at);
                    }
                } else {
                    if in_gap {
                        let end = Slope::before(column, depth);
                        self.beams.push(Beam { depth: depth + 1, start, end });
                    }
                    in_gap = false;
                    see(at);
                }
            }
            next = in_gap.then_some(Beam { depth: depth + 1, start, end });
        }
    }
}
