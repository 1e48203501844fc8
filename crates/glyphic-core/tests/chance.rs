//! Random numbers, dice, turns and steps on a grid.

use glyphic_core::math::vec2;
use glyphic_core::{Dice, Input, InputEvent, Key, Point, Rng, Stick, Turns};

#[test]
fn a_seed_gives_the_numbers_that_it_always_gave() {
    let mut rng = Rng::new(7);
    let drawn = (rng.range(1..7), rng.range(0.0..10.0), rng.range(0..1000_usize), rng.bits());
    assert_eq!(drawn, (1, 0.563336, 374, 1_426_524_925));
}

#[test]
fn an_inclusive_range_is_the_range_to_one_more() {
    let (mut one, mut other) = (Rng::new(1), Rng::new(1));
    for _ in 0..200 {
        assert_eq!(one.range(-3..=3), other.range(-3..4));
        assert_eq!(one.range(0..=u32::MAX), other.bits());
        assert_eq!(one.range(0..=u8::MAX), (other.bits() >> 24) as u8);
    }
    let (high, low) = (9, 2);
    assert_eq!((one.range(5..=5), one.range(high..=low), one.range(1.0..=1.0)), (5, 9, 1.0));
}

#[test]
fn weights_set_the_odds() {
    let (mut rng, mut counts) = (Rng::new(2), [0_i32; 5]);
    let table = [(0, 0.0), (1, 1.0), (2, f32::NAN), (3, 3.0), (4, -2.0)];
    for _ in 0..4000 {
        counts[rng.pick_weighted(&table, |item| item.1).unwrap().0] += 1;
    }
    assert_eq!([counts[0], counts[2], counts[4]], [0; 3]);
    assert!((counts[1] - 1000).abs() < 100, "{counts:?}");
    assert_eq!(rng.pick_weighted(&table, |_| 0), None);
}

#[test]
fn dice_parse_as_people_type_them_and_print_plainly() {
    for (typed, plain) in
        [(" 2D6 + 1\r\n", "2d6+1"), ("d20", "1d20"), ("3 d 4-2", "3d4-2"), ("-7", "-7")]
    {
        assert_eq!(typed.parse::<Dice>().unwrap().to_string(), plain);
    }
    for wrong in
        ["", "d", "2d", "0d6", "2d0", "2d6+", "2d6+-1", "2d6+1d4", "1 2d6", "99999d6", "2d6é"]
    {
        assert!(wrong.parse::<Dice>().is_err(), "{wrong}");
    }
}

#[test]
fn dice_reach_both_ends_and_favour_the_middle() {
    let (dice, mut rng, mut counts) = (Dice::new(2, 6).plus(1), Rng::new(3), [0; 14]);
    for _ in 0..3600 {
        counts[rng.roll(dice) as usize] += 1;
    }
    assert_eq!((dice.min(), dice.max(), &counts[..3]), (3, 13, &[0; 3][..]));
    assert!(counts[3] > 60 && counts[13] > 60 && counts[8] > 520, "{counts:?}");
    assert_eq!(Dice::new(u16::MAX, u16::MAX).max(), i32::MAX);
}

#[test]
fn turns_that_are_due_together_keep_their_order() {
    let mut turns = Turns::new();
    for (actor, delay) in [('a', 5), ('b', 0), ('c', 5), ('d', 5), ('c', 9)] {
        turns.add(actor, delay);
    }
    turns.remove(&'c');
    assert_eq!((turns.pop(), turns.pop(), turns.now()), (Some('b'), Some('a'), 5));
    turns.add('a', 0);
    assert_eq!(turns.iter().collect::<String>(), "da");
}

#[test]
fn distances_and_neighbours() {
    let at = Point::new(1, 2);
    assert_eq!((at.distance((4, -2)), at.manhattan((4, -2)), at.chebyshev((4, -2))), (5.0, 7, 4));
    assert_eq!(at.neighbors8().map(|next| at.manhattan(next)), [1, 1, 1, 1, 2, 2, 2, 2]);
    assert_eq!(Point::new(i32::MIN, 0).manhattan((i32::MAX, 9)), i32::MAX);
    assert_eq!((-at * 3).signum(), Point::new(-1, -1));
}

#[test]
fn a_step_repeats_and_follows_the_way_that_a_stick_leans_most() {
    let steps = |events: &[InputEvent]| {
        let mut input = Input::default();
        let mut steps = Vec::new();
        for tick in 0..22 {
            input.apply(*events.get(tick).unwrap_or(&InputEvent::Wheel(0)));
            steps.extend(input.step());
            input.end_tick();
        }
        steps
    };
    assert_eq!(steps(&[InputEvent::Down(Key::A)]), [Point::LEFT; 3]);
    assert_eq!(steps(&[InputEvent::Stick(Stick::Left, vec2(0.8, -0.6))]), [Point::RIGHT; 3]);
    let rolled = steps(&[InputEvent::Down(Key::Right), InputEvent::Down(Key::Up)]);
    assert_eq!(rolled, [Point::RIGHT, Point::UP, Point::UP]);
}
