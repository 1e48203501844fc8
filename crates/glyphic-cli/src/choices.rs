//! The values that flags of `convert` and `view` choose among.

use glyphic::ColorDepth;
use glyphic::art::Encoding;
use glyphic::picture::{Dither, Glyphs};

pub(crate) fn parse_glyphs(name: &str) -> Result<Glyphs, &'static str> {
    Glyphs::from_name(name).ok_or("the sets are ascii, cp437, blocks, sextants or braille")
}

pub(crate) fn parse_colors(name: &str) -> Result<ColorDepth, &'static str> {
    ColorDepth::from_name(name).ok_or("the depths are true, 256, 16 and none")
}

pub(crate) fn parse_dither(name: &str) -> Result<Dither, &'static str> {
    match name {
        "none" => Ok(Dither::None),
        "pattern" => Ok(Dither::Pattern),
        "diffusion" => Ok(Dither::Diffusion),
        _ => Err("the ways are diffusion, pattern and none"),
    }
}

pub(crate) fn parse_encoding(name: &str) -> Result<Encoding, &'static str> {
    Encoding::from_name(name).ok_or("the encodings are cp437, latin1 and utf8")
}
