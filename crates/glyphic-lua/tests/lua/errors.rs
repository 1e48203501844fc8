//! What a slip is answered with.

use crate::{Played, error_of};

#[test]
fn a_wrong_argument_names_the_call_and_a_misspelling_the_right_word() {
    for (call, says) in [
        (
            r#"frame:put(1, 1, "@", "yelow")"#,
            r#"Frame:put wants a colour for `cell`, and got "yelow"; did you mean "yellow"?"#,
        ),
        (r#"frame:clear("lightblue")"#, r#"did you mean "light-blue"?"#),
        (r#"frame:put(1, 1, "@", 0xff8800)"#, "Color.hex takes 0xRRGGBB"),
        (r#"frame:put(1, 1, "ab", "red")"#, "wants one character for `cell`"),
        (r#"frame:put(1, 1, ("░▒"):sub(1, 1), "red")"#, "split the text with `chars`"),
        (
            r#"frame:print("hi", 1, 1)"#,
            r#"Frame:print wants numbers x and y for `at`, and got "hi""#,
        ),
        ("frame:print(1, 1, missing)", "wants text for `text`, and got nil"),
        (r#"frame.print(1, 1, "hi")"#, "call it with a colon"),
        (r#"frame:prnt(1, 1, "hi")"#, r#"Frame has no "prnt"; did you mean "print"?"#),
        (r#"frame:border(0, 0, 3, 3, "doubel")"#, r#"did you mean "double"?"#),
        (r#"Action.new("rigth")"#, r#"did you mean "right"?"#),
        (r#"Action.new("return")"#, r#"did you mean "enter"?"#),
        ("local _ = Sound.COINS", r#"did you mean "COIN"?"#),
        ("kept:tick()", "a Context works only inside the function that was given it"),
        (r#"Sprite.read("hero.sprite")"#, "hero.sprite: not found"),
        ("frame:shade(0, 0, 1, 1, function() frame:put(0, 0, 'x') end)", "this Frame is in use"),
        ("frame:shade(0, 0, 1, 1, function() return true end)", "the function should give"),
    ] {
        let error = error_of(&format!(
            "function setup(ctx) kept = ctx end\nfunction draw(frame)\n  {call}\nend"
        ));
        assert!(error.starts_with("main.lua:3: ") && error.contains(says), "{error}");
        assert_eq!(error.lines().nth(1).unwrap().trim(), call);
    }
}

#[test]
fn the_traceback_goes_through_modules_and_callbacks() {
    let files = [
        (
            "main.lua",
            "local foe = require 'foe'\nfunction update()\n  Map.from_fn(1, 1, function()\n    foe.bite()\n  end)\nend",
        ),
        ("foe.lua", "return { bite = function()\n  return nil + 1\nend }"),
    ];
    let expected = "foe.lua:2: attempt to perform arithmetic on a nil value\n    return nil + 1\n\
                    traceback:\n  foe.lua:2, in bite\n  main.lua:4\n  main.lua:3";
    assert_eq!(Played::with_files(&files, false).error(), expected);
}

#[test]
fn an_error_shows_over_the_game_and_holds_no_escape_codes() {
    let mut played = Played::new(
        "function draw(frame) frame:print(0, 0, 'the game') end\nfunction update()\n  error('\\27[2Jboom')\nend",
    );
    assert!(played.error().starts_with("main.lua:3: ?[2Jboom"));
    let screen = played.game.text();
    for part in ["the game", "main.lua:3: ?[2Jboom", "error('\\27[2Jboom')", "F5"] {
        assert!(screen.contains(part), "{screen}");
    }
}

#[test]
fn errors_of_every_kind_have_a_place() {
    for (script, start) in [
        ("\nx = = 1", "main.lua:2: unexpected symbol"),
        ("\nerror({})", "main.lua:2: the error is a table"),
        ("\nerror('plain', 0)", "main.lua:2: plain"),
        ("\nrequire 'nothing'", "main.lua:2: nothing.lua: not found"),
        ("\nrequire 'main'", "main.lua:2: main.lua is required while"),
        ("\nlocal function f() return 1 + f() end f()", "main.lua:2: stack overflow"),
        ("\ncoroutine.wrap(function() error('inside') end)()", "main.lua:2: "),
        ("function _draw() end", "nothing calls `_draw`; did you mean `draw`?"),
        ("update = 3", "`update` is 3, not a function"),
    ] {
        assert!(error_of(script).starts_with(start), "{}", error_of(script));
    }
}

#[test]
fn what_was_drawn_before_an_error_stays_in_sight() {
    let mut played = Played::new("function draw(frame) frame:print(0, 0, 'the game') error() end");
    assert!(played.error().starts_with("main.lua:1"));
    assert_eq!(played.first_line(), "the game");
}
