//! The hero, the monsters and the items.

use crate::rules::{Item, Monster, Mood, Run, Species};
use glyphic::map::Viewport;
use glyphic::prelude::*;

/// The glyphs on a tile of 2x1 cells, and on one of 4x2.
type Figure = (&'static str, &'static str);

const HERO: Figure = ("@/", " @ /\n[█╯ ");
const FALLEN: Figure = ("@_", "\n@▄▄_");
const TORCHLIGHT: Color = Color::hex(0xFFF078);
const ICE: Color = Color::hex(0xC0F0FF);

pub(super) fn of_species(species: Species) -> Figure {
    match species {
        Species::Rat => ("r~", "  ∩ \n~█°>"),
        Species::Bat => ("}{", "^òó^\n ▼▼ "),
        Species::Skeleton => ("s/", " ☺ /\n┌╫╯ "),
        Species::Robber => ("t$", " ▲  \n$█\\ "),
        Species::Archer => ("a}", " ☺ \\\n ╫─}"),
        Species::Ghoul => ("G≡", "(°°)\n╔██╗"),
        Species::Imp => ("i*", "\\òó/\n ▓▓~"),
        Species::Wraith => ("W~", "/°°\\\n▒▒░░"),
        Species::Lich => ("L¥", "\\☻/♦\n▟█▙│"),
    }
}

pub(super) fn of_item(item: Item) -> Figure {
    match item {
        Item::Potion => ("♥ ", " ▄  \n(♥) "),
        Item::Knife => ("+-", "\n+── "),
        Item::Firebomb => ("δ ", "  ,*\n(█) "),
        Item::Frost => ("☼ ", " ▄  \n(☼) "),
        Item::Blink => ("♦ ", "\n<♦> "),
        Item::Chart => ("? ", "\n[≈?]"),
        Item::Gold(_) => ("$ ", "\n°$o "),
        Item::Weapon(_) => ("┼─", "\no╪═►"),
        Item::Armor(_) => ("[]", "▄▄▄▄\n ██ "),
        Item::Crown => ("ΨΨ", "▲▲▲▲\n▀▀▀▀"),
    }
}

pub(super) fn draw(frame: &mut Frame, run: &Run, view: &Viewport) {
    let floor = &run.floor;
    for &(at, item) in floor.items.iter().filter(|(at, _)| floor.sight.remembers(*at)) {
        let color = item.color().scaled(if floor.sight.sees(at) { 1.0 } else { 0.6 });
        put(frame, view, at, of_item(item), color);
    }
    for monster in floor.monsters.iter().filter(|monster| floor.sight.sees(monster.at)) {
        draw_monster(frame, monster, view);
    }
    put(frame, view, run.hero.at, if run.hero.health > 0 { HERO } else { FALLEN }, TORCHLIGHT);
}

fn draw_monster(frame: &mut Frame, monster: &Monster, view: &Viewport) {
    let kind = monster.species.kind();
    let color = if monster.frozen > 0 { ICE } else { kind.color };
    put(frame, view, monster.at, of_species(monster.species), color);

    // The ground under it reddens as it weakens.
    let area = Rect::at(view.to_screen(monster.at), view.tile_size());
    let wounds = 1.0 - monster.health as f32 / kind.health as f32;
    frame.shade(area, |_, cell| cell.with_bg(cell.bg().mix(Color::hex(0x900000), 0.8 * wounds)));
    if monster.mood == Mood::Asleep {
        let snore = if frame.tick() % 80 < 40 { 'z' } else { 'Z' };
        frame.put((area.right() - 1, area.y - 1), (snore, Color::hex(0xA0B0E0)));
    }
}

/// A figure stands in its own shadow, which sets it off from bright ground.
fn put(frame: &mut Frame, view: &Viewport, at: Point, (small, large): Figure, color: Color) {
    let area = Rect::at(view.to_screen(at), view.tile_size());
    frame.shade(area, |_, cell| cell.with_glyph(' ').with_bg(cell.bg().scaled(0.7)));
    frame.print(area.origin(), if area.height == 1 { small } else { large }, color);
}
