//! Rows that don't all fit: the wheel, a drag and a scroll bar.

use crate::keys;
use glyphic_core::{Device, Draw, Frame, Input, Key, Point, Rect};

const ROWS_A_NOTCH: i32 = 2;
/// A finger that has moved this many rows is scrolling, and no longer tapping.
const DRAG_ROWS: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scroll {
    /// The rows that are out of sight above.
    pub(crate) top: i32,
    grab: Option<Grab>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Grab {
    from: Point,
    top: i32,
    is_drag: bool,
}

impl Scroll {
    /// `top`, for content of `rows` in `area`.
    pub(crate) fn top(&self, area: Rect, rows: i32) -> i32 {
        self.top.clamp(0, overflow(area, rows))
    }

    /// Follows the wheel and the pointer. When a click or a tap ends, gives where it began and
    /// where it ended.
    pub(crate) fn update(
        &mut self,
        input: &mut Input,
        area: Rect,
        rows: i32,
    ) -> Option<[Point; 2]> {
        self.top = self.top(area, rows);
        if input.pointer().is_none_or(|at| area.contains(at)) {
            self.top = self.top.saturating_add(input.wheel().saturating_mul(ROWS_A_NOTCH));
        }
        if let Some(from) = keys::press(input).filter(|&at| area.contains(at)) {
            self.grab = Some(Grab { from, top: self.top, is_drag: false });
        }

        let tap = self.follow_grab(input, area, overflow(area, rows));
        self.top = self.top(area, rows);
        tap
    }

    fn follow_grab(&mut self, input: &mut Input, area: Rect, overflow: i32) -> Option<[Point; 2]> {
        let (mut grab, at) = (self.grab.take()?, input.pointer()?);
        let moved = (at - grab.from).y;
        let is_on_bar = grab.from.x == area.right() - 1 && input.device() != Device::Touch;
        grab.is_drag |= overflow > 0 && (is_on_bar || moved.saturating_abs() >= DRAG_ROWS);

        if grab.is_drag && is_on_bar {
            let along = at.y.saturating_sub(area.y) as f32 / (area.height - 1).max(1) as f32;
            self.top = (along * overflow as f32).round() as i32;
        } else if grab.is_drag {
            self.top = grab.top.saturating_sub(moved);
        }

        let has_lifted = input.released(Key::MouseLeft) && !input.lost_focus();
        if input.held(Key::MouseLeft) && !has_lifted {
            self.grab = Some(grab);
        }
        input.consume(Key::MouseLeft);
        (has_lifted && !grab.is_drag).then_some([grab.from, at])
    }
}

pub(crate) fn overflow(area: Rect, rows: i32) -> i32 {
    rows.saturating_sub(area.height.max(0)).max(0)
}

/// Draws a bar down the area's last column, if the rows don't fit.
pub(crate) fn draw_bar(frame: &mut Frame, area: Rect, rows: i32, top: i32) {
    let (track, overflow) = (area.split_right(1).0, overflow(area, rows));
    if overflow == 0 || track.is_empty() {
        return;
    }

    let share = |whole: i32, part: i32, of: i32| i64::from(whole) * i64::from(part) / i64::from(of);
    let length = share(track.height, track.height, rows).max(1) as i32;
    let start = share(track.height - length, top, overflow) as i32;
    let theme = frame.theme();
    frame.fill(track, ('░', theme.dim(), theme.paper()));
    frame.fill((track.x, track.y + start, 1, length), ('█', theme.dim()));
}
