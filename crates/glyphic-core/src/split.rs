//! Cutting a rectangle into parts, to lay a screen out.

use crate::Rect;

impl Rect {
    /// Cuts `width` columns off the left, or as many as there are. Gives them, and the rest.
    ///
    /// ```
    /// # use glyphic_core::*;
    /// let (log, rest) = Rect::new(0, 0, 80, 24).split_bottom(5);
    /// let (side, map) = rest.split_left(20);
    /// assert_eq!((log, side), (Rect::new(0, 19, 80, 5), Rect::new(0, 0, 20, 19)));
    /// assert_eq!(map, Rect::new(20, 0, 60, 19));
    /// ```
    #[must_use]
    pub fn split_left(self, width: i32) -> (Self, Self) {
        let whole = self.width.max(0);
        let width = width.clamp(0, whole);
        (Self { width, ..self }, Self { width: whole - width, ..self.offset((width, 0)) })
    }

    /// Cuts `width` columns off the right. Gives them, and the rest.
    #[must_use]
    pub fn split_right(self, width: i32) -> (Self, Self) {
        let (rest, part) = self.split_left(self.width.saturating_sub(width));
        (part, rest)
    }

    /// Cuts `height` rows off the top. Gives them, and the rest.
    #[must_use]
    pub fn split_top(self, height: i32) -> (Self, Self) {
        let (part, rest) = self.transposed().split_left(height);
        (part.transposed(), rest.transposed())
    }

    /// Cuts `height` rows off the bottom. Gives them, and the rest.
    #[must_use]
    pub fn split_bottom(self, height: i32) -> (Self, Self) {
        let (part, rest) = self.transposed().split_right(height);
        (part.transposed(), rest.transposed())
    }

    /// `count` parts side by side, which fill it and differ in width by one column at most.
    pub fn columns(self, count: i32) -> impl Iterator<Item = Self> + use<> {
        let edge = move |index: i32| {
            (i64::from(self.width.max(0)) * i64::from(index) / i64::from(count)) as i32
        };
        (0..count).map(move |index| self.split_left(edge(index + 1)).0.split_left(edge(index)).1)
    }

    /// `count` parts from the top down, which fill it and differ in height by one row at most.
    pub fn rows(self, count: i32) -> impl Iterator<Item = Self> + use<> {
        self.transposed().columns(count).map(Self::transposed)
    }

    fn transposed(self) -> Self {
        Self::new(self.y, self.x, self.height, self.width)
    }
}
