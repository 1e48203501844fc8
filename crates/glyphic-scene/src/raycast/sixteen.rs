//! A lit picture in 16 colours. The nearest colour would turn most of it grey and hide its lines.

use super::cut::is_cut;
use glyphic_core::{Cell, Color};

/// Maps cells to the 16 colours, and remembers its last answer.
#[derive(Default)]
pub(super) struct Sixteen {
    from: (Color, Color),
    to: (Color, Color),
}

impl Sixteen {
    #[inline]
    pub(super) fn cell(&mut self, cell: Cell) -> Cell {
        // Each side of an edge must match its neighbours.
        if is_cut(cell) {
            let [below, above] = [cell.fg(), cell.bg()].map(|color| Color::indexed(by_hue(color)));
            return cell.with_fg(below).with_bg(above);
        }
        if (cell.fg(), cell.bg()) != self.from {
            self.from = (cell.fg(), cell.bg());
            self.to = pair(cell.fg(), cell.bg());
        }
        cell.with_fg(self.to.0).with_bg(self.to.1)
    }
}

/// A foreground and a background that differ if the given ones do.
fn pair(fg: Color, bg: Color) -> (Color, Color) {
    let (ink, paper) = (by_hue(fg), by_hue(bg));
    let ink = match paper {
        _ if u32::from(fg.luma()) * 2 < u32::from(bg.luma()) && paper != 0 => 0,
        0 if (1..=5).contains(&ink) => ink + 8,
        _ if ink != paper || fg == bg => ink,
        0 => 8,
        7 | 9.. if fg.luma() > bg.luma() => 15,
        15 => 7,
        14 => 6,
        7 => 8,
        _ if fg.luma() > bg.luma() && paper != 8 => paper + 8,
        8 if fg.luma() > bg.luma() => 7,
        _ => paper.saturating_sub(8),
    };
    (Color::indexed(ink), Color::indexed(paper))
}

/// The palette entry of the same hue, bright or dark; a grey only for what has little hue.
fn by_hue(color: Color) -> u8 {
    let [red, green, blue] = color.to_rgb().map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let spread = most - least;
    if most < 84 {
        return 0;
    }
    if spread * 10 < most * 3 {
        return [0, 8, 8, 7, 7, 15][(most as usize - 40) / 36];
    }
    let has = |channel: i32, percent: i32| u8::from((channel - least) * 100 >= spread * percent);
    // There is no orange, so the band of browns and yellows is wide.
    let hue = has(red, if green == most { 85 } else { 60 }) << 2
        | has(green, if red == most { 28 } else { 55 }) << 1
        | has(blue, 60);
    hue | u8::from(most > if hue == 6 { 228 } else { 200 }) << 3
}
