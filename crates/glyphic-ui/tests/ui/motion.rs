//! Timers, tweens, particles and animation.

use glyphic_core::math::{PI, vec2};
use glyphic_core::*;

#[test]
fn a_timer_ends_on_its_tick_and_never_drifts() {
    let ends = |mut timer: Timer| (1..=36_000).filter(|_| timer.update()).collect::<Vec<_>>();
    assert_eq!(ends(Timer::new(0.1)), [6]);
    assert_eq!(ends(Timer::repeating(0.1)).len(), 6000);
    assert_eq!(ends(Timer::stopped(0.1)), [0; 0]);
    for seconds in [0.0, -1.0, f32::NAN] {
        assert_eq!(ends(Timer::new(seconds)), [1]);
    }
}

#[test]
fn every_ease_goes_from_0_to_1_with_no_jump() {
    use Ease::*;
    for ease in [Linear, In, Out, InOut, Back, Elastic, Bounce] {
        let values: Vec<_> = (-1..=1001).map(|step| ease.at(step as f32 / 1000.0)).collect();
        assert_eq!([values[0], values[1], values[1001], values[1002]], [0.0, 0.0, 1.0, 1.0]);
        assert!(values.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.02), "{ease:?}");
        let overshoots = values.iter().any(|&value| value > 1.05);
        assert_eq!(overshoots, matches!(ease, Back | Elastic), "{ease:?}");
    }
}

#[test]
fn a_tween_follows_a_target_from_where_it_is() {
    let mut tween = Tween::new(0.0, 10.0, 1.0).with_ease(Ease::Linear);
    let mut follow = |target, ticks| {
        for _ in 0..ticks {
            tween.go_to(target);
            tween.update();
        }
        tween.value()
    };
    assert_eq!([follow(10.0, 30), follow(1.0, 30), follow(1.0, 99)], [5.0, 3.0, 1.0]);
}

#[test]
fn particles_fly_where_they_are_thrown_the_same_each_time_and_end() {
    let mut particles = Particles::new();
    particles.emit((20.0, 20.0), Burst::new(50).with_direction(-PI / 2.0, 1.0).with_seconds(1.0));
    let mut twin = particles.clone();
    for _ in 0..20 {
        particles.update();
        twin.update();
    }
    assert!(particles == twin && particles.len() == 50);
    assert!(particles.iter().all(|(at, _)| at.y < 19.5 && at.distance(vec2(20.0, 20.0)) < 8.0));
    for _ in 0..40 {
        particles.update();
    }
    assert!(particles.is_empty());

    for _ in 0..2 {
        particles.emit((f32::NAN, 1e30), Burst::new(u32::MAX));
    }
    particles.draw(&mut Grid::new((4, 4)).unwrap(), (1, 1));
    assert_eq!(particles.len(), Particles::LIMIT);
}

fn sprite(text: &str) -> Sprite {
    Sprite::from_text(text, Color::WHITE).unwrap()
}

#[test]
fn an_animation_loops_or_stops_in_its_frames() {
    let frames = ["a", "b", "c", "d"].map(|text| sprite(text).frame(0).clone());
    let sprite = Sprite::from_frames(frames).unwrap().with_frame_millis([50, 100]);
    let mut animation = Animation::new();
    let mut watch = |play: fn(&mut Animation)| {
        let shown = (0..12).map(|_| {
            play(&mut animation);
            let index = animation.frame_index(&sprite);
            animation.update();
            index.to_string()
        });
        (shown.collect::<String>(), animation.is_finished(&sprite))
    };
    assert_eq!(watch(|animation| animation.play(1..=2)), ("111111222111".into(), false));
    assert_eq!(watch(|animation| animation.play_once(2..)), ("222333333333".into(), true));
    assert_eq!(watch(|animation| animation.play(9..9)), ("333333333333".into(), false));
}

#[test]
fn flipping_mirrors_glyphs_and_twice_is_not_at_all() {
    let drawing = sprite("┌(o>/\n▌ ^⠁▀").with_anchor((1, 0));
    assert_eq!(drawing.flipped().frame(0).lines(), ["\\<o)┐", "▀⠈^ ▐"]);
    assert_eq!(drawing.flipped_vertically().frame(0).lines(), ["▌ v⡀▄", "└(o>\\"]);
    assert_eq!(drawing.flipped().anchor(), Point::new(3, 0));

    let glyphs =
        (0..0x2900).filter_map(char::from_u32).map(|glyph| Cell::from((glyph, Color::RED)));
    let all = Sprite::new(Grid::from_cells((0x100, 0x29), glyphs.collect()).unwrap());
    assert!(all.flipped().flipped() == all && all.flipped_vertically().flipped_vertically() == all);
}
