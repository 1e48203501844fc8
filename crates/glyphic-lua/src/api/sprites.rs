//! Sprites, and which of their frames are playing.

use super::chance::Items;
use super::files;
use super::table::bindings;
use crate::convert::{Few, Index, objects};
use crate::vm::{Call, Fault, Give, Outcome, Take};
use glyphic::{
    Animation, Cell, Draw, Grid, Point, Rect, Size, SizeError, Sprite, Style, View, art, limits,
};
use std::rc::Rc;

objects! {
    Rc<Sprite>, c"Sprite", |sprite| sprite.frames().len() * sprite.size().area() * size_of::<Cell>();
    Animation, c"Animation";
}

impl<'a> Take<'a> for &'a Sprite {
    fn take(call: &'a Call) -> Outcome<Self> {
        Ok(call.take::<&Rc<Sprite>>()?)
    }
}

impl Give for Sprite {
    fn give(self, call: &Call) -> Outcome {
        Rc::new(self).give(call)
    }
}

#[cfg(feature = "everything")]
fn read(call: &Call, name: &str) -> Outcome<Sprite> {
    Ok(art::read(name, &files::read(call, name)?)?.into())
}

/// The export knows a game that needs more by its files.
#[cfg(not(feature = "everything"))]
fn read(call: &Call, name: &str) -> Outcome<Sprite> {
    let is_text = name.to_ascii_lowercase().ends_with(".txt");
    files::parse(
        call,
        name,
        |file| if is_text { art::text::read(file) } else { art::sprite::read(file) },
    )
}

fn from_frames(call: &Call, frames: Items) -> Outcome<Sprite> {
    let (mut grids, mut cells) = (Vec::new(), 0);
    for place in 1..=frames.0.len() {
        let grid = call.scope(|call| call.borrow::<Grid>(call.item(frames.0, place)).cloned())?;
        cells += grid.size().area();
        if cells > limits::CELLS {
            return Err(Fault::new(SizeError::Cells(cells)));
        }
        grids.push(grid);
    }
    Ok(Sprite::from_frames(grids)?)
}

bindings! {
    SPRITE: Sprite => c"Sprite";

    /// Reads a `.sprite`, or any other art file, in the game's folder.
    fn read(name: &str, call: &Call) -> Sprite { read(call, name)? }
    /// Reads the text of a `.sprite` file.
    fn parse(text: &[u8]) -> Sprite { art::sprite::read(text)? }
    fn new(grid: &Grid) -> Sprite { Sprite::new(grid.clone()) }
    fn from_frames(frames: Items, call: &Call) -> Sprite { from_frames(call, frames)? }
    fn from_text(text: &str, style: Style) -> Result<Sprite, SizeError>;
    fn with_anchor(this: &Sprite, anchor: Point) -> Sprite { this.clone().with_anchor(anchor) }
    fn with_frame_millis(this: &Sprite, millis: Few<u32>) -> Sprite {
        this.clone().with_frame_millis(millis.0)
    }
    fn flipped(this: &Sprite) -> Sprite;
    fn flipped_vertically(this: &Sprite) -> Sprite;
    fn anchor(this: &Sprite) -> Point;
    fn size(this: &Sprite) -> Size;
    fn bounds_at(this: &Sprite, position: Point) -> Rect;
    fn frames(this: &Sprite) -> Vec<Grid> { this.frames().cloned().collect() }
    /// A copy of a frame, from 1. The index wraps around.
    fn frame(this: &Sprite, index: Index) -> Grid { this.frame(index.0).clone() }
    fn frame_millis(this: &Sprite, index: Index) -> u32 { this.frame_millis(index.0) }
    fn frame_index_at(this: &Sprite, seconds: f32) -> Index { Index(this.frame_index_at(seconds)) }
}

bindings! {
    ANIMATION: Animation => c"Animation";

    fn new() -> Animation;
    /// Loops through the frames from `first` to `last`, from their start unless they are playing
    /// already. So this can be called in every tick.
    fn play(this: &mut Animation, first: Index, last: Option<Index>) {
        this.play(first.0..=last.unwrap_or(first).0)
    }
    fn play_once(this: &mut Animation, first: Index, last: Option<Index>) {
        this.play_once(first.0..=last.unwrap_or(first).0)
    }
    fn restart(this: &mut Animation);
    [quick] fn update(this: &mut Animation);
    fn set_flipped(this: &mut Animation, flipped: bool);
    fn is_flipped(this: &Animation) -> bool;
    fn is_finished(this: &Animation, sprite: &Sprite) -> bool;
    fn frame_index(this: &Animation, sprite: &Sprite) -> Index { Index(this.frame_index(sprite)) }
    fn draw(this: &Animation, on: View, at: Point, sprite: &Sprite) { this.draw(&mut on, at, sprite) }
}
