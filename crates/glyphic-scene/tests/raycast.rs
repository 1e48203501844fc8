//! What the raycaster draws, against geometry worked out independently.

use glyphic_core::math::{PI, Vec2, vec2, vec3};
use glyphic_core::{Cell, Color, ColorDepth, Draw, Grid, Point, Rect, Rng, Screen, Sprite};
use glyphic_scene::raycast::{
    Billboard, Facing, Light, Materials, Painter, Pose, Scene, Spot, Wall,
};
use glyphic_scene::tiles::{Tile, TileMap};
use glyphic_scene::{Camera, Metres};

/// Walls drawn by a function, on ground of dots.
struct Walls<F>(F);

impl<F: Fn(char, &mut Wall)> Materials for Walls<F> {
    fn wall(&self, material: char, wall: &mut Wall) {
        self.0(material, wall);
    }

    fn ground(&self, material: char, _: &Spot) -> Cell {
        (material.to_ascii_lowercase(), Color::WHITE, Color::BLACK).into()
    }
}

/// Fills each wall with its material's letter.
const LETTERS: Walls<fn(char, &mut Wall)> =
    Walls(|letter, wall| wall.fill((letter, Color::WHITE, Color::BLUE)));

/// Open ground of 1 m tiles, with blocks of a height and a letter.
fn field(blocks: &[(impl Into<Rect> + Copy, f32, char)]) -> TileMap {
    let mut map = TileMap::new((100, 100), Metres(1.0), Tile::ground('.')).unwrap();
    for &(rect, height, letter) in blocks {
        map.fill(rect, Tile::wall(Metres(height), letter).with_crown(Metres(4.0)));
    }
    map
}

/// At 160x45, a metre at a depth of one spans 80 columns and 40 rows, and the horizon is at 22.5.
fn camera() -> Camera {
    Camera::new(vec3(10.0, 50.0, 1.5), 0.0).with_fov(PI / 2.0)
}

fn shoot(
    map: &TileMap,
    camera: Camera,
    materials: &impl Materials,
    add: impl FnOnce(&mut Painter),
) -> Screen {
    let mut screen = Screen::new((160, 45)).unwrap();
    Scene::new(map, camera).draw_with(&mut screen.frame(), materials, add);
    screen
}

fn cells_of(screen: &Screen, glyph: char) -> Vec<Point> {
    screen
        .grid()
        .bounds()
        .points()
        .filter(|&at| screen.grid().get(at).unwrap().glyph() == glyph)
        .collect()
}

fn rows_of(screen: &Screen, glyph: char, column: i32) -> Vec<i32> {
    cells_of(screen, glyph).iter().filter(|at| at.x == column).map(|at| at.y).collect()
}

fn pole(height: f32) -> Billboard {
    let sketch = |wall: &mut Wall, _| wall.fill(('P', Color::WHITE, Color::RED));
    Billboard::new(Metres(height))
        .with_sketches(Facing::Front, Metres(1.0), 1..=30, 1, &sketch)
        .unwrap()
}

#[test]
fn a_flat_wall_has_no_fisheye() {
    let mut screen = shoot(&field(&[((20, 0, 1, 100), 4.0, 'W')]), camera(), &LETTERS, |_| {});
    for column in 0..160 {
        // 4 rows to a metre: from 2.5 m above the eye to 1.5 m below it.
        assert_eq!(rows_of(&screen, 'W', column), Vec::from_iter(13..28));
        assert_eq!(rows_of(&screen, '▄', column), [12, 28]);
        assert!((screen.resume().depth((column, 20)) - 10.0).abs() < 1e-3);
    }
}

#[test]
fn a_tower_shows_behind_a_roof_and_a_low_block_shows_its_top() {
    let map = field(&[
        ((13, 49, 2, 2), 0.5, 'B'),
        ((20, 40, 3, 20), 4.0, 'H'),
        ((50, 48, 4, 4), 20.0, 'T'),
    ]);
    let screen = shoot(&map, camera(), &LETTERS, |_| {});
    assert_eq!(rows_of(&screen, 'T', 80), Vec::from_iter(4..12));
    assert_eq!(rows_of(&screen, 'b', 80), Vec::from_iter(31..35));
    assert_eq!(rows_of(&screen, 'B', 80), Vec::from_iter(36..42));
}

