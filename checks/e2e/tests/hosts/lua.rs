//! `glyphic run`, in a terminal and with no screen.

use crate::pty::Terminal;
use crate::{glyphic, isolated};
use std::fs;
use std::process::Stdio;
use tempfile::TempDir;

const WALKER: &str = r#"local x = 0
function update(ctx) if ctx:pressed("x") then x = x + 1 end end
function draw(frame) frame:print(0, 0, "old " .. x) end"#;
const COUNTER: &str = r#"options = Options.new("Same")
function setup(ctx) visits = ctx:store_with("visits", function(old) return (old or 0) + 1 end) end
function draw(frame) frame:print(0, 0, "visit " .. visits) end"#;
const CTRL_C: &str = "\x03";
const F5: &str = "\x1b[15~";

struct Home(TempDir);

impl Home {
    fn with(files: &[(&str, &str)]) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            home.save(name, text);
        }
        home
    }

    fn save(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }

    fn play(&self, args: &str) -> Terminal {
        Terminal::run_with(glyphic(), args, |command| {
            command.current_dir(&self.0).env("HOME", self.0.path());
        })
    }

    /// The status, standard output and standard error.
    fn run(&self, args: &str) -> (Option<i32>, String, String) {
        let output =
            isolated("", glyphic(), args, self.0.path()).stdin(Stdio::null()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code(), text(output.stdout), text(output.stderr))
    }
}

#[test]
fn a_save_shows_in_the_running_game_and_a_slip_doesnt_stop_it() {
    let home = Home::with(&[("main.lua", WALKER)]);
    let mut game = home.play("run .");
    game.expect("old 0").send("x").expect("old 1");
    home.save("main.lua", &WALKER.replace("then", "than!"));
    game.expect("main.lua:2:");
    home.save("main.lua", &WALKER.replace("old", "newer"));
    game.expect("newer 1").send(F5).expect("newer 0").send(CTRL_C);
    assert!(game.exit_status().success());
    game.assert_restored(1);
}

#[test]
fn ctrl_c_ends_a_script_that_never_returns() {
    let endless = "function update(ctx) while ctx:tick() > 5 do pcall(error) end end";
    let home = Home::with(&[("main.lua", &format!("{WALKER}\n{endless}"))]);
    let mut game = home.play("run main.lua");
    game.expect("old 0").send(CTRL_C);
    assert!(game.exit_status().success());
}

#[test]
fn with_out_an_error_is_printed_and_nothing_is_written() {
    let script = "print('before\\27[2J')\nfunction draw(frame)\n  frame:put(0, 0, '@', 'rde')\nend";
    let home = Home::with(&[("main.lua", script)]);
    for out in ["out.txt", "out.gif"] {
        let (status, printed, error) = home.run(&format!("run . --out {out}"));
        assert_eq!((status, printed.as_str(), home.read(out)), (Some(1), "before?[2J\n", None));
        assert!(error.starts_with("glyphic: main.lua:3: Frame:put wants a colour"), "{error}");
    }
    let (status, _, error) = home.run("export . -o game.html");
    assert!(status == Some(1) && error.contains("main.lua:3") && home.read("game.html").is_none());
}

#[test]
fn an_output_never_replaces_a_file_of_the_game() {
    let home = Home::with(&[
        ("main.lua", "function draw() Map.read('level.txt') end"),
        ("level.txt", "#.#"),
    ]);
    let (status, _, error) = home.run("run . --out ./level.txt");
    assert!(status == Some(1) && error.contains("give --out another name"), "{error}");
    assert_eq!(home.read("level.txt").unwrap(), "#.#");
}

#[test]
fn a_script_has_flags_of_its_own_and_reads_the_files_that_they_name() {
    let script = r#"options = Options.new("Reader"):with_switch("loud", ""):with_positional("file", "")
        function setup(ctx) print(ctx:arg("loud") ~= nil, (ctx:read_file(ctx:arg("file")))) end"#;
    let (home, elsewhere) =
        (Home::with(&[("read.lua", script)]), Home::with(&[("a.txt", "given")]));
    let given = elsewhere.0.path().join("a.txt");
    let (status, printed, _) =
        home.run(&format!("run --seed 1 read.lua --loud {} --out o.txt", given.display()));
    assert_eq!((status, printed.as_str()), (Some(0), "true\tgiven\n"));
    assert_eq!(home.run("run read.lua --quiet").0, Some(2));

    let replay = format!("glyphic-replay 1\narg file {}\n", given.display());
    home.save("stranger.replay", &replay);
    assert_eq!(home.run("run read.lua --replay stranger.replay --out o.txt").1, "false\tnil\n");
}

#[test]
fn two_scripts_of_one_title_keep_their_own_saves() {
    let home = Home::with(&[("mine.lua", COUNTER), ("theirs.lua", COUNTER)]);
    for (script, shown) in
        [("mine", "visit 1"), ("mine", "visit 2"), ("theirs", "visit 1"), ("mine", "visit 3")]
    {
        let mut game = home.play(&format!("run {script}.lua"));
        assert!(game.expect(shown).send(CTRL_C).exit_status().success());
    }
}
