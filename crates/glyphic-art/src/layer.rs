//! The sheets that a picture is drawn on.

use glyphic_core::{Draw, Grid, SizeError, Sprite, limits};

/// One of the sheets of an [`Art`](crate::Art), which are laid over each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    name: String,
    is_hidden: bool,
    frames: Vec<Grid>,
}

impl Layer {
    /// The most layers in a file.
    pub const LIMIT: usize = 32;
    /// The most cells in all the frames of all the layers of a file.
    pub const CELL_LIMIT: usize = 2 * limits::CELLS;

    /// A layer with a grid for each frame. Its name loses any control characters.
    pub fn new(name: &str, frames: Vec<Grid>) -> Self {
        let name: String = name.chars().filter(|glyph| !glyph.is_control()).collect();
        Self { name: name.trim().into(), is_hidden: false, frames }
    }

    /// The same layer, left out of the picture or not.
    #[must_use]
    pub fn with_hidden(self, is_hidden: bool) -> Self {
        Self { is_hidden, ..self }
    }

    /// What the artist calls it, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is left out of the picture.
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Its part of each frame.
    pub fn frames(&self) -> &[Grid] {
        &self.frames
    }
}

/// What the layers show together, in the size, times and anchor of `shape`.
pub(crate) fn flatten(layers: &[Layer], shape: &Sprite) -> Result<Sprite, SizeError> {
    let mut frames = vec![Grid::new(shape.size())?; shape.frames().len()];
    for layer in layers.iter().filter(|layer| !layer.is_hidden) {
        for (frame, part) in frames.iter_mut().zip(&layer.frames) {
            frame.blit((0, 0), part);
        }
    }
    let millis: Vec<_> = (0..frames.len()).map(|index| shape.frame_millis(index)).collect();
    Ok(Sprite::from_frames(frames)?.with_anchor(shape.anchor()).with_frame_millis(millis))
}
