//! The demo, watched.

use glyphic::prelude::*;
use glyphic_demo::{Demo, options};

#[test]
fn it_goes_through_its_parts_to_music_and_loops() {
    let mut demo = Harness::new(options(), Demo::new).unwrap();
    assert!(demo.listen(420).iter().any(|sample| sample.abs() > 0.05));
    for sight in ["and nothing else", " 4F ", "*#@#*", "▄█████▄", "Double", "}<>", "1/6"]
    {
        let text = demo.text();
        assert!(text.contains(sight), "no {sight} in\n{text}");
        demo.run(480);
    }
}

#[test]
fn the_tunnel_turns_its_palette_and_not_its_colour_indices() {
    let mut demo = Harness::new(options(), Demo::new).unwrap();
    demo.tap(Key::Right).tap(Key::Right);
    let mut look = || {
        let screen = demo.run(30).draw();
        (
            screen.grid().cells().iter().map(|cell| cell.bg()).collect::<Vec<_>>(),
            screen.palette().clone(),
        )
    };
    let (first, second) = (look(), look());
    assert!(first.0 == second.0 && first.1 != second.1);
}
