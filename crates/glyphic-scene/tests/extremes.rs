//! Extreme coordinates, NaN and infinity, through the calls that the other tests give sane ones.

use glyphic_core::math::{Vec2, Vec3, vec2};
use glyphic_core::{Cell, Color, Input, InputEvent, Key, Point, Rect, Rng, Screen, Size, Sprite};
use glyphic_scene::raycast::{
    Billboard, Facing, Light, Materials, Pose, Scene, Spot, Walker, Wall,
};
use glyphic_scene::stage::{Element, Heat, Stage, heat_color};
use glyphic_scene::tiles::{Tile, TileMap};
use glyphic_scene::{Camera, Metres};
use std::cell::RefCell;

const INFINITY: f32 = f32::INFINITY;
const REALS: [f32; 11] =
    [f32::NAN, INFINITY, -INFINITY, f32::MAX, f32::MIN, 3e9, -3e9, 1e-40, 1e-9, 0.0, -0.0];
const WHOLES: [i32; 6] = [i32::MIN, i32::MIN + 1, -1, 1 << 20, i32::MAX - 1, i32::MAX];

/// Numbers that are mostly ordinary, so that an odd one gets past a call's first checks.
struct Wild(RefCell<Rng>);

impl Wild {
    fn new() -> Self {
        Self(RefCell::new(Rng::new(3)))
    }

    fn odd_or<T: Copy>(&self, odd: &[T], usual: impl FnOnce(&mut Rng) -> T) -> T {
        let rng = &mut *self.0.borrow_mut();
        if rng.chance(0.25) { odd[rng.range(0..odd.len())] } else { usual(rng) }
    }

    fn real(&self) -> f32 {
        self.odd_or(&REALS, |rng| rng.range(-1.0..10.0))
    }

    fn whole(&self) -> i32 {
        self.odd_or(&WHOLES, |rng| rng.range(0..12))
    }

    fn metres(&self) -> Metres {
        Metres(self.real())
    }

    fn vec2(&self) -> Vec2 {
        vec2(self.real(), self.real())
    }

    fn vec3(&self) -> Vec3 {
        self.vec2().extend(self.real())
    }

    fn point(&self) -> Point {
        Point::new(self.whole(), self.whole())
    }

    fn size(&self) -> Size {
        Size::new(self.whole(), self.whole())
    }

    fn rect(&self) -> Rect {
        Rect::new(self.whole(), self.whole(), self.whole(), self.whole())
    }

    fn camera(&self) -> Camera {
        Camera::new(self.vec3(), self.real()).looking_at(self.vec3()).with_fov(self.real())
    }

    fn map(&self) -> TileMap {
        let side = Metres(self.odd_or(&[0.01, 1000.0], |_| 1.0));
        let mut map = TileMap::new((20, 12), side, Tile::ground('.')).unwrap();
        map.fill(self.rect(), Tile::wall(self.metres(), '#').with_crown(self.metres()));
        map.set(self.point(), Tile::wall(self.metres(), '%'));
        map
    }
}

impl Materials for Wild {
    fn wall(&self, _: char, wall: &mut Wall) {
        wall.span(self.real()..self.real());
        wall.rect(self.real()..self.real(), self.real()..self.real(), Color::RED);
        wall.polygon(&[], Color::RED, Color::RED);
        wall.pattern(wall.visible().0, wall.visible().1, &[], Color::RED);
        wall.text(self.real()..self.real(), self.real(), "", Color::RED);
        wall.roof(self.metres(), &[""], Color::RED, Color::RED);
    }

    fn ground(&self, _: char, spot: &Spot) -> Cell {
        let marks = [
            spot.line_at_x(self.real()),
            spot.line_at_y(self.real()),
            spot.joints(self.real()),
            spot.scatter(self.real(), &["ab", "", "é"]),
            spot.scatter(self.real(), &[]),
        ];
        (marks.into_iter().flatten().next().unwrap_or(' '), Color::WHITE, Color::BLUE).into()
    }

    fn backdrop(&self, wall: &mut Wall) {
        self.wall(' ', wall);
    }
}

#[test]
fn a_camera_keeps_its_angles_and_scale() {
    let wild = Wild::new();
    for _ in 0..20_000 {
        let camera = wild.camera();
        assert!(camera.forward().is_normalized() && camera.pitch().abs() <= Camera::MAX_PITCH);
        let projection = camera.projection(wild.size(), wild.real());
        assert!(projection.scale().is_finite() && projection.center().is_finite());
        projection.to_screen(projection.to_view(projection.ray(wild.vec2())));
        assert!(projection.project(wild.vec3()).is_none_or(|(_, depth)| depth > 0.0));
    }
}

