//! The editors and the games lose nothing when they are killed, or run twice.

use crate::pty::Terminal;
use crate::{PROBE, eventually, glyphic};
use rustix::process::Signal;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const CTRL_C: &str = "\x03";
const CTRL_S: &str = "\x13";
const DATA: &str = ".local/share/glyphic";

/// A folder that several runs share, as their home too.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With copies of files from `released/`.
    fn with(files: &[(&str, &str)]) -> Self {
        let home = Self::new();
        for (from, to) in files {
            fs::create_dir_all(home.path(to).parent().unwrap()).unwrap();
            let from: PathBuf = [env!("CARGO_MANIFEST_DIR"), "released", from].iter().collect();
            fs::write(home.path(to), fs::read(from).unwrap()).unwrap();
        }
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn run(&self, args: &str) -> Terminal {
        self.run_program(glyphic(), args)
    }

    fn run_program(&self, program: impl AsRef<Path>, args: &str) -> Terminal {
        Terminal::run_with(program, args, |command| {
            command.current_dir(&self.0).env("HOME", self.0.path());
        })
    }

    fn drafts(&self) -> Vec<String> {
        let entries =
            fs::read_dir(self.path(DATA).join("game-_paint/drafts")).into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        let drafts = paths.filter(|path| path.extension().is_some_and(|kind| kind == "draft"));
        drafts
            .filter_map(|path| Some(String::from_utf8_lossy(&fs::read(path).ok()?).into()))
            .collect()
    }

    #[track_caller]
    fn expect_drafts(&self, count: usize) {
        eventually(|| {
            (self.drafts().len() == count).then_some(()).ok_or(format!("{:?}", self.drafts()))
        });
    }
}

fn dab(terminal: &mut Terminal, glyph: &str) {
    terminal.expect("Brush").send(glyph).expect(glyph);
    terminal.send("\x1b[<0;40;13M\x1b[<0;40;13m").expect("Not saved");
}

fn kill(mut terminal: Terminal) {
    terminal.process.signal(Signal::KILL);
    terminal.exit_status();
}

#[test]
fn two_copies_keep_their_own_work_through_a_kill() {
    let home = Home::new();
    let mut first = home.run("play paint");
    dab(&mut first, "§");
    home.expect_drafts(1);
    // It would be asked about the first one's work, if that counted as left behind.
    let mut second = home.run("play paint");
    dab(&mut second, "¶");
    home.expect_drafts(2);
    kill(first);
    kill(second);

    for (glyph, name) in [("¶", "drawing.sprite"), ("§", "drawing-2.sprite")] {
        let mut paint = home.run("play paint");
        paint.expect("unsaved work with no name").send("\r").expect("you had not saved");
        assert!(
            paint
                .send(CTRL_S)
                .expect(&format!("Saved {name}"))
                .send(CTRL_C)
                .exit_status()
                .success()
        );
        assert!(home.read(name).contains(glyph));
    }
    assert_eq!(home.drafts(), [""; 0]);
}

#[test]
fn a_file_is_offered_its_own_work_by_any_name() {
    let home = Home::with(&[("files/flame.sprite", "art/flame.sprite")]);
    std::os::unix::fs::symlink("art/flame.sprite", home.path("link.sprite")).unwrap();
    let mut paint = home.run("play paint art/flame.sprite");
    dab(&mut paint, "§");
    paint.hang_up();
    paint.exit_status();

    dab(&mut home.run("play paint other.sprite"), "¶");
    let mut paint = home.run("play paint link.sprite");
    paint.expect("unsaved work on link.sprite").send("r").expect("you had not saved");
    paint.send(CTRL_S).expect("Saved link.sprite");
    let saved = glyphic::art::sprite::read(home.read("art/flame.sprite")).unwrap();
    assert!(saved.frames().len() == 7 && saved.frame(0).to_string().contains('§'));
}

#[test]
fn work_that_cannot_be_kept_is_told_of_and_goes_beside_the_file() {
    let home = Home::new();
    fs::write(home.path(".local"), "a file, where the data folder should be").unwrap();
    let mut paint = home.run("play paint a.sprite");
    dab(&mut paint, "§");
    paint.expect("unsaved work can't be kept").process.signal(Signal::TERM);
    paint.exit_status();
    assert!(home.read("a-unsaved.sprite").contains('§'));
}

