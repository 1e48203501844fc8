//! Selecting, and cells that float over a sheet until they are put down.

use super::Paint;
use crate::command::Command;
use crate::model::Sheet;
use crate::tools::{Brush, Tool, span};
use glyphic::Result;
use glyphic::prelude::*;

pub(crate) struct Selection {
    pub(crate) area: Rect,
    /// The corner that stays while Shift and the arrows move the other.
    pub(super) corner: Option<Point>,
    pub(super) float: Option<Float>,
}

/// The picture always has it stamped on, so a save or a kill never misses it.
pub(super) struct Float {
    cells: Grid,
    /// The sheet without it.
    under: Sheet,
    /// Lettering changes only those parts of a cell that this brush does.
    brush: Option<Brush>,
}

impl Selection {
    pub(super) fn of(area: Rect) -> Self {
        Self { area, corner: None, float: None }
    }

    pub(super) fn between(corner: Point, other: Point) -> Self {
        Self { corner: Some(corner), ..Self::of(span(corner, other)) }
    }
}

impl Paint {
    /// Tells whether it was a command about the selection.
    pub(super) fn edit_selection(&mut self, ctx: &mut Context, command: Command) -> Result<bool> {
        let area = self.selection.as_ref().map(|selection| selection.area);
        match (command, area) {
            (Command::SelectAll, _) => {
                self.use_tool(Tool::Select);
                self.selection = Some(Selection::of(self.picture().extent()));
            }
            (Command::Deselect, _) => {
                self.selection = None;
                if self.tool == Tool::Select {
                    self.tool = self.tool_before;
                }
            }
            (Command::Copy | Command::Cut, Some(area)) => {
                self.clipboard = Some(self.selected_cells(area)?);
                self.say(ctx, format_args!("Copied {}", area.size()));
                if command == Command::Cut {
                    self.clear_selection();
                }
            }
            (Command::Clear, Some(_)) => self.clear_selection(),
            (Command::FillSelection, Some(area)) => {
                self.selection = Some(Selection::of(area));
                let mut painter = self.painter(ctx.rng(), false);
                painter.tool = Tool::Brush;
                for at in area.points() {
                    painter.mark(at);
                }
            }
            (Command::FlipAcross, _) => self.flip(Grid::flipped),
            (Command::FlipDown, _) => self.flip(Grid::flipped_vertically),
            (Command::Center, Some(area)) => {
                let room = if self.picture().is_loose() {
                    self.viewport.visible()
                } else {
                    self.picture().bounds()
                };
                self.move_selection(Point::new(room.centered(area.size()).x - area.x, 0));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Pastes at the mouse or the cursor if that shows, and else in the middle of the view.
    pub(super) fn paste(&mut self) {
        if let Some(cells) = self.clipboard.clone() {
            let at = self.hover.map_or(self.cursor(), crate::tools::cell_of);
            let fits = self.picture().size == cells.size();
            let at = if fits {
                Some(Point::ZERO)
            } else {
                self.viewport.visible().contains(at).then_some(at)
            };
            self.start_floating(cells, at, None);
        }
    }

    /// Lays cells over the sheet, selected and ready to be moved.
    pub(super) fn start_floating(&mut self, cells: Grid, at: Option<Point>, brush: Option<Brush>) {
        let view = self.viewport.visible().intersect(self.picture().bounds());
        let middle = view.centered(cells.size());
        let at = at.unwrap_or(Point::new(middle.x.max(view.x), middle.y.max(view.y)));

        let (area, under) =
            (Rect::at(at, cells.size()), self.picture().sheet(self.place()).clone());
        self.use_tool(Tool::Select);
        self.selection =
            Some(Selection { float: Some(Float { cells, under, brush }), ..Selection::of(area) });
        self.stamp();
    }

    pub(super) fn move_selection(&mut self, by: Point) {
        if by == Point::ZERO {
            return;
        }
        self.lift();
        if let Some(selection) = &mut self.selection {
            (selection.area, selection.corner) = (selection.area.offset(by), None);
        }
        self.stamp();
    }

    /// With nothing selected, it flips the whole sheet.
    fn flip(&mut self, flipped: fn(&Grid) -> Grid) {
        let is_whole = self.selection.is_none();
        if is_whole {
            self.selection = Some(Selection::of(self.picture().extent()));
        }
        self.lift();
        if let Some(Selection { float: Some(float), .. }) = &mut self.selection {
            float.cells = flipped(&float.cells);
        }
        self.stamp();
        self.selection.take_if(|_| is_whole);
    }

    fn selected_cells(&self, area: Rect) -> Result<Grid> {
        match &self.selection {
            Some(Selection { float: Some(float), .. }) => Ok(float.cells.clone()),
            _ => Ok(self.picture().sheet(self.place()).to_grid(area)?),
        }
    }

    fn clear_selection(&mut self) {
        self.lift();
        if let Some(Selection { float: Some(float), .. }) = self.selection.take() {
            let place = self.place();
            *self.picture_mut().sheet_mut(place) = float.under;
        }
    }

    /// Makes what is selected float, if it doesn't yet.
    fn lift(&mut self) {
        let mut under = self.picture().sheet(self.place()).clone();
        let Some(selection @ Selection { float: None, .. }) = &mut self.selection else { return };
        let Ok(cells) = under.to_grid(selection.area) else { return };
        for at in selection.area.points() {
            under.set(at, Cell::TRANSPARENT);
        }
        selection.float = Some(Float { cells, under, brush: None });
    }

    fn stamp(&mut self) {
        let Some(Selection { area, float: Some(float), .. }) = &self.selection else { return };
        let (picture, place) = (self.document.edit().picture_mut(), self.focus.place);
        *picture.sheet_mut(place) = float.under.clone();
        for (at, &cell) in
            area.points().zip(float.cells.cells()).filter(|(_, cell)| !cell.is_transparent())
        {
            let cell = match float.brush {
                Some(brush) => {
                    let under = float.under.get(at);
                    brush.blend(under, cell.with_bg(cell.bg().or(solid_color(under))))
                }
                None => cell,
            };
            picture.set(place, at, cell);
        }
    }
}

/// What lettering with no background of its own stands on.
fn solid_color(cell: Cell) -> Color {
    if cell.glyph() == '█' { cell.fg() } else { cell.bg() }
}
