//! A top-down game on a tile map: a cat finds its way to the pointer, or to where the arrows lead.

use glyphic::prelude::*;
use glyphic::scene::tiles::{Tile, TileMap};

const MAP: &str = "
    ##############################
    #......#..........#..........#
    #.####.#.########.#.########.#
    #.#....#.#......#...#......#.#
    #.#.####.#.####.#####.####.#.#
    #.#........#..........#......#
    ##############################";

struct Chase {
    map: TileMap,
    cat: Point,
    mouse: Point,
}

impl Game for Chase {
    fn update(&mut self, ctx: &mut Context) {
        let input = ctx.input();
        let step = |back, forth| i32::from(input.repeated(forth)) - i32::from(input.repeated(back));
        let stepped =
            self.mouse + (step(Action::LEFT, Action::RIGHT), step(Action::UP, Action::DOWN));
        let wanted = input.pointer().filter(|_| input.motion() != Vec2::ZERO).unwrap_or(stepped);
        if self.map.is_open(wanted) {
            self.mouse = wanted;
        }
        if ctx.tick().is_multiple_of(6) {
            self.cat =
                self.map.routes_to(self.mouse).path_from(self.cat).next().unwrap_or(self.cat);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.shade(self.map.size(), |at, floor| {
            if self.map.is_open(at) { floor } else { Cell::new('#', Color::BROWN, Color::BLACK) }
        });
        frame.put(self.mouse, ('m', Color::WHITE));
        frame.put(self.cat, ('C', Color::YELLOW));
    }
}

fn main() -> glyphic::Result {
    let map = TileMap::from_text(MAP, Metres(1.0), |glyph| {
        Some(if glyph == '#' { Tile::wall(Metres(2.0), glyph) } else { Tile::ground(glyph) })
    })?;
    glyphic::run("Routes", |_| Ok(Chase { map, cat: (1, 1).into(), mouse: (28, 5).into() }))
}
