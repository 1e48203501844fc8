//! Places and sizes: numbers in a row, or one table of them.

use crate::vm::{Call, Fault, Give, Outcome, Take, Type, Value};
use glyphic::math::{Vec2, Vec3};
use glyphic::{Point, Rect, Size};
use std::ffi::CStr;
use std::ops::Range;

/// The numbers of a shape, and what an error calls it.
#[inline]
fn numbers<const N: usize>(call: &Call, what: &str, names: [&CStr; N]) -> Outcome<[f64; N]> {
    let first = call.next();
    let Some(number) = first.number() else { return numbers_in(first, what, names) };

    let mut numbers = [number; N];
    for number in &mut numbers[1..] {
        let value = call.next();
        *number = value.number().ok_or_else(|| Fault::wanted(what, value))?;
    }
    Ok(numbers)
}

fn numbers_in<const N: usize>(table: Value, what: &str, names: [&CStr; N]) -> Outcome<[f64; N]> {
    let mut numbers = [0.0; N];
    for ((number, name), place) in numbers.iter_mut().zip(names).zip(1..) {
        *number = table.number_at(name, place).ok_or_else(|| Fault::wanted(what, table))?;
    }
    Ok(numbers)
}

fn record<T: Give + Copy>(call: &Call, class: &CStr, fields: &[(&str, T)]) -> Outcome {
    let table = call.record(class, fields.len() as u8);
    for &(name, number) in fields {
        call.set(table, name, number)?;
    }
    Ok(())
}

/// The cell that holds a coordinate.
#[inline]
fn cell(number: f64) -> i32 {
    let whole = number as i32;
    // As `floor`, which is a slow call on processors from before SSE4.
    if f64::from(whole) > number { whole.saturating_sub(1) } else { whole }
}

/// A point as two arguments for a callback, which is quicker than a table.
pub(crate) fn place(at: Point) -> (i32, i32) {
    (at.x, at.y)
}

impl Take<'_> for Point {
    #[inline]
    fn take(call: &Call) -> Outcome<Self> {
        let [x, y] = numbers(call, "numbers x and y", [c"x", c"y"])?;
        Ok(Self::new(cell(x), cell(y)))
    }
}

impl Give for Point {
    fn give(self, call: &Call) -> Outcome {
        record(call, c"Point", &[("x", self.x), ("y", self.y)])
    }
}

impl Take<'_> for Vec2 {
    fn take(call: &Call) -> Outcome<Self> {
        let [x, y] = numbers(call, "numbers x and y", [c"x", c"y"])?;
        Ok(Self::new(x as f32, y as f32))
    }
}

impl Give for Vec2 {
    fn give(self, call: &Call) -> Outcome {
        record(call, c"Point", &[("x", self.x), ("y", self.y)])
    }
}

/// A table with no height is a place on the ground.
impl Take<'_> for Vec3 {
    fn take(call: &Call) -> Outcome<Self> {
        let first = call.peek();
        if first.type_of() == Type::Table && first.number_at(c"z", 3).is_none() {
            return Ok(Vec2::take(call)?.extend(0.0));
        }
        let [x, y, z] = numbers(call, "numbers x, y and z", [c"x", c"y", c"z"])?;
        Ok(Self::new(x as f32, y as f32, z as f32))
    }
}

impl Give for Vec3 {
    fn give(self, call: &Call) -> Outcome {
        record(call, c"Vec3", &[("x", self.x), ("y", self.y), ("z", self.z)])
    }
}

impl Take<'_> for Size {
    fn take(call: &Call) -> Outcome<Self> {
        let [width, height] = numbers(call, "a width and a height", [c"width", c"height"])?;
        Ok(Self::new(cell(width), cell(height)))
    }
}

impl Give for Size {
    fn give(self, call: &Call) -> Outcome {
        record(call, c"Size", &[("width", self.width), ("height", self.height)])
    }
}

/// A size alone is a rectangle at the top left.
impl Take<'_> for Rect {
    fn take(call: &Call) -> Outcome<Self> {
        if is_size(call.peek()) {
            return Size::take(call).map(Self::from);
        }
        let names = [c"x", c"y", c"width", c"height"];
        let [x, y, width, height] = numbers(call, "x, y, a width and a height", names)?.map(cell);
        Ok(Self::new(x, y, width, height))
    }
}

fn is_size(value: Value) -> bool {
    value.number_at(c"x", 1).is_none() && value.number_at(c"width", 1).is_some()
}

impl Give for Rect {
    fn give(self, call: &Call) -> Outcome {
        let Self { x, y, width, height } = self;
        record(call, c"Rect", &[("x", x), ("y", y), ("width", width), ("height", height)])
    }
}

impl Take<'_> for Range<f32> {
    fn take(call: &Call) -> Outcome<Self> {
        let [start, end] = numbers(call, "a start and an end", [c"from", c"to"])?;
        Ok(start as f32..end as f32)
    }
}

impl Give for Range<f32> {
    fn give(self, call: &Call) -> Outcome {
        vec![self.start, self.end].give(call)
    }
}
