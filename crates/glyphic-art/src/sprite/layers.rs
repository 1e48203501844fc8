//! The layers of a `.sprite` file, which only an editor tells apart.

use super::MAGIC;
use super::comments::carry_comments;
use super::read::{HIDDEN_LAYER, LAYER, read_layer};
use super::write::write_grid;
use crate::{Art, Error, Layer, colors};
use glyphic_core::{Draw, SizeError, Sprite, text};

/// The layers of a file that gave `flat`, lowest first. They are in the same order in each frame.
pub(crate) fn read_layers(file: &str, flat: &Sprite) -> Result<Vec<Layer>, Error> {
    let (mut heads, mut place) = (Vec::new(), 0);
    for (_, line) in text::lines(file) {
        let line = line.trim();
        let (word, name) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is_hidden = word.eq_ignore_ascii_case(HIDDEN_LAYER);
        if is_hidden || word.eq_ignore_ascii_case(LAYER) {
            if place == heads.len() {
                heads.push((name, is_hidden));
            }
            place += 1;
        } else if word.eq_ignore_ascii_case("frame") {
            place = 0;
        }
    }

    if heads.len() > Layer::LIMIT {
        return Err(Error::invalid(format!("a sprite can have {} layers", Layer::LIMIT)));
    }
    let cells = flat.size().area().max(1).saturating_mul(flat.frames().len() * heads.len());
    if cells > Layer::CELL_LIMIT {
        return Err(SizeError::Cells(cells).into());
    }

    let mut layers = Vec::new();
    for (index, (name, is_hidden)) in heads.into_iter().enumerate() {
        let frames = read_layer(file, Some(index))?.frames().cloned().collect();
        layers.push(Layer::new(name, frames).with_hidden(is_hidden));
    }
    Ok(layers)
}

/// The file of art that has layers, given the file of the same art without them.
pub(crate) fn write_layers(flat_file: &str, art: &Art, old_file: &str) -> String {
    let head = flat_file.lines().take_while(|line| !line.starts_with("frame "));
    let mut out = format!("{MAGIC} 2\n");
    for line in head.filter(|line| !line.is_empty()).skip(1) {
        out += line;
        out += "\n";
    }

    for index in 0..art.sprite().frames().len() {
        out += &format!("\nframe {}\n", art.sprite().frame_millis(index));
        for layer in art.layers() {
            let word = if layer.is_hidden() { HIDDEN_LAYER } else { LAYER };
            out += format!("{word} {}", layer.name()).trim_end();
            out += "\n";

            let Some(mut grid) = layer.frames().get(index).cloned() else { continue };
            if art.palette() != glyphic_core::Palette::VGA {
                grid.shade(grid.bounds(), |_, cell| colors::bake(cell, art.palette()));
            }
            // A string takes all that is written to it.
            let _ = write_grid(&mut out, &grid);
        }
    }
    carry_comments(old_file, &out)
}
