//! Hipped roofs and spires.

use super::Wall;
use crate::Metres;
use glyphic_core::math::vec2;
use glyphic_core::{Color, Style};

/// What one ray sees of a roof, as rows of the screen.
#[derive(Clone, Copy)]
struct Slice {
    /// Where the slope over this wall ends.
    hip: f32,
    /// The skyline. Between it and `hip` lies the slope over the next wall.
    ridge: f32,
    /// 1 if that next wall is on the right, and -1 if it is on the left.
    turn: f32,
}

impl Wall<'_> {
    /// Draws a roof that slopes up from all four sides of the building and rises by `rise`; on a
    /// square building, that is a spire. It is covered with a [pattern](Self::pattern), and where
    /// colour can't give it an edge, has its skyline drawn in `ink`.
    ///
    /// Call it for every side, and give the tiles a [crown](crate::tiles::Tile::with_crown) at
    /// least as high.
    pub fn roof(&mut self, rise: Metres, pattern: &[&str], style: impl Into<Style>, ink: Color) {
        self.hipped(rise, pattern, style.into(), ink);
    }

    fn hipped(&mut self, rise: Metres, pattern: &[&str], style: Style, ink: Color) {
        if self.plane.size.z + rise.0 < self.lowest {
            return;
        }
        let (cell, normal) = (style.cell(' '), self.plane.normal);
        let [left, front, right] = [normal.perp(), normal, -normal.perp()].map(|facing| {
            let shade = |light: &super::Light| {
                light.shade(light.on((facing * 0.8).extend(0.6)), self.depth)
            };
            self.light.map_or(cell, |light| shade(light).cell(cell, self.palette))
        });
        let ink = self.lit(('|', ink).into());
        let pattern = (self.anchor(&(0.0..self.plane.size.x)), pattern);
        let mut before = self.slice(self.first as f32, rise.0);
        for (column, x) in self.columns.iter().zip(self.first..) {
            let after = self.slice(x as f32 + 1.0, rise.0);
            let eaves = column.row(self.plane.size.z);
            let hip = ((before.hip + after.hip) * 0.5).min(eaves);
            let ridge = (before.ridge + after.ridge) * 0.5;
            if ridge < eaves - 0.25 {
                let side = if after.turn > 0.0 { right } else { left };
                let skyline = if hip > ridge + 0.5 { side } else { front };
                let whole = self.cut_ends(x, ridge..eaves, column.depth, skyline.bg(), false);
                if hip > whole.start {
                    self.weave(x, whole.clone(), column.depth, pattern, side);
                }
                self.weave(x, hip.max(whole.start)..whole.end, column.depth, pattern, front);
                if self.edge_step.is_none() || front.bg().is_transparent() {
                    self.trace(x, ridge, after.ridge - before.ridge, column.depth, ink);
                }
            }
            before = after;
        }
    }

    /// Along a ray, a roof's height follows the distance to the nearest wall: it climbs away from
    /// this wall, perhaps then away from a side wall, and falls toward the others.
    fn slice(&self, x: f32, rise: f32) -> Slice {
        let [width, thickness, height] = self.plane.size.to_array();
        let ray = vec2(self.lens.slope(x), 1.0);
        let along = self.along(x).max(0.0).min(width);
        let depth = self.start.y + self.step.y * along;
        let (sideways, inward) = (ray.dot(self.step), ray.dot(self.step.perp()).max(1e-6));
        let (behind, ahead) =
            if sideways > 0.0 { (along, width - along) } else { (width - along, along) };
        let (turn, sideways) = (-sideways.signum(), sideways.abs().max(1e-6));
        let pitch = rise * 2.0 / width.min(thickness);
        let row = |travel: f32, from_wall: f32| {
            self.lens.screen(vec2(0.0, depth + travel), height + from_wall * pitch).y
        };
        let crest = (thickness * 0.5 / inward).min(ahead / (inward + sideways));
        if (inward - sideways) * crest <= behind {
            let ridge = row(crest, inward * crest);
            return Slice { hip: ridge, ridge, turn };
        }
        let bend = behind / (inward - sideways);
        let crest =
            ((thickness - behind) / (inward + sideways)).min((ahead - behind) * 0.5 / sideways);
        let hip = row(bend, inward * bend);
        Slice { hip, ridge: row(crest, behind + sideways * crest).min(hip), turn }
    }
}
