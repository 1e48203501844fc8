//! Games in a window, under Xvfb.

use crate::desktop::{Desktop, Screen};
use crate::{PROBE, eventually, glyphic};
use rustix::process::Signal;

#[test]
fn pixels_and_picking_are_exact_at_every_density() {
    for (density, scale) in [("1", 1), ("1.5", 2), ("2", 2)] {
        let mut desktop = Desktop::run(PROBE, "--seed 1", density);
        desktop.xdotool(&format!("mousemove {} {}", 31 * 8 * scale - 1, 10 * 16 * scale));
        let report = desktop.report();
        assert!(
            report.contains("size 120x40") && report.contains("pointer 30,10"),
            "{density}: {report}"
        );

        let desktop = Desktop::run(PROBE, "--seed 1 --size 50x6", density);
        let picture = desktop.screen.picture(PROBE, "--seed 1 --size 50x6");
        let place = eventually(|| desktop.screen.find(&picture, scale).ok_or("it differs".into()));
        assert_eq!(place, (0, 0));
    }
}

#[test]
fn keys_text_buttons_and_resizing_arrive() {
    let mut desktop = Desktop::run(PROBE, "", "1");
    desktop.xdotool("windowsize --sync WINDOW 800 480 mousemove 50 50 click 5 key shift+a key b keydown w keydown Left mousedown 3");
    let report = desktop.report();
    for expected in ["size 100x30", "held [w left end mouse-right]", "typed [Abw"] {
        assert!(report.contains(expected), "{report}");
    }
    assert!(!report.contains("wheel 0"), "{report}");
}

#[test]
fn a_locked_pointer_moves_without_end() {
    let mut desktop = Desktop::run(PROBE, "--lock", "1");
    desktop.xdotool("mousemove 100 100 click 1 sleep 0.3");
    desktop.xdotool(&"mousemove_relative 400 0 ".repeat(10));
    let report = desktop.report();
    let motion: i32 =
        report.split("motion ").nth(1).unwrap().split(',').next().unwrap().parse().unwrap();
    assert!(report.contains("pointer 12,6") && motion > 250, "{report}");
}

#[test]
fn the_city_shows_and_ends_at_sigterm() {
    let mut desktop = Desktop::run(glyphic(), "--window --record run.replay", "1");
    eventually(|| {
        let colors: std::collections::BTreeSet<_> = desktop.screen.pixels().into_iter().collect();
        (colors.len() > 50).then_some(()).ok_or("no city".into())
    });
    desktop.game.signal(Signal::TERM);
    eventually(|| desktop.game.status());
    assert!(
        std::fs::read_to_string(desktop.screen.folder.path().join("run.replay"))
            .unwrap()
            .contains("interrupt")
    );
}

#[test]
fn movement_goes_by_the_place_and_shortcuts_by_the_letter() {
    // X11's codes: 25 is the place of W, 29 of Y, 52 of Z, 37 of Ctrl and 133 of Cmd.
    for (layout, z_key, typed) in [("fr", 25, 'z'), ("de", 29, 'w'), ("ru", 52, 'ц')] {
        let screen = Screen::start();
        screen.tool("setxkbmap", layout);
        let mut desktop = screen.open(PROBE, "--record run.replay", "1");
        desktop.xdotool(&format!("key 25 keydown 37 keydown {z_key} keyup 37 keyup {z_key}"));
        desktop.xdotool(&format!("keydown 133 key {z_key} keyup 133"));

        let keys = desktop.recorded_keys();
        let expected = format!(
            "text \"{typed}\",down w,up w,down ctrl,down z,up ctrl,up z,down ctrl,down z,up z,up ctrl"
        );
        assert!(keys.starts_with(&expected), "{layout}: {keys}");
    }
}

#[test]
fn dead_keys_and_a_paste_type_text() {
    let screen = Screen::start();
    screen.tool("setxkbmap", "fr");
    let _owner = screen.copy("pasted\nñ");
    let mut desktop = screen.open(PROBE, "", "1");
    // The circumflex and E, then Ctrl and V.
    desktop.xdotool("key 34 key 26 keydown 37 key 55 keyup 37");
    let report = desktop.report();
    assert!(report.contains("typed [êpastedñ]"), "{report}");
}

#[test]
fn cmd_q_asks_the_game_as_the_close_button_does() {
    let mut desktop = Desktop::run(PROBE, "", "1");
    desktop.xdotool("key Insert sleep 0.3 key super+q");
    let report = desktop.report();
    assert!(report.contains("asked to quit") && report.contains("blurs 0"), "{report}");
}

#[test]
fn a_window_too_small_for_the_grid_shows_all_of_it() {
    let mut desktop = Desktop::run(PROBE, "--size 100x30", "1");
    desktop.xdotool("windowsize --sync WINDOW 400 400");
    // Half the size, so 80 pixels are left above, and the probe's blue text starts under them.
    eventually(|| {
        let first_lit = desktop.screen.pixels().iter().position(|&pixel| pixel != [0; 3]);
        (first_lit == Some(80 * Screen::WIDTH)).then_some(()).ok_or(format!("{first_lit:?}"))
    });
    desktop.xdotool("mousemove 398 318");
    let report = desktop.report();
    assert!(report.contains("pointer 99,29"), "{report}");
}
