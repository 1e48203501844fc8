//! The last pass over the pixels: images, then scanlines.

use crate::target::Target;
use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Finish, Overlay, Point, Rect, Size};

pub(crate) fn apply(finish: &Finish, grid: Size, cell: Size, target: &mut Target) {
    let covered = Rect::at(target.origin, (grid.width * cell.width, grid.height * cell.height));
    // Only whole cells are painted afresh, so only they may be worked on.
    let area = covered.intersect(target.bounds());
    let area = Rect::at(
        area.origin(),
        (area.width / cell.width * cell.width, area.height / cell.height * cell.height),
    );
    for overlay in &finish.overlays {
        lay_over(overlay, vec2(cell.width as f32, cell.height as f32), area, target);
    }
    if finish.scanlines > 0.0 {
        // Lines keep their look on a scaled font: eight to a 16-pixel cell.
        let thickness = (cell.height / 16).max(1);
        let (black, share) = (target.order.pack(0), (finish.scanlines * 256.0) as u32);
        for y in (area.y..area.bottom()).filter(|y| (y - area.y) / thickness % 2 == 1) {
            for pixel in row(target, area, y) {
                *pixel = blend(*pixel, black, share);
            }
        }
    }
}

fn lay_over(overlay: &Overlay, cell: Vec2, area: Rect, target: &mut Target) {
    let extent = Point::from((overlay.size * cell).round());
    let place = Rect::at(target.origin + (overlay.position * cell).round(), (extent.x, extent.y));
    let (shown, size, order) = (place.intersect(area), overlay.image.size(), target.order);
    if shown.is_empty() || size.area() == 0 {
        return;
    }
    let nearest = |at: i32, start: i32, length: i32, source: i32| {
        ((i64::from(at) - i64::from(start)) * i64::from(source) / i64::from(length)) as usize
    };
    let (source, _) = overlay.image.rgba().as_chunks();
    for y in shown.y..shown.bottom() {
        let source =
            &source[nearest(y, place.y, place.height, size.height) * size.width as usize..];
        for (pixel, x) in row(target, shown, y).iter_mut().zip(shown.x..) {
            let [red, green, blue, alpha] = source[nearest(x, place.x, place.width, size.width)];
            let color = order.pack(u32::from_be_bytes([0, red, green, blue]));
            *pixel = blend(*pixel, color, u32::from(alpha) + u32::from(alpha >> 7));
        }
    }
}

fn row<'a>(target: &'a mut Target, area: Rect, y: i32) -> &'a mut [u32] {
    &mut target.pixels[y as usize * target.width + area.x as usize..][..area.width as usize]
}

/// Mixes all four bytes, two at a time. `share` is out of 256.
#[inline]
fn blend(from: u32, to: u32, share: u32) -> u32 {
    const PAIR: u32 = 0x00FF_00FF;
    let mix =
        |from: u32, to: u32| ((from & PAIR) * (256 - share) + (to & PAIR) * share) >> 8 & PAIR;
    mix(from, to) | mix(from >> 8, to >> 8) << 8
}
