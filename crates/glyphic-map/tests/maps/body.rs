use glyphic_core::math::vec2;
use glyphic_core::{DT, Point, Rng};
use glyphic_map::{Block, Body, Map};
use proptest::prelude::*;

const GRAVITY: f32 = 20.0;

fn blocks(map: &Map) -> impl Fn(Point) -> Block + Copy {
    |at| match map.get(at) {
        Some('#') | None => Block::Solid,
        Some('-') => Block::OneWay,
        Some('H') => Block::Ladder,
        _ => Block::Open,
    }
}

fn fall(body: &mut Body, map: &Map, ticks: u32) {
    for _ in 0..ticks {
        body.velocity.y += GRAVITY * DT;
        body.step(blocks(map));
    }
}

#[test]
fn it_tells_which_sides_touch() {
    let map: Map = "...\n...\n...".parse().unwrap();
    let sides = |x: f32, y: f32| {
        let mut body = Body::new((1.1, 1.1), (0.7, 0.7));
        body.velocity = vec2(x, y) * 1e6;
        body.step(blocks(&map));
        assert_eq!(body.velocity, vec2(0.0, 0.0));
        body.step(blocks(&map));
        let sides = body.touching();
        [sides.left, sides.right, sides.top, sides.bottom].map(u8::from)
    };
    assert_eq!(sides(0.0, 0.0), [0, 0, 0, 0]);
    assert_eq!(sides(-1.0, 0.0), [1, 0, 0, 0]);
    assert_eq!(sides(1.0, -1.0), [0, 1, 1, 0]);
    assert_eq!(sides(0.0, 1.0), [0, 0, 0, 1]);
}

#[test]
fn a_box_of_one_tile_runs_through_a_gap_of_one_tile() {
    let map: Map = ".####.\n......".parse().unwrap();
    let mut body = Body::standing((0, 1), (1.0, 1.0));
    body.velocity.x = 7.0;
    fall(&mut body, &map, 60);
    assert_eq!(body.position, vec2(5.0, 1.0));
}

#[test]
fn one_way_tiles_hold_only_from_above_and_can_be_dropped_through() {
    let map: Map = ".\n.\n-\n-\n.".parse().unwrap();
    let mut body = Body::standing((0, 4), (0.8, 0.9));
    body.velocity.y = -12.0;
    fall(&mut body, &map, 90);
    assert!(body.touching().bottom && (body.feet().y - 2.0).abs() < 1e-4);

    body.drop_through();
    fall(&mut body, &map, 90);
    assert!((body.feet().y - 3.0).abs() < 1e-4);
}

#[test]
fn a_ladder_is_climbed_stood_on_and_climbed_down() {
    let map: Map = ".\n.\nH\nH\nH".parse().unwrap();
    let mut body = Body::standing((0, 4), (0.8, 0.9));
    body.step(blocks(&map));
    assert!(body.is_on_ladder());
    while body.is_on_ladder() {
        body.velocity.y = -5.0;
        body.step(blocks(&map));
    }
    fall(&mut body, &map, 60);
    assert!(body.is_above_ladder() && (body.feet().y - 2.0).abs() < 1e-4);

    body.drop_through();
    fall(&mut body, &map, 60);
    assert!(body.is_on_ladder() && (body.feet().y - 5.0).abs() < 1e-4);
}

#[test]
fn a_platform_carries_its_rider_every_way_and_a_wall_wipes_it_off() {
    let map = Map::filled((200, 200), '.').unwrap();
    for velocity in [(3.0, 0.0), (-40.0, 0.0), (0.0, -9.0), (0.0, 9.0), (50.0, 70.0), (9.0, -70.0)]
    {
        let mut platform = Body::new((100.0, 100.0), (3.0, 0.5));
        let mut rider = Body::standing((101, 99), (0.8, 0.9));
        platform.velocity = velocity.into();
        for tick in 0..60 {
            platform.step(|_| Block::Open);
            rider.velocity.y += GRAVITY * DT;
            rider.step_among(&[platform], blocks(&map));
            assert!(rider.touching().bottom, "{velocity:?} at {tick}");
        }
        let place = rider.feet() - platform.position;
        assert!(place.abs_diff_eq(vec2(1.5, 0.0), 0.01), "{velocity:?}: {place}");

        rider.drop_through();
        for _ in 0..2 {
            platform.step(|_| Block::Open);
            rider.step_among(&[platform], blocks(&map));
        }
        assert!(velocity.1 > 0.0 || !rider.touching().bottom, "{velocity:?}");
    }

    let mut platform = Body::new((2.0, 9.0), (2.0, 0.5));
    let mut rider = Body::standing((2, 8), (0.8, 0.9));
    platform.velocity.x = -4.0;
    for _ in 0..90 {
        platform.step(|_| Block::Open);
        rider.velocity.y += GRAVITY * DT;
        rider.step_among(&[platform], blocks(&map));
    }
    assert!(rider.position.x == 0.0 && rider.feet().y > 9.5);
}

#[test]
fn a_fast_fall_lands_on_a_rising_platform() {
    let mut platform = Body::new((0.0, 30.0), (2.0, 0.2));
    let mut body = Body::new((0.5, 0.0), (0.5, 0.5));
    (platform.velocity.y, body.velocity.y) = (-600.0, 9000.0);
    platform.step(|_| Block::Open);
    body.step_among(&[platform], |_| Block::Open);
    assert!((body.feet().y - 20.0).abs() < 0.01 && body.velocity.y == 0.0, "{body:?}");
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn it_never_enters_a_wall_or_crosses_a_thin_one(seed: u64, size in (0.0..1.0_f32, 0.0..1.0_f32)) {
        let mut rng = Rng::new(seed);
        // A diagonal of tiles that meet only at their corners cuts the map in two.
        let wall = |at: Point| at.x == at.y || at != Point::new(12, 3) && rng.chance(0.1);
        let map = Map::from_fn((16, 16), wall).unwrap().map(|_, &wall| if wall { '#' } else { '.' });
        let mut body = Body::standing((12, 3), size);
        for _ in 0..60 {
            let speed = *rng.pick(&[0.1, 10.0, 1e3, 1e5, 1e30]).unwrap();
            body.velocity = vec2(rng.range(-1.0..1.0), rng.range(-1.0..1.0)) * speed;
            body.step(blocks(&map));
            prop_assert!(body.tiles().points().all(|at| map.is(at, '.') && at.x > at.y), "{body:?}");
        }
    }

    #[test]
    fn no_number_makes_it_panic(numbers in prop::array::uniform6(prop::num::f32::ANY)) {
        let [x, y, width, height, right, down] = numbers;
        let mut body = Body::new((x, y), (width, height));
        body.velocity = vec2(right, down);
        body.step_among(&[body], |_| Block::Solid);
        prop_assert_eq!(body.position.is_finite(), vec2(x, y).is_finite());
    }
}
