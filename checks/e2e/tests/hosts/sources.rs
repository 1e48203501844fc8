//! No command replaces a source, and no replay reaches a file.

use crate::{PROBE, glyphic, isolated};
use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use tempfile::TempDir;

const FILES: [(&str, &str); 16] = [
    ("tall.txt", "tall\ntale\n"),
    ("diary.txt", "secret"),
    ("one.ans", "one"),
    ("two.ans", "two"),
    ("old.png", "old"),
    ("Cargo.toml", "[package]"),
    ("art/hero.sprite", "glyphic-sprite 1\n# Mine\n|@\n"),
    ("a.level", "glyphic-level 1\nstart 0 0 0\nwall 0 0 1 1\n"),
    ("old.replay", "glyphic-replay 1\n1 end\n"),
    ("viewed.replay", "glyphic-replay 1\narg file tall.txt\n"),
    ("offer.replay", "glyphic-replay 1\n1 offer diary.txt\n"),
    ("ask.replay", "glyphic-replay 1\n0 down f9\n2 end\n"),
    ("probe.txt", "the probe's own"),
    ("clobber.replay", include_str!("../../cases/clobber.replay")),
    ("escape.replay", include_str!("../../cases/escape.replay")),
    ("wipe.replay", include_str!("../../cases/wipe.replay")),
];

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir(folder.path("art")).unwrap();
        for (name, text) in FILES {
            fs::write(folder.path(name), text).unwrap();
        }
        symlink("tall.txt", folder.path("soft.txt")).unwrap();
        symlink("art/hero.sprite", folder.path("hero.png")).unwrap();
        symlink("new.level", folder.path("dangling.replay")).unwrap();
        fs::hard_link(folder.path("tall.txt"), folder.path("hard.txt")).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Whether it succeeded, all that it printed, and the files that it made or changed.
    fn run(&self, line: &str) -> (bool, String, Vec<String>) {
        let before = files_in(self.0.path());
        let (program, args) =
            line.strip_prefix("probe ").map_or((glyphic(), line), |args| (PROBE.into(), args));
        let output =
            isolated("", program, args, self.0.path()).stdin(Stdio::null()).output().unwrap();

        let mut after = files_in(self.0.path());
        assert!(before.keys().all(|path| after.contains_key(path)));
        after.retain(|path, bytes| before.get(path) != Some(bytes));
        let name = |path: &PathBuf| path.strip_prefix(&self.0).unwrap().display().to_string();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), printed, after.keys().map(name).collect())
    }
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(files_in(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap_or_default());
        }
    }
    files
}

#[test]
fn an_output_never_replaces_a_source() {
    let folder = Folder::new();
    for (line, says) in [
        ("view tall.txt --out tall.txt", "tall.txt: this run uses that file"),
        ("view tall.txt --out art/../tall.txt", "`--out art/../tall-2.txt`"),
        ("view tall.txt --out soft.txt", "soft.txt: this run uses"),
        ("view soft.txt --out hard.txt", "hard.txt: this run uses"),
        ("view one.ans tall.txt --out tall.txt", "tall.txt: this run uses"),
        ("view one.ans --replay viewed.replay --out tall.txt", "tall.txt: this run uses"),
        ("view art/hero.sprite --out hero.png", "hero.png: this run uses"),
        ("probe --replay ask.replay --out probe.txt", "probe.txt: this run uses"),
        ("edit a.level --record a.level", "`--record a-2.replay`"),
        ("edit new.level --record ./new.level", "new.level: this run uses"),
        ("edit new.level --record dangling.replay", "dangling.replay: this run uses"),
        ("--replay old.replay --record old.replay", "old.replay: this run uses"),
        ("--record Cargo.toml", "Cargo.toml: this is not a replay"),
        ("--out new.txt --record new.txt", "--out writes this file too"),
        ("export -o Cargo.toml", "Cargo.toml: this is not an HTML file"),
        ("convert one.ans one.ans --force", "one.ans: convert reads that file"),
        ("convert tall.txt hard.txt --force", "hard.txt: convert reads that file"),
        ("convert one.ans old.png --font old.png", "old.png: convert reads that file"),
        (
            "convert one.ans two.ans",
            "two.ans: it exists already; give OUT another name, or add --force",
        ),
        ("convert one.ans art/hero.sprite", "--force"),
        ("convert one.ans hero.png", "--force"),
    ] {
        let (succeeded, printed, changed) = folder.run(line);
        assert!(
            !succeeded && printed.contains(says) && changed.is_empty(),
            "{line}: {printed} {changed:?}"
        );
    }
}