#[test]
fn every_cell_has_the_depth_that_a_cast_through_it_finds() {
    let mut rng = Rng::new(5);
    for _ in 0..12 {
        let blocks = [(); 150].map(|()| {
            (
                (rng.range(12..90), rng.range(0..95), rng.range(1..5), rng.range(1..5)),
                rng.range(0.3..9.0),
                'W',
            )
        });
        let (map, camera) = (
            field(&blocks),
            camera().with_yaw(rng.range(-1.0..1.0)).with_pitch(rng.range(-0.3..0.3)),
        );
        let (mut screen, lens) =
            (shoot(&map, camera, &LETTERS, |_| {}), camera.projection((160, 45), 0.5));
        let frame = screen.resume();
        let wrong = frame.bounds().points().filter(|&at| {
            let hit = map.cast(lens.eye(), lens.ray(Vec2::from(at) + 0.5), Metres(500.0));
            let depth = hit.map_or(f32::INFINITY, |hit| lens.to_view(hit.position).z);
            (depth.min(100.0) - frame.depth(at).min(100.0)).abs() > 0.02
        });
        // A ray that grazes an edge may round either way.
        assert!(wrong.count() <= 3);
    }
}

#[test]
fn a_sloping_top_and_a_kerb_are_lines_to_an_eighth_of_a_row() {
    struct Street;
    impl Materials for Street {
        fn wall(&self, _: char, wall: &mut Wall) {
            wall.fill(Color::BLUE);
        }
        fn ground(&self, _: char, spot: &Spot) -> Cell {
            if spot.position().y > 55.0 { Color::WHITE } else { Color::BLACK }.into()
        }
    }
    let screen = shoot(&field(&[((10, 40, 90, 1), 6.0, 'W')]), camera(), &Street, |_| {});
    let has_edge_at = |x: i32, y: f32| {
        (y as i32 - 1..=y as i32 + 1).any(|row| {
            let glyph = screen.grid().get((x, row)).unwrap().glyph();
            let eighths = "▁▂▃▄▅▆▇".chars().position(|block| block == glyph).map_or(0, |at| at + 1);
            (row as f32 + 1.0 - eighths as f32 / 8.0 - y).abs() < 0.13
        })
    };

    for off_center in 20..70 {
        let rows_a_metre = |metres_aside: f32| (off_center as f32 + 0.5) / metres_aside / 2.0;
        assert!(has_edge_at(79 - off_center, 22.5 - 4.5 * rows_a_metre(9.0)), "{off_center}");
        assert!(has_edge_at(80 + off_center, 22.5 + 1.5 * rows_a_metre(5.0)), "{off_center}");
    }
}

#[test]
fn a_billboard_that_is_very_near_keeps_its_features_single_and_its_lines_thin() {
    let face = Sprite::from_text("o|o\n\\_/", Color::WHITE).unwrap();
    let face = Billboard::new(Metres(1.0)).with_drawing(Facing::Front, face);
    let screen = shoot(&field(&[((99, 0, 1, 1), 1.0, 'W')]), camera(), &LETTERS, |painter| {
        painter.billboard(&face, vec3(14.0, 50.0, 1.0));
    });
    // Each of its cells takes five each way.
    let counts = ['o', '|', '\\', '_', '/'].map(|glyph| cells_of(&screen, glyph).len());
    assert_eq!(counts, [2, 5, 5, 5, 5]);
}

#[test]
fn shades_make_a_silhouette_only_where_there_are_no_colours() {
    let mut figure = Grid::filled((1, 2), ('o', Color::WHITE, Color::indexed(0))).unwrap();
    figure.set((0, 1), ('A', Color::WHITE, Color::indexed(1)));
    let figure = Billboard::new(Metres(1.0)).with_drawing(Facing::Front, figure.into());
    let map = field(&[((99, 0, 1, 1), 1.0, 'W')]);

    for (colors, counts) in [(ColorDepth::None, [1, 0, 1]), (ColorDepth::True, [1, 1, 0])] {
        let mut screen = Screen::new((160, 45)).unwrap();
        screen.set_colors(colors);
        Scene::new(&map, camera()).draw_with(&mut screen.frame(), &LETTERS, |painter| {
            painter.billboard(&figure, Pose::at((30.0, 50.0, 0.0)).with_shades(" ♣"));
        });
        assert_eq!(['o', 'A', '♣'].map(|glyph| cells_of(&screen, glyph).len()), counts);
    }
}

