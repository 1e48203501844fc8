//! The status line and the sidebar.

use super::figures;
use crate::rules::{DEPTHS, Item, Monster, Mood, Run};
use glyphic::prelude::*;
use glyphic::ui::{Bar, colored, markup};

const HEALTH: Color = Color::hex(0xC03040);
const DANGER: Color = Color::hex(0xFF6040);
const EXPERIENCE: Color = Color::hex(0x4868B8);

pub(super) fn draw_status(frame: &mut Frame, run: &Run, area: Rect) {
    let (hero, theme) = (&run.hero, frame.theme());
    frame.fill(area, theme.paper());
    let (health, rest) = area.split_left(area.width / 4);
    let (level, rest) = rest.split_left(area.width / 6);

    let most = hero.most_health();
    let blinks = 3 * hero.health <= most && frame.tick() % 40 < 20;
    let bar = Bar::new(hero.health, most).with_color(if blinks { DANGER } else { HEALTH });
    bar.draw(frame, health, format_args!("♥ {}/{most}", hero.health));
    let bar = Bar::new(hero.experience, hero.experience_needed()).with_color(EXPERIENCE);
    bar.draw(frame, level.inset(1, 0), format_args!("Level {}", hero.level));

    let floor = format!("Floor {} of {}", run.depth + 1, DEPTHS.len());
    let [potions, knives] = [Item::Potion, Item::Knife].map(|item| hero.count(item));
    let line = markup!(
        " {}  [#ff6080]Potions[/] {}  [#c8d8e8]Knives[/] {}  [#ffd840]$[/]{}",
        colored(&floor, theme.accent()),
        potions,
        knives,
        hero.gold
    );
    frame.view(rest).print((0, 0), line, theme.text());
}

pub(super) fn draw_sidebar(frame: &mut Frame, run: &Run, area: Rect) {
    let theme = frame.theme();
    frame.fill(area, theme.paper());
    let mut page = frame.region(area.inset(1, 0));
    let width = page.width();
    let heading = |page: &mut Frame, y: i32, words: &str| {
        page.fill((0, y, width, 1), ('─', theme.raised()));
        page.print((0, y), format_args!("{words} "), theme.accent());
    };

    heading(&mut page, 1, "Gear");
    page.print((0, 2), run.hero.gear(), theme.text());

    let mut y = 5;
    heading(&mut page, y, "Pack");
    for (item, count) in run.pack() {
        y += 1;
        let figure = colored(figures::of_item(item).0, item.color());
        page.print((0, y), format_args!("{figure} {item} x{count}"), theme.text());
    }

    y += 2;
    heading(&mut page, y, "In view");
    for monster in run.foes() {
        y += 1;
        let kind = monster.species.kind();
        page.print((0, y), figures::of_species(monster.species).0, kind.color);
        let bar = Bar::new(monster.health, kind.health).with_color(HEALTH.scaled(0.7));
        bar.draw(&mut page, (3, y, width - 12, 1), kind.name);
        page.print((width - 8, y), state(monster), theme.dim());
    }
}

/// Two lines: the weapon, and the armour.
pub(super) fn state(monster: &Monster) -> &'static str {
    match monster.mood {
        _ if monster.frozen > 0 => "frozen",
        Mood::Asleep => "asleep",
        Mood::Hunting => "hunting",
        Mood::Fleeing => "fleeing",
    }
}
