//! Puts the layered sprites of another game on a stage, and tries them with the pointer.

use anyhow::{Context, Result, ensure};
use glyphic::InputEvent;
use glyphic::prelude::*;
use glyphic::scene::stage::{Drag, Element, ShowOnFocus, Stage};
use std::fs;
use std::path::Path;

const SCREEN: Size = Size::new(120, 60);

/// Checks the samples in `folder`, which holds `sword.txt`, `anvil.txt` and their companions.
pub(super) fn check(folder: &Path) -> Result<()> {
    let load = |name: &str| -> Result<Sprite> {
        let text = fs::read_to_string(folder.join(name)).with_context(|| name.to_owned())?;
        art::layered::read(&text).with_context(|| name.to_owned())
    };
    let mut stage = Stage::new();
    let anvil = stage.add(Element::new(load("anvil.txt")?, ()).at((60, 10)));
    let sword = Element::new(load("sword.txt")?, ())
        .with_display("focus", load("sword_focus.txt")?)
        .with_display("handle", load("sword_handle.txt")?)
        .with_mask("handle");
    let sword = stage.add(sword.at((20, 30)).with(ShowOnFocus::new("focus")).with(Drag::new()));

    let hit = |at: (i32, i32)| stage.hit(at).map(|hit| hit.id);
    ensure!(hit((60, 10)) == Some(anvil), "the anvil's corner is no hit");
    ensure!(hit((70, 22)) == Some(anvil), "the anvil's foot is no hit");
    ensure!(hit((73, 22)).is_none(), "the gap under the anvil is a hit");

    let mut input = Input::default();
    let mut drag = |from: (i32, i32), to: (i32, i32)| {
        for event in [
            InputEvent::Move(from.into()),
            InputEvent::Down(Key::MouseLeft),
            InputEvent::Move(to.into()),
            InputEvent::Up(Key::MouseLeft),
        ] {
            input.apply(event);
            stage.update(&input, SCREEN, DT);
            input.end_tick();
        }
        stage.get(sword).map(|sword| (sword.position(), sword.shown()))
    };
    let by_blade = drag((20, 15), (30, 15));
    ensure!(by_blade == Some((Point::new(20, 30), "main")), "the sword's blade can be grabbed");
    let by_handle = drag((21, 27), (31, 28));
    ensure!(by_handle == Some((Point::new(30, 31), "focus")), "the handle can't be grabbed");
    Ok(())
}
