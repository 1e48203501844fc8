//! Steps projected lines into cells.

use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Color, ColorDepth, Dots, Draw, Frame, Point, Rect};

/// A line counts as this much of its depth, so that one which lies on a wall or the ground shows.
const BIAS: f32 = 0.99;
/// Rows for each column, from which a glyph line has a glyph in each row rather than each column.
const STEEP: f32 = 0.6;
/// The bit of each braille dot, by row and column.
const BRAILLE: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// The glyphs that lines are drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lines {
    /// Two by four dots in a cell: the finest.
    #[default]
    Braille,
    /// Two square pixels in a cell, each with its own colour.
    HalfBlocks,
    /// Plain ASCII that follows the slope: `| / \ - _ . '`.
    Slopes,
}

impl Lines {
    /// The kind after this one, round and round, for a key that steps through them.
    #[must_use]
    pub const fn next(self) -> Self {
        match self {
            Self::Braille => Self::Slopes,
            Self::Slopes => Self::HalfBlocks,
            Self::HalfBlocks => Self::Braille,
        }
    }

    fn dots_in_a_cell(self) -> Vec2 {
        match self {
            Self::Braille => vec2(2.0, 4.0),
            Self::HalfBlocks => vec2(1.0, 2.0),
            Self::Slopes => Vec2::ONE,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fog {
    color: Color,
    start: f32,
    per_metre: f32,
    most: f32,
}

impl Fog {
    pub(super) fn new(color: Color, start: f32, end: f32, colors: ColorDepth) -> Self {
        // With few colours, a line that faded far would round to the background.
        let most = match colors {
            _ if color.is_transparent() => 0.0,
            ColorDepth::None => 0.0,
            ColorDepth::Ansi16 => 0.4,
            _ => 0.8,
        };
        Self { color, start, per_metre: (end - start).max(1e-6).recip(), most }
    }

    #[inline]
    fn over(&self, mark: Mark) -> Color {
        let amount = ((mark.nearness.recip() - self.start) * self.per_metre).min(1.0) * self.most;
        // Steps keep runs of one colour long, which a terminal is sent in fewer bytes.
        match (amount * 16.0) as u8 {
            0 => mark.color,
            step => mark.color.mix(self.color, f32::from(step) / 16.0),
        }
    }
}

/// The nearest line in a cell, or in half of one.
#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    /// One over the depth, which is linear along a line on the screen. 0 is no line.
    nearness: f32,
    color: Color,
}

#[derive(Clone, Copy, Debug, Default)]
struct Spot {
    /// The nearness of what the frame held before, which hides lines.
    solid: f32,
    marks: [Mark; 2],
    /// Braille dots, or an ASCII glyph. 0 until a line shows here.
    glyph: u8,
}

/// The lines of one picture. They gather here, apart from the frame, so that they share a cell's
/// dots among themselves while a wall still hides them.
#[derive(Debug, Default)]
pub(super) struct Marks {
    spots: Vec<Spot>,
    area: Rect,
    fog: Fog,
}

impl Marks {
    pub(super) fn show(&self, frame: &mut Frame, lines: Lines) {
        let rows = self.spots.chunks_exact(self.area.width.max(1) as usize);
        for (spots, y) in rows.zip(self.area.y..) {
            let (cells, depths) = frame.row_with_depth(y);
            let row = spots.iter().zip(cells.iter_mut().zip(depths));
            for (spot, (cell, depth)) in row.filter(|(spot, _)| spot.glyph != 0) {
                let [first, second] = spot.marks;
                *depth = depth.min(first.nearness.max(second.nearness).recip());
                *cell = match lines {
                    Lines::HalfBlocks => {
                        let halves = spot.marks.into_iter().zip(0..);
                        halves.filter(|half| half.0.nearness > 0.0).fold(
                            *cell,
                            |cell, (mark, y)| {
                                Dots::HalfBlock.light(cell, Point::new(0, y), self.fog.over(mark))
                            },
                        )
                    }
                    _ => {
                        let block = if lines == Lines::Braille { 0x2800 } else { 0 };
                        let glyph = char::from_u32(block + u32::from(spot.glyph)).unwrap_or(' ');
                        cell.with_glyph(glyph).with_fg(self.fog.over(first))
                    }
                };
            }
        }
    }
}

#[derive(Debug)]
pub(super) struct Plotter<'a> {
    spots: &'a mut [Spot],
    area: Rect,
    lines: Lines,
}

impl<'a> Plotter<'a> {
    pub(super) fn new(frame: &mut Frame, marks: &'a mut Marks, lines: Lines, fog: Fog) -> Self {
        let area = frame.visible();
        (marks.area, marks.fog) = (area, fog);
        marks.spots.clear();
        for y in area.y..area.bottom() {
            let depths = frame.row_with_depth(y).1.iter();
            marks.spots.extend(depths.map(|depth| Spot { solid: BIAS / depth, ..Spot::default() }));
        }
        Self { spots: &mut marks.spots, area, lines }
    }