#[test]
fn a_pattern_takes_glyphs_beyond_ascii() {
    let map = field(&[((20, 40, 1, 20), 4.0, 'W')]);
    let woven = |rows: &[&str]| {
        let walls = Walls(|_, wall: &mut Wall| wall.pattern(0.0..20.0, 0.0..4.0, rows, Color::RED));
        shoot(&map, camera(), &walls, |_| {}).grid().to_string()
    };
    assert!(woven(&["EN#", "#"]).contains("EN#EN#"));
    assert_eq!(woven(&["≡ñ#", "#"]), woven(&["EN#", "#"]).replace('E', "≡").replace('N', "ñ"));
}

#[test]
fn a_spire_comes_to_its_point_from_any_side() {
    let map = field(&[((30, 48, 4, 4), 5.0, 'W')]);
    let roofed =
        Walls(|_, wall: &mut Wall| wall.roof(Metres(4.0), &["R"], Color::RED, Color::TRANSPARENT));
    for y in [50.0, 58.0, 35.0] {
        let camera = camera().with_position(vec3(10.0, y, 1.5));
        let apex = vec2(80.0 + (50.0 - y) * 80.0 / 22.0, 22.5 - 7.5 * 40.0 / 22.0);
        let highest = cells_of(&shoot(&map, camera, &roofed, |_| {}), 'R')[0];
        assert!(
            (Vec2::from(highest) + 0.5 - apex).abs().max_element() < 1.6,
            "{highest:?} for {apex}"
        );
    }
}

#[test]
fn a_person_is_shorter_than_a_door() {
    let door =
        Walls(|_, wall: &mut Wall| wall.rect(0.0..9.0, 0.0..2.1, ('D', Color::WHITE, Color::BLUE)));
    let screen = shoot(&field(&[((18, 40, 1, 9), 4.0, 'W')]), camera(), &door, |painter| {
        painter.billboard(&pole(1.7), vec2(18.0, 50.0));
    });
    // 5 rows to a metre, and the ground at row 30.
    let (door, person) = (rows_of(&screen, 'D', 60), rows_of(&screen, 'P', 80));
    assert_eq!((door.last(), person.last()), (Some(&29), Some(&29)));
    assert!((8..=9).contains(&person.len()) && (10..=11).contains(&door.len()));
}

#[test]
fn a_wall_hides_a_billboard_cell_by_cell() {
    let map = field(&[((20, 40, 1, 20), 4.0, 'W')]);
    let rows = |x: f32, height: f32| {
        let screen = shoot(&map, camera(), &LETTERS, |painter| {
            painter.billboard(&pole(height), vec2(x, 50.0))
        });
        rows_of(&screen, 'P', 80)
    };
    assert_eq!(rows(30.0, 2.0), [0; 0]);
    assert_eq!(rows(30.0, 8.0), [9, 10, 11]);
    assert_eq!(rows(18.0, 2.0).len(), 10);
}

#[test]
fn a_billboard_picks_its_drawing_by_distance_facing_and_time() {
    let drawing = |text| Sprite::from_text(text, Color::WHITE).unwrap();
    let blinking =
        Sprite::from_frames(["1", "2"].map(|text| drawing(text).frame(0).clone())).unwrap();
    let thing = Billboard::new(Metres(1.0))
        .with_drawing(Facing::Front, drawing("N\nN\nN\nN"))
        .with_drawing(Facing::Front, drawing("f"))
        .with_drawing(Facing::Back, blinking)
        .with_drawing(Facing::Side, drawing("=>"));
    let open = TileMap::new((100, 100), Metres(1.0), Tile::ground('.')).unwrap();
    let seen = |x: f32, yaw: f32, time: f32| {
        let pose = Pose::at((x, 50.0, 0.0)).with_yaw(yaw).with_time(time);
        let screen = shoot(&open, camera(), &LETTERS, |painter| painter.billboard(&thing, pose));
        screen.grid().to_string().replace(['.', ' ', '\n', '▅'], "")
    };
    assert_eq!([seen(20.0, PI, 0.0), seen(50.0, PI, 0.0)], ["NNNN", "f"]);
    assert_eq!([seen(50.0, 0.0, 0.0), seen(50.0, 0.0, 0.1)], ["1", "2"]);
    assert_eq!([seen(50.0, PI / 2.0, 0.0), seen(50.0, -PI / 2.0, 0.0)], ["=>", "<="]);
}

