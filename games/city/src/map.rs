//! The city from above.

use crate::City;
use crate::life::ALIVE_WITHIN;
use crate::plan::{Design, Surface};
use crate::things::Kind;
use glyphic::prelude::*;
use glyphic::scene::raycast::Scene;
use glyphic::scene::tiles::Tile;

impl City {
    /// `view` is the size of the street's picture, whose rays the map shows.
    pub(crate) fn draw_map(&self, frame: &mut Frame, scene: &Scene<Surface>, view: Size) {
        let column = Metres(if frame.width() < 44 {
            3.5
        } else if frame.width() < 110 {
            1.75
        } else {
            0.875
        });
        let map = scene.draw_overhead(frame, view, column, |tile| self.legend(tile));
        let player = self.player.position();
        for at in
            self.routes.path_from(self.plan.map.tile_at(player)).filter(|_| self.ended.is_none())
        {
            frame.put(map.cell_at(self.plan.map.center_of(at)), ('•', Color::LIGHT_CYAN));
        }
        self.plan.each_near(player, ALIVE_WITHIN, &mut |kind, position, _| {
            let mark = match kind {
                Kind::Person(_) => ('i', Color::WHITE),
                Kind::Car(_) | Kind::Bus(_) => ('■', Color::LIGHT_RED),
                Kind::Palm | Kind::Tree(_) => ('♣', Color::LIGHT_GREEN),
                Kind::Fountain => ('O', Color::LIGHT_CYAN),
                _ => return,
            };
            if map.cell_at(position) != frame.size().center() {
                frame.put(map.cell_at(position), mark);
            }
        });
        if let Some(goal) = self.goal() {
            let Point { x, y } = map.cell_at(goal);
            let at = (x.min(frame.width() - 1).max(0), y.min(frame.height() - 1).max(0));
            frame.put(at, ('!', Color::BLACK, Color::YELLOW));
        }
        if self.third_person {
            frame.put(map.cell_at(player), ('@', Color::WHITE));
        }
    }

    fn legend(&self, tile: &Tile<Surface>) -> Cell {
        let (glyph, color) = match *tile.material() {
            Surface::Building(index) => {
                let building = self.plan.buildings[usize::from(index)];
                let sacred = matches!(
                    building.design,
                    Design::BellTower | Design::CathedralFront | Design::Nave
                );
                return Cell::new(
                    if sacred { '+' } else { '#' },
                    building.paint.scaled(0.75),
                    building.paint.scaled(0.35),
                );
            }
            Surface::Grass => ('"', 0x204020),
            Surface::Crossing(_) => ('=', 0x202028),
            Surface::Road { .. } | Surface::Junction => (' ', 0x14141C),
            _ => (' ', 0x403830),
        };
        Cell::new(glyph, Color::hex(color).scaled(2.5), Color::hex(color))
    }
}
