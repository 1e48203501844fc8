//! The stage, through its public API.

use glyphic_core::InputEvent::{Blur, Down, Move, Up};
use glyphic_core::math::vec2;
use glyphic_core::*;
use glyphic_scene::stage::*;
use proptest::prelude::{ProptestConfig, any, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;

const SIZE: Size = Size::new(16, 8);
const DT: f32 = 1.0 / 60.0;

fn sprite(text: &str) -> Sprite {
    Sprite::from_text(text, Color::WHITE).unwrap()
}

fn element(text: &str) -> Element {
    Element::new(sprite(text), ())
}

fn to(x: i32, y: i32) -> InputEvent {
    Move(Point::new(x, y))
}

#[derive(Default)]
struct Scene {
    stage: Stage,
    input: Input,
}

impl Scene {
    /// Runs a tick for each event.
    fn send(&mut self, events: impl IntoIterator<Item = InputEvent>) {
        for event in events {
            self.input.apply(event);
            self.run(1);
        }
    }

    fn tap(&mut self, key: Key) {
        self.send([Down(key), Up(key)]);
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.stage.update(&self.input, SIZE, DT);
            self.input.end_tick();
        }
    }

    fn grid(&self) -> Grid {
        let mut screen = Screen::new(SIZE).unwrap();
        self.stage.draw(&mut screen.frame());
        screen.grid().clone()
    }

    fn picture(&self) -> String {
        self.grid().to_string().trim_end().into()
    }
}

