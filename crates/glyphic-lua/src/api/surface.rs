//! What can be drawn on. In Rust a part of a surface borrows the whole, which no object in Lua
//! can, so here it keeps its rectangle and the whole, and is made again for each call.

use crate::vm::{Call, Fault, Give, Outcome, Take, Value, kind};
use glyphic::{Canvas, Dots, Draw, Frame, Grid, Point, Rect, View};

/// A frame, a grid, or a part of one.
#[derive(Clone, Copy)]
pub(super) struct Surface<'a>(pub(super) Value<'a>);

/// Both rectangles are in the cells of the whole surface.
#[derive(Clone, Copy)]
struct Part {
    area: Rect,
    clip: Rect,
}

/// A [`Part`] that is about to become an object.
pub(super) struct Region<'a> {
    whole: Value<'a>,
    part: Part,
}

/// A canvas that is about to become an object.
pub(super) struct Plot<'a> {
    pub(super) on: Surface<'a>,
    pub(super) dots: Dots,
}

kind!(Frame<'_>, c"Frame");
kind!(Part, c"Frame");
kind!(Dots, c"Canvas");

impl Part {
    fn area_in_clip(self) -> Rect {
        let origin = Point::new(self.clip.x.saturating_neg(), self.clip.y.saturating_neg());
        self.area.offset(origin)
    }
}

/// The whole surface, and the part of it that a value stands for.
fn split<'a>(call: &'a Call, value: Value<'a>) -> Outcome<(Value<'a>, Option<Part>)> {
    if !value.holds::<Part>() {
        return Ok((value, None));
    }
    Ok((call.field(call.held(value), "whole"), Some(*call.borrow(value)?)))
}

pub(super) fn region_of<'a>(call: &'a Call, of: Surface<'a>, rect: Rect) -> Outcome<Region<'a>> {
    let (whole, outer) = split(call, of.0)?;
    let part = match outer {
        Some(outer) => {
            Part { area: rect.offset(outer.area.origin()), clip: outer.clip.intersect(outer.area) }
        }
        None => Part { area: rect, clip: rect },
    };
    Ok(Region { whole, part })
}

impl<'a> Take<'a> for Surface<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        if value.holds::<Frame>() || value.holds::<Grid>() || value.holds::<Part>() {
            return Ok(Self(value));
        }
        Err(Fault::wanted("a Frame", value))
    }
}

impl<'a> Take<'a> for View<'a> {
    #[inline]
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        if value.holds::<Frame>() {
            return Ok(call.borrow_mut::<Frame>(value)?.as_view());
        }

        let (whole, part) = split(call, value)?;
        let view = if whole.holds::<Grid>() {
            call.borrow_mut::<Grid>(whole)?.as_view()
        } else {
            call.borrow_mut::<Frame>(whole)?.as_view()
        };
        let Some(part) = part else { return Ok(view) };
        let clipped = call.keep(view).view(part.clip);
        Ok(call.keep(clipped).view(part.area_in_clip()))
    }
}

impl<'a> Take<'a> for &'a mut Frame<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let (whole, part) = split(call, call.next())?;
        let frame = call.borrow_mut::<Frame>(whole)?;
        let Some(part) = part else { return Ok(frame) };
        let clipped = call.keep(frame.region(part.clip));
        Ok(call.keep(clipped.region(part.area_in_clip())))
    }
}

impl<'a> Take<'a> for Canvas<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        let dots = *call.borrow::<Dots>(value)?;
        let view: View = call.read(call.field(call.held(value), "whole"))?;
        Ok(call.keep(view).canvas(dots))
    }
}

impl Give for Region<'_> {
    fn give(self, call: &Call) -> Outcome {
        let object = call.object(self.part).value();
        call.scope(|call| call.set(call.held(object), "whole", self.whole))
    }
}

impl Give for Plot<'_> {
    fn give(self, call: &Call) -> Outcome {
        let object = call.object(self.dots).value();
        call.scope(|call| call.set(call.held(object), "whole", self.on.0))
    }
}
