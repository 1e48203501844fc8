//! Colours, cells and their kin.

use super::callbacks::Recolor;
use super::table::bindings;
use crate::convert::{One, objects};
use crate::vm::Call;
use glyphic::map::Square;
use glyphic::{Border, Cell, Color, Palette, Style, cp437};

objects! {
    Palette, c"Palette";
}

bindings! {
    COLOR: Color => c"Color";

    const TRANSPARENT: Color = Color::TRANSPARENT;

    [quick] fn rgb(red: u8, green: u8, blue: u8) -> Color;
    [quick] fn hex(rgb: u32) -> Color;
    [quick] fn indexed(index: u8) -> Color;
    fn from_name(name: &str) -> Option<Color>;
    [quick] fn hsv(hue: f32, saturation: f32, value: f32) -> Color;
    fn is_transparent(color: Color) -> bool;
    fn index(color: Color) -> Option<u8>;
    [quick] fn to_rgb(color: Color) -> (u8, u8, u8) { color.to_rgb().into() }
    [quick] fn mix(color: Color, other: Color, amount: f32) -> Color;
    [quick] fn scaled(color: Color, factor: f32) -> Color;
    [quick] fn luma(color: Color) -> u8;
}

bindings! {
    STYLE: Style => c"Style";

    fn new(fg: Color, bg: Option<Color>) -> Style { Style::new(fg, bg.unwrap_or_default()) }
    fn blinking(this: &Style) -> Style { this.blinking() }
    fn underlined(this: &Style) -> Style { this.underlined() }
    fn cell(this: &Style, glyph: char) -> Cell { this.cell(glyph) }
}

bindings! {
    CELL: Cell => c"Cell";

    const BLANK: Cell = Cell::BLANK;
    const TRANSPARENT: Cell = Cell::TRANSPARENT;
    const UNKNOWN: Cell = Cell::UNKNOWN;

    [quick] fn new(glyph: char, style: Style) -> Cell { style.cell(glyph) }
    [quick] fn from_halves(upper: Color, lower: Color) -> Cell;
    fn from_cp437(byte: u8, attribute: u8) -> Cell;
    fn to_cp437(this: &Cell) -> Option<(u8, u8)> { this.to_cp437() }
    [quick] fn glyph(this: &Cell) -> char { this.glyph() }
    [quick] fn fg(this: &Cell) -> Color { this.fg() }
    [quick] fn bg(this: &Cell) -> Color { this.bg() }
    fn blinks(this: &Cell) -> bool { this.blinks() }
    fn is_left_half(this: &Cell) -> bool { this.is_left_half() }
    fn is_right_half(this: &Cell) -> bool { this.is_right_half() }
    fn wide_halves(this: &Cell) -> (Cell, Cell) { this.wide_halves().into() }
    fn is_underlined(this: &Cell) -> bool { this.is_underlined() }
    fn is_transparent(this: &Cell) -> bool { this.is_transparent() }
    [quick] fn with_glyph(this: &Cell, glyph: char) -> Cell { this.with_glyph(glyph) }
    [quick] fn with_fg(this: &Cell, fg: Color) -> Cell { this.with_fg(fg) }
    [quick] fn with_bg(this: &Cell, bg: Color) -> Cell { this.with_bg(bg) }
    fn with_blink(this: &Cell, on: bool) -> Cell { this.with_blink(on) }
    fn with_underline(this: &Cell, on: bool) -> Cell { this.with_underline(on) }
    fn over(this: &Cell, under: Cell) -> Cell { this.over(under) }
    fn __eq(this: &Cell, other: &Cell) -> bool { this == other }
}

bindings! {
    SQUARE: Square => c"Square";

    const TRANSPARENT: Square = Square::TRANSPARENT;

    fn new(left: One<Cell>, right: One<Cell>) -> Square { Square::new(left.0, right.0) }
    fn cells(this: &Square) -> (Cell, Cell) { this.cells().into() }
    fn recolored(this: &Square, change: Recolor, call: &Call) -> Square {
        this.recolored(|color| call.ask(change, color).unwrap_or(color))
    }
}

bindings! {
    BORDER: Border => c"Border";

    const SINGLE: Border = Border::SINGLE;
    const DOUBLE: Border = Border::DOUBLE;
    const ASCII: Border = Border::ASCII;

    /// A frame of your own.
    fn new(
        horizontal: char, vertical: char,
        top_left: char, top_right: char, bottom_left: char, bottom_right: char,
    ) -> Border {
        Border::new(horizontal, vertical, [top_left, top_right, bottom_left, bottom_right])
    }
}

bindings! {
    PALETTE: Palette => c"Palette";

    /// The usual palette, to change.
    fn new() -> Palette { Palette::default() }
    fn get(this: &Palette, index: u8) -> Color;
    fn set(this: &mut Palette, index: u8, color: Color);
    fn hex(this: &Palette, color: Color) -> u32;
    fn resolve(this: &Palette, color: Color) -> Color;
    /// Moves each entry from `first` to `last` up by `steps`, wrapping around.
    fn cycle(this: &mut Palette, first: u8, last: u8, steps: i32) { this.cycle(first..=last, steps) }
    fn fade(this: &mut Palette, target: Color, amount: f32);
}

bindings! {
    CP437: cp437 => c"cp437";

    fn to_char(byte: u8) -> char { cp437::to_char(byte) }
    fn from_char(glyph: char) -> Option<u8> { cp437::from_char(glyph) }
}
