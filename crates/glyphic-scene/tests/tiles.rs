//! Maps, rays, collision and routes, against values worked out by hand or by brute force.

use glyphic_core::math::{Vec2, Vec3, vec2, vec3};
use glyphic_core::{Point, Rect, Rng};
use glyphic_scene::Metres;
use glyphic_scene::raycast::Walker;
use glyphic_scene::tiles::{MapError, Tile, TileMap};

const FAR: Metres = Metres(1000.0);

fn parse(text: &str) -> Result<TileMap, MapError> {
    TileMap::from_text(text, Metres(2.0), |glyph| match glyph {
        '#' => Some(Tile::wall(Metres(3.0), glyph)),
        '-' => Some(Tile::wall(Metres(1.0), glyph)),
        '.' => Some(Tile::ground(glyph)),
        _ => None,
    })
}

fn random_map(rng: &mut Rng) -> TileMap {
    let mut map = TileMap::new((12, 12), Metres(2.0), Tile::ground('.')).unwrap();
    for at in Rect::from(map.size()).points().filter(|&at| at != Point::new(6, 6)) {
        if rng.chance(0.25) {
            map.set(at, Tile::wall(Metres(rng.range(0.5..6.0)), '#'));
        }
    }
    map
}

fn is_solid(map: &TileMap, point: Vec3) -> bool {
    map.get(map.tile_at(point.truncate())).is_some_and(|tile| point.z < tile.height().0)
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let clean = parse("#.\n.-").unwrap();
    for text in ["\u{FEFF}#.\r\n.-\r\n", "\n\n  #.  \n\n\t.-\n \n"] {
        assert_eq!(parse(text).unwrap(), clean, "{text:?}");
    }
    assert_eq!(clean.find('-').collect::<Vec<_>>(), [Point::new(1, 1)]);
}

#[test]
fn a_bad_map_names_its_line() {
    let message = |text: &str| parse(text).unwrap_err().to_string();
    assert_eq!(message("\n##\n #\x1b"), "line 3, column 3: the legend has no tile for '\u{FFFD}'");
    assert_eq!(message("##\n#"), "line 2: the row has 1 tiles, but the first has 2");
    assert_eq!(message("##\r#"), message("##\n#"));
    assert_eq!(message(" \n"), "the map is empty");
    assert!(message(&".".repeat(5000)).contains("past the limit"));
    assert_eq!(TileMap::new((2, 2), Metres(f32::NAN), Tile::ground(())), Err(MapError::TileSize));
}

#[test]
fn rays_along_each_axis_hit() {
    let map = parse("#####\n#...#\n#...#\n#...#\n#####").unwrap();
    // From the middle of a tile, and from a corner of one.
    for (start, distances) in [(5.0, [3.0, 3.0, 3.0, 3.0]), (4.0, [4.0, 4.0, 2.0, 2.0])] {
        for (way, distance) in
            [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y].into_iter().zip(distances)
        {
            let hit = map.cast(vec3(start, start, 1.0), way, FAR).unwrap();
            assert_eq!((hit.distance, hit.normal), (Metres(distance), -way));
        }
    }
    assert_eq!(map.cast(vec3(5.0, 5.0, 1.0), Vec3::X, Metres(2.9)), None);
}

#[test]
fn a_ray_through_a_corner_hits() {
    for text in [".#\n#.", "..\n.#"] {
        let hit = parse(text).unwrap().cast(vec3(1.0, 1.0, 1.0), vec3(1.0, 1.0, 0.0), FAR).unwrap();
        assert!((hit.distance.0 - 2.0_f32.sqrt()).abs() < 1e-5, "{text}");
    }
}

#[test]
fn a_ray_passes_over_a_low_wall_and_lands_on_things() {
    let map = parse(".-.#").unwrap();
    let eye = vec3(1.0, 1.0, 2.0);
    assert_eq!(map.cast(eye, Vec3::X, FAR).unwrap().tile, Point::new(3, 0));
    let top = map.cast(eye, vec3(2.0, 0.0, -1.0), FAR).unwrap();
    assert!(top.position.distance(vec3(3.0, 1.0, 1.0)) < 1e-5 && top.normal == Vec3::Z);
    assert_eq!(map.cast(eye, Vec3::NEG_Z, FAR).unwrap().distance, Metres(2.0));
    assert!(map.sees(eye, vec3(5.0, 1.0, 2.0)) && !map.sees(eye, vec3(5.0, 1.0, 0.1)));
}

