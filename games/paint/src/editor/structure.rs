//! The commands for the canvas, its layers and its frames.

use super::Paint;
use crate::command::Command;
use crate::model::{Layer, Picture, Place, Sheet};
use crate::tools::spot_of;
use glyphic::prelude::*;

impl Paint {
    /// Any other command does nothing here.
    pub(super) fn restructure(&mut self, command: Command) {
        let (Place { layer, frame }, frames) = (self.place(), self.picture().frames());
        let moved = |index: usize, by: i32| index.saturating_add_signed(by as isize);
        match command {
            Command::Crop => {
                let ink = Some(self.picture().ink()).filter(|ink| !ink.is_empty());
                if let Some(area) = self.selection.take().map(|selection| selection.area).or(ink) {
                    self.crop(area);
                }
            }
            Command::Loosen if self.picture().is_loose() => self.crop(self.picture().extent()),
            Command::Loosen => {
                let view = self.viewport.visible().size();
                self.picture_mut().loosen(view);
                (self.selection, self.viewport.scroll) = (None, Point::ZERO);
            }
            Command::InsertRow | Command::DeleteRow => {
                let y = self.cursor().y;
                shift_rows(self.picture_mut(), y, command == Command::InsertRow);
            }
            Command::InsertColumn | Command::DeleteColumn => {
                let x = self.cursor().x;
                shift_columns(self.picture_mut(), x, command == Command::InsertColumn);
            }

            Command::AddLayer => self.add_layer(Layer::blank(frames)),
            Command::CopyLayer => self.add_layer(self.picture().layers[layer].clone()),
            Command::DeleteLayer => _ = self.picture_mut().layers.remove(layer),
            Command::HideLayer => self.picture_mut().layers[layer].is_hidden ^= true,
            Command::ToggleLayer(index) => self.picture_mut().layers[index].is_hidden ^= true,
            Command::MergeLayer => {
                merge_down(self.picture_mut(), layer);
                self.focus.place.layer -= 1;
            }
            Command::MoveLayer(by) => {
                self.picture_mut().layers.swap(layer, moved(layer, by));
                self.focus.place.layer = moved(layer, by);
            }
            Command::StepLayer(by) => self.focus.place.layer = moved(layer, by),
            Command::GoToLayer(index) => self.focus.place.layer = index,

            Command::CopyFrame => self.add_frame(Sheet::clone),
            Command::AddFrame => self.add_frame(|_| Sheet::default()),
            Command::DeleteFrame => {
                let picture = self.picture_mut();
                picture.millis.remove(frame);
                for layer in &mut picture.layers {
                    layer.sheets.remove(frame);
                }
            }
            Command::MoveFrame(by) => {
                let picture = self.picture_mut();
                picture.millis.swap(frame, moved(frame, by));
                for layer in &mut picture.layers {
                    layer.sheets.swap(frame, moved(frame, by));
                }
                self.focus.place.frame = moved(frame, by);
            }
            Command::StepFrame(by) => self.focus.place.frame = moved(frame + frames, by) % frames,
            Command::GoToFrame(index) => self.focus.place.frame = index,
            _ => {}
        }
    }

    pub(super) fn crop(&mut self, area: Rect) {
        self.picture_mut().crop(area);
        self.focus.cursor -= spot_of(area.origin());
        self.viewport.scroll -= area.origin();
        self.selection = None;
    }

    fn add_layer(&mut self, layer: Layer) {
        self.focus.place.layer += 1;
        let index = self.place().layer;
        self.picture_mut().layers.insert(index, layer);
    }

    /// Adds a frame after this one, whose sheets are made from this one's.
    fn add_frame(&mut self, sheet_from: fn(&Sheet) -> Sheet) {
        let frame = self.place().frame;
        let picture = self.picture_mut();
        picture.millis.insert(frame + 1, picture.millis[frame]);
        for layer in &mut picture.layers {
            layer.sheets.insert(frame + 1, sheet_from(&layer.sheets[frame]));
        }
        self.focus.place.frame += 1;
    }
}

fn merge_down(picture: &mut Picture, index: usize) {
    let upper = picture.layers.remove(index);
    for (over, under) in upper.sheets.iter().zip(&mut picture.layers[index - 1].sheets) {
        for at in over.ink().points() {
            under.set(at, over.get(at).over(under.get(at)));
        }
    }
}

fn shift_rows(picture: &mut Picture, y: i32, inserts: bool) {
    let by = if inserts { 1 } else { -1 };
    for sheet in picture.sheets_mut() {
        if inserts { sheet.insert_row(y) } else { sheet.remove_row(y) }
    }
    picture.size.height += by;
    if let Some(anchor) = picture.anchor.as_mut().filter(|anchor| anchor.y > y - i32::from(inserts))
    {
        anchor.y = anchor.y.saturating_add(by);
    }
    picture.margins = picture.margins.map(|margins| margins.intersect(picture.size));
}

fn shift_columns(picture: &mut Picture, x: i32, inserts: bool) {
    let by = if inserts { 1 } else { -1 };
    for sheet in picture.sheets_mut() {
        for at in Rect::new(x, 0, 1, sheet.height()).points() {
            if inserts { sheet.insert_cell(at) } else { sheet.remove_cell(at) }
        }
    }
    picture.size.width += by;
    if let Some(anchor) = picture.anchor.as_mut().filter(|anchor| anchor.x > x - i32::from(inserts))
    {
        anchor.x = anchor.x.saturating_add(by);
    }
    picture.margins = picture.margins.map(|margins| margins.intersect(picture.size));
}
