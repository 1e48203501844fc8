//! Drawings that can be placed and animated.

use crate::limits::{self, SizeError};
use crate::{Grid, Point, Rect, Size};

/// One or more frames of one size, each shown for a time, and an anchor: the cell that lands on
/// the position where the sprite is drawn.
///
/// ```
/// # use glyphic_core::*;
/// let bird = Sprite::from_frames([
///     Sprite::from_text("\\o/", Color::WHITE)?.frame(0).clone(),
///     Sprite::from_text("-o-", Color::WHITE)?.frame(0).clone(),
/// ])?
/// .with_anchor((1, 0));
/// let mut sky = Grid::new((5, 1))?;
/// sky.animation((2, 0), &bird, 0.1);
/// assert_eq!(sky.lines(), [" -o-"]);
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    /// Never empty.
    frames: Vec<(Grid, u32)>,
    anchor: Point,
}

impl Sprite {
    /// How long a frame is shown unless it is told otherwise, in milliseconds.
    pub const DEFAULT_FRAME_MILLIS: u32 = 100;

    /// A sprite of one frame, anchored at its top left.
    pub fn new(grid: Grid) -> Self {
        Self { frames: vec![(grid, Self::DEFAULT_FRAME_MILLIS)], anchor: Point::ZERO }
    }

    /// An animation. Smaller frames are padded with transparent cells to the size of the largest.
    pub fn from_frames(frames: impl IntoIterator<Item = Grid>) -> Result<Self, SizeError> {
        let mut frames: Vec<_> =
            frames.into_iter().map(|grid| (grid, Self::DEFAULT_FRAME_MILLIS)).collect();
        let longest = |side: fn(Size) -> i32| frames.iter().map(|(grid, _)| side(grid.size)).max();
        let (Some(width), Some(height)) = (longest(|size| size.width), longest(|size| size.height))
        else {
            return Ok(Self::new(Grid::default()));
        };
        let size = Size::new(width, height);
        let cells = size.area().saturating_mul(frames.len());
        if cells > limits::CELLS {
            return Err(SizeError::Cells(cells));
        }
        for (grid, _) in frames.iter_mut().filter(|(grid, _)| grid.size != size) {
            let mut padded = Grid::new(size)?;
            for (y, row) in grid.rows().enumerate() {
                padded.cells[y * width as usize..][..row.len()].copy_from_slice(row);
            }
            *grid = padded;
        }
        Ok(Self { frames, anchor: Point::ZERO })
    }

    /// The same sprite with another anchor.
    #[must_use]
    pub fn with_anchor(mut self, anchor: impl Into<Point>) -> Self {
        self.anchor = anchor.into();
        self
    }

    /// The same sprite with these frame times, in milliseconds. The times repeat if there are
    /// fewer than frames, so `[250]` sets them all.
    #[must_use]
    pub fn with_frame_millis(mut self, millis: impl AsRef<[u32]>) -> Self {
        for (frame, &time) in self.frames.iter_mut().zip(millis.as_ref().iter().cycle()) {
            frame.1 = time.max(1);
        }
        self
    }

    /// The sprite [in a mirror](Grid::flipped) that stands on its anchor.
    #[must_use]
    pub fn flipped(&self) -> Self {
        let frames = self.frames.iter().map(|(grid, millis)| (grid.flipped(), *millis)).collect();
        let x = (self.size().width - 1).saturating_sub(self.anchor.x);
        Self { frames, anchor: Point { x, ..self.anchor } }
    }

    /// The sprite [upside down](Grid::flipped_vertically), about its anchor.
    #[must_use]
    pub fn flipped_vertically(&self) -> Self {
        let frames = self.frames.iter().map(|(grid, millis)| (grid.flipped_vertically(), *millis));
        let y = (self.size().height - 1).saturating_sub(self.anchor.y);
        Self { frames: frames.collect(), anchor: Point { y, ..self.anchor } }
    }

    /// The cell that lands on the sprite's position.
    pub fn anchor(&self) -> Point {
        self.anchor
    }

    /// The size of every frame.
    pub fn size(&self) -> Size {
        self.frames[0].0.size
    }

    /// The cells that the sprite spans when it is drawn at `position`.
    pub fn bounds_at(&self, position: impl Into<Point>) -> Rect {
        Rect::at(position.into() - self.anchor, self.size())
    }

    /// The frames, in order. There is at least one.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = &Grid> + DoubleEndedIterator {
        self.frames.iter().map(|(grid, _)| grid)
    }

    /// A frame. The index wraps around.
    #[inline]
    pub fn frame(&self, index: usize) -> &Grid {
        &self.frames[index % self.frames.len()].0
    }

    /// How long a frame is shown, in milliseconds. The index wraps around.
    pub fn frame_millis(&self, index: usize) -> u32 {
        self.frames[index % self.frames.len()].1
    }

    /// The index of the frame shown `seconds` into the animation, which loops.
    pub fn frame_index_at(&self, seconds: f32) -> usize {
        let times = self.frames.iter().map(|&(_, millis)| i64::from(millis));
        let now = ((seconds * 1000.0).round() as i64).rem_euclid(times.clone().sum());
        let ends = times.scan(0, |end, millis| {
            *end += millis;
            Some(*end)
        });
        ends.take_while(|&end| end <= now).count()
    }
}

impl From<Grid> for Sprite {
    fn from(grid: Grid) -> Self {
        Self::new(grid)
    }
}
