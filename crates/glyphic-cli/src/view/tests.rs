//! The viewer on the engine's loop, where a test can save a file under it.

use super::*;

/// A viewer of some files, on a screen of 40x10.
fn viewer(files: &[(&str, &str)]) -> Harness<Viewer> {
    let names = files.iter().map(|(name, _)| name.to_string()).collect();
    let mut viewer =
        Harness::new(options(), |_| Ok(Viewer { files: names, ..Viewer::default() })).unwrap();
    for (name, text) in files.iter().rev() {
        viewer.resize((40, 10)).offer_file(name, text).run(1);
    }
    viewer
}

#[test]
fn a_saved_file_is_reloaded_and_a_broken_one_keeps_the_last_picture() {
    let mut viewer = viewer(&[("a.sprite", "glyphic-sprite 1\n|old")]);
    let text = viewer.offer_file("a.sprite", "glyphic-sprite 1\nink pink").run(1).text();
    assert!(text.contains("old") && text.contains("a.sprite: line 2"), "{text}");
    let text = viewer.offer_file("a.sprite", "glyphic-sprite 1\n|new").run(1).text();
    assert!(text.contains("new") && !text.contains("line 2"), "{text}");
}

#[test]
fn frames_keep_their_times_and_can_be_paused_and_stepped() {
    let mut viewer = viewer(&[("a.sprite", "glyphic-sprite 1\nframe 500\n|ONE\nframe 1000\n|TWO")]);
    assert!(viewer.run(29).text().contains("ONE"));
    assert!(viewer.run(1).text().contains("TWO"));
    assert!(viewer.tap(Key::Space).run(70).text().contains("TWO"));
    assert!(viewer.tap(Key::Period).run(70).text().contains("ONE"));
}

#[test]
fn any_keys_at_any_size_are_survived() {
    let tall = "wide ".repeat(30) + &"\nrow".repeat(50);
    let mut viewer =
        viewer(&[("a.txt", &tall), ("b.xb", "broken"), ("c.sprite", "glyphic-sprite 1")]);
    let mut rng = Rng::new(3);
    for _ in 0..600 {
        let size = Size::new(rng.range(1..60), rng.range(1..20));
        let key = *rng.pick(Key::ALL).unwrap();
        if !QUIT.keys().any(|quit| quit == key) {
            assert_eq!(viewer.resize(size).tap(key).draw().grid().size(), size);
        }
    }
    assert!(viewer.tap(Key::Q).has_quit());
}
