use glyphic_core::InputEvent::{self, Down, Unsure, Up};
use glyphic_core::math::Vec2;
use glyphic_core::{Action, Input, Key};
use glyphic_map::{Block, Body, Legs};

/// The ticks that a whole jump lasts.
const FLIGHT: u32 = 46;

#[derive(Default)]
struct Flight {
    jumps: Vec<u32>,
    height: f32,
    /// Where the feet were in each tick.
    path: Vec<Vec2>,
}

/// Plays two seconds on a floor at y = 0 that ends at `edge`.
fn play(edge: i32, events: &[(u32, InputEvent)]) -> Flight {
    let (mut body, mut legs) = (Body::standing((0, -1), (0.75, 1.0)), Legs::new());
    let (mut input, mut flight) = (Input::default(), Flight::default());
    for tick in 0..120 {
        for &(_, event) in events.iter().filter(|event| event.0 == tick) {
            input.apply(event);
        }
        if legs.update(&mut body, input.axis(Action::LEFT, Action::RIGHT), &input, Key::Space) {
            flight.jumps.push(tick);
        }
        body.step(|at| if at.y == 0 && at.x < edge { Block::Solid } else { Block::Open });
        input.end_tick();
        flight.height = flight.height.max(-body.feet().y);
        flight.path.push(body.feet());
    }
    flight
}

#[test]
fn a_held_jump_is_as_high_as_asked_and_a_tap_is_lower() {
    assert!((play(99, &[(5, Down(Key::Space))]).height - 3.4).abs() < 0.02);
    assert!(play(99, &[(5, Down(Key::Space)), (8, Up(Key::Space))]).height < 1.7);
}

#[test]
fn a_press_just_past_the_edge_jumps_and_a_later_one_does_not() {
    let run = (0, Down(Key::Right));
    let falls = play(3, &[run]).path.iter().position(|feet| feet.y > 0.0).unwrap() as u32;
    assert_eq!(play(3, &[run, (falls + 5, Down(Key::Space))]).jumps, [falls + 5]);
    assert!(play(3, &[run, (falls + 10, Down(Key::Space))]).jumps.is_empty());
}

#[test]
fn a_press_just_before_landing_jumps_and_an_earlier_one_does_not() {
    let again =
        |tick| play(99, &[(1, Down(Key::Space)), (30, Up(Key::Space)), (tick, Down(Key::Space))]);
    assert_eq!(again(FLIGHT - 4).jumps, [1, 1 + FLIGHT]);
    assert_eq!(again(FLIGHT - 10).jumps, [1]);
}

#[test]
fn with_one_key_at_a_time_a_leap_is_whole_in_either_order() {
    let (right, space) = (Key::Right, Key::Space);
    let run_first = [(0, Down(right)), (7, Unsure(right)), (20, Up(right)), (20, Down(space))];
    let jump_first = [(20, Down(space)), (22, Up(space)), (22, Down(right)), (29, Unsure(right))];
    for events in [run_first, jump_first] {
        let flight = play(99, &events);
        assert!(flight.height > 3.3);
        assert!(flight.path[20 + FLIGHT as usize].x - flight.path[20].x > 5.5);
    }
}
