//! The city, played through the harness.

use glyphic::prelude::*;
use glyphic::{InputEvent, Replay};
use glyphic_city::{City, Plan};

fn play(replay: &str) -> glyphic::Result<Harness<City>> {
    Harness::from_replay(glyphic_city::options(), City::new, &Replay::parse(replay)?)
}

fn start(header: &str) -> Harness<City> {
    play(&format!("glyphic-replay 1\n{header}")).unwrap()
}

#[test]
fn the_errand_is_within_reach_for_a_thousand_seeds() {
    for seed in 0..1000 {
        let plan = Plan::generate(seed, Plan::BLOCKS).unwrap();
        assert!(plan.size().width >= 128 && plan.size().height >= 128);
        assert!(
            plan.distances().iter().all(|tiles| tiles.is_some_and(|tiles| tiles < 120)),
            "{seed}"
        );
    }
}

#[test]
fn a_replay_plays_the_errand_to_its_end() {
    let mut city = play(include_str!("../replays/errand.replay")).unwrap();
    assert_eq!(city.game().way(), None);
    assert!(city.text().contains("THE END"), "{}", city.text());
}

#[test]
fn the_walk_goes_forward_and_is_heard() {
    let replay = Replay::parse(include_str!("../replays/walk.replay")).unwrap();
    let mut city = Harness::paused(glyphic_city::options(), City::new, &replay).unwrap();
    let from = city.game().eye().position();
    assert!(city.listen(replay.ticks()).iter().any(|sample| sample.abs() > 0.05));
    assert!(city.game().eye().position().x > from.x + 10.0);
}

#[test]
fn the_opening_view_has_a_sign_and_the_keys_for_any_seed() {
    for seed in 0..12 {
        let mut city = start(&format!("seed {seed}"));
        for size in [(80, 24), (120, 40), (240, 67)] {
            let text = city.resize(size).run(1).text();
            let letters = text.replace(' ', "");
            assert!(letters.contains("PANADERÍA") && letters.contains("WASD"), "{text}");
        }
    }
}

#[test]
fn walking_up_to_rosa_starts_the_errand() {
    let mut city = start("");
    assert!(city.hold(Key::W, 100).text().contains("E talk to Doña Rosa"));
    assert!(city.tap(Key::E).run(120).text().contains("The fiesta is tonight"));
    assert!(
        city.tap(Key::E).tap(Key::E).tap(Key::E).text().contains("↓ Get a string"),
        "{}",
        city.text()
    );
}

#[test]
fn escape_pauses_and_shows_help() {
    let mut city = start("");
    let paused = city.tap(Key::Escape).text();
    assert!(paused.contains("Third person"));
    assert_eq!(city.hold(Key::A, 60).text(), paused);
    assert!(city.tap(Key::Q).has_quit());
}

#[test]
fn dragging_either_half_of_the_split_view_looks_around() {
    let mut city = start("");
    assert!(city.tap(Key::M).tap(Key::M).text().contains("####"));
    for x in [10, 60] {
        let before = city.game().eye().yaw();
        city.point((x, 10)).press(Key::MouseLeft).run(1).point((x + 8, 10)).run(1);
        assert!(city.release(Key::MouseLeft).run(1).game().eye().yaw() > before + 0.2);
    }
}

#[test]
fn the_time_flag_sets_the_light_and_bad_flags_are_refused() {
    let sky = |time: &str| {
        start(&format!("arg time {time}")).draw().grid().get((79, 0)).unwrap().bg().luma()
    };
    assert!(sky("day") > sky("Dusk") && sky("dusk") > sky("night"));
    for (arg, message) in
        [("time teatime", "--time takes day"), ("blocks 10", "--blocks takes an odd")]
    {
        let error = play(&format!("glyphic-replay 1\narg {arg}")).err().unwrap();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn it_survives_any_keys_at_any_size() {
    let (mut city, mut rng) = (start("arg blocks 9"), Rng::new(4));
    let sizes = [(1, 1), (2, 200), (500, 1), (7, 3), (45, 48), (80, 24), (500, 200)];
    for round in 0..210 {
        city.resize(sizes[round % sizes.len()]);
        for _ in 0..20 {
            let key = *rng
                .pick(Key::ALL)
                .filter(|&&key| key != Key::Q && key != Key::Ctrl)
                .unwrap_or(&Key::W);
            city.send(if rng.chance(0.4) { InputEvent::Down(key) } else { InputEvent::Up(key) });
            city.point((rng.range(-50..600), rng.range(-50..300))).run(1);
        }
        assert_eq!(city.draw().grid().size(), sizes[round % sizes.len()].into());
    }
}

/// The share of cells that, in a frame of a slow walk, go back to the glyph of the frame before last.
fn shimmer(header: &str) -> f64 {
    const FRAMES: usize = 120;
    /// Below these rows, cars pass by at a cell a frame.
    const CELLS: usize = 160 * 28;
    let replay = format!("glyphic-replay 1\nsize 160x45\n{header}\n9000 end");
    let replay = Replay::parse(replay).unwrap();
    let mut city = Harness::paused(glyphic_city::options(), City::new, &replay).unwrap();
    city.run(700);

    let glyph = |cell: &Cell| cell.glyph();
    let frame = |_| city.run(1).draw().grid().cells()[..CELLS].iter().map(glyph).collect();
    let frames: Vec<Vec<char>> = (0..FRAMES).map(frame).collect();
    let mut flickers = 0;
    for three in frames.windows(3) {
        let flickered = |&at: &usize| three[0][at] != three[1][at] && three[0][at] == three[2][at];
        flickers += (0..CELLS).filter(flickered).count();
    }
    flickers as f64 / (FRAMES * CELLS) as f64
}

#[test]
fn nothing_shimmers_in_a_slow_walk() {
    let in_the_plaza = "650 stick left 0 -0.3";
    let along_the_road = "0 down right\n94 up right\n94 down d\n148 up d\n148 down w\n\
                          148 down shift\n480 down left\n527 up left\n650 up w\n650 up shift\n\
                          650 stick left 0 -0.3";
    for walk in [in_the_plaza, along_the_road] {
        for colors in ["true", "none"] {
            let share = shimmer(&format!("colors {colors}\n{walk}"));
            assert!(share < 0.001, "{share} with colours {colors}");
        }
    }
}

#[test]
fn few_colors_still_tell_buildings_from_the_sky_and_the_ground() {
    for colors in ["16", "none"] {
        let text = start(&format!("colors {colors}")).text();
        let shaded = |row: usize| text.lines().nth(row).unwrap().matches(['░', '▒', '▓']).count();
        assert!(shaded(1) == 0 && shaded(13) > 25 && shaded(21) == 0, "{text}");
    }
}
