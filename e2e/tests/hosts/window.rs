//! Games in a window, under Xvfb.

use crate::{PROBE, Process, eventually, glyphic, isolated};
use rustix::process::Signal;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const SCREEN: (usize, usize) = (2000, 1400);

struct Desktop {
    game: Process,
    _server: Process,
    display: String,
    window: String,
    folder: TempDir,
}

impl Desktop {
    /// Runs a game with no terminal, so that it chooses a window by itself.
    fn run(program: impl AsRef<Path>, args: &str, density: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let flags = format!(
            "-displayfd 1 -nolisten tcp -noreset -fbdir . -screen 0 {}x{}x24",
            SCREEN.0, SCREEN.1
        );
        let mut server = Process(
            isolated("", "Xvfb", &flags, folder.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .expect("Xvfb is installed")
            .unwrap();
        let display = format!(":{number}");
        let mut game = isolated("", program, args, folder.path());
        game.env("DISPLAY", &display)
            .env("WINIT_X11_SCALE_FACTOR", density)
            .stdin(Stdio::null())
            .stdout(Stdio::piped());
        let mut desktop = Self {
            game: Process(game.spawn().unwrap()),
            _server: server,
            display,
            window: String::new(),
            folder,
        };
        let search = format!("search --onlyvisible --pid {}", desktop.game.0.id());
        desktop.window = eventually(|| {
            desktop.xdotool(&search).lines().next().map(String::from).ok_or("no window".into())
        });
        desktop.xdotool("windowmove WINDOW 0 0 windowfocus --sync WINDOW");
        desktop
    }

    fn xdotool(&self, args: &str) -> String {
        let args = args.replace("WINDOW", &self.window);
        let output = Command::new("xdotool")
            .args(args.split_whitespace())
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap()
    }

    /// Waits until the screen's top left corner shows exactly the PNG that the same flags give.
    fn expect_picture(&self, program: impl AsRef<Path>, args: &str, scale: usize) {
        let made = isolated("", program, &format!("{args} --out expected.png"), self.folder.path())
            .output()
            .unwrap();
        assert!(made.status.success());
        let image = glyphic::art::png::read(
            &std::fs::read(self.folder.path().join("expected.png")).unwrap(),
        )
        .unwrap();
        eventually(|| {
            // An XWD file ends with its pixels, as blue, green, red and a spare byte.
            let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
            let screen = dump[dump.len() - SCREEN.0 * SCREEN.1 * 4..].as_chunks::<4>().0;
            let width = image.size().width as usize;
            let wrong = (0..image.size().area() * scale * scale).find(|i| {
                let (x, y) = (i % (width * scale), i / (width * scale));
                let [blue, green, red, _] = screen[y * SCREEN.0 + x];
                image.rgba()[(y / scale * width + x / scale) * 4..][..3] != [red, green, blue]
            });
            wrong.map_or(Ok(()), |index| Err(format!("pixel {index} differs")))
        });
    }

    /// Quits the probe and gives what it last showed.
    fn report(mut self) -> String {
        self.xdotool("key End");
        assert!(eventually(|| self.game.status()).success());
        let mut report = String::new();
        self.game.0.stdout.take().unwrap().read_to_string(&mut report).unwrap();
        report
    }
}

#[test]
fn pixels_and_picking_are_exact_at_every_density() {
    for (density, scale) in [("1", 1), ("1.5", 2), ("2", 2)] {
        let desktop = Desktop::run(PROBE, "--seed 1", density);
        desktop.xdotool(&format!("mousemove {} {}", 31 * 8 * scale - 1, 10 * 16 * scale));
        let report = desktop.report();
        assert!(
            report.contains("size 120x40") && report.contains("pointer 30,10"),
            "{density}: {report}"
        );

        let desktop = Desktop::run(PROBE, "--seed 1 --size 50x6", density);
        desktop.expect_picture(PROBE, "--seed 1 --size 50x6", scale);
    }
}

#[test]
fn keys_text_buttons_and_resizing_arrive() {
    let desktop = Desktop::run(PROBE, "", "1");
    desktop.xdotool("windowsize --sync WINDOW 800 480 mousemove 50 50 click 5 key shift+a key b keydown w keydown Left mousedown 3");
    let report = desktop.report();
    for expected in ["size 100x30", "held [w left end mouse-right]", "typed [Abw"] {
        assert!(report.contains(expected), "{report}");
    }
    assert!(!report.contains("wheel 0"), "{report}");
}

#[test]
fn a_locked_pointer_moves_without_end() {
    let desktop = Desktop::run(PROBE, "--lock", "1");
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
        let dump = std::fs::read(desktop.folder.path().join("Xvfb_screen0")).unwrap();
        let colors: std::collections::BTreeSet<_> =
            dump[dump.len() - SCREEN.0 * SCREEN.1 * 4..].chunks(4).collect();
        (colors.len() > 50).then_some(()).ok_or("no city".into())
    });
    desktop.game.signal(Signal::TERM);
    eventually(|| desktop.game.status());
    assert!(
        std::fs::read_to_string(desktop.folder.path().join("run.replay"))
            .unwrap()
            .contains("interrupt")
    );
}
