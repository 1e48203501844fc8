//! A virtual X11 screen with one game on it.

use crate::{Process, eventually, isolated};
use glyphic::Image;
use std::cmp::Reverse;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const HEIGHT: usize = 1400;

/// The screen alone.
pub(crate) struct Screen {
    _server: Process,
    display: String,
    pub(crate) folder: TempDir,
}

impl Screen {
    pub(crate) const WIDTH: usize = 2000;

    pub(crate) fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let size = format!("{}x{HEIGHT}x24", Self::WIDTH);
        let flags = format!("-displayfd 1 -nolisten tcp -noreset -fbdir . -screen 0 {size}");
        let mut server = isolated("", "Xvfb", &flags, folder.path());
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let number = lines.next().expect("Xvfb is installed").unwrap();
        Self { _server: server, display: format!(":{number}"), folder }
    }

    /// A program that shows on this screen, and has no terminal.
    pub(crate) fn command(&self, program: impl AsRef<Path>, args: &str) -> Command {
        let mut command = isolated("", program, args, self.folder.path());
        command.env("DISPLAY", &self.display).env("LANG", "C.UTF-8").stdin(Stdio::null());
        command
    }

    /// Runs a program to its end, and gives what it printed.
    pub(crate) fn tool(&self, program: &str, args: &str) -> String {
        let output = self.command(program, args).output().unwrap();
        assert_ne!(output.status.code(), Some(127), "{program} is not installed");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Puts text on the clipboard, for as long as the process lives.
    pub(crate) fn copy(&self, text: &str) -> Process {
        let mut owner = self.command("xclip", "-quiet -selection clipboard");
        owner.stdin(Stdio::piped()).stderr(Stdio::null());
        let mut owner = Process(owner.spawn().unwrap());
        owner.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        eventually(|| {
            let copied = self.tool("xclip", "-out -selection clipboard");
            (copied == text).then_some(()).ok_or(copied)
        });
        owner
    }

    /// Red, green and blue, row by row.
    pub(crate) fn pixels(&self) -> Vec<[u8; 3]> {
        // An XWD file ends with its pixels, as blue, green, red and a spare byte.
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - Self::WIDTH * HEIGHT * 4..].as_chunks::<4>().0;
        pixels.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect()
    }

    /// The PNG that a game writes with no screen.
    pub(crate) fn picture(&self, program: impl AsRef<Path>, args: &str) -> Image {
        let made = self.command(program, &format!("{args} --out expected.png")).output().unwrap();
        assert!(made.status.success());
        let png = std::fs::read(self.folder.path().join("expected.png")).unwrap();
        glyphic::art::png::read(&png).unwrap()
    }

    /// The column and row from which the screen shows exactly this picture.
    pub(crate) fn find(&self, picture: &Image, scale: usize) -> Option<(usize, usize)> {
        let (size, rgba) = (picture.size(), picture.rgba().as_chunks::<4>().0);
        let (width, height) = (size.width as usize * scale, size.height as usize * scale);
        let mut wanted: Vec<_> = (0..width * height)
            .map(|index| {
                let (x, y) = (index % width, index / width);
                let [red, green, blue, _] = rgba[y / scale * size.width as usize + x / scale];
                (y * Self::WIDTH + x, [red, green, blue])
            })
            .collect();
        // Most of the screen is black, so the brightest pixels rule a place out soonest.
        wanted.sort_by_key(|&(_, color)| Reverse(color));

        let screen = self.pixels();
        let mut places =
            (0..=HEIGHT - height).flat_map(|y| (0..=Self::WIDTH - width).map(move |x| (x, y)));
        places.find(|(x, y)| {
            wanted.iter().all(|&(offset, color)| screen[y * Self::WIDTH + x + offset] == color)
        })
    }

    /// The id of a window that shows.
    pub(crate) fn window(&self, xdotool_search: &str) -> Result<String, String> {
        let found = self.tool("xdotool", &format!("search --onlyvisible {xdotool_search}"));
        found.lines().next().map(String::from).ok_or("no window".into())
    }

    /// Waits until a window shows, moves it to the top left, and gives it the keys.
    pub(crate) fn focus(&self, xdotool_search: &str) -> String {
        let window = eventually(|| self.window(xdotool_search));
        self.tool("xdotool", &format!("windowmove {window} 0 0 windowfocus --sync {window}"));
        window
    }

    /// Runs a game, which chooses a window by itself, until it has drawn something.
    pub(crate) fn open(self, program: impl AsRef<Path>, args: &str, density: &str) -> Desktop {
        let mut game = self.command(program, args);
        game.env("WINIT_X11_SCALE_FACTOR", density).stdout(Stdio::piped());
        let game = Process(game.spawn().unwrap());
        let window = self.focus(&format!("--pid {}", game.0.id()));

        let desktop = Desktop { game, window, screen: self };
        eventually(|| {
            let is_lit = desktop.screen.pixels().iter().any(|&pixel| pixel != [0; 3]);
            is_lit.then_some(()).ok_or("nothing was drawn".into())
        });
        desktop
    }
}

/// A game in a window.
pub(crate) struct Desktop {
    pub(crate) game: Process,
    window: String,
    pub(crate) screen: Screen,
}

impl Desktop {
    pub(crate) fn run(program: impl AsRef<Path>, args: &str, density: &str) -> Self {
        Screen::start().open(program, args, density)
    }

    pub(crate) fn xdotool(&self, args: &str) {
        self.screen.tool("xdotool", &args.replace("WINDOW", &self.window));
    }

    /// Quits the probe and gives what it last showed.
    pub(crate) fn report(&mut self) -> String {
        self.xdotool("key End");
        assert!(eventually(|| self.game.status()).success());
        let mut report = String::new();
        self.game.0.stdout.take().unwrap().read_to_string(&mut report).unwrap();
        report
    }

    /// Quits a probe that records `run.replay`, and gives its keys and text with commas between.
    pub(crate) fn recorded_keys(&mut self) -> String {
        self.report();
        let replay = std::fs::read_to_string(self.screen.folder.path().join("run.replay")).unwrap();
        let events = replay.lines().filter_map(|line| Some(line.split_once(' ')?.1));
        let is_key =
            |event: &&str| ["down ", "up ", "text "].iter().any(|verb| event.starts_with(verb));
        events.filter(is_key).collect::<Vec<_>>().join(",")
    }
}
