//! `glyphic new`, the menu and the help. `cargo xtask ci` builds, tests and exports the templates.

#![allow(clippy::disallowed_methods, reason = "the command works on files")]

use std::fs;
use std::path::Path;
use std::process::Command;

/// The exit status, and all that was printed.
fn glyphic(args: &[&str], folder: &Path) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_glyphic"))
        .args(args)
        .current_dir(folder)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_new_game_has_a_name_that_cargo_takes_and_finds_the_engine() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("My Game {2}", "my-game-2"),
        ("3d", "game-3d"),
        ("glyphic", "game-glyphic"),
        ("ñ", "game"),
    ];
    for (title, name) in cases {
        assert_eq!(glyphic(&["new", title], folder.path()).0, 0);
        let read = |file| fs::read_to_string(folder.path().join(title).join(file)).unwrap();
        assert!(
            read("Cargo.toml").contains(&format!("name = \"{name}\""))
                && read("Cargo.toml").contains("glyphic = { path = ")
        );
        assert!(read("src/main.rs").contains(&format!("const TITLE: &str = \"{title}\";")));
    }
}

#[test]
fn the_engine_can_be_named() {
    let folder = tempfile::tempdir().unwrap();
    glyphic(&["new", "a", "--engine", "https://example.org/\"glyphic.git#abc123"], folder.path());
    let manifest = fs::read_to_string(folder.path().join("a/Cargo.toml")).unwrap();
    assert!(
        manifest
            .contains(r#"glyphic = { git = "https://example.org/\"glyphic.git", rev = "abc123" }"#)
    );
    assert_eq!(
        glyphic(&["new", "b", "--engine", "a"], folder.path()),
        (1, "glyphic: a: this is not a checkout of Glyphic\n".into())
    );
    assert!(!folder.path().join("b").exists());
}

#[test]
fn nothing_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".gitignore"), "mine").unwrap();
    let (status, message) = glyphic(&["new", "."], folder.path());
    assert!(status == 1 && message.contains(".gitignore: it exists already"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join(".gitignore")).unwrap(), "mine");
}

#[test]
fn the_menu_lists_the_games_and_follows_the_keys() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("up.replay"), "glyphic-replay 1\n0 down up").unwrap();
    assert_eq!(
        glyphic(&["play", "--replay", "up.replay", "--out", "menu.txt"], folder.path()).0,
        0
    );
    let menu = fs::read_to_string(folder.path().join("menu.txt")).unwrap();
    assert!(menu.contains("  city ") && menu.contains("► demo "), "{menu}");
    assert_eq!(glyphic(&["play", "pong"], folder.path()).0, 2);
}

#[test]
fn help_has_examples_and_completions_have_the_games() {
    assert!(glyphic(&["--help"], Path::new(".")).1.contains("glyphic new my-game"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(glyphic(&["completions", shell], Path::new(".")).1.contains("flatland"));
    }
}
