//! Solids, judged by their cells and depths.

use glyphic_core::math::*;
use glyphic_core::*;
use glyphic_scene::solid::{Painter, Scene};
use glyphic_scene::{Camera, Metres, wire};

const RED: Color = Color::hex(0xFF0000);
const BLUE: Color = Color::hex(0x0000FF);
const HERE: Affine3 = Affine3::IDENTITY;

fn unlit() -> Scene {
    Scene::new(Camera::default()).with_ambient(1.0)
}

fn picture(scene: Scene, add: impl FnOnce(&mut Painter)) -> Grid {
    let mut screen = Screen::new((40, 12)).unwrap();
    scene.draw(&mut screen.frame(), add);
    screen.grid().clone()
}

/// A square that faces the camera.
fn wall(depth: f32, half: f32) -> Solid {
    Solid::quad([
        (depth, -half, half),
        (depth, half, half),
        (depth, half, -half),
        (depth, -half, -half),
    ])
}

#[test]
fn the_nearer_solid_shows_in_either_order() {
    let solids = [(wall(4.0, 1.0), RED), (wall(6.0, 20.0), BLUE)];
    let [first, second] = [[0, 1], [1, 0]].map(|order| {
        picture(unlit(), |painter| {
            for n in order {
                painter.solid(&solids[n].0, HERE, solids[n].1);
            }
        })
    });
    assert_eq!(first, second);
    assert_eq!([first.get((20, 6)), first.get((0, 0))], [Some(RED.into()), Some(BLUE.into())]);
}

#[test]
fn a_closed_room_has_no_gaps_from_any_side() {
    let mut rng = Rng::new(1);
    for room in [Solid::sphere(3.0, 24), Solid::cuboid(Vec3::splat(-2.0), Vec3::splat(2.0))] {
        for _ in 0..50 {
            let [x, y, z, yaw, pitch] = [(); 5].map(|()| rng.range(-1.5..1.5));
            let camera = Camera::new((x, y, z), yaw * 2.0).with_pitch(pitch / 2.0);
            let grid =
                picture(Scene::new(camera).with_ambient(1.0), |it| it.solid(&room, HERE, RED));
            assert!(grid.cells().iter().all(|&cell| cell == RED.into()), "{camera:?}\n{grid}");
        }
    }
}

#[test]
fn an_edge_falls_inside_a_cell_over_what_was_there() {
    let mut screen = Screen::new((40, 12)).unwrap();
    let mut frame = screen.frame();
    frame.clear(BLUE);
    let side = Camera::default().projection_for(&frame).ray(vec2(20.5, 6.0)).y;
    let left =
        Solid::quad([(1.0, -9.0, 9.0), (1.0, side, 9.0), (1.0, side, -9.0), (1.0, -9.0, -9.0)]);
    unlit().draw(&mut frame, |painter| painter.solid(&left, HERE, RED));
    let row = [19, 20, 21].map(|x| frame.get((x, 3)).unwrap());
    assert_eq!(row, [RED.into(), Cell::new('▌', RED, BLUE), BLUE.into()]);
}

#[test]
fn solids_share_the_depth_buffer_and_keep_to_a_region() {
    let mut screen = Screen::new((40, 12)).unwrap();
    let mut frame = screen.frame();
    frame.put_at_depth((5, 5), 2.0, ('n', BLUE));
    frame.put_at_depth((6, 5), 9.0, ('f', BLUE));
    unlit().draw(&mut frame.region((-5, 2, 20, 30)), |it| it.solid(&wall(4.0, 50.0), HERE, RED));
    assert_eq!([5, 6].map(|x| frame.get((x, 5)).unwrap().glyph()), ['n', ' ']);
    assert_eq!(
        [(5, 5), (6, 5), (15, 5), (6, 1)].map(|at| frame.depth(at)),
        [2.0, 4.0, f32::INFINITY, f32::INFINITY]
    );
}

#[test]
fn the_side_toward_the_sun_is_brighter_however_the_ball_is_placed() {
    let scene = Scene::new(Camera::default()).with_sun((0.0, -1.0, 0.0));
    let ahead = Affine3::from_translation(Vec3::X * 4.0);
    for turn in [HERE, Affine3::from_rotation_z(2.0), Affine3::from_scale(vec3(1.0, -1.0, 1.0))] {
        let grid =
            picture(scene, |it| it.solid(&Solid::sphere(1.0, 24), ahead * turn, Color::WHITE));
        let lumas = [16, 20, 23].map(|x| grid.get((x, 6)).unwrap().bg().luma());
        assert!(lumas[0] > lumas[1] + 20 && lumas[1] > lumas[2] + 10, "{lumas:?}");
    }
}

