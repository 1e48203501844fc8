//! What the raycaster's materials draw on.

use super::callbacks::Heights;
use super::table::bindings;
use crate::convert::{Few, Name, One};
use crate::vm::{Call, Outcome, Take, kind};
use glyphic::math::Vec2;
use glyphic::scene::Metres;
use glyphic::scene::raycast::{Spot, Wall};
use glyphic::{Cell, Color, Grid, Style};
use std::ops::Range;

/// From and to, in metres.
type Span = Range<f32>;

kind!(Wall<'_>, c"Wall");
kind!(Spot, c"Spot");

impl<'a> Take<'a> for &'a mut Wall<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        call.borrow_mut(call.next())
    }
}

impl<'a> Take<'a> for &'a Spot {
    fn take(call: &'a Call) -> Outcome<Self> {
        call.borrow(call.next())
    }
}

fn strings(rows: &Few<Name>) -> Vec<&str> {
    rows.0.iter().map(|row| row.0.as_str()).collect()
}

bindings! {
    WALL: Wall => c"Wall";

    [quick] fn width(this: &mut Wall) -> Metres;
    [quick] fn height(this: &mut Wall) -> Metres;
    fn normal(this: &mut Wall) -> Vec2;
    [quick] fn scale(this: &mut Wall) -> f32;
    fn visible(this: &mut Wall) -> (Span, Span);
    fn span(this: &mut Wall, across: Span) -> f32;
    fn set_glow(this: &mut Wall, glow: bool);
    fn fill(this: &mut Wall, cell: Cell);
    fn rect(this: &mut Wall, across: Span, up: Span, cell: Cell);
    [quick] fn put(this: &mut Wall, at: Vec2, cell: Cell);
    fn line(this: &mut Wall, from: Vec2, to: Vec2, ink: Color);
    fn frame(this: &mut Wall, across: Span, up: Span, cell: One<Cell>, ink: Color) {
        this.frame(across, up, cell.0, ink)
    }
    fn outline(this: &mut Wall, ink: Color);
    fn roof(this: &mut Wall, rise: Metres, pattern: Few<Name>, style: One<Style>, ink: Color) {
        this.roof(rise, &strings(&pattern), style.0, ink)
    }
    fn shape(
        this: &mut Wall, across: Span, heights: Heights, cell: One<Cell>, ink: Color, call: &Call,
    ) {
        this.shape(across, |at| call.ask(heights, at).unwrap_or(0.0..0.0), cell.0, ink)
    }
    fn arch(this: &mut Wall, across: Span, up: Span, cell: One<Cell>, ink: Color) {
        this.arch(across, up, cell.0, ink)
    }
    fn oval(this: &mut Wall, across: Span, up: Span, cell: One<Cell>, ink: Color) {
        this.oval(across, up, cell.0, ink)
    }
    fn polygon(this: &mut Wall, corners: Few<Vec2>, cell: One<Cell>, ink: Color) {
        this.polygon(&corners.0, cell.0, ink)
    }
    fn pattern(this: &mut Wall, across: Span, up: Span, rows: Few<Name>, style: Style) {
        this.pattern(across, up, &strings(&rows), style)
    }
    fn bricks(this: &mut Wall, across: Span, up: Span, course: f32, ink: Color);
    fn picture(this: &mut Wall, across: Span, up: Span, picture: &Grid);
    fn text(this: &mut Wall, across: Span, height: f32, text: &str, style: Style);
}

bindings! {
    SPOT: Spot => c"Spot";

    [quick] fn position(this: &Spot) -> Vec2;
    [quick] fn within_tile(this: &Spot) -> Vec2;
    [quick] fn length(this: &Spot) -> f32;
    [quick] fn line_at_x(this: &Spot, offset: f32) -> Option<char>;
    [quick] fn line_at_y(this: &Spot, offset: f32) -> Option<char>;
    [quick] fn joints(this: &Spot, side: f32) -> Option<char>;
    fn scatter(this: &Spot, spacing: f32, drawings: Few<Name>) -> Option<char> {
        this.scatter(spacing, &strings(&drawings))
    }
}
