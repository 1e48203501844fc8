use glyphic_core::math::{Vec2, vec2};
use glyphic_core::{Color, Draw, Grid, Point, Rect};
use glyphic_map::{Camera2d, Map};
use proptest::prelude::*;

#[test]
fn it_stops_at_the_edge_and_centres_a_small_map() {
    let map: Map = "abcdef\nghijkl".parse().unwrap();
    let shown = |x: f32| {
        let mut camera = Camera2d::new().with_bounds(map.size());
        camera.follow(vec2(x, 0.0));
        let mut grid = Grid::filled((8, 4), ('.', Color::WHITE)).unwrap();
        camera.view((1, 0, 6, 4)).draw(&mut grid, |at| (map[at], Color::WHITE));
        grid.lines()
    };
    assert_eq!(shown(-9.0), ["........", ".a b c .", ".g h i .", "........"]);
    assert_eq!(shown(3.0)[1], ". c d e.");
    assert_eq!(shown(99.0)[1], ".d e f .");
}

#[test]
fn it_trails_and_leaves_slack() {
    let mut camera = Camera2d::new().with_lag(0.5).with_slack((2.0, 2.0));
    for _ in 0..30 {
        camera.follow(vec2(12.0, 1.5));
    }
    assert!(camera.center().abs_diff_eq(vec2(6.32, 0.0), 0.01), "{}", camera.center());
}

#[test]
fn a_shake_moves_the_picture_but_not_the_aim_and_dies_down() {
    let mut camera = Camera2d::new();
    let still = camera.view((0, 0, 20, 10));
    camera.shake(1.0, 0.25);
    let shaken = camera.view(still.area());
    assert_ne!(shaken.to_screen(Vec2::ZERO), still.to_screen(Vec2::ZERO));
    assert_eq!(shaken.tile_at((3, 3)), still.tile_at((3, 3)));
    for _ in 0..16 {
        camera.follow(Vec2::ZERO);
    }
    assert_eq!(camera.view(still.area()), still);
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn the_pointer_finds_the_tile_that_is_drawn_under_it(
        center in (-9.0..30.0_f32, -9.0..30.0_f32),
        tile in (1..5, 1..4),
        area in (-3..9, -3..9, 0..30, 0..20),
    ) {
        let mut camera = Camera2d::new().with_bounds((0, 0, 20, 12)).with_tile_size(tile);
        camera.jump_to(center);
        let view = camera.view(area);
        let color = |at: Point| Color::rgb(at.x as u8, at.y as u8, 0);
        let (mut drawn, mut shaded) = (Grid::new((30, 20)).unwrap(), Grid::new((30, 20)).unwrap());
        view.draw(&mut drawn, color);
        view.shade(&mut shaded, |at, _| color(at));

        prop_assert_eq!(&drawn, &shaded);
        for cell in drawn.bounds().points() {
            let tile = view.tile_at(cell);
            prop_assert_eq!(drawn.get(cell).unwrap().bg(), tile.map(color).unwrap_or_default());
            prop_assert!(tile.is_none_or(|tile| tile == view.to_world(cell).into()));
        }
    }

    #[test]
    fn no_number_makes_it_panic(
        numbers in prop::array::uniform5(prop::num::f32::ANY),
        bounds in any::<(i32, i32, i32, i32)>(),
        area in any::<(i32, i32, i32, i32)>(),
        tile in any::<(i32, i32)>(),
    ) {
        let [a, b, c, d, e] = numbers;
        let camera = Camera2d::new().with_bounds(bounds).with_tile_size(tile);
        let mut camera = camera.with_lag(a).with_slack((b, c));
        camera.shake(d, e);
        camera.follow((e, a));
        prop_assert!(camera.center().is_finite());

        let mut grid = Grid::new((9, 9)).unwrap();
        for area in [Rect::from(area), grid.bounds()] {
            camera.view(area).draw(&mut grid, |_| Color::RED);
            camera.view(area).put(&mut grid, (a, b), Color::RED);
        }
    }
}
