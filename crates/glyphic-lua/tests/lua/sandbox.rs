//! A stranger's script.

use crate::{Played, error_of, printed_by};
use glyphic::{InputEvent, Key};

#[test]
fn nothing_reaches_the_system_or_loads_bytecode() {
    let script = r#"print(io, os, debug, package, dofile, loadfile, string.dump, ("").dump)
        print(load("return io, os, debug, dofile")())
        print((load("\27Lua", "x", "b")), getmetatable(Timer.new(1)))"#;
    assert_eq!(printed_by(script).replace("nil", "").trim(), "Timer");
}

#[test]
fn only_the_games_own_folder_can_be_read() {
    let main = r#"function update(ctx)
          local name = ctx:text()
          if name ~= "" then print(ctx:read_file(name), (pcall(read_text, name)), (pcall(require, name))) end
        end"#;
    let mut played =
        Played::with_files(&[("main.lua", main), ("own.txt", "own"), (".env", "secret")], false);
    let secret = played.place.path().join("secret.txt");
    let mut names = vec![
        "../secret.txt",
        "..\\secret.txt",
        "a/../../secret.txt",
        ".env",
        secret.to_str().unwrap(),
    ];
    #[cfg(unix)]
    for (link, target) in [("link.txt", "../secret.txt"), ("up", ".."), ("shown.txt", ".env")] {
        std::os::unix::fs::symlink(target, played.folder.root().join(link)).unwrap();
        names.extend([link, "up/secret.txt"]);
    }

    for name in names {
        played.game.type_text(name);
        assert_eq!(played.printed(), "nil\tfalse\tfalse", "{name}");
    }
    played.game.type_text("own.txt");
    assert_eq!(played.printed(), "own\ttrue\tfalse");
}

#[test]
fn a_file_that_the_player_gives_can_be_read_but_not_one_that_the_script_suggests() {
    let mut played = Played::new(
        r#"function update(ctx)
          if ctx:pressed("a") then ctx:ask_for_file("diary.txt") end
          if ctx:pressed("b") then ctx:ask_for_file("diary.txt") ctx:ask_for_file("other.txt") end
          if ctx:pressed("w") then print((pcall(ctx.watch_file, ctx, "diary.txt"))) end
          if ctx:offered_file() then print((ctx:read_file(ctx:offered_file()))) end
        end"#,
    );
    played.game.context().save_file("diary.txt", "private").unwrap();
    played.game.tap(Key::A).tap(Key::B).tap(Key::W);
    assert_eq!(played.printed(), "nil\nnil\nfalse");
    played.game.offer_file("photo.txt", "given");
    assert_eq!(played.printed(), "given");
}

#[test]
fn a_file_is_written_only_when_the_player_agrees() {
    let mut played = Played::new(
        r#"function update(ctx) if ctx:pressed("s") then ctx:save_file("out.txt", "hi") end end"#,
    );
    played.game.tap(Key::S).tap(Key::Y).run(60);
    assert!(played.game.text().contains("save the file out.txt"));
    assert_eq!(played.game.tap(Key::Enter).file("out.txt"), None);
    assert_eq!(played.game.tap(Key::S).run(60).tap(Key::Y).file("out.txt").unwrap(), b"hi");

    for name in ["../out.txt", "/tmp/out.txt", ".bashrc", "a/b"] {
        assert!(
            error_of(&format!("function update(ctx) ctx:save_file('{name}', '') end"))
                .contains("plain name")
        );
    }
}

#[test]
fn an_endless_loop_ends_in_an_error_wherever_it_is() {
    for endless in [
        "while true do end",
        "repeat until false",
        "::again:: goto again",
        "for _ = 1, math.huge do end",
        "for _ in math.random do end",
        "local function f() return f() end f()",
        "while true do pcall(function() while true do end end) end",
        "pcall(function() while true do end end)",
        "local function f() while true do end end xpcall(f, f)",
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "local _ <close> = setmetatable({}, { __close = function() while true do end end }) error()",
        "string.find(('a'):rep(50), ('a*'):rep(50) .. 'b')",
        "string.gsub(('a'):rep(1e6), '.-b', '')",
        "table.move({}, 1, math.maxinteger - 1, 2)",
        "while true do string.rep('', 1e15) end",
        "while true do collectgarbage() end",
        "Map.from_fn(9, 9, function() while true do end end)",
    ] {
        let error = error_of(&format!("function update()\n{endless}\nend"));
        assert!(
            error.starts_with("main.lua:2: this ran for more than 3 seconds")
                || error.starts_with("this ran"),
            "{endless}: {error}"
        );
    }
}

#[test]
fn memory_has_a_limit_that_the_engines_objects_count_against() {
    for hog in [
        "local text = 'x' while true do text = text .. text end",
        "local all = {} while true do all[#all + 1] = Grid.new(1000, 1000) end",
        "local all = {} while true do all[#all + 1] = Sight.new(1000, 1000) end",
        "local menu, label = Menu.new(''), ('x'):rep(60000) while true do menu:with(label) end",
    ] {
        let error = error_of(&format!("function update()\n{hog}\nend"));
        assert!(error.starts_with("main.lua:2: ") && error.contains("256 MiB"), "{hog}: {error}");
    }
    assert_eq!(
        printed_by("for _ = 1, 60 do Grid.new(1000, 1000) end print 'garbage is not held'"),
        "garbage is not held"
    );
}

#[test]
fn a_script_can_refuse_ctrl_c_only_once() {
    let mut played = Played::new("function quit_requested() return false end");
    let mut press = || played.game.send(InputEvent::Down(Key::Ctrl)).tap(Key::C).has_quit();
    assert_eq!([press(), press()], [false, true]);

    let mut stuck = Played::new("function quit_requested() while true do end end");
    assert!(stuck.game.send(InputEvent::Down(Key::Ctrl)).tap(Key::C).has_quit());
}
