//! The way up that a camera notes in a photograph.

use crate::Error;
use glyphic_core::{Image, Rect, Size};

const ORIENTATION_TAG: usize = 0x0112;
const ENTRY_BYTES: usize = 12;

/// The image turned and mirrored as its EXIF data says. Data that can't be read says nothing.
pub(super) fn upright(image: Image, exif: Option<&[u8]>) -> Result<Image, Error> {
    let Some(orientation) = turn(exif) else { return Ok(image) };
    let is_transposed = orientation >= 5;
    let mirrors_x = matches!(orientation, 2 | 3 | 7 | 8);
    let mirrors_y = matches!(orientation, 3 | 4 | 6 | 7);

    let (stored, pixels) = (image.size(), image.rgba().as_chunks::<4>().0);
    let size = if is_transposed { Size::new(stored.height, stored.width) } else { stored };
    let mut turned = Vec::with_capacity(image.rgba().len());
    for at in Rect::from(size).points() {
        let (x, y) = if is_transposed { (at.y, at.x) } else { (at.x, at.y) };
        let x = if mirrors_x { stored.width - 1 - x } else { x };
        let y = if mirrors_y { stored.height - 1 - y } else { y };
        turned.extend_from_slice(&pixels[(y * stored.width + x) as usize]);
    }
    Ok(Image::from_vec(size, turned)?)
}

/// The orientation's number, unless the image is upright as it is stored.
pub(super) fn turn(exif: Option<&[u8]>) -> Option<usize> {
    exif.and_then(orientation).filter(|orientation| (2..=8).contains(orientation))
}

fn orientation(exif: &[u8]) -> Option<usize> {
    let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let number = |at: usize, length: usize| {
        let bytes = tiff.get(at..)?.get(..length)?.iter();
        let push = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if tiff.starts_with(b"II") { bytes.rev().fold(0, push) } else { bytes.fold(0, push) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + index * ENTRY_BYTES);
    let entry = entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))?;
    number(entry + 8, 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_eight_orientations_come_upright_in_both_byte_orders() {
        let stored = Image::from_rgba((3, 2), b"abcdef".map(|it| [it; 4]).as_flattened()).unwrap();
        let upright_rows = [
            "abc def", "cba fed", "fed cba", "def abc", "ad be cf", "da eb fc", "fc eb da",
            "cf be ad",
        ];
        for (expected, n) in upright_rows.into_iter().zip(1..) {
            let big =
                [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[n]].concat();
            let little =
                [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(), &[n, 0]].concat();
            for exif in [big, little] {
                let image = upright(stored.clone(), Some(&exif)).unwrap();
                let rows = image.rgba().chunks(image.size().width as usize * 4);
                let text = |row: &[u8]| row.iter().step_by(4).map(|&it| char::from(it)).collect();
                assert_eq!(rows.map(text).collect::<Vec<String>>().join(" "), expected);
                assert_eq!(upright(stored.clone(), Some(&exif[..15])).unwrap(), stored);
            }
        }
    }
}
