//! Flatland: the strip against rays, walking, and the level format.

use glyphic_core::math::{self, Vec2, vec2};
use glyphic_core::{Color, ColorDepth, Rng, Screen};
use glyphic_scene::Metres;
use glyphic_scene::flatland::{Level, Segment, Strip, Viewer};

const ROOM: &str =
    "glyphic-level 1\nstart 2 2 30\ngoal 8 6\nwall 0 0 10 0 #55ff55\nwall 10 0 10 7.5\n";

fn place(rng: &mut Rng, reach: f32) -> Vec2 {
    vec2(rng.range(-reach..reach), rng.range(-reach..reach))
}

/// The depth at which a ray meets a wall.
fn hit(eye: Vec2, ray: Vec2, wall: &Segment) -> Option<f32> {
    let [a, b] = wall.ends();
    let cross = ray.perp_dot(b - a);
    let (depth, share) = ((a - eye).perp_dot(b - a) / cross, (a - eye).perp_dot(ray) / cross);
    (depth > 0.0 && (0.0..=1.0).contains(&share)).then_some(depth)
}

#[test]
fn the_strip_shows_what_rays_hit() {
    const WIDTH: i32 = 97;
    const RANGE: f32 = 9.0;
    let (mut rng, mut strip, mut from_behind, mut empty) = (Rng::new(3), Strip::default(), 0, 0);
    for case in 0..1000 {
        // Long walls in a small space: most cross others, and many pass behind the eye.
        let wall = |_| Segment::new(place(&mut rng, 10.0), place(&mut rng, 10.0));
        let walls: Vec<_> = (0..1 + case % 20).map(wall).collect();
        let (eye, fov) = (place(&mut rng, 5.0), rng.range(0.3..2.6));
        let viewer = Viewer::new(eye, rng.range(-7.0..7.0)).with_fov(fov).with_range(Metres(RANGE));
        strip.look(&viewer, &walls, WIDTH);
        let ahead = viewer.forward();
        let ray =
            |x: f32| ahead + ahead.perp() * (x * 2.0 / WIDTH as f32 - 1.0) * math::tan(fov / 2.0);
        for (x, pixel) in strip.pixels().iter().enumerate() {
            // A hair to either side, for a wall that ends in the very middle of a pixel.
            let agrees = [0.5, 0.499, 0.501].into_iter().any(|within| {
                let hit = |wall| hit(eye, ray(x as f32 + within), wall).filter(|&d| d <= RANGE);
                let near = |depth: f32, other: f32| (depth - other).abs() < 1e-3 * (1.0 + depth);
                match (walls.iter().filter_map(hit).reduce(f32::min), pixel) {
                    (Some(depth), Some(pixel)) => {
                        near(depth, pixel.depth().0)
                            && hit(&walls[pixel.wall()]).is_some_and(|own| near(depth, own))
                    }
                    (depth, pixel) => depth.is_none() && pixel.is_none(),
                }
            });
            assert!(agrees, "case {case}, pixel {x}: {pixel:?}");
            let behind =
                |wall: Segment| wall.ends().iter().any(|end| (*end - eye).dot(ahead) < 0.0);
            from_behind += usize::from(pixel.is_some_and(|pixel| behind(walls[pixel.wall()])));
            empty += usize::from(pixel.is_none());
        }
    }
    assert!(from_behind > 10_000 && empty > 10_000, "{from_behind} {empty}");
}

#[test]
fn far_and_slanting_walls_are_darker_with_or_without_colour() {
    let shade = |from: (f32, f32), to: (f32, f32), colors| {
        let mut screen = Screen::new((1, 1)).unwrap();
        screen.set_colors(colors);
        Viewer::new(Vec2::ZERO, 0.0).draw(&mut screen.frame(), [Segment::new(from, to)]);
        screen.grid().cells()[0]
    };
    let walls = [((2.0, -0.5), (2.0, 0.5)), ((1.5, -0.1), (2.5, 0.1)), ((20.0, -0.5), (20.0, 0.5))];
    let [near, slanting, far] = walls.map(|(a, b)| shade(a, b, ColorDepth::True).fg().luma());
    assert!(near > slanting && slanting > far, "{near} {slanting} {far}");
    assert_eq!(walls.map(|(a, b)| shade(a, b, ColorDepth::None).glyph()), ['█', '▓', '▒']);
}

#[test]
fn nobody_leaves_a_sharp_triangle_and_walls_are_slid_along() {
    let text = "glyphic-level 1\nstart 8 0 0\nwall 0 0 10 1\nwall 10 1 10 -1\nwall 10 -1 0 0";
    let (level, mut rng) = (Level::parse(text).unwrap(), Rng::new(5));
    let mut at = level.start().position();
    for _ in 0..3000 {
        at = level.slide(at, place(&mut rng, 9.0), Metres(0.3));
        assert!(at.x < 10.0 && at.y.abs() < at.x / 10.0, "{at}");
    }
    let slid = Level::parse(ROOM).unwrap().slide(vec2(2.0, 1.0), vec2(3.0, -3.0), Metres(0.3));
    assert!(slid.distance(vec2(5.0, 0.3)) < 1e-3, "{slid}");
}

