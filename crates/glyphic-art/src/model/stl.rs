//! STL, as bytes or as text.

use super::builder::{Builder, Corner, Material};
use crate::obj::{coordinates, each_statement};
use crate::{Error, ErrorKind};
use glyphic_core::text;

const HEADER_BYTES: usize = 80;
/// A normal, three corners, and two spare bytes.
const FACET_BYTES: usize = 50;

pub(super) fn read(file: &[u8], builder: &mut Builder) -> Result<(), Error> {
    let facets =
        file.get(HEADER_BYTES..).and_then(<[u8]>::split_first_chunk).and_then(|(count, rest)| {
            rest.as_chunks::<FACET_BYTES>().0.get(..u32::from_le_bytes(*count) as usize)
        });
    // A binary header may start with `solid` too, but text would count far more facets than it has.
    if let Some(facets) = facets {
        for facet in facets {
            let numbers = facet.as_chunks().0;
            let place = |first: usize| {
                [0, 1, 2].map(|axis| f32::from_le_bytes(numbers[first + axis]).into())
            };
            let places: [[f64; 3]; 3] = [3, 6, 9].map(place);
            if !places.as_flattened().iter().all(|number| number.is_finite()) {
                return Err(Error::invalid("a corner is not a number"));
            }
            builder.face(&places.map(corner), &Material::default())?;
        }
        return Ok(());
    }

    let text = text::decode_lossy(file)?;
    let starts_as_text =
        text.trim_start().get(..5).is_some_and(|it| it.eq_ignore_ascii_case("solid"));
    if !starts_as_text || text.contains('\0') {
        return Err(ErrorKind::Truncated("its facets").into());
    }
    let mut corners = Vec::new();
    each_statement(&text, |keyword, rest| {
        if keyword == "vertex" {
            let [x, z, y] = coordinates(rest)?;
            corners.push(corner([x, y, z]));
        } else if keyword == "endloop" {
            builder.face(&corners, &Material::default())?;
            corners.clear();
        }
        Ok(())
    })?;
    if corners.is_empty() { Ok(()) } else { Err(ErrorKind::Truncated("a facet").into()) }
}

/// In the file z is up already, and the front faces -y.
fn corner([x, y, z]: [f64; 3]) -> Corner {
    Corner { place: [x, -y, z], ..Corner::default() }
}
