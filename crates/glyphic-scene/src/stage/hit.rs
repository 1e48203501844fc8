//! Points against elements, and elements against each other, exact to the glyph.

use super::{Element, Id, Stage};
use glyphic_core::{Cell, Point, Sprite};

/// The glyph that a point hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The element.
    pub id: Id,
    /// The place, counted from the element's anchor.
    pub offset: Point,
    /// The cell of its mask.
    pub cell: Cell,
}

/// A place where two elements both have an opaque cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Touch {
    /// The place on the stage.
    pub at: Point,
    /// The first element's cell.
    pub first: Cell,
    /// The second element's cell.
    pub second: Cell,
}

impl<T> Stage<T> {
    /// The topmost tangible element whose [mask](Element::with_mask) has an opaque cell here.
    pub fn hit(&self, at: impl Into<Point>) -> Option<Hit> {
        self.hit_where(at, |_, _| true)
    }

    /// As [`hit`](Self::hit), but it passes through what `accept` refuses.
    pub fn hit_where(
        &self,
        at: impl Into<Point>,
        mut accept: impl FnMut(&Element<T>, Hit) -> bool,
    ) -> Option<Hit> {
        let at = at.into();
        self.iter().rev().filter(|(_, element)| element.tangible).find_map(|(id, element)| {
            let cell = element.cell_of(element.mask()?, at)?;
            Some(Hit { id, offset: at - element.position(), cell })
                .filter(|&hit| accept(element, hit))
        })
    }

    /// Where the shown displays of two elements touch, row by row.
    pub fn touches(&self, first: Id, second: Id) -> impl Iterator<Item = Touch> {
        let shown = |id| self.get(id).map(|element| (element, element.sprite()));
        shown(first).zip(shown(second)).into_iter().flat_map(|(a, b)| touches(a, b))
    }

    /// Where two named displays touch, shown or not: a hammer's head and an anvil's face, say.
    pub fn display_touches<'a>(
        &'a self,
        first: (Id, &str),
        second: (Id, &str),
    ) -> impl Iterator<Item = Touch> + use<'a, T> {
        let named = |(id, name): (Id, &str)| Some((self.get(id)?, self.get(id)?.display(name)?));
        named(first).zip(named(second)).into_iter().flat_map(|(a, b)| touches(a, b))
    }
}

pub(super) fn touches<'a, T>(
    (first, first_sprite): (&'a Element<T>, &'a Sprite),
    (second, second_sprite): (&'a Element<T>, &'a Sprite),
) -> impl Iterator<Item = Touch> {
    let shared = first_sprite
        .bounds_at(first.position())
        .intersect(second_sprite.bounds_at(second.position()));
    shared.points().filter_map(move |at| {
        let (first, second) =
            (first.cell_of(first_sprite, at)?, second.cell_of(second_sprite, at)?);
        Some(Touch { at, first, second })
    })
}
