//! Wireframes: the stages, the glyphs and the depth buffer.

use glyphic_core::math::{Affine3, Quat, Vec3, vec3};
use glyphic_core::{Color, Draw, Grid, Mesh, Rng, Screen};
use glyphic_scene::wire::{Counts, Lines, Painter, Scene, Stage};
use glyphic_scene::{Camera, Metres};

const KINDS: [Lines; 3] = [Lines::Braille, Lines::HalfBlocks, Lines::Slopes];

fn picture(scene: Scene, add: impl FnOnce(&mut Painter)) -> (Grid, Counts) {
    let mut screen = Screen::new((40, 12)).unwrap();
    let counts = scene.draw(&mut screen.frame(), add);
    (screen.grid().clone(), counts)
}

fn ahead() -> Scene {
    Scene::new(Camera::default())
}

fn ink(grid: &Grid) -> usize {
    grid.cells().iter().filter(|cell| cell.glyph() != ' ').count()
}

#[test]
fn culling_never_changes_the_picture() {
    let (mut rng, mut culled, mut inked) = (Rng::new(7), [0, 0], 0);
    for case in 0..600 {
        let mut point = |reach: f32| Vec3::from([(); 3].map(|()| rng.range(-reach..reach)));
        let turn = point(3.0);
        let camera =
            Camera::new(point(5.0), turn.x).with_pitch(turn.y / 4.0).with_fov(1.5 + turn.z / 3.0);
        let mut mesh = |_| {
            let lines = Mesh::lines([(); 4].map(|()| [point(4.0), point(4.0)]));
            let turn = Quat::from_scaled_axis(point(3.0));
            let place = Affine3::from_scale_rotation_translation(point(2.0), turn, point(15.0));
            (lines, place * Affine3::from_rotation_x(1.0))
        };
        let meshes: Vec<_> = (0..12).map(&mut mesh).collect();
        let scene = Scene::new(camera).with_lines(KINDS[case % 3]).with_range(Metres(14.0));
        let draw = |bounds, view| {
            picture(
                scene.with_stage(Stage::Bounds, bounds).with_stage(Stage::View, view),
                |painter| {
                    for (mesh, place) in meshes.iter() {
                        painter.mesh(mesh, *place, Color::WHITE);
                    }
                },
            )
        };
        let (whole, all) = draw(false, false);
        for (index, (grid, counts)) in [draw(true, false), draw(false, true)].iter().enumerate() {
            assert!(*grid == whole, "case {case}:\n{grid}\n{whole}");
            culled[index] += all.drawn() - counts.drawn();
        }
        inked += ink(&whole);
    }
    assert!(culled[0] > 1000 && culled[1] > 1000 && inked > 10_000, "{culled:?} {inked}");
}

#[test]
fn a_line_across_the_view_is_kept_though_both_ends_are_outside() {
    for (lines, row) in KINDS.into_iter().zip(["⠉", "▀", "-"]) {
        let (grid, _) = picture(ahead().with_lines(lines), |painter| {
            painter.line((5.0, -1e9, -0.01), (5.0, 1e9, -0.01), Color::WHITE);
        });
        assert_eq!(grid.lines()[6], row.repeat(40));
    }
}

#[test]
fn a_rail_that_passes_the_camera_stays_visible() {
    let rail =
        |painter: &mut Painter| painter.line((-9.0, 0.5, -1.0), (50.0, 0.5, -1.0), Color::WHITE);
    let rows = picture(ahead(), rail).0.lines();
    assert!(rows[6..].iter().all(|row| !row.is_empty()), "{rows:#?}");
    assert_eq!(ink(&picture(ahead().with_stage(Stage::Near, false), rail).0), 0);
}

#[test]
fn each_stage_drops_its_own_lines() {
    let post = |x: f32, y: f32| Mesh::path([(x, y, 0.0), (x, y, 1.0)]);
    let around = [post(5.0, 0.0), post(-5.0, 0.0), post(500.0, 0.0), post(5.0, 90.0)];
    let around = Mesh::from_iter(around).with_details(post(6.0, 0.0).with(post(60.0, 0.0)));
    let add = |painter: &mut Painter| {
        painter.mesh(&around, Affine3::IDENTITY, Color::WHITE);
        painter.mesh(&post(-5.0, 0.0), Affine3::IDENTITY, Color::WHITE);
    };
    let left =
        |scene| Stage::ALL.iter().map(|&s| picture(scene, add).1.after(s)).collect::<Vec<_>>();
    assert_eq!(left(ahead()), [6, 5, 4, 3, 2]);
    let none = Stage::ALL.iter().fold(ahead(), |scene, &stage| scene.with_stage(stage, false));
    assert_eq!(left(none), [7, 7, 5, 5, 5]);
}

#[test]
fn colour_fades_and_the_nearer_line_wins_in_any_order() {
    let color = |lines: &[(f32, Color)]| {
        let (grid, _) = picture(ahead(), |painter| {
            for &(x, color) in lines.iter() {
                painter.line((x, -x, 0.0), (x, x, 0.0), color);
            }
        });
        grid.get((20, 6)).unwrap().fg()
    };
    let (near, far) = ((2.0, Color::LIGHT_RED), (80.0, Color::WHITE));
    assert_eq!([color(&[near, far]), color(&[far, near])], [Color::LIGHT_RED; 2]);
    assert!(color(&[far]).luma() < 128);
}

#[test]
fn a_wall_hides_what_is_behind_it_even_where_a_nearer_line_crosses() {
    let mut screen = Screen::new((40, 12)).unwrap();
    let mut frame = screen.frame();
    for x in 0..20 {
        let _ = frame.put_at_depth((x, 6), 5.0, ('#', Color::RED));
    }
    ahead().draw(&mut frame, |painter| {
        painter.line((2.0, -9.0, -0.01), (2.0, 9.0, -0.01), Color::WHITE);
        painter.line((9.0, -99.0, -0.6), (9.0, 99.0, -0.6), Color::WHITE);
    });
    assert_eq!(frame.depth((3, 6)), 2.0);
    assert_eq!(screen.grid().lines()[6], "⠉".repeat(20) + &"⣉".repeat(20));
}

#[test]
fn wild_numbers_and_sizes_stay_inside_their_region() {
    let wild =
        [0.0, 0.05, 1.0, -3.0, 1e-30, 1e9, -1e20, f32::MAX, f32::MIN, f32::INFINITY, f32::NAN];
    let (mut rng, mut screen) = (Rng::new(1), Screen::new((9, 5)).unwrap());
    for case in 0..6000 {
        let mut point = || Vec3::from([(); 3].map(|()| *rng.pick(&wild).unwrap()));
        let (a, b, ranges) = (point(), point(), point());
        let region =
            [(0, 0, 0, 0), (1, 1, 1, 1), (-5, -5, 13, 9), (i32::MIN, 0, i32::MAX, 3)][case % 4];
        let scene = Scene::new(Camera::new(if case % 5 == 0 { point() } else { Vec3::ZERO }, 0.0))
            .with_lines(KINDS[case % 3])
            .with_range(Metres(ranges.x))
            .with_stage(Stage::View, case % 7 < 3)
            .with_fog(Color::BLUE, Metres(ranges.y));
        scene.draw(&mut screen.frame().region(region), |painter| {
            painter.line(a, b, Color::WHITE);
            let mesh = Mesh::cuboid(a, b).with(Mesh::cuboid(a, vec3(1.0, 1.0, 1.0)).fitted(2.0));
            painter.mesh(&mesh, Affine3::from_scale(ranges), Color::WHITE);
        });
        assert!(screen.grid().lines()[4].is_empty());
    }
}
