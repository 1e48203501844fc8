//! What the `tiled` crate takes on trust, and would panic or run out of memory over.

use super::{TileCount, fault};
use crate::MapError;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, Event};
use std::io::Read;

/// Groups and class properties are read by recursion.
const DEEPEST: usize = 32;
/// Each tile of a tileset takes memory, whether or not the file describes it.
const MOST_TILESET_TILES: i64 = 1 << 18;
/// The farthest that a chunk may lie from the origin, in tiles.
const FARTHEST_CHUNK: i64 = 1 << 24;
const BYTES_PER_TILE: usize = 4;

#[derive(Default)]
struct Checker {
    tiles: TileCount,
    tileset_tiles: i64,
    is_infinite: bool,
    encoding: String,
    compression: String,
    /// The size of the latest layer or chunk.
    expected: usize,
}

pub(super) fn check(text: &str) -> Result<(), MapError> {
    if text.starts_with('{') {
        return Err(fault("this is JSON: save it from Tiled as .tmx, .tsx or .tx"));
    }
    let mut reader = quick_xml::Reader::from_str(text);
    reader.expand_empty_elements(true);
    let (mut checker, mut depth) = (Checker::default(), 0);

    loop {
        let event = reader.read_event();
        let line =
            || text.bytes().take(reader.buffer_position()).filter(|&b| b == b'\n').count() + 1;
        match event.map_err(|cause| fault(format_args!("line {}: {cause}", line())))? {
            Event::Start(_) if depth == DEEPEST => {
                return Err(fault(format_args!("elements are nested past the limit of {DEEPEST}")));
            }
            Event::Start(element) if checker.enter(&element)? => {
                checker.check_tiles(reader.read_text(element.name()).map_err(fault)?.trim())?;
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

impl Checker {
    /// Notes an element, and tells whether its text is tiles.
    fn enter(&mut self, element: &BytesStart) -> Result<bool, MapError> {
        let word = |name: &str| {
            let found = element.attributes().flatten().find(|found| found.key.0 == name.as_bytes());
            found.map_or(String::new(), |found| String::from_utf8_lossy(&found.value).into())
        };
        let number = |name: &str| word(name).parse::<i64>().unwrap_or(0);

        match element.local_name().as_ref() {
            b"map" => self.is_infinite = word("infinite") == "1",
            b"tileset" if word("source").is_empty() => {
                self.tileset_tiles = self.tileset_tiles.saturating_add(number("tilecount").max(0));
                if self.tileset_tiles > MOST_TILESET_TILES {
                    return Err(fault(format_args!(
                        "tilesets are past the limit of {MOST_TILESET_TILES} tiles"
                    )));
                }
                if word("columns").is_empty() {
                    return Err(fault("a tileset has no columns: save it again from Tiled"));
                }
            }
            b"layer" if !self.is_infinite => {
                self.expected = self.tiles.add(number("width"), number("height"))?.area();
            }
            b"data" => {
                (self.encoding, self.compression) = (word("encoding"), word("compression"));
                return Ok(!self.is_infinite);
            }
            b"chunk" => {
                if number("x").saturating_abs().max(number("y").saturating_abs()) > FARTHEST_CHUNK {
                    return Err(fault(format_args!(
                        "a chunk is more than {FARTHEST_CHUNK} tiles away"
                    )));
                }
                self.expected = self.tiles.add(number("width"), number("height"))?.area();
                return Ok(true);
            }
            _ => {}
        }
        Ok(false)
    }

    fn check_tiles(&self, text: &str) -> Result<(), MapError> {
        let packed = || {
            BASE64_STANDARD
                .decode(text)
                .map_err(|cause| fault(format_args!("a layer is not Base64: {cause}")))
        };
        let found = match (self.encoding.as_str(), self.compression.as_str()) {
            ("csv", "") if text.bytes().all(|byte| byte != b'<') => text.split(',').count(),
            ("base64", "") => packed()?.len() / BYTES_PER_TILE,
            ("base64", "zlib") => self.count_unpacked(ZlibDecoder::new(&packed()?[..]))?,
            ("base64", "gzip") => self.count_unpacked(GzDecoder::new(&packed()?[..]))?,
            _ => {
                return Err(fault(
                    "set the map's tile layer format to CSV or Base64 (plain, zlib or gzip)",
                ));
            }
        };
        if found != self.expected {
            return Err(fault(format_args!(
                "a layer doesn't hold the {} tiles of its size",
                self.expected
            )));
        }
        Ok(())
    }

    /// Stops at one tile too many.
    fn count_unpacked(&self, unpacked: impl Read) -> Result<usize, MapError> {
        let mut unpacked = unpacked.take(((self.expected + 1) * BYTES_PER_TILE) as u64);
        let bytes = std::io::copy(&mut unpacked, &mut std::io::sink());
        let bytes =
            bytes.map_err(|cause| fault(format_args!("a layer can't be unpacked: {cause}")))?;
        Ok(bytes as usize / BYTES_PER_TILE)
    }
}