/// Ragged, with holes and opaque spaces, in a colour that tells whose it is.
fn scribble(rng: &mut Rng, color: Color) -> Sprite {
    let size = Size::new(rng.range(1..8), rng.range(1..5));
    let frames = (0..rng.range(1..4)).map(|_| {
        let mut grid = Grid::new(size).unwrap();
        grid.shade(size, |_, hole| match rng.pick(&['.', '.', ' ', 'a', 'b']) {
            Some(&glyph) if glyph != '.' => Cell::new(glyph, color, color),
            _ => hole,
        });
        grid
    });
    Sprite::from_frames(frames).unwrap().with_anchor((rng.range(-2..8), rng.range(-2..5)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn hits_and_touches_agree_with_the_drawn_picture(seed in any::<u64>()) {
        let (mut rng, mut scene) = (Rng::new(seed), Scene::default());
        let ids: Vec<Id> = (1..9).map(Color::indexed).map(|color| {
            let mut element = Element::new(scribble(&mut rng, color), ())
                .with_display("other", scribble(&mut rng, color))
                .at((rng.range(-2..18), rng.range(-2..10)))
                .with_velocity((rng.range(-5.0..5.0), 0.0))
                .with_layer(rng.range(-1..2))
                .with_play(*rng.pick(&[Play::Loop, Play::Forward, Play::Backward]).unwrap());
            element.show(if rng.chance(0.5) { "other" } else { MAIN });
            scene.stage.add(element)
        }).collect();
        scene.run(rng.range(0..30));
        scene.stage.raise(ids[rng.range(0..8_usize)]);
        scene.stage.remove(ids[rng.range(2..8_usize)]);

        let grid = scene.grid();
        for at in grid.bounds().points() {
            let cell = grid.get(at).filter(|&cell| cell != Cell::BLANK);
            let drawn = cell.map(|cell| (ids[usize::from(cell.bg().index().unwrap()) - 1], cell));
            prop_assert_eq!(scene.stage.hit(at).map(|hit| (hit.id, hit.cell)), drawn);
        }
        let hits = |id, at| scene.stage.hit_where(at, |_, hit| hit.id == id).is_some();
        let both = Rect::new(-20, -20, 60, 50).points().filter(|&at| hits(ids[0], at) && hits(ids[1], at));
        let touching = scene.stage.touches(ids[0], ids[1]).map(|touch| touch.at);
        prop_assert_eq!(touching.collect::<Vec<_>>(), both.collect::<Vec<_>>());
    }
}

#[test]
fn a_drag_keeps_its_offset_raises_and_leaves_no_trail() {
    let mut scene = Scene::default();
    let low = scene.stage.add(element("abc").with(Drag::new()));
    scene.stage.add(element("XXXXX").at((2, 1)));
    scene.send([to(1, 0), Down(Key::MouseLeft)]);
    assert_eq!(scene.stage.events(), [(low, Event::HoldStart)]);
    scene.send([to(4, 1)]);
    assert_eq!(scene.picture(), "\n  XabcX");
    scene.send([to(9, 0), Up(Key::MouseLeft), to(0, 5)]);
    assert_eq!(scene.picture(), "        abc\n  XXXXX");
}

#[test]
fn only_the_topmost_mask_gets_the_focus() {
    let mut scene = Scene::default();
    let table = scene.stage.add(element("======"));
    let sword = element("---+o").with_display("grip", sprite("    o")).with_mask("grip");
    let sword = sword.with_display("lit", sprite("---+O")).with(ShowOnFocus::new("lit"));
    let sword = scene.stage.add(sword);
    scene.send([to(1, 0)]);
    assert_eq!(scene.stage.events(), [(table, Event::FocusIn)]);
    scene.send([to(4, 0)]);
    assert_eq!(scene.stage.events(), [(table, Event::FocusOut), (sword, Event::FocusIn)]);
    assert_eq!(scene.picture(), "---+O=");
    scene.send([to(9, 0)]);
    assert_eq!(scene.picture(), "---+o=");
}

#[test]
fn a_drag_ends_outside_the_window_and_when_the_focus_is_lost() {
    for (press, end) in
        [(Key::MouseLeft, Up(Key::MouseLeft)), (Key::MouseLeft, Blur), (Key::Space, Blur)]
    {
        let mut scene = Scene::default();
        let id = scene.stage.add(element("o").with(Drag::new()));
        scene.send([to(0, 0), Down(press), to(99, -5), end]);
        assert_eq!(scene.stage.events(), [(id, Event::HoldEnd)]);
        scene.send([to(3, 3)]);
        assert_eq!(scene.stage.get(id).unwrap().position(), Point::new(15, 0));
    }
}

#[test]
fn keys_a_gamepad_and_a_finger_all_drag() {
    let mut scene = Scene::default();
    let id = scene.stage.add(element("o").at((9, 4)).with(Drag::new()));
    let position = |scene: &Scene| scene.stage.get(id).unwrap().position();
    for key in [Key::Right, Key::Space, Key::Up, Key::Left, Key::Enter, Key::Down, Key::Up] {
        scene.tap(key);
    }
    assert_eq!(position(&scene), Point::new(8, 3));

    scene.send([Down(Key::PadSouth), InputEvent::Stick(Stick::Left, vec2(-1.0, 0.0))]);
    scene.run(30);
    scene.send([InputEvent::Stick(Stick::Left, vec2(0.0, 0.0)), Up(Key::PadSouth)]);
    assert_eq!(position(&scene), Point::new(0, 3));

    // A finger arrives and presses in one tick.
    scene.input.apply(to(0, 3));
    scene.send([Down(Key::MouseLeft), to(5, 5), Up(Key::MouseLeft)]);
    assert_eq!((position(&scene), scene.stage.held()), (Point::new(5, 5), None));
}

#[test]
fn a_cursor_sits_on_its_anchor_above_all_and_is_never_hit() {
    let mut scene = Scene::default();
    let cursor =
        Element::new(sprite("<+>").with_anchor((1, 0)), ()).with_display("shut", sprite("x"));
    scene.stage.add(cursor.with(FollowPointer::new().with_pressed_display("shut")));
    let wall = scene.stage.add(element("#####").with_layer(9));
    scene.send([to(2, 0)]);
    assert_eq!((scene.picture().as_str(), scene.stage.focused()), ("#<+>#", Some(wall)));
    scene.send([Down(Key::MouseLeft)]);
    assert_eq!(scene.picture(), "##x##");
}

#[test]
fn frames_play_forward_backward_and_in_a_loop() {
    let frames = ["1", "2", "3"].map(|text| sprite(text).frame(0).clone());
    for (play, expected) in
        [(Play::Loop, "12312"), (Play::Forward, "12333"), (Play::Backward, "32111")]
    {
        let mut scene = Scene::default();
        let counter = Element::new(Sprite::from_frames(frames.clone()).unwrap(), ());
        let id = scene.stage.add(counter.with_play(play));
        let seen: String = (0..5).map(|_| (scene.picture(), scene.run(6)).0).collect();
        assert_eq!(seen, expected);
        assert_eq!(scene.stage.get(id).unwrap().has_finished(), play != Play::Loop);
    }
}

#[test]
fn behaviours_add_and_remove_and_stale_ids_do_nothing() {
    let mut scene = Scene::default();
    let victim = scene.stage.add(element("v").with_layer(1).with_velocity((60.0, 0.0)));
    let bomb = scene.stage.add(element("b").on(move |stage, id, event| {
        if let Event::Tick(_) = event {
            stage.remove(victim);
            stage.remove(id);
            stage.add(element("1"));
            stage.add(element(" 2"));
        }
    }));
    scene.run(1);
    for stale in [victim, bomb] {
        scene.stage.raise(stale);
        assert!(scene.stage.remove(stale).is_none() && scene.stage.get(stale).is_none());
        assert_eq!(scene.stage.touches(stale, stale).count(), 0);
    }
    assert_eq!((scene.picture().as_str(), scene.stage.len()), ("12", 2));
}

#[test]
fn emitted_elements_fly_and_expire() {
    let mut scene = Scene::default();
    let drip = |_: &mut Rng| element("*").at((1, 0)).with_velocity((30.0, 0.0)).with_lifetime(0.29);
    let tap = scene.stage.add(element("T").at((2, 0)).with(Emit::new(10.0, Rng::new(0), drip)));
    scene.run(600);
    assert_eq!(scene.picture().matches('*').count(), 3);
    assert!((3..16).all(|x| scene.stage.hit((x, 0)).is_none()));
    scene.stage.remove(tap);
    scene.run(20);
    assert!(scene.stage.is_empty());
}

#[test]
fn heat_flows_in_spreads_along_the_drawing_and_cools() {
    let mut scene = Scene::default();
    let flame = scene.stage.add(element("^").with_temperature(1.0, 20.0));
    let bar = scene.stage.add(element("===== =").with(Heat::new()));
    let heat = |scene: &Scene, x| scene.stage.get(bar).unwrap().temperature_at((x, 0)).unwrap();
    scene.run(1);
    assert!(heat(&scene, 0) > 0.2 && heat(&scene, 1) == 0.0);
    scene.run(180);
    assert!((0..4).all(|x| heat(&scene, x) > heat(&scene, x + 1)) && heat(&scene, 4) > 0.1);
    assert_eq!(heat(&scene, 6), 0.0, "heat does not cross a gap");
    let color = |x| scene.grid().get((x, 0)).unwrap().fg();
    assert!(color(0).luma() > 220 && color(6) == Color::WHITE);
    let [red, green, _] = color(3).to_rgb();
    assert!(red / 2 > green, "a glyph that is less hot is red");
    scene.stage.remove(flame);
    scene.run(3600);
    assert!(heat(&scene, 0) < 0.01);
}

#[test]
fn extreme_numbers_do_no_harm() {
    let mut scene = Scene::default();
    for wild in [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX] {
        for far in [i32::MIN, 0, i32::MAX] {
            let drawing = sprite("ab\ncd").with_anchor((far, 0));
            let hot = Element::new(drawing, ()).at((far, far)).with_velocity((wild, wild));
            scene.stage.add(hot.with(Heat::new().with_spread(wild).with_cooling(wild)));
            scene.stage.add(element("x").at((far, 0)).with_temperature(wild, wild));
            scene.input.apply(to(far, far));
            scene.stage.update(&scene.input, (far, far, far, far), wild);
        }
    }
    let id = scene.stage.add(element("o").at((5, 5)));
    scene.send([to(5, 5)]);
    assert_eq!((scene.stage.focused(), scene.grid().get((5, 5)).unwrap().glyph()), (Some(id), 'o'));
}
