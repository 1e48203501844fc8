//! A world to walk in: a map, and a function for each kind of surface.

use glyphic::prelude::*;
use glyphic::scene::{raycast::*, tiles::*};

const MAP: &str = "
    ###SSS###
    #.......#
    #.TT....#
    #.TT..,,#
    #.....,,#
    #########";

struct Walk {
    map: TileMap,
    player: Walker,
    ghost: Billboard,
}

impl Materials for Walk {
    fn wall(&self, material: char, wall: &mut Wall) {
        let (width, height) = (wall.width().0, wall.height().0);
        wall.fill(Color::hex(if material == '#' { 0xB05838 } else { 0xE8D0A0 }));
        wall.bricks(0.0..width, 0.0..height, 0.4, Color::hex(0x603020));
        wall.outline(Color::BLACK);
        match material {
            'S' => wall.text(0.0..width, 2.2, "BAKERY", (Color::WHITE, Color::RED)),
            'T' => wall.roof(Metres(4.0), &["^"], (Color::YELLOW, Color::RED), Color::BLACK),
            _ => {}
        }
    }

    fn ground(&self, material: char, spot: &Spot) -> Cell {
        let (glyph, color) = match material {
            ',' => (spot.scatter(0.3, &["\\|/", "\""]), Color::GREEN),
            _ => (spot.joints(1.0), Color::DARK_GREY),
        };
        Cell::new(glyph.unwrap_or(' '), Color::WHITE, color)
    }
}

impl Game for Walk {
    fn update(&mut self, ctx: &mut Context) {
        self.player.update(ctx.input(), &self.map, ctx.size());
    }

    fn draw(&self, frame: &mut Frame) {
        Scene::new(&self.map, self.player.camera())
            .draw_with(frame, self, |painter| painter.billboard(&self.ghost, vec2(16.0, 5.0)));
    }
}

fn main() -> glyphic::Result {
    let map = TileMap::from_text(MAP, Metres(3.0), |glyph| match glyph {
        '#' | 'S' => Some(Tile::wall(Metres(3.0), glyph)),
        'T' => Some(Tile::wall(Metres(4.0), glyph).with_crown(Metres(4.0))),
        _ => Some(Tile::ground(glyph)),
    })?;
    let drawing = Sprite::from_text(" .-.\n(o o)\n| O |\n'~~~'", Color::WHITE)?;
    let ghost = Billboard::new(Metres(1.7)).with_drawing(Facing::Front, drawing);
    let player = Walker::new(map.center_of((7, 4)), -2.4);
    glyphic::run("Walk", |_| Ok(Walk { map, player, ghost }))
}