    /// Draws a line from its ends' places, in cells, and their depths.
    pub(super) fn line(&mut self, places: [Vec2; 2], depths: [f32; 2], color: Color) {
        let (dots, width) = (self.lines.dots_in_a_cell(), self.area.width as usize);
        let [a, b] = places.map(|place| (place - Vec2::from(self.area.origin())) * dots);
        let size = vec2(width as f32, self.area.height as f32) * dots;
        let ends = [(a, depths[0].recip()), (b, depths[1].recip())];
        let Some(ends) = clip(ends, size).filter(|_| !color.is_transparent()) else { return };
        let (run, lines, spots) = (b - a, self.lines, &mut *self.spots);
        let steep = run.y.abs() > run.x.abs() * if lines == Lines::Slopes { STEEP } else { 1.0 };
        // `lay` gives the cell's glyph from the old one, and whether this line is the nearest.
        let mut mark = |index: usize, half: usize, nearness: f32, lay: &dyn Fn(u8, bool) -> u8| {
            let spot = &mut spots[index];
            if nearness >= spot.solid {
                let nearest = nearness > spot.marks[half].nearness;
                if nearest {
                    spot.marks[half] = Mark { nearness, color };
                }
                spot.glyph = lay(spot.glyph, nearest);
            }
        };
        match lines {
            Lines::Braille => step(ends, size, steep, |x, y, _, nearness| {
                mark(y / 4 * width + x / 2, 0, nearness, &|old, _| old | BRAILLE[y % 4][x % 2]);
            }),
            Lines::HalfBlocks => step(ends, size, steep, |x, y, _, nearness| {
                mark(y / 2 * width + x, y % 2, nearness, &|old, nearest| old | u8::from(nearest));
            }),
            Lines::Slopes => step(ends, size, steep, |x, y, down, nearness| {
                let glyph = slope_glyph(run, steep, down);
                mark(y * width + x, 0, nearness, &|old, nearest| if nearest { glyph } else { old });
            }),
        }
    }
}

/// A place in dots, and one over its depth.
type End = (Vec2, f32);

/// The part of a line that lies between the origin and `size`, by Liang and Barsky's method.
#[inline]
fn clip([a, b]: [End; 2], size: Vec2) -> Option<[End; 2]> {
    let inside = |place: Vec2| (place.cmpge(Vec2::ZERO) & place.cmplt(size)).all();
    if inside(a.0) && inside(b.0) {
        return Some([a, b]);
    }
    if !(a.0.is_finite() && b.0.is_finite()) || size.min_element() < 1.0 {
        return None;
    }
    // An end that was cut at the near plane can lie millions of dots away.
    let [from, to] = [a, b].map(|(place, nearness)| [place.x, place.y, nearness].map(f64::from));
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for axis in 0..2 {
        let (start, run, limit) = (from[axis], to[axis] - from[axis], f64::from(size[axis]));
        if run != 0.0 {
            let (low, high) = (-start / run, (limit - start) / run);
            (enter, leave) = (enter.max(low.min(high)), leave.min(low.max(high)));
        } else if !(0.0..limit).contains(&start) {
            return None;
        }
    }
    let at = |share: f64| {
        let [x, y, nearness] = [0, 1, 2].map(|n| (from[n] + (to[n] - from[n]) * share) as f32);
        (vec2(x, y).clamp(Vec2::ZERO, size), nearness)
    };
    (enter < leave).then(|| [at(enter), at(leave)])
}

/// Visits one dot in each row of a steep line, or each column of a shallow one, with how far
/// through the dot the line passes, from 0 to 1, and its nearness there.
#[inline]
fn step(ends: [End; 2], size: Vec2, steep: bool, mut visit: impl FnMut(usize, usize, f32, f32)) {
    let turn = |v: Vec2| if steep { vec2(v.y, v.x) } else { v };
    let [a, b] = ends.map(|(place, nearness)| (turn(place), nearness));
    let ((a, near_a), (b, near_b)) = if a.0.x <= b.0.x { (a, b) } else { (b, a) };
    let (last, per_dot) = (turn(size) - 0.01, (b.x - a.x).max(1e-6).recip());
    for along in a.x.min(last.x) as i32..b.x.min(last.x) as i32 + 1 {
        let share = ((along as f32 + 0.5 - a.x) * per_dot).clamp(0.0, 1.0);
        let exact = (a.y + (b.y - a.y) * share).min(last.y);
        let across = exact as i32;
        let (x, y) = if steep { (across, along) } else { (along, across) };
        visit(x as usize, y as usize, exact - across as f32, near_a + (near_b - near_a) * share);
    }
}

/// The glyph for a line that runs this way and passes `down` a cell, from 0 at its top to 1.
#[inline]
fn slope_glyph(run: Vec2, steep: bool, down: f32) -> u8 {
    if steep {
        if run.y.abs() > run.x.abs() * 2.5 {
            return b'|';
        }
        return if run.x * run.y < 0.0 { b'/' } else { b'\\' };
    }

    if run.y.abs() < run.x.abs() * 0.05 {
        b"--_"[(down * 2.99) as usize]
    } else {
        b"'--._"[(down * 4.99) as usize]
    }
}
