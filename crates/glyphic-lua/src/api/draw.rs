//! Drawing on a frame, a grid or a part of one.

use super::callbacks::{CellShader, DotShader};
use super::surface::{Plot, Region, Surface, region_of};
use super::table::bindings;
use crate::convert::{Bytes, Name, Words, objects, place};
use crate::vm::Call;
use glyphic::math::Vec2;
use glyphic::ui::Theme;
use glyphic::{
    Align, Border, Canvas, Cell, Color, ColorDepth, Device, Dots, Draw, Effect, Frame, Grid, Image,
    Palette, Point, Rect, Size, SizeError, Sprite, Style, View, limits,
};

objects! {
    Grid, c"Grid", |grid| size_of_val(grid.cells());
    Image, c"Image", |image| image.rgba().len();
}

bindings! {
    DRAW: Draw => c"Frame", c"Grid";

    [quick] fn size(this: View) -> Size { this.size() }
    [quick] fn width(this: View) -> i32 { this.width() }
    [quick] fn height(this: View) -> i32 { this.height() }
    [quick] fn bounds(this: View) -> Rect { this.bounds() }
    fn visible(this: View) -> Rect { this.visible() }
    [quick] fn get(this: View, at: Point) -> Option<Cell> { this.get(at) }
    [quick] fn set(this: View, at: Point, cell: Cell) { this.set(at, cell) }
    [quick] fn put(this: View, at: Point, cell: Cell) { this.put(at, cell) }
    fn clear(this: View, cell: Cell) { this.clear(cell) }
    fn fill(this: View, rect: Rect, cell: Cell) { this.fill(rect, cell) }
    /// Draws text, a number or `markup`. A line break starts the next row, under the first.
    fn print(this: View, at: Point, text: Words, style: Style) { this.print(at, text, style) }
    fn print_centered(this: View, y: i32, text: Words, style: Style) {
        this.print_centered(y, text, style)
    }
    fn print_wrapped(this: View, rect: Rect, text: Words, align: Align, style: Style) -> i32 {
        this.print_wrapped(rect, text, align, style)
    }
    fn line(this: View, from: Point, to: Point, cell: Cell) { this.line(from, to, cell) }
    fn border(this: View, rect: Rect, border: Border, style: Style) {
        this.border(rect, border, style)
    }
    fn panel(this: Surface, rect: Rect, border: Border, style: Style, call: &Call) -> Region {
        call.read::<View>(this.0)?.panel(rect, border, style);
        region_of(call, this, rect.inset(1, 1))?
    }
    fn view(this: Surface, rect: Rect, call: &Call) -> Region { region_of(call, this, rect)? }
    fn blit(this: View, at: Point, grid: &Grid) { this.blit(at, grid) }
    fn sprite(this: View, at: Point, sprite: &Sprite) { this.sprite(at, sprite) }
    fn animation(this: View, at: Point, sprite: &Sprite, seconds: f32) {
        this.animation(at, sprite, seconds)
    }
    /// Replaces each cell of a rectangle with what `shader` makes of it, unless that is nothing.
    fn shade(this: View, rect: Rect, shader: CellShader, call: &Call) {
        this.shade(rect, |at, cell| {
            call.ask::<Option<Cell>>(shader, (place(at), cell)).flatten().unwrap_or(cell)
        })
    }
    /// Changes each cell of a rectangle. `"tint"` takes a colour, and `"fade"` an amount too.
    fn effect(this: View, rect: Rect, effect: Effect) { this.effect(rect, effect) }
    fn drop_shadow(this: View, rect: Rect) { this.drop_shadow(rect) }
    fn write_cp437(this: View, rect: Rect, buffer: &[u8]) { this.write_cp437(rect, buffer) }
    /// A rectangle as a PC text-mode buffer: a CP437 byte and an attribute for each cell.
    fn read_cp437(this: View, rect: Rect) -> Bytes<Vec<u8>> {
        let mut buffer = vec![0; 2 * limits::check(rect.size())?];
        this.read_cp437(rect, &mut buffer);
        Bytes(buffer)
    }
    fn canvas(this: Surface, dots: Dots) -> Plot { Plot { on: this, dots } }
}

bindings! {
    FRAME: Frame => c"Frame";

    /// A part of this frame, with its own origin, that clips what is drawn on it.
    fn region(this: Surface, rect: Rect, call: &Call) -> Region { region_of(call, this, rect)? }
    [quick] fn tick(this: &mut Frame) -> u64;
    [quick] fn time(this: &mut Frame) -> f32;
    fn cell_aspect(this: &mut Frame) -> f32;
    fn colors(this: &mut Frame) -> ColorDepth;
    fn device(this: &mut Frame) -> Device;
    fn player(this: &mut Frame) -> u32;
    fn theme(this: &mut Frame) -> Theme;
    fn set_theme(this: &mut Frame, theme: Theme);
    /// A copy of the screen's palette. Change it, and give it to `set_palette`.
    fn palette(this: &mut Frame) -> Palette { this.palette().clone() }
    /// Replaces the palette of the whole screen, for this frame.
    fn set_palette(this: &mut Frame, palette: &Palette) { this.palette_mut().clone_from(palette) }
    [quick] fn depth(this: &mut Frame, at: Point) -> f32;
    [quick] fn put_at_depth(this: &mut Frame, at: Point, depth: f32, cell: Cell) -> bool;
    fn count(this: &mut Frame, name: Name, amount: u32, call: &Call) {
        this.count(call.surroundings().intern(name.0)?, amount.into())
    }
    fn scanlines(this: &mut Frame, strength: f32);
    fn overlay(this: &mut Frame, position: Vec2, size: Vec2, image: &Image, call: &Call) {
        call.surroundings().count_request()?;
        this.overlay(position, size, image)
    }
}

bindings! {
    GRID: Grid => c"Grid";

    fn new(size: Size) -> Result<Grid, SizeError>;
    fn filled(size: Size, cell: Cell) -> Result<Grid, SizeError>;
    fn from_cells(size: Size, cells: Vec<Cell>) -> Result<Grid, SizeError>;
    fn lines(this: &Grid) -> Vec<String>;
    fn flipped(this: &Grid) -> Grid;
    fn flipped_vertically(this: &Grid) -> Grid;
    fn __tostring(this: &Grid) -> String { this.to_string() }
}

bindings! {
    CANVAS: Canvas => c"Canvas";

    fn size(this: Canvas) -> Size { this.size() }
    [quick] fn plot(this: Canvas, at: Point, color: Color) { this.plot(at, color) }
    fn line(this: Canvas, from: Point, to: Point, color: Color) { this.line(from, to, color) }
    fn fill(this: Canvas, rect: Rect, color: Color) { this.fill(rect, color) }
    fn shade(this: Canvas, rect: Rect, shader: DotShader, call: &Call) {
        this.shade(rect, |at| {
            call.ask::<Option<Color>>(shader, place(at)).flatten().unwrap_or(Color::TRANSPARENT)
        })
    }
    fn circle(this: Canvas, center: Point, radius: i32, color: Color) {
        this.circle(center, radius, color)
    }
}

bindings! {
    IMAGE: Image => c"Image";

    fn from_rgba(size: Size, rgba: &[u8]) -> Result<Image, SizeError>;
    fn size(this: &Image) -> Size;
    fn rgba(this: &Image) -> Bytes<&[u8]> { Bytes(this.rgba()) }
}