#[test]
fn a_sign_reads_from_every_side_and_blurs_far_away() {
    let map = field(&[((48, 48, 4, 4), 4.0, 'W')]);
    let sign = Walls(|_, wall: &mut Wall| wall.text(0.0..4.0, 2.0, "PANADERÍA", Color::WHITE));
    let text = |quarter: i32, distance: f32| {
        let camera = camera().with_yaw(quarter as f32 * PI / 2.0);
        let camera =
            camera.with_position((Vec2::splat(50.0) - camera.forward() * distance).extend(1.5));
        shoot(&map, camera, &sign, |_| {}).grid().to_string()
    };
    assert!((0..4).all(|quarter| text(quarter, 25.0).contains("PANADERÍA")));
    assert!(text(0, 48.0).contains("====") && !text(0, 48.0).contains('P'));
}

#[test]
fn the_map_marks_where_the_rays_end() {
    let map = field(&[((20, 0, 1, 100), 4.0, 'W')]);
    let mut screen = Screen::new((61, 31)).unwrap();
    let legend = |tile: &Tile| (*tile.material(), Color::WHITE).into();
    let overhead = Scene::new(&map, camera()).draw_overhead(
        &mut screen.frame(),
        (160, 45).into(),
        Metres(1.0),
        legend,
    );
    assert_eq!(cells_of(&screen, '>'), [overhead.cell_at(vec2(10.0, 50.0))]);
    // A 90° view meets a wall 10 m ahead over 20 m, which is 10 rows.
    assert_eq!(cells_of(&screen, '*'), Vec::from_iter((10..=20).map(|y| Point::new(40, y))));
}

#[test]
fn lines_survive_sixteen_colours() {
    let faint =
        Walls(|_, wall: &mut Wall| wall.fill(('#', Color::hex(0xD0_B090), Color::hex(0xD8_B898))));
    let mut screen = Screen::new((20, 10)).unwrap();
    screen.set_colors(ColorDepth::Ansi16);
    Scene::new(&field(&[((12, 0, 1, 100), 9.0, 'W')]), camera()).draw(&mut screen.frame(), &faint);
    let cell = screen.grid().get((10, 3)).unwrap();
    assert!(cell.to_cp437().is_some() && cell.fg() != cell.bg(), "{cell:?}");
}

#[test]
fn any_numbers_draw_without_a_panic_and_stay_in_their_region() {
    const ODD: [f32; 10] =
        [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1e30, 3e9, 1e-30, 0.0, -0.0, 1e5];
    let rng = std::cell::RefCell::new(Rng::new(9));
    let any = |usual: f32| {
        let mut rng = rng.borrow_mut();
        if rng.chance(0.2) { ODD[rng.range(0..ODD.len())] } else { rng.range(-0.2..1.0) * usual }
    };
    let (span, place) = (|| any(4.0)..any(9.0), || vec2(any(9.0), any(9.0)));
    let picture = Sprite::from_text("ab\ncd", Color::RED).unwrap();
    let scribble = |_: char, wall: &mut Wall| {
        let ink = Color::RED;
        wall.frame(span(), span(), Color::BLUE, ink);
        wall.line(place(), place(), ink);
        wall.put(place(), ink);
        wall.arch(span(), span(), ink, ink);
        wall.oval(span(), span(), ink, ink);
        wall.shape(span(), |_| span(), ink, ink);
        wall.polygon(&[place(), place(), place()], ink, ink);
        wall.pattern(span(), span(), &["ab", "", "é"], ink);
        wall.bricks(span(), span(), any(1.0), ink);
        wall.picture(span(), span(), picture.frame(0));
        wall.text(span(), any(4.0), "señal", ink);
        wall.roof(Metres(any(4.0)), &["^"], ink, ink);
        wall.outline(ink);
    };
    let pole = pole(2.0);
    for round in 0..4000 {
        let mut map = TileMap::new((8, 8), Metres(3.0), Tile::ground('.')).unwrap();
        for at in [(4, 4), (5, 1), (1, 5), (0, 0)] {
            map.set(at, Tile::wall(Metres(any(9.0)), '#').with_crown(Metres(any(3.0))));
        }
        let camera = Camera::new((any(24.0), any(24.0), any(4.0)), any(7.0))
            .with_pitch(any(0.5))
            .with_fov(any(3.0));
        let light = Light::default()
            .with_fog(Color::WHITE, Metres(any(200.0)))
            .with_sun((any(1.0), 0.0, 1.0), Color::RED);
        let region = [
            Rect::new(1, 1, 1, 1),
            Rect::new(-5, -3, 30, 12),
            Rect::new(4, 2, i32::MAX, i32::MAX),
            Rect::new(99, 0, 9, 9),
        ][round % 4];
        let (mut screen, scene) =
            (Screen::new((32, 12)).unwrap(), Scene::new(&map, camera).with_light(light));
        let mut frame = screen.frame();
        scene.draw_with(&mut frame.region(region), &Walls(scribble), |painter| {
            painter.shadow(place(), Metres(any(9.0)));
            painter.lamplight(place(), Metres(any(9.0)), Color::YELLOW);
            painter.sheet(place(), place(), Metres(any(9.0)), |wall| scribble('#', wall));
            painter.billboard(
                &pole,
                Pose::at(place().extend(any(1.0))).with_yaw(any(7.0)).with_time(any(1.0)),
            );
        });
        scene.draw_overhead(&mut frame.region(region), region.size(), Metres(any(2.0)), |_| {
            Color::RED.into()
        });
        assert!(
            frame
                .bounds()
                .points()
                .all(|at| region.contains(at) || frame.get(at) == Some(Cell::BLANK))
        );
    }
}

