use crate::rubble;
use glyphic_core::{Color, Point, Rng};
use glyphic_map::{Lamp, Lighting, Map, Sight, line_of_fire};
use proptest::prelude::*;

fn shown(map: &Map, sight: &Sight) -> Vec<String> {
    let shown = map.map(|at, &tile| if sight.sees(at) { tile } else { ' ' });
    shown.to_string().lines().map(String::from).collect()
}

#[test]
fn a_pillar_casts_a_widening_shadow_and_a_room_shows_all_its_walls() {
    let map: Map = "
        ##########.
        #........#.
        #........#.
        #@.O.....#.
        #........#.
        #........#.
        ##########."
        .parse()
        .unwrap();
    let sight = map.sight((1, 3), 99, |&tile| !"#O".contains(tile));
    let expected = [
        "########## ",
        "#........# ",
        "#.....     ",
        "#@.O       ",
        "#.....     ",
        "#........# ",
        "########## ",
    ];
    assert_eq!(shown(&map, &sight), expected);
}

#[test]
fn the_view_is_round() {
    let map = Map::filled((7, 7), '.').unwrap();
    let expected = ["  ...  ", " ..... ", ".......", "......."];
    assert_eq!(shown(&map, &map.sight((3, 3), 3, |_| true))[..4], expected);
    assert_eq!(map.sight((3, 3), i32::MIN, |_| true).tiles(), [Point::new(3, 3)]);
    assert_eq!(map.sight((3, 3), i32::MAX, |_| true).tiles().len(), 49);
    assert_eq!(map.sight((-1, 3), 5, |_| true).tiles(), []);
}

#[test]
fn the_far_end_of_the_longest_maps_is_seen_past_a_pillar() {
    for (size, pillar) in [((3, 65_535), (2, 65_000)), ((4096, 900), (4000, 890))] {
        let mut sight = Sight::new(size);
        sight.look((0, 0), i32::MAX, |at| at != pillar.into());
        assert!(sight.sees((0, size.1 - 1)) && sight.sees((size.0 - 1, 0)) && sight.sees(pillar));
    }
}

#[test]
fn memory_keeps_what_a_tile_was_when_it_was_seen() {
    let mut world: Map = ".a#b.".parse().unwrap();
    let (mut sight, mut memory) = (Sight::new(world.size()), world.map(|_, _| '?'));
    for eye in [0, 4] {
        sight.look((eye, 0), 9, |at| world[at] != '#');
        sight.memorize(&world, &mut memory);
        world[(1, 0)] = 'A';
    }
    assert_eq!(memory.to_string(), ".a#b.\n");
    sight.forget();
    sight.reveal((1, 0));
    assert!(sight.remembers((1, 0)) && !sight.sees((1, 0)) && !sight.remembers((4, 0)));
}

#[test]
fn lamps_add_up_fade_and_do_not_glow_through_walls() {
    let map: Map = ".....#..".parse().unwrap();
    let is_clear = |at| map[at] != '#';
    let (red, blue) = (Color::hex(0xFF0000), Color::hex(0x0000FF));
    let mut lighting = Lighting::new(map.size());
    let lamps = [
        Lamp::new((0, 0), 3.0, red),
        Lamp::new((4, 0), 3.0, blue),
        Lamp::new((6, 0), 3.0, Color::WHITE),
    ];
    lighting.shine_for(&map.sight((0, 0), 9, |&tile| tile != '#'), lamps, is_clear);

    let seen = |x| lighting.lit((x, 0), Color::WHITE).to_rgb();
    assert_eq!([seen(0), seen(2), seen(4)], [[255, 0, 0], [90, 0, 90], [0, 0, 255]]);
    assert_eq!([seen(5), seen(6)], [[0, 0, 230], [0, 0, 0]]);
    let between = |x| lighting.lit_smoothly((x, 0.5).into(), Color::WHITE).to_rgb();
    assert_eq!([between(2.5), between(4.0)], [seen(2), [16, 0, 210]]);
    assert_eq!(lighting.lit((0, 0), Color::TRANSPARENT), Color::TRANSPARENT);

    lighting.shine(
        [Lamp::new((0, 0), f32::INFINITY, red), Lamp::new((1, 0), f32::NAN, blue)],
        is_clear,
    );
    assert_eq!(lighting.lit((4, 0), Color::WHITE), red);
}

#[test]
fn a_lit_tile_is_seen_across_the_dark() {
    let mut sight = Sight::new((9, 1));
    sight.look_lit((0, 0), 9, |at| at.x != 6, |at| at.x % 4 == 0);
    assert_eq!(sight.tiles(), [Point::new(0, 0), Point::new(4, 0)]);
    assert!(!sight.remembers((2, 0)));
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn sight_is_symmetric_and_agrees_with_lines(seed: u64, radius in 0..20) {
        let map = rubble(&mut Rng::new(seed)).map(|_, &cost| cost > 0);
        let sights = map.map(|at, _| map.sight(at, radius, |&clear| clear));
        for eye in map.find(true) {
            let sight = &sights[eye];
            prop_assert_eq!(sight.tiles().len(), map.iter().filter(|(at, _)| sight.sees(*at)).count());

            for at in map.find(true) {
                prop_assert_eq!(sight.sees(at), sights[at].sees(eye));
                let (x, y) = (at.x - eye.x, at.y - eye.y);
                let is_clear = map.line_of_sight(eye, at, |&clear| clear);
                prop_assert_eq!(sight.sees(at), is_clear && x * x + y * y <= radius * (radius + 1));
                let shot = line_of_fire(eye, at, |at| map[at]);
                prop_assert_eq!(*shot.last().unwrap_or(&eye) == at, is_clear);
            }
        }
    }
}