#[test]
fn rays_and_routes_stay_on_the_map() {
    let wild = Wild::new();
    for _ in 0..20_000 {
        assert!(
            TileMap::new(wild.size(), wild.metres(), Tile::ground(()))
                .iter()
                .all(|map| { map.size().area() > 0 && map.tile_size().0.is_finite() })
        );
        let map = wild.map();
        if let Some(hit) = map.cast(wild.vec3(), wild.vec3(), wild.metres()) {
            assert!(map.get(hit.tile).is_some() && hit.distance.0 >= 0.0, "{hit:?}");
        }
        map.sees(wild.vec3(), wild.vec3());
        map.is_open(map.tile_at(map.center_of(wild.point()) + wild.vec2()));
        let (routes, from) = (map.routes_to(wild.point()), wild.point());
        assert_eq!(routes.path_from(from).count() as u32, routes.steps_from(from).unwrap_or(0));
    }
}

#[test]
fn a_walker_is_never_lost() {
    let (wild, mut input) = (Wild::new(), Input::default());
    input.apply(InputEvent::Down(Key::W));
    input.apply(InputEvent::Down(Key::MouseLeft));
    for _ in 0..20_000 {
        let (map, from) = (wild.map(), wild.vec2());
        assert_eq!(map.slide(from, wild.vec2(), wild.metres()).is_finite(), from.is_finite());

        let mut walker = Walker::new(map.center_of((3, 3)), wild.real()).with_speed(wild.metres());
        input.apply(InputEvent::Motion(wild.vec2()));
        walker.update(&input, &map, wild.size());
        input.end_tick();
        walker.step(wild.vec2(), &map);
        assert!(map.get(map.tile_at(walker.position())).is_some(), "{walker:?}");
        assert!(walker.camera_behind(wild.metres(), &map).position().is_finite());
    }
}

#[test]
fn a_raycast_scene_fills_its_frame() {
    let (wild, mut screen) = (Wild::new(), Screen::new((24, 10)).unwrap());
    let sprite = Sprite::from_text("ab\ncd", Color::RED).unwrap();
    for _ in 0..3000 {
        let sketch = |wall: &mut Wall, _| wild.wall(' ', wall);
        let (rows, frames) = (wild.whole()..=wild.whole(), wild.whole() as u32);
        let billboard = Billboard::new(wild.metres())
            .with_sketches(Facing::Side, wild.metres(), rows, frames, &sketch)
            .unwrap_or_else(|_| Billboard::new(wild.metres()))
            .with_drawing(Facing::Front, sprite.clone());
        let lights = [(); 2].map(|()| {
            Light::default().with_sun(wild.vec3(), Color::RED).with_fog(Color::RED, wild.metres())
        });
        let map = wild.map();
        let scene =
            Scene::new(&map, wild.camera()).with_light(lights[0].mix(lights[1], wild.real()));

        screen.set_cell_aspect(wild.real());
        scene.draw_with(&mut screen.frame(), &wild, |painter| {
            painter.billboard(&billboard, Pose::at(wild.vec3()).with_heading(wild.vec2()));
        });
        assert!(screen.grid().cells().iter().all(|cell| !cell.bg().is_transparent()));

        let mut frame = screen.frame();
        let mut region = frame.region(wild.rect());
        let overhead =
            scene.draw_overhead(&mut region, wild.size(), wild.metres(), |_| Cell::BLANK);
        overhead.cell_at(overhead.position_at(wild.point()) + wild.vec2());
    }
}

#[test]
fn a_stage_keeps_its_elements() {
    let (wild, mut screen) = (Wild::new(), Screen::new((12, 12)).unwrap());
    for _ in 0..3000 {
        let (mut stage, mut input) = (Stage::new(), Input::default());
        let [first, second] = [(); 2].map(|()| {
            let sprite = Sprite::from_text("abc\ndef", Color::RED).unwrap();
            let element = Element::new(sprite.with_anchor(wild.point()), ())
                .at(wild.point())
                .with_layer(wild.whole())
                .with_acceleration(wild.vec2())
                .with_temperature(wild.real(), wild.real());
            stage.add(element.with(Heat::new().with_spread(wild.real())))
        });
        stage.add(
            Element::new(Sprite::from_text("x", Color::RED).unwrap(), ())
                .with_lifetime(wild.real()),
        );
        for event in [InputEvent::Down(Key::MouseLeft), InputEvent::Down(Key::Right)] {
            let element = stage.get_mut(first).unwrap();
            element.set_velocity(wild.vec2());
            element.set_temperature_at(wild.point(), wild.real());
            heat_color(element.temperature_at(wild.point()).unwrap_or(wild.real()));
            element.cell_at(element.shown(), wild.point());
            stage.pointer_mut().set_position(wild.point());
            input.apply(event);
            stage.update(&input, wild.rect(), wild.real());
            stage.raise(second);
            stage.hit(wild.point());
            assert!(stage.touches(first, second).count() <= 6 * 9);
            stage.draw(&mut screen.frame().region(wild.rect()));
        }
        assert!(stage.get(first).is_some() && stage.get(second).is_some());
    }
}
