//! A glTF file's buffers, and the typed values in them.

use super::{Builder, Place, list};
use crate::{Error, ErrorKind};
use base64::Engine;
use glyphic_core::{limits, text};
use serde_json::Value;
use std::cell::Cell;

const GLB_HEADER_BYTES: usize = 12;

/// Gives a number from its bytes.
type Decode = fn(&[u8]) -> f64;

pub(super) struct Data<'a> {
    root: &'a Value,
    buffers: Vec<Vec<u8>>,
    values_left: Cell<usize>,
}

/// The JSON of either form of file, and the buffer that a `.glb` holds.
pub(super) fn split(file: &[u8]) -> Result<(&[u8], &[u8]), Error> {
    fn chunk(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let length = u32::from_le_bytes(*bytes.first_chunk()?);
        bytes.get(8..)?.split_at_checked(length as usize)
    }
    if !file.starts_with(b"glTF") {
        return Ok((text::without_mark(file)?, &[]));
    }
    if file.get(4) == Some(&1) {
        return Err(Error::foreign("this is not glTF 2.0"));
    }
    let (json, rest) =
        file.get(GLB_HEADER_BYTES..).and_then(chunk).ok_or(ErrorKind::Truncated("its JSON"))?;
    if rest.is_empty() {
        return Ok((json, rest));
    }
    Ok((json, chunk(rest).ok_or(ErrorKind::Truncated("its buffer"))?.0))
}

/// What a URI holds in itself, or the file that it names. Nothing comes from the network.
pub(super) fn fetch(uri: &str, builder: &mut Builder) -> Option<Vec<u8>> {
    match uri.strip_prefix("data:") {
        Some(data) => base64::prelude::BASE64_STANDARD.decode(data.split_once(";base64,")?.1).ok(),
        None => builder.open(&percent_encoding::percent_decode_str(uri).decode_utf8_lossy()),
    }
}

pub(super) fn index(value: &Value) -> Option<usize> {
    value.as_u64().and_then(|number| number.try_into().ok())
}

impl<'a> Data<'a> {
    pub(super) fn load(
        root: &'a Value,
        binary: &[u8],
        most_values: usize,
        builder: &mut Builder,
    ) -> Result<Self, Error> {
        let (mut buffers, mut bytes) = (Vec::new(), 0);
        for buffer in list(&root["buffers"]) {
            let content = match buffer["uri"].as_str() {
                Some(uri) => fetch(uri, builder)
                    .ok_or_else(|| Error::expected("a buffer that can be opened", uri))?,
                None => binary.into(),
            };
            bytes += content.len();
            if bytes > limits::FILE_BYTES {
                return Err(ErrorKind::TooLarge.into());
            }
            buffers.push(content);
        }
        Ok(Self { root, buffers, values_left: Cell::new(most_values) })
    }

    /// An entry of one of the file's lists, or null.
    pub(super) fn item(&self, list: &str, number: &Value) -> &'a Value {
        &self.root[list][index(number).unwrap_or(usize::MAX)]
    }

    pub(super) fn view(&self, number: &Value) -> Option<&[u8]> {
        let view = self.item("bufferViews", number);
        let buffer = self.buffers.get(index(&view["buffer"])?)?;
        buffer.get(index(&view["byteOffset"]).unwrap_or(0)..)?.get(..index(&view["byteLength"])?)
    }

    /// Up to three numbers of each of an accessor's values. With no accessor there are none.
    pub(super) fn values(&self, number: &Value) -> Result<Vec<Place>, Error> {
        if number.is_null() {
            return Ok(Vec::new());
        }
        let accessor = self.item("accessors", number);
        if !accessor["sparse"].is_null() {
            return Err(Error::foreign("the model has sparse accessors: export it without them"));
        }
        let values = self
            .decode(accessor)
            .ok_or_else(|| Error::invalid(format!("accessor {number} is damaged")))?;
        let left = self.values_left.get().checked_sub(values.len());
        self.values_left.set(left.ok_or(ErrorKind::TooLarge)?);
        Ok(values)
    }

    fn decode(&self, accessor: &Value) -> Option<Vec<Place>> {
        let (bytes, most, decode): (usize, f64, Decode) = match index(&accessor["componentType"])? {
            5120 => (1, 127.0, |it| (it[0] as i8).into()),
            5121 => (1, 255.0, |it| it[0].into()),
            5122 => (2, 32767.0, |it| i16::from_le_bytes([it[0], it[1]]).into()),
            5123 => (2, 65535.0, |it| u16::from_le_bytes([it[0], it[1]]).into()),
            5125 => (4, 1.0, |it| u32::from_le_bytes([it[0], it[1], it[2], it[3]]).into()),
            5126 => (4, 1.0, |it| f32::from_le_bytes([it[0], it[1], it[2], it[3]]).into()),
            _ => return None,
        };
        let parts =
            1 + ["SCALAR", "VEC2", "VEC3", "VEC4"].iter().position(|it| accessor["type"] == *it)?;
        let unit = if accessor["normalized"] == true { most } else { 1.0 };
        let stride = &self.item("bufferViews", &accessor["bufferView"])["byteStride"];
        let stride = index(stride).unwrap_or(0).max(bytes * parts);
        let view = self
            .view(&accessor["bufferView"])?
            .get(index(&accessor["byteOffset"]).unwrap_or(0)..)?;

        let count = index(&accessor["count"]).filter(|&count| count <= limits::EDGES * 3)?;
        let mut values = Vec::new();
        for at in 0..count {
            let mut value = [0.0; 3];
            let element = view.get(at.checked_mul(stride)?..)?.get(..bytes * parts)?;
            for (number, part) in value.iter_mut().zip(element.chunks_exact(bytes)) {
                *number = Some(decode(part) / unit).filter(|number| number.is_finite())?;
            }
            values.push(value);
        }
        Some(values)
    }
}
