//! The viewer on the engine's loop, where a test can save a file under it.

use super::*;

/// A viewer of some files, on a screen of 40x10.
fn viewer(files: &[(&str, &str)]) -> Harness<Viewer> {
    let names = files.iter().map(|(name, _)| Entry::on_disk(*name)).collect();
    let mut viewer = Harness::new(options(), |_| {
        Ok(Viewer { files: names, baud: modem::USUAL_BAUD, ..Viewer::default() })
    })
    .unwrap();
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

#[test]
fn a_finger_reaches_the_list_the_modem_and_the_rest_of_a_picture() {
    let rows: String = (1..=90).map(|row| format!("row {row}.\n")).collect();
    let mut viewer = viewer(&[("a.txt", "alpha"), ("b.txt", &rows)]);
    viewer.resize((48, 40)).send(glyphic::InputEvent::Device(Device::Touch)).run(1);
    assert!(viewer.click_on("list").click_on("b.txt").run(1).text().contains("row 1."));

    viewer.point((20, 30)).press(Key::MouseLeft).run(1).point((20, 10)).run(1);
    let text = viewer.release(Key::MouseLeft).run(1).text();
    assert!(text.contains("row 50.") && !text.contains("row 1."), "{text}");

    let text = viewer.click_on("more").click_on("Modem").run(2).text();
    assert!(text.contains("9600 baud") && !text.contains("row 30."), "{text}");
    let text = viewer.run(60).text();
    assert!(text.contains("row 90.") && !text.contains("baud"), "{text}");
    assert!(viewer.click_on("more").click_on("Info").text().contains("Size"));
    assert!(viewer.click_on("close").click_on("next").text().contains("alpha"));
}
