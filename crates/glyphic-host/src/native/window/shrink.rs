//! Makes a picture smaller, for a window that can't hold it.

use glyphic_core::{Rect, Size};
use std::ops::Range;

/// Fills `area` of the target, which is `target_width` wide. Each pixel is the mean of those that
/// it covers, so that thin strokes don't vanish.
pub(super) fn shrink(
    picture: &[u32],
    size: Size,
    target: &mut [u32],
    target_width: usize,
    area: Rect,
) {
    let columns: Vec<_> = covered(size.width, area.width).collect();
    for (y, rows) in covered(size.height, area.height).enumerate() {
        let line = &mut target[(area.y as usize + y) * target_width + area.x as usize..];
        for (pixel, columns) in line.iter_mut().zip(&columns) {
            let mut sums = [0; 4];
            for row in rows.clone() {
                for source in &picture[row * size.width as usize..][columns.clone()] {
                    for (sum, channel) in sums.iter_mut().zip(source.to_le_bytes()) {
                        *sum += u64::from(channel);
                    }
                }
            }
            let count = (rows.len() * columns.len()) as u64;
            *pixel = u32::from_le_bytes(sums.map(|sum| (sum / count) as u8));
        }
    }
}

/// For each of `small` pixels in a line, those of `large` that it covers.
fn covered(large: i32, small: i32) -> impl Iterator<Item = Range<usize>> {
    let (large, small) = (large as usize, small as usize);
    (0..small).map(move |index| index * large / small..((index + 1) * large).div_ceil(small))
}
