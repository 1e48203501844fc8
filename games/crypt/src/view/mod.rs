//! Draws a run: the map, and the panels around it.

mod figures;
mod panels;
mod tiles;

use crate::layout::Layout;
use crate::play::{Mode, Play};
use crate::rules::{DEPTHS, Item, Run};
use glyphic::map::Viewport;
use glyphic::prelude::*;
use glyphic::ui::{Text, markup};

const SAFE_AIM: Color = Color::hex(0xFFD060);
const BAD_AIM: Color = Color::hex(0xFF4040);

pub(crate) fn draw(frame: &mut Frame, play: &Play) {
    let (run, layout) = (&play.run, Layout::new(frame.size(), frame.device()));
    let view = play.viewport(&layout);

    tiles::draw(frame, run, &play.effects.light, &view);
    play.effects.draw_particles(frame, &view);
    figures::draw(frame, run, &view);
    if let Mode::Aiming(item, cursor) = play.mode {
        draw_aim(frame, run, item, cursor, &view);
    }
    play.effects.draw_marks(frame, &view);
    draw_arrival(frame, play, layout.map);

    // These cover whatever hangs over the map's edge.
    panels::draw_status(frame, run, layout.status);
    panels::draw_sidebar(frame, run, layout.sidebar);
    frame.fill(layout.log, frame.theme().paper());
    run.log.draw(frame, layout.log.split_left(1).1);

    if let Mode::Pack(menu) = &play.mode {
        menu.draw(frame);
    } else if let Some(tile) = play.tooltip.target().and_then(|cell| view.tile_at(cell)) {
        match play.mode {
            Mode::Aiming(Some(_), _) => {}
            Mode::Aiming(None, _) if run.floor.sight.remembers(tile) => {
                let ground = Text::new(run.floor.tile(tile).about());
                play.tooltip.draw(frame, describe(run, tile).unwrap_or(ground));
            }
            // A mouse that only rests on the ground asks nothing.
            _ => play.tooltip.draw(frame, describe(run, tile).unwrap_or_default()),
        }
    }
    play.hints.draw(frame);
    play.pause.draw(frame);
}

/// The way of a throw, the tiles that it would reach, and the cursor.
fn draw_aim(frame: &mut Frame, run: &Run, item: Option<Item>, cursor: Point, view: &Viewport) {
    let area = |tile: Point| Rect::at(view.to_screen(tile), view.tile_size());
    let reached = item.map_or(vec![cursor], |item| run.reach(item, cursor));
    let backfires = item == Some(Item::Firebomb) && reached.contains(&run.hero.at);
    let color = if backfires || reached.is_empty() { BAD_AIM } else { SAFE_AIM };

    if item.is_some_and(|item| item != Item::Blink) {
        for tile in run.flight(cursor).into_iter().filter(|&at| run.floor.monster_at(at).is_none())
        {
            frame.put(area(tile).center(), ('•', color));
        }
    }
    for tile in reached {
        frame.shade(area(tile), |_, cell| cell.with_bg(cell.bg().mix(color, 0.3)));
    }

    let cursor = area(cursor);
    for y in cursor.y..cursor.bottom() {
        frame.put((cursor.x - 1, y), ('[', color));
        frame.put((cursor.right(), y), (']', color));
    }
}

/// A new floor comes out of the dark, under its name.
fn draw_arrival(frame: &mut Frame, play: &Play, area: Rect) {
    let (arrival, theme) = (play.effects.arrival, frame.theme());
    if arrival.is_running() {
        frame.effect(area, Effect::Fade(Color::BLACK, 1.0 - 5.0 * arrival.progress()));
        let name = DEPTHS[play.run.depth].name.to_uppercase();
        let style = (theme.accent(), theme.paper());
        frame.view(area).print_centered(area.height / 8, format_args!("  ─═ {name} ═─  "), style);
    }
}

/// Who or what is on a tile.
fn describe(run: &Run, at: Point) -> Option<Text> {
    let floor = &run.floor;
    if at == run.hero.at {
        return Some(Text::new(markup!("You\n{}", run.hero.gear())));
    }

    if let Some(index) = floor.monster_at(at).filter(|_| floor.sight.sees(at)) {
        let monster = &floor.monsters[index];
        let kind = monster.species.kind();
        return Some(Text::new(markup!(
            "The {}, {}\nHealth {} of {}, hits for {}\n{}",
            monster.species,
            panels::state(monster),
            monster.health,
            kind.health,
            kind.damage,
            kind.about
        )));
    }

    let (_, item) = floor.items.iter().rfind(|item| item.0 == at && floor.sight.remembers(at))?;
    Some(Text::new(markup!("The {}: it {}", item, item.about())))
}