#[test]
fn wild_numbers_are_harmless() {
    let wild = [0.0, 1.0, -2.0, 1e-30, 1e20, f32::MIN, f32::INFINITY, f32::NAN];
    let (mut rng, mut screen) = (Rng::new(1), Screen::new((9, 2)).unwrap());
    for _ in 0..5000 {
        let [a, b, c, d] =
            [(); 4].map(|()| Vec2::from([(); 2].map(|()| *rng.pick(&wild).unwrap())));
        let mut level = Level::new();
        level.walls_mut().push(Segment::new(a, b));
        let viewer = Viewer::new(c, d.x).with_fov(d.y).with_range(Metres(d.x));
        viewer.draw(&mut screen.frame(), level.walls());
        assert!(level.slide(Vec2::ONE, c, Metres(d.y)).is_finite());
    }
}

#[test]
fn a_level_is_written_as_it_was_read() {
    let level = Level::parse(ROOM).unwrap();
    assert_eq!(level.walls()[0].color(), Color::hex(0x55FF55));
    assert_eq!(level.to_string(), ROOM);
    let untidy = format!(
        "\u{FEFF}\r\n{}",
        ROOM.to_uppercase().replace(' ', " \t").replace('\n', " \r\n\r\n")
    );
    assert_eq!(Level::parse(untidy), Ok(level));
}

const COMMENTED: &str = "# Mine
glyphic-level 1

# Hall
WALL 0.0 0 1 1 #north
wall 1 1 2 2 #ff0000 #facade
# Cellar
wall 2 2 3 3 # damp
start 0 0 0 #abcdef
# The end
";

#[test]
fn comments_stay_where_they_stood() {
    let mut level = Level::parse(COMMENTED).unwrap();
    assert_eq!(level.to_string(), COMMENTED);

    let walls = level.walls_mut();
    walls[1] = walls[1].with_color(Segment::PLAIN);
    let first = walls.remove(0);
    walls.insert(1, Segment::new((7.0, 7.0), (8.0, 8.0)));
    walls.push(first);
    level.set_start(Viewer::new(Vec2::ONE, 0.0));
    level.set_goal(Some(Vec2::X));
    let changed = "# Mine
glyphic-level 1

# Hall
#north
wall 1 1 2 2 #dddddd #facade
# Cellar
wall 7 7 8 8
wall 2 2 3 3 # damp
start 1 1 0 #abcdef
goal 1 0
# The end
wall 0 0 1 1
";
    assert_eq!(level.to_string(), changed);
}

#[test]
fn any_change_reads_back_with_every_comment() {
    let mut rng = Rng::new(5);
    for _ in 0..300 {
        let mut level = Level::parse(COMMENTED).unwrap();
        for _ in 0..rng.range(1..6) {
            let (walls, from) = (level.walls_mut(), rng.range(0..4) as f32);
            let at = rng.range(0..walls.len() + 1);
            if at < walls.len() && rng.chance(0.5) {
                walls.remove(at);
            } else {
                walls.insert(at, Segment::new((from, from), (from + 1.0, from + 1.0)));
            }
        }
        let text = level.to_string();
        assert_eq!(Level::parse(&text), Ok(level));
        let mut rest = text.as_str();
        for comment in ["Mine", "Hall", "north", "facade", "Cellar", "damp", "abcdef", "The end"] {
            rest = rest.split_once(comment).unwrap_or_else(|| panic!("{comment}: {text}")).1;
        }
    }
}

#[test]
fn mistakes_name_their_line() {
    for (line, cause) in [
        ("wall 1 2 3", "but the line ends"),
        ("wall 1 2 3 4,5", "found `4,5`"),
        ("wall 1 2 3 nan", "from -100000 to 100000"),
        ("wall 1 2 3 4 #f00", "six hex digits"),
        ("wall 1 2 3 4 red", "found `red`"),
        ("start 1 1 0", "only one `start`"),
        ("\x1b[2J", "found `?[2J`"),
    ] {
        let error = Level::parse(format!("{ROOM}{line}")).unwrap_err();
        assert!(error.line() == 6 && error.to_string().contains(cause), "{error}");
    }
    for (text, cause) in
        [("", "not a level"), ("glyphic-level 2", "version 1"), ("glyphic-level 1", "no `start")]
    {
        assert!(Level::parse(text).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn utf16_is_named() {
    let file: Vec<_> =
        format!("\u{FEFF}{ROOM}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(Level::parse(file).unwrap_err().to_string().contains("UTF-16"));
}