#[test]
fn a_texture_keeps_its_perspective_and_its_holes() {
    let texture = Image::from_rgba((1, 2), &[255, 0, 0, 255, 0, 0, 0, 0]).unwrap();
    // Its top, which is red, lies from 12 m to 7 m ahead.
    let floor = Solid::quad([
        (12.0, -30.0, -2.0),
        (12.0, 30.0, -2.0),
        (2.0, 30.0, -2.0),
        (2.0, -30.0, -2.0),
    ]);
    let mut screen = Screen::new((160, 48)).unwrap();
    let mut frame = screen.frame();
    unlit().draw(&mut frame, |it| it.solid(&floor.with_texture(&texture), HERE, Color::WHITE));
    let lens = Camera::default().projection_for(&frame);
    let seen = |ahead: f32| frame.get(lens.project(vec3(ahead, 0.0, -2.0)).unwrap().0).unwrap();
    assert_eq!([seen(7.7), seen(6.4)], [RED.into(), Cell::BLANK]);
}

#[test]
fn fog_and_range_follow_the_depth() {
    let scene = unlit().with_range(Metres(10.0)).with_fog(BLUE, Metres(2.0));
    let seen =
        |depth| picture(scene, |it| it.solid(&wall(depth, 5.0), HERE, RED)).get((20, 6)).unwrap();
    assert_eq!([seen(1.0), seen(11.0)], [RED.into(), Cell::BLANK]);
    let [red, _, blue] = seen(6.0).bg().to_rgb();
    assert!(red.abs_diff(blue) < 4, "{red} {blue}");
}

#[test]
fn a_wireframe_loses_its_back_lines_and_keeps_the_front() {
    let (low, high) = (vec3(3.0, -1.0, -1.0), vec3(6.0, 1.0, 1.0));
    let draw = |mesh: Mesh, hider: Solid| {
        let mut screen = Screen::new((80, 24)).unwrap();
        let mut frame = screen.frame();
        unlit().hide_behind(&mut frame, |painter| painter.solid(&hider, HERE, RED));
        wire::Scene::new(Camera::default()).draw(&mut frame, |it| it.mesh(&mesh, HERE, RED));
        screen.grid().lines()
    };
    let back = || Mesh::cuboid(low.with_x(high.x), high);
    let front = || Mesh::cuboid(low, high.with_x(low.x));
    let expected = draw(front(), Solid::new());
    assert_eq!(draw(front().with(back()), Solid::cuboid(low, high)), expected);
    assert_ne!(draw(front().with(back()), Solid::new()), expected);
}

#[test]
fn a_wireframe_keeps_its_outline_as_it_turns() {
    let (mesh, solid) = (Mesh::cuboid(-Vec3::ONE, Vec3::ONE), Solid::cuboid(-Vec3::ONE, Vec3::ONE));
    for step in 0..100 {
        let place = Affine3::from_translation(vec3(7.0, 1.9, 0.0))
            * Affine3::from_rotation_z(step as f32 * 0.016);
        let [whole, hidden] = [&Solid::new(), &solid].map(|hider| {
            let mut screen = Screen::new((100, 30)).unwrap();
            let mut frame = screen.frame();
            unlit().hide_behind(&mut frame, |painter| painter.solid(hider, place, RED));
            wire::Scene::new(Camera::default()).draw(&mut frame, |it| it.mesh(&mesh, place, RED));
            let middle = screen.grid().lines().swap_remove(15);
            [middle.trim_start().chars().count(), middle.chars().count()]
        });
        assert_eq!(hidden, whole, "{step}");
    }
}

#[test]
fn any_numbers_at_any_size_are_survived() {
    let mut rng = Rng::new(2);
    let numbers =
        [0.0, 0.05, 1.0, -1.0, 3.0, -7.0, 1e-30, 1e9, -1e30, f32::MAX, f32::INFINITY, f32::NAN];
    let texture = Image::from_rgba((1, 1), &[255; 4]).unwrap();
    let mut screen = Screen::new((9, 5)).unwrap();
    for round in 0..4000 {
        let [a, b, c, d, e] =
            [(); 5].map(|()| Vec3::from([(); 3].map(|()| *rng.pick(&numbers).unwrap())));
        let triangle = Triangle::new([a, b, c]).with_uvs([a, d, e].map(Vec3::truncate));
        let triangle = if round % 2 == 0 { triangle.with_texture(&texture) } else { triangle };
        let solid: Solid = [triangle].into_iter().collect();
        screen.set_colors([ColorDepth::None, ColorDepth::Ansi16, ColorDepth::True][round % 3]);
        let mut frame = screen.frame();
        let scene = unlit()
            .with_sun(d)
            .with_ambient(e.x)
            .with_fog(BLUE, Metres(e.y))
            .with_range(Metres(e.z));
        let area = Rect::new(rng.range(-3..9), rng.range(-3..5), rng.range(0..12), rng.range(0..7));
        scene.draw(&mut frame.region(area), |painter| {
            painter.solid(&solid, HERE, RED);
            painter.solid(&solid, Affine3::from_scale(d), RED);
        });
        let mut outside = frame.bounds().points().filter(|&at| !area.contains(at));
        assert!(outside.all(|at| frame.get(at) == Some(Cell::BLANK)));
    }
}