#[test]
fn work_on_a_file_that_cannot_be_written_is_kept_and_saved_elsewhere() {
    let home = Home::new();
    // Not even root can write there.
    let mut paint = home.run("play paint /proc/a.sprite");
    dab(&mut paint, "§");
    home.expect_drafts(1);
    paint.send(CTRL_S).expect("Save as...").send("\r").expect("name or path");
    paint.send("\x1b[H").expect("/proc/a.sprite");
    for rest in ["proc/a", "roc/a", "oc/a", "c/a", "/a", "a"] {
        paint.send("\x1b[3~").expect(&format!(" {rest}.sprite"));
    }
    paint.send("\r").expect("Saved a.sprite");
    home.expect_drafts(0);
    assert!(home.read("a.sprite").contains('§'));
}

#[test]
fn the_first_releases_saves_and_recovery_files_open() {
    let home = Home::with(&[
        ("saves/game-_snake/key-best", &format!("{DATA}/game-_snake/key-best")),
        ("saves/game-_paint/key-unsaved", &format!("{DATA}/game-_paint/key-unsaved")),
        ("recovery/drawing-unsaved.sprite", "expected.sprite"),
        ("recovery/house.level", "house.level"),
        ("recovery/house.level.recovery", "house.level.recovery"),
    ]);
    home.run("play snake").expect("Best   1");

    let mut paint = home.run("play paint");
    paint.expect("you had not saved").send(CTRL_S).expect("Saved drawing.sprite");
    assert_eq!(home.read("drawing.sprite"), home.read("expected.sprite"));
    assert!(!home.path(DATA).join("game-_paint/key-unsaved").exists());

    let mut editor = home.run("edit house.level");
    editor.expect("R brings back").send("r").expect("you had not saved");
    assert!(editor.send("\r").expect("Saved 26 walls").send(CTRL_C).exit_status().success());
    assert_eq!(home.read("house.level"), home.read("house.level.recovery"));
    fs::write(home.path("house.level"), "glyphic-level 1\nstart 0 0 0").unwrap();
    assert!(!home.run("edit house.level").expect("0 walls").screen().contains("R brings back"));
}

#[test]
fn a_second_copy_of_snake_never_lowers_the_best() {
    let home = Home::new();
    let mut snake = home.run("play snake");
    snake.expect("Best   0");
    let best = format!("{DATA}/game-_snake/key-best");
    fs::create_dir_all(home.path(&best).parent().unwrap()).unwrap();
    fs::write(home.path(&best), "40").unwrap();
    snake.send("\r").expect("Best  40");
    assert_eq!(home.read(&best), "40");
}

#[test]
fn a_recording_that_is_killed_plays_as_far_as_it_got() {
    let home = Home::new();
    let mut probe = home.run_program(PROBE, "--record run.replay");
    probe.expect("typed []").send("abc").expect("typed [abc]").send("d").expect("typed [abcd]");
    kill(probe);
    let mut replay = home.run_program(PROBE, "--replay run.replay --out end.txt");
    assert!(replay.exit_status().success() && home.read("end.txt").contains("typed [abc"));
}

#[test]
fn a_replay_writes_nothing_until_the_player_takes_over() {
    let home = Home::new();
    let script = "glyphic-replay 1\n0 text replayed\n1 down f8\n2 up f8\n3 down f2\n4 text !";
    fs::write(home.path("r.replay"), script).unwrap();
    let mut probe = home.run_program(PROBE, "--replay r.replay");
    probe.expect("typed [replayed!]").send("x").expect("typed [replayed!x]");
    assert_eq!(
        fs::read_dir(&home.0)
            .unwrap()
            .filter(|entry| entry.as_ref().unwrap().path().is_file())
            .count(),
        1
    );

    probe.send("\x1b[19~");
    eventually(|| (home.read("probe.txt") == "replayed!x").then_some(()).ok_or("not saved".into()));
}
