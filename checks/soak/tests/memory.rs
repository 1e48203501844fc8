//! A short soak of every game, and frames that allocate nothing.

use allocation_counter::measure;
use glyphic::Font;
use glyphic::prelude::*;
use glyphic_city::City;
use glyphic_present::{Encoder, Picture, PixelOrder, Rasterizer, Target};
use glyphic_soak::{SUBJECTS, soak};

#[test]
fn every_game_survives_and_leaks_nothing() {
    for subject in SUBJECTS {
        let report = (subject.soak)(1, 20_000);
        assert!(subject.passes(&report), "{}: {report}", subject.name);
    }
}

#[test]
fn a_leak_is_noticed() {
    struct Hoarder(Vec<u8>, usize);

    impl Game for Hoarder {
        fn update(&mut self, _: &mut Context) {
            self.0.resize(self.0.len() + self.1, 0);
        }
        fn draw(&self, _: &mut Frame) {}
    }

    let slow = soak("Hoarder".into(), |_| Ok(Hoarder(Vec::new(), 100)), "", 1, 20_000);
    let fast = soak("Hoarder".into(), |_| Ok(Hoarder(Vec::new(), 1600)), "", 1, 20_000);
    for subject in SUBJECTS {
        let report = if subject.history_bytes < 100 { &slow } else { &fast };
        assert!(!subject.passes(report), "{}: {report}", subject.name);
    }
}

/// The allocations of `frame` while the player walks in circles, once the view has been all round.
fn allocations(mut frame: impl FnMut(&mut Harness<City>) -> u64) -> u64 {
    let mut city = Harness::new(glyphic_city::options(), City::new).unwrap();
    city.press(Key::W).press(Key::Left);
    let mut lap = || (0..400).map(|_| frame(&mut city)).sum();
    lap();
    lap()
}

#[test]
fn the_city_updates_and_draws_without_allocating() {
    assert_eq!(allocations(|city| measure(|| _ = city.run(1).draw()).count_total), 0);
}

#[test]
fn the_encoder_allocates_nothing() {
    for depth in [ColorDepth::True, ColorDepth::Ansi16] {
        let mut encoder = Encoder::new(depth);
        let count = allocations(|city| {
            let screen = city.run(1).draw();
            let (grid, palette) = (screen.grid(), screen.palette());
            measure(|| assert!(!encoder.encode(grid, palette, grid.size()).is_empty())).count_total
        });
        assert_eq!(count, 0, "{depth:?}");
    }
}

#[test]
fn the_rasterizer_allocates_nothing() {
    let (mut rasterizer, font, width) = (Rasterizer::default(), Font::vga(), 80 * 8);
    let mut pixels = vec![0; width * 24 * 16];
    let count = allocations(|city| {
        let screen = city.run(1).draw();
        let (grid, palette, finish) = (screen.grid(), screen.palette(), screen.finish());
        let picture = Picture { grid, palette, finish, blink_lit: true };
        let (origin, order) = (Point::default(), PixelOrder::Xrgb);
        let target = Target { pixels: &mut pixels, width, origin, order };
        let paint = || {
            rasterizer.update(&picture);
            assert!(!rasterizer.paint(&picture, &font, target).is_empty());
        };
        measure(paint).count_total
    });
    assert_eq!(count, 0);
}

#[test]
fn repeated_map_queries_allocate_nothing() {
    use glyphic::map::*;

    let layout = Caves::new().generate((80, 50), &mut Rng::new(1));
    let (size, floors) = (Size::new(80, 50), layout.floors());
    let is_open = |at| layout.is_floor(at);
    let (mut finder, mut distances) =
        (Pathfinder::new(size, Moves::Eight), Distances::new(size, Moves::Four));
    let (mut sight, mut lighting) = (Sight::new(size), Lighting::new(size));
    let mut ask = || {
        for &at in floors.iter().step_by(97) {
            assert!(finder.route(at, floors[0], is_open).is_some());
            distances.search([at, floors[0]], is_open);
            distances.flee();
            assert!(distances.path_from(at).count() < floors.len());
            sight.look(at, 12, is_open);
            lighting.shine_for(&sight, [Lamp::new(at, 6.0, Color::YELLOW)], is_open);
            assert!(line_of_sight(at, at + (1, 0), is_open));
        }
    };
    ask();
    assert_eq!(measure(ask).count_total, 0);
}