#[test]
fn products_are_replaced() {
    let folder = Folder::new();
    for (line, replaced) in [
        ("convert one.ans old.png", &["old.png"][..]),
        ("convert one.ans two.ans --force", &["two.ans"]),
        ("view one.ans --out old.png --record old.replay", &["old.png", "old.replay"]),
        ("view one.ans --out diary.txt --record /dev/null", &["diary.txt"]),
    ] {
        let (succeeded, printed, changed) = folder.run(line);
        assert!(succeeded && changed == replaced, "{line}: {printed} {changed:?}");
    }
}

#[test]
fn a_strangers_replay_touches_no_file_and_no_terminal() {
    let folder = Folder::new();
    for (line, out) in [
        ("play paint --replay clobber.replay --out o.gif", "o.gif"),
        ("edit a.level --replay wipe.replay --out o.png", "o.png"),
        ("edit a.level --replay wipe.replay --ticks 99 --out o.cast", "o.cast"),
        ("play paint --replay escape.replay --out o.txt", "o.txt"),
    ] {
        let (succeeded, printed, changed) = folder.run(line);
        assert!(succeeded && changed == [out], "{line}: {printed} {changed:?}");
        assert_eq!(printed, if out == "o.txt" { "Saved ?]0;HELLO?.sprite\n" } else { "" });
    }
}

#[test]
fn a_replay_reads_only_what_the_command_line_names() {
    let folder = Folder::new();
    let line = "probe --replay offer.replay --record new.replay --out o.txt";
    let (succeeded, printed, _) = folder.run(line);
    assert!(succeeded && printed.contains("add `--replay-reads diary.txt`"), "{printed}");
    assert!(
        !folder.read("new.replay").contains("secret") && !folder.read("o.txt").contains("secret")
    );

    for (allowed, is_read) in [("art", false), (".", true), ("./diary.txt", true)] {
        folder.run(&format!("{line} --replay-reads {allowed}"));
        assert_eq!(folder.read("o.txt").contains("opened secret"), is_read, "{allowed}");
    }
    assert!(folder.run("view tall.txt --replay viewed.replay --out o.txt").0);
    assert!(folder.read("o.txt").contains("tale"));
}

#[test]
fn a_files_name_is_printed_as_text() {
    let (folder, name) = (Folder::new(), "\x1b]0;x\x07\u{9b}2J");
    fs::write(folder.path(&format!("{name}.ans")), "\x1b[").unwrap();
    for line in [
        "view NAME.xb --out o.txt",
        "convert NAME.ans NAME.ans",
        "convert one.ans o.png NAME",
        "convert NAME.song o.wav",
        "edit a.level --record NAME/r.replay",
        "--out NAME",
        "new a --engine NAME",
        "export NAME -o o.html",
    ] {
        let mut command = isolated("", glyphic(), &line.replace("NAME", name), folder.0.path());
        let output = command.env("CLICOLOR_FORCE", "1").output().unwrap();
        let printed = String::from_utf8(output.stderr).unwrap();
        assert!(
            !printed.is_empty() && !printed.contains(['\x1b', '\x07', '\u{9b}']),
            "{line}: {printed:?}"
        );
    }
}
