//! Pixels turned into cells.

use super::files::parse;
use super::table::bindings;
use crate::convert::values;
use crate::vm::Call;
use glyphic::picture::{self, Dither, Glyphs, Matcher};
use glyphic::{Color, ColorDepth, Font, Grid, Image, Rect, Size, SizeError, Sprite, View, art};

values! {
    Matcher, c"Matcher", |matcher| matcher.heap_bytes();
}

bindings! {
    PICTURE: picture => c"picture";

    /// Reads a PNG, JPEG, GIF or WebP in the game's folder. Of an animation it gives the first frame.
    fn read(name: &str, call: &Call) -> Image { parse(call, name, art::pixels::read)? }
    /// Reads all its frames, and matches each at a width in columns.
    fn read_sprite(name: &str, matcher: &Matcher, columns: i32, call: &Call) -> Sprite {
        let to_cells = |image: &Image| matcher.convert(image, picture::size_for_width(image.size(), columns));
        parse(call, name, |file| art::pixels::read_sprite(file, to_cells))?
    }
    fn fit(pixels: Size, room: Size) -> Size { picture::fit(pixels, room) }
    fn size_for_width(pixels: Size, columns: i32) -> Size { picture::size_for_width(pixels, columns) }
}

bindings! {
    MATCHER: Matcher => c"Matcher";

    fn new(glyphs: Glyphs) -> Matcher;
    fn for_font(font: &Font, glyphs: Glyphs) -> Matcher;
    fn from_chars(font: &Font, chars: &str) -> Matcher;
    fn with_colors(this: Matcher, depth: ColorDepth) -> Matcher;
    fn with_palette(this: Matcher, colors: Vec<Color>) -> Matcher;
    fn with_dither(this: Matcher, dither: Dither) -> Matcher;
    fn convert(this: &Matcher, image: &Image, size: Size) -> Result<Grid, SizeError>;
    fn draw(this: &Matcher, surface: View, rect: Rect, image: &Image) {
        this.draw(&mut { surface }, rect, image)
    }
}
