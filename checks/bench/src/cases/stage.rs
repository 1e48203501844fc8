//! A stage of 10,000 moving elements, beside one of 1,000.

use crate::bench::Bench;
use glyphic::prelude::*;
use glyphic::scene::stage::{Drag, Element, Event, ShowOnFocus, Stage};
use glyphic::{InputEvent, Screen};
use std::hint::black_box;
use std::rc::Rc;

const CASE: &str = "stage-10000";
const SIZE: Size = Size::new(240, 67);

pub(super) fn run(bench: &mut Bench) {
    if bench.wants(CASE) {
        bench.compare(CASE, "1,000 elements", frames(10_000), frames(1_000));
    }
}

/// Each call updates and draws, with a moving pointer. It also asks for a hit that misses, since
/// on a crowded stage the pointer's own search ends early.
fn frames(elements: usize) -> impl FnMut() {
    let sprite = |color| Rc::new(Sprite::from_text("/o\\\n\\ /", color).expect("a small sprite"));
    let (main, focus) = (sprite(Color::CYAN), sprite(Color::WHITE));
    let (mut stage, mut rng) = (Stage::new(), Rng::new(1));
    let place = |rng: &mut Rng| Point::new(rng.range(0..SIZE.width), rng.range(0..SIZE.height));
    for _ in 0..elements {
        let element = Element::new(main.clone(), ())
            .at(place(&mut rng))
            .with_velocity((rng.range(-30.0..30.0), rng.range(-15.0..15.0)))
            .with_display("focus", focus.clone());
        stage.add(element.with(ShowOnFocus::new("focus")).with(Drag::new()).on(
            |stage, id, event| {
                if let (Event::Tick(_), Some(element)) = (event, stage.get_mut(id)) {
                    let Point { x, y } = element.position();
                    element.set_position((x.rem_euclid(SIZE.width), y.rem_euclid(SIZE.height)));
                }
            },
        ));
    }
    let (mut screen, mut input) = (Screen::new(SIZE).expect("a small screen"), Input::default());
    move || {
        input.apply(InputEvent::Move(place(&mut rng)));
        stage.update(&input, SIZE, DT);
        input.end_tick();
        black_box((stage.focused(), stage.hit(black_box((-9, -9)))));
        stage.draw(&mut black_box(&mut screen).frame());
    }
}
