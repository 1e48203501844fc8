use glyphic_core::math::vec2;
use glyphic_core::{Rect, Rng, Size};
use glyphic_map::{Bsp, Caves, Layout, Maze, Moves, Noise, Rooms};
use proptest::prelude::*;

fn generate(kind: usize, size: Size, rng: &mut Rng) -> Layout {
    let (least, most, share) = (rng.range(-1..9), rng.range(0..14), rng.range(0.0..1.0));
    match kind {
        0 => Rooms::new().generate(size, rng),
        1 => Rooms::new().with_sides(least, most).with_loops(share).generate(size, rng),
        2 => Bsp::new().generate(size, rng),
        3 => Bsp::new().with_sides(least, most).with_loops(share).generate(size, rng),
        4 => Caves::new().generate(size, rng),
        5 => Caves::new().with_openness(share).generate(size, rng),
        6 => Maze::new().generate(size, rng),
        _ => Maze::new().with_loops(share).generate(size, rng),
    }
}

proptest! {
    #![proptest_config(crate::seeded(800))]

    #[test]
    fn every_layout_is_connected_and_walled_in(
        seed: u64,
        kind in 0..8_usize,
        size in prop_oneof![(-1..9, -1..9), (3..70, 3..45)],
    ) {
        let layout = generate(kind, size.into(), &mut Rng::new(seed));
        prop_assert_eq!(&layout, &generate(kind, size.into(), &mut Rng::new(seed)));

        let (map, inside) = (layout.to_map('.', '#'), Rect::from(Size::from(size)).inset(1, 1));
        let regions = map.regions(Moves::Four, |&tile| tile == '.');
        prop_assert_eq!(regions.len(), usize::from(!inside.is_empty()), "\n{}", map);
        prop_assert!(layout.floors().into_iter().all(|at| inside.contains(at)));

        for (number, room) in layout.rooms().iter().enumerate() {
            prop_assert!(!room.is_empty() && room.points().all(|at| layout.is_floor(at)));
            let others = &layout.rooms()[..number];
            prop_assert!(others.iter().all(|other| other.inset(-1, -1).intersect(*room).is_empty()));
        }
        for door in layout.doorways() {
            prop_assert!(layout.is_floor(door) && !layout.rooms().iter().any(|room| room.contains(door)));
        }
    }
}

#[test]
fn a_plain_maze_has_no_loop_and_a_braided_one_no_dead_end() {
    let exits = |maze: Maze| -> Vec<usize> {
        let layout = maze.generate((41, 21), &mut Rng::new(3));
        let count = |at: glyphic_core::Point| {
            at.neighbors4().iter().filter(|&&at| layout.is_floor(at)).count()
        };
        layout.floors().into_iter().map(count).collect()
    };
    let plain = exits(Maze::new());
    assert_eq!(plain.iter().sum::<usize>() / 2, plain.len() - 1);
    assert!(exits(Maze::new().with_loops(1.0)).iter().all(|&count| count > 1));
}

#[test]
fn the_usual_settings_fill_a_map() {
    for seed in 0..10 {
        let rng = &mut Rng::new(seed);
        assert!(Rooms::new().generate((80, 50), rng).rooms().len() >= 15);
        assert!(Bsp::new().generate((80, 50), rng).rooms().len() >= 25);
        assert_eq!(Rooms::new().with_count(5).generate((80, 50), rng).rooms().len(), 5);
        assert!((1600..2600).contains(&Caves::new().generate((80, 50), rng).floors().len()));
    }
}

#[test]
fn noise_is_smooth_centred_and_differs_by_seed() {
    let noise = Noise::new(1);
    let values: Vec<f32> = Rect::new(-50, -50, 100, 100).points().map(|at| noise.at(at)).collect();
    assert!((values.iter().sum::<f32>() / 10_000.0 - 0.5).abs() < 0.03);
    assert!(values.iter().any(|&value| value < 0.2) && values.iter().any(|&value| value > 0.8));
    for step in -500..500 {
        let at = vec2(step as f32 * 0.1, 3.0);
        assert!((noise.at(at) - noise.at(at + 0.01)).abs() < 0.01);
    }
    assert_ne!(noise.at((3.0, 4.0)), Noise::new(2).at((3.0, 4.0)));
    assert_eq!(noise.with_scale(0.0).at((1.0, 0.0)), 0.5);
}