#[test]
fn rays_agree_with_small_steps_also_from_off_the_map() {
    let mut rng = Rng::new(1);
    for _ in 0..400 {
        let map = random_map(&mut rng);
        let origin = vec3(rng.range(-8.0..32.0), rng.range(-8.0..32.0), rng.range(0.2..5.0));
        let way = Vec2::from_angle(rng.range(0.0..7.0)).extend(rng.range(-0.2..0.2)).normalize();
        let mut steps = (0..12_000).map(|step| step as f32 * 0.005);
        let expected = steps.find(|&distance| is_solid(&map, origin + way * distance));
        match (map.cast(origin, way, Metres(60.0)), expected) {
            (Some(hit), Some(distance)) => {
                assert!((hit.distance.0 - distance).abs() < 0.01, "{hit:?}")
            }
            (hit, distance) => assert_eq!(hit.map(|hit| hit.distance.0), distance),
        }
    }
}

#[test]
fn a_body_slides_along_a_wall() {
    let map = parse("....\n####").unwrap();
    let end = map.slide(vec2(1.0, 1.0), vec2(3.0, 3.0), Metres(0.5));
    assert!(end.distance(vec2(4.0, 1.5)) < 0.01, "{end}");
}

#[test]
fn no_speed_tunnels_and_the_camera_is_never_in_a_wall() {
    let mut rng = Rng::new(2);
    for _ in 0..60 {
        let map = random_map(&mut rng);
        let routes = map.routes_to((6, 6));
        let mut position = map.center_of((6, 6));
        for _ in 0..300 {
            let speed = [0.1, 1.0, 30.0, 1e9, f32::MAX][rng.range(0..5_usize)];
            let mut walker = Walker::new(position, rng.range(0.0..7.0));
            walker.step(Vec2::from_angle(rng.range(0.0..7.0)) * speed, &map);
            position = walker.position();
            for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::NEG_ONE] {
                assert!(
                    routes.steps_from(map.tile_at(position + corner * 0.34)).is_some(),
                    "{position}"
                );
            }
            let behind = walker.camera_behind(Metres(5.0), &map).position();
            assert!(!is_solid(&map, behind) && map.sees(behind, walker.camera().position()));
        }
    }
}

#[test]
fn the_camera_pulls_in_only_when_it_must() {
    let map = parse("#.........").unwrap();
    let behind =
        |x: f32| x - Walker::new(vec2(x, 1.0), 0.0).camera_behind(Metres(5.0), &map).position().x;
    assert!((behind(15.0) - 5.0).abs() < 0.05);
    assert!((1.5..2.0).contains(&behind(4.0)));
}

#[test]
fn odd_numbers_move_nothing_and_hit_nothing() {
    let (map, start) = (parse("..#").unwrap(), vec2(1.0, 1.0));
    for odd in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        assert_eq!(map.slide(start, vec2(odd, 1.0), Metres(0.3)), start);
        assert_eq!(map.cast(vec3(odd, 1.0, 1.0), Vec3::X, FAR), None);
        assert_eq!(map.cast(start.extend(1.0), vec3(odd, 0.0, 0.0), FAR), None);
    }
    assert_eq!(map.cast(start.extend(1.0), Vec3::Z, Metres(f32::INFINITY)), None);
}

#[test]
fn routes_are_shortest_and_know_what_is_cut_off() {
    let map = parse("...#.\n.#.#.\n.#.#.").unwrap();
    let routes = map.routes_to((2, 2));
    let path: Vec<_> = routes.path_from((0, 1)).map(|at| (at.x, at.y)).collect();
    assert_eq!(path, [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]);
    assert_eq!((routes.steps_from((4, 0)), routes.path_from((4, 0)).count()), (None, 0));
    assert_eq!(map.routes_to((1, 1)).steps_from((0, 0)), None);
}
