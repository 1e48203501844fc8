//! Box drawing, whose lines must meet those of the next cell at any size.

use crate::{Point, Size};

const HEAVY: i32 = 2;
const DOUBLE: i32 = 3;

/// From U+2500 on: how many strokes wide each arm is, in two bits each. From the low end they are
/// left, right, up and down.
#[rustfmt::skip]
const ARMS: [u8; 128] = [
    0x05, 0x0A, 0x50, 0xA0, 0x05, 0x0A, 0x50, 0xA0, 0x05, 0x0A, 0x50, 0xA0, 0x44, 0x48, 0x84, 0x88,
    0x41, 0x42, 0x81, 0x82, 0x14, 0x18, 0x24, 0x28, 0x11, 0x12, 0x21, 0x22, 0x54, 0x58, 0x64, 0x94,
    0xA4, 0x68, 0x98, 0xA8, 0x51, 0x52, 0x61, 0x91, 0xA1, 0x62, 0x92, 0xA2, 0x45, 0x46, 0x49, 0x4A,
    0x85, 0x86, 0x89, 0x8A, 0x15, 0x16, 0x19, 0x1A, 0x25, 0x26, 0x29, 0x2A, 0x55, 0x56, 0x59, 0x5A,
    0x65, 0x95, 0xA5, 0x66, 0x69, 0x96, 0x99, 0x6A, 0x9A, 0xA6, 0xA9, 0xAA, 0x05, 0x0A, 0x50, 0xA0,
    0x0F, 0xF0, 0x4C, 0xC4, 0xCC, 0x43, 0xC1, 0xC3, 0x1C, 0x34, 0x3C, 0x13, 0x31, 0x33, 0x5C, 0xF4,
    0xFC, 0x53, 0xF1, 0xF3, 0x4F, 0xC5, 0xCF, 0x1F, 0x35, 0x3F, 0x5F, 0xF5, 0xFF, 0x44, 0x41, 0x11,
    0x14, 0x00, 0x00, 0x00, 0x01, 0x10, 0x04, 0x40, 0x02, 0x20, 0x08, 0x80, 0x09, 0x90, 0x06, 0x60,
];

/// A pixel's place along one side of the cell.
#[derive(Clone, Copy)]
struct Axis {
    at: i32,
    length: i32,
    /// A light line's width, in pixels.
    stroke: i32,
}

impl Axis {
    /// Whether the pixel is not past a centred band of so many strokes, seen from the start of the
    /// axis or from its end.
    fn reaches(self, strokes: i32, from_end: bool) -> bool {
        let start = (self.length - strokes * self.stroke) / 2;
        if from_end { self.at >= start } else { self.at < start + strokes * self.stroke }
    }

    fn is_within(self, strokes: i32) -> bool {
        self.reaches(strokes, false) && self.reaches(strokes, true)
    }

    /// Pixels from the middle of a light line.
    fn offset(self) -> f32 {
        (self.at - (self.length - self.stroke) / 2) as f32 + (1 - self.stroke) as f32 / 2.0
    }

    /// From -1 to 1 across the cell.
    fn share(self) -> f32 {
        (self.at * 2 + 1) as f32 / self.length as f32 - 1.0
    }
}

pub(super) fn is_lit(code: u32, size: Size, at: Point) -> bool {
    let stroke = ((size.width.min(size.height) + 4) / 8).max(1);
    let x = Axis { at: at.x, length: size.width, stroke };
    let y = Axis { at: at.y, length: size.height, stroke };
    let arms = [0, 2, 4, 6].map(|shift| i32::from(ARMS[code as usize % ARMS.len()] >> shift & 3));

    let dashes = match code {
        0x2504..=0x2507 => 3,
        0x2508..=0x250B => 4,
        0x254C..=0x254F => 2,
        0x256D..=0x2570 => return is_on_arc(arms, x, y),
        0x2571..=0x2573 => {
            let reach = stroke as f32 * 1.25 / size.width as f32;
            let rises = code != 0x2572 && (x.share() + y.share()).abs() < reach;
            return rises || code != 0x2571 && (x.share() - y.share()).abs() < reach;
        }
        _ => return is_on_arms(arms, x, y),
    };
    let along = if arms[0] > 0 { x } else { y };
    let is_in_dash = along.at * dashes % along.length * 2 < along.length;
    is_in_dash && is_on_arms(arms, x, y)
}

fn is_on_arms(arms: [i32; 4], x: Axis, y: Axis) -> bool {
    // A double line is a wide one with a gap along its middle, which joins the other gaps.
    let (mut is_on_double, mut is_in_gap) = (false, false);
    for (side, strokes) in arms.into_iter().enumerate().filter(|arm| arm.1 > 0) {
        let (along, across) = if side < 2 { (x, y) } else { (y, x) };
        let (from_end, crossing) = (side % 2 == 1, [arms[side ^ 2], arms[side ^ 3]]);
        let is_on_arm = across.is_within(strokes)
            && along.reaches(crossing[0].max(crossing[1]).max(1), from_end);
        if strokes > HEAVY {
            is_on_double |= is_on_arm;
            is_in_gap |= across.is_within(1) && along.reaches(1, from_end);
        } else if is_on_arm {
            let stops_short = crossing == [DOUBLE; 2] && arms[side ^ 1] == 0;
            if !(stops_short && along.reaches(1, !from_end)) {
                return true;
            }
        }
    }
    is_on_double && !is_in_gap
}

fn is_on_arc(arms: [i32; 4], x: Axis, y: Axis) -> bool {
    // How far the pixel lies from the corner, toward each arm.
    let across = if arms[0] > 0 { -x.offset() } else { x.offset() };
    let down = if arms[2] > 0 { -y.offset() } else { y.offset() };
    let radius = ((x.length.min(y.length) - x.stroke) / 2) as f32;
    if across >= radius || down >= radius {
        return is_on_arms(arms, x, y);
    }
    let distance = ((radius - across).powi(2) + (radius - down).powi(2)).sqrt();
    (distance - radius).abs() <= x.stroke as f32 * 0.55
}
