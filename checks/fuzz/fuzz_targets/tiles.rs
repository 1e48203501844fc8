//! Reads a tile map, and finds the ways across it.

#![no_main]

use glyphic_core::Rect;
use glyphic_scene::Metres;
use glyphic_scene::tiles::{Tile, TileMap};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let map = TileMap::from_text(text, Metres(1.0), |glyph| match glyph {
        '#' => Some(Tile::wall(Metres(2.0), glyph)),
        _ => (glyph > ' ').then(|| Tile::ground(glyph)),
    });
    let Some(map) = glyphic_fuzz::accepted(map) else { return };
    let routes = map.routes_to((0, 0));
    for at in Rect::from(map.size()).points().step_by(7) {
        assert_eq!(routes.path_from(at).count() as u32, routes.steps_from(at).unwrap_or(0));
    }
});
