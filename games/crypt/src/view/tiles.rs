//! The tiles, under their light.

use crate::rules::{DEPTHS, Floor, Plan, Run, Tile};
use glyphic::map::{Lighting, Viewport};
use glyphic::prelude::*;

const WOOD: Color = Color::hex(0xB87038);
/// The share of its own colour that a remembered lamp keeps.
const REMEMBERED: f32 = 0.4;

/// A tile's glyphs when it is 2x1 cells and when it is 4x2, and their colours.
struct Look(&'static str, [&'static str; 2], Color, Color);

pub(super) fn draw(frame: &mut Frame, run: &Run, light: &Lighting, view: &Viewport) {
    let (floor, size) = (&run.floor, view.tile_size());
    // Coarse steps, so that a terminal isn't repainted in every frame.
    let time = (frame.time() * 8.0).floor() / 8.0;
    let has_few_colors = frame.colors() <= ColorDepth::Ansi16;

    view.shade(frame, |at, within| {
        if !floor.sight.remembers(at) {
            return Cell::BLANK;
        }

        let tile = floor.tile(at);
        let position = Vec2::from(at)
            + (Vec2::from(within) + 0.5) / vec2(size.width as f32, size.height as f32);
        let Look(small, large, fg, bg) = look(run, at, position, time);
        let row = if size.height == 1 { small } else { large[within.y as usize] };
        let glyph = row.chars().nth(within.x as usize).unwrap_or(' ');
        if has_few_colors {
            return plain(floor, at, glyph, fg);
        }

        let lit = |color| light.lit_smoothly(position, color);
        let own = |color: Color| color.scaled(if floor.sight.sees(at) { 1.0 } else { REMEMBERED });
        match tile {
            Tile::Lava => Cell::new(glyph, own(fg), own(bg)),
            Tile::Stairs => Cell::new(glyph, fg, own(bg)),
            Tile::Brazier if size.height == 2 && within.y == 1 => {
                Cell::new(glyph, lit(Color::hex(0x887870)), lit(bg))
            }
            Tile::Brazier | Tile::Crystal | Tile::Fungus => Cell::new(glyph, own(fg), lit(bg)),
            _ => Cell::new(glyph, lit(fg), lit(bg)),
        }
    });
}

/// With 16 colours or none, glyphs on black have to tell it all.
fn plain(floor: &Floor, at: Point, glyph: char, fg: Color) -> Cell {
    let (glyph, fg) = match floor.tile(at) {
        Tile::Wall => ('▒', Color::LIGHT_GREY),
        Tile::Floor => (glyph, Color::LIGHT_GREY),
        _ => (glyph, fg),
    };
    Cell::new(glyph, if floor.sight.sees(at) { fg } else { Color::DARK_GREY }, Color::BLACK)
}

fn look(run: &Run, at: Point, position: Vec2, time: f32) -> Look {
    let luck = math::hash(at.x, at.y) as usize;
    let stone = DEPTHS[run.depth].stone.scaled(0.9 + 0.015 * (luck % 11) as f32);
    let ground = stone.scaled(0.3);
    let ripple =
        0.5 + 0.5 * math::sin(2.0 * time + 2.3 * position.x + 4.0 * math::sin(3.0 * position.y));
    let flame = (luck % 3 + (time * 8.0) as usize) % 3;

    match run.floor.tile(at) {
        Tile::Wall => wall(run, at, stone, luck),
        Tile::Floor => {
            let large = [[" ·  ", "    "], ["    ", "  · "], ["  . ", "    "]][luck % 3];
            Look("· ", large, stone.scaled(0.55), ground)
        }
        Tile::Bones => Look("%,", ["  , ", " %- "], Color::hex(0x908878), ground),
        Tile::Blood => {
            Look("∙.", [" ∙. ", ".•∙ "], Color::hex(0xC02020), ground.mix(Color::RED, 0.15))
        }
        Tile::Moss => {
            let (small, large) =
                [("\"'", [" \" ,", "'  \""]), (",\"", [",  '", " \", "])][luck % 2];
            Look(small, large, Color::hex(0x589848), ground.mix(Color::hex(0x204820), 0.5))
        }
        Tile::Carpet => Look("∙ ", ["∙ ∙ ", " ∙ ∙"], Color::hex(0xA06030), Color::hex(0x300C18)),
        Tile::Door => Look("╫╫", ["╥╥╥╥", "║║o║"], Color::hex(0x482410), WOOD),
        Tile::Doorway => Look("▌▐", ["▌  ▐", "▌  ▐"], WOOD.scaled(0.7), ground),
        Tile::Water => {
            let water = Color::hex(0x103060).mix(Color::hex(0x2060A8), ripple);
            Look("~ ", ["~   ", "  ~ "], water.scaled(1.0 + ripple), water)
        }
        Tile::Lava => {
            let lava = Color::hex(0xA02008).mix(Color::hex(0xF87818), ripple);
            Look("≈~", ["≈ ~ ", " ~ ≈"], lava.mix(Color::hex(0xFFE060), 0.2 + 0.6 * ripple), lava)
        }
        Tile::Fungus => Look("♣,", [" ♠  ", "♣│♠ "], Color::hex(0x60F8C0), ground),
        Tile::Crystal => {
            let color = Color::hex(0xA080FF).mix(Color::WHITE, 0.5 * ripple);
            Look("▲▲", [" /\\ ", "<██>"], color, ground)
        }
        Tile::Brazier => {
            let large = [[" ▟▖ ", "▝██▘"], [" ▗▙ ", "▝██▘"], [" ▟▙ ", "▝██▘"]][flame];
            let color = Color::hex([0xFFC040, 0xFF9828, 0xFFE070][flame]);
            Look(["▟▖", "▗▙", "▟▙"][flame], large, color, ground)
        }
        Tile::Tomb => Look("┼─", ["┌┼─┐", "╘══╛"], stone.scaled(0.3), stone.scaled(0.7)),
        Tile::Stairs => Look(">>", ["█▄  ", "███▄"], Color::hex(0xB0D0FF), Color::hex(0x203060)),
    }
}

/// A wall shows its face where there is ground below it, and elsewhere its top.
fn wall(run: &Run, at: Point, stone: Color, luck: usize) -> Look {
    let below = at + Point::DOWN;
    let is_face = run.floor.tile(below) != Tile::Wall && run.floor.sight.remembers(below);
    let (face, top) = (stone.scaled(0.55), stone.scaled(0.7));

    if DEPTHS[run.depth].plan == Plan::Caves {
        let (small, large) = [("░▒", ["░▒░ ", "▒░░▒"]), ("▒░", ["░ ░▒", "░▒▒░"])][luck % 2];
        Look(small, large, face.scaled(0.5), if is_face { face } else { top })
    } else if is_face {
        Look("┴┬", ["┴─┬─", "┬─┴─"], face.scaled(0.45), face)
    } else {
        Look("░░", ["░░░░", "░░░░"], face, top)
    }
}