/// The rows of a screen that hold anything but ground, trimmed.
fn drawing(screen: &Screen) -> Vec<String> {
    let rows = screen.grid().lines().into_iter().filter(|row| !row.ends_with('.'));
    rows.map(|row| row.trim().to_owned()).filter(|row| !row.is_empty()).collect()
}

#[test]
fn lines_take_glyphs_that_follow_their_slope() {
    // 10 m away, a metre is 8 columns or 4 rows.
    let map = field(&[((20, 48, 1, 4), 9.0, 'W')]);
    let line = |to: (f32, f32)| {
        let walls = Walls(move |_, wall: &mut Wall| wall.line((2.0, 3.125), to, Color::WHITE));
        drawing(&shoot(&map, camera(), &walls, |_| {}))
    };
    assert_eq!(line((2.0, 3.875)), ["|", "|", "|"]);
    assert_eq!(line((2.375, 3.875)), ["/", "/", "/"]);
    assert_eq!(line((1.625, 3.875)), ["\\", "\\", "\\"]);
    assert_eq!(line((3.0, 3.125)), ["________"]);
    assert_eq!(line((3.0, 3.625)), ["_.-'", "_.-'"]);
}

#[test]
fn a_picture_keeps_its_glyphs_near_and_only_its_colours_far_away() {
    let picture = Sprite::from_text("abcd\nefgh", (Color::WHITE, Color::RED)).unwrap();
    let walls = Walls(|_, wall: &mut Wall| wall.picture(0.0..0.5, 3.125..3.625, picture.frame(0)));
    let from = |x: i32| shoot(&field(&[((x, 50, 1, 1), 9.0, 'W')]), camera(), &walls, |_| {});
    assert_eq!(drawing(&from(20)), ["abcd", "efgh"]);
    let far = from(30);
    let [red, _, blue] = far.grid().get((80, 18)).unwrap().bg().to_rgb();
    assert!(drawing(&far).is_empty() && red > blue);
}

#[test]
fn lamplight_brightens_the_ground_only_within_its_pool() {
    struct Grey;
    impl Materials for Grey {
        fn wall(&self, _: char, _: &mut Wall) {}
        fn ground(&self, _: char, _: &Spot) -> Cell {
            Color::DARK_GREY.into()
        }
    }
    let map = field(&[((0, 0, 1, 1), 1.0, 'W')]);
    let lamp =
        |painter: &mut Painter| painter.lamplight(vec2(16.0, 50.0), Metres(1.5), Color::WHITE);
    let screen = shoot(&map, camera(), &Grey, lamp);
    // Row 32 is the ground 6 m ahead, where 1.5 m is 20 columns.
    let [middle, edge, outside, beyond] =
        [80, 98, 102, 150].map(|x| screen.grid().get((x, 32)).unwrap().bg().luma());
    assert!(middle > edge && edge > outside && outside == beyond);
}
