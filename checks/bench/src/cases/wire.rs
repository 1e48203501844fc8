//! The wireframe stages, on the scenery of rails at 240x67.

use crate::bench::Bench;
use glyphic::math::Affine3;
use glyphic::scene::wire::{Counts, Scene, Stage};
use glyphic::{Color, Harness, Mesh, Screen};
use glyphic_rails::Rails;
use std::hint::black_box;

type Placed<'a> = (&'a Mesh, Affine3, Color);

pub(super) fn run(bench: &mut Bench) {
    let mut ride = Harness::new(glyphic_rails::options(), Rails::new).unwrap();
    let rails = ride.run(300).game();
    let (scene, mut meshes) = (rails.scene(), Vec::new());
    rails.scenery(Rails::SECTIONS, |mesh, place, color| meshes.push((mesh, place, color)));

    if bench.wants("wire/stages") {
        let none = Stage::ALL.iter().fold(scene, |scene, &stage| scene.with_stage(stage, false));
        let (mut on, mut off) = (drawer(scene, &meshes), drawer(none, &meshes));
        bench.compare("wire/stages", "every stage off", || _ = on(), || _ = off());
        bench.count("lines", on().drawn(), off().drawn());
    }
    if bench.wants("wire/tenfold") {
        let is_hidden = |mesh: &Placed| drawer(scene, &[*mesh])().after(Stage::Bounds) == 0;
        let hidden = meshes.iter().copied().filter(is_hidden).count();
        // More of the same line, behind the rider and ahead in turn.
        let (mut more, sections) = (meshes.clone(), Rails::SECTIONS);
        for section in (0..400).flat_map(|n| [sections.start - 1 - n, sections.end + n]) {
            rails.scenery(section..section + 1, |mesh, place, color| {
                more.push((mesh, place, color))
            });
        }
        more.truncate(meshes.len() + hidden * 9);
        let (mut crowded, mut usual) = (drawer(scene, &more), drawer(scene, &meshes));
        assert_eq!(crowded().drawn(), usual().drawn(), "the added meshes are out of sight");
        bench.compare("wire/tenfold", "a tenth out of sight", || _ = crowded(), || _ = usual());
        bench.count("hidden_meshes", (more.len() - meshes.len() + hidden) as u64, hidden as u64);
    }
}

fn drawer(scene: Scene, meshes: &[Placed]) -> impl FnMut() -> Counts {
    let mut screen = Screen::new((240, 67)).unwrap();
    move || {
        scene.draw(&mut black_box(&mut screen).frame(), |painter| {
            for &(mesh, place, color) in meshes {
                painter.mesh(mesh, place, color);
            }
        })
    }
}
