//! Live reload.

use crate::Played;
use glyphic::Key;

const WALKER: &str = r#"local STEP = 1
    local x = 0
    local hero = { y = 0, step = 1, name = "Ana" }
    function update(ctx)
      if ctx:pressed("right") then x, hero.y = x + STEP, hero.y + hero.step end
    end
    function draw(frame) frame:print(0, 0, "at " .. x .. " " .. hero.y .. " " .. hero.name) end"#;

fn walked() -> Played {
    let mut played = Played::live(WALKER);
    played.game.tap(Key::Right).tap(Key::Right);
    assert_eq!(played.first_line(), "at 2 2 Ana");
    played
}

#[test]
fn state_stays_and_code_and_constants_change() {
    let mut played = walked();
    let changed = WALKER
        .replace("STEP = 1", "STEP = 10")
        .replace("step = 1", "step = 5")
        .replace("\"at \"", "\"on \"");
    assert_eq!(played.save("main.lua", &changed).first_line(), "on 2 2 Ana");
    played.game.tap(Key::Right);
    assert_eq!(played.first_line(), "on 12 7 Ana");

    played.save("main.lua", &WALKER.replace("Ana", "Eva")).game.tap(Key::Right);
    assert_eq!(played.first_line(), "at 13 8 Eva");
    played.game.tap(Key::F5);
    assert_eq!(played.first_line(), "at 0 0 Eva");
}

#[test]
fn a_file_that_doesnt_load_leaves_the_last_good_code_running() {
    for bad in ["x = = 1", "function draw() end\nerror('late')", "while true do end"] {
        let mut played = walked();
        played.save("main.lua", bad).game.tap(Key::Right);
        assert_eq!(played.first_line(), "at 3 3 Ana");
        assert!(played.game.text().contains("main.lua:"));
        assert!(!played.save("main.lua", WALKER).game.text().contains("main.lua:"));
        assert_eq!(played.first_line(), "at 3 3 Ana");
    }
}

#[test]
fn an_error_in_play_stops_the_game_until_it_is_mended() {
    let mut played = walked();
    assert!(
        played
            .save("main.lua", &WALKER.replace("ctx:pressed", "ctx:presed"))
            .error()
            .starts_with("main.lua:5")
    );
    played.save("main.lua", WALKER).game.tap(Key::Right);
    assert_eq!((played.error(), played.first_line()), (String::new(), "at 3 3 Ana".into()));

    let mut broken = Played::live("x = = 1");
    assert_eq!(broken.save("main.lua", WALKER).first_line(), "at 0 0 Ana");
}

#[test]
fn state_outlasts_a_version_that_doesnt_use_it() {
    let mut played = walked();
    assert_eq!(played.save("main.lua", "").first_line(), "");
    assert_eq!(played.save("main.lua", WALKER).first_line(), "at 2 2 Ana");
}

#[test]
fn setup_is_not_done_twice_but_its_changes_are_taken() {
    let script = r#"function setup(ctx)
          visits = ctx:store_with("visits", function(old) return (old or 0) + 1 end)
          lives, speed, seed = 3, 1, math.random(1000000)
          foes = { { name = "a" }, { name = "b" } }
        end
        function update(ctx) if ctx:pressed("x") then lives = lives - 1 table.remove(foes, 1) end end
        function draw(frame)
          local names = ""
          for _, foe in ipairs(foes) do names = names .. foe.name end
          frame:print(0, 0, table.concat({ seed, visits, lives, speed, names }, " "))
        end"#;
    let mut played = Played::live(script);
    played.game.tap(Key::X);
    let seed = played.first_line().strip_suffix(" 1 2 1 b").unwrap().to_owned();
    let changed = script.replace("3, 1,", "3, 7,").replace(r#""b" }"#, r#""B" }, { name = "c" }"#);
    assert_eq!(played.save("main.lua", &changed).first_line(), format!("{seed} 1 2 7 Bc"));
    assert_eq!(played.game.context().load::<u32>("visits"), Ok(1));
}

#[test]
fn classes_in_modules_and_functions_kept_as_state_get_the_new_code() {
    let foe = "local Foe = {} Foe.__index = Foe
        function Foe.new() return setmetatable({ hits = 0 }, Foe) end
        function Foe:look() return 'old' .. self.hits end
        return Foe";
    let main = r#"local Foe = require "foe"
        local foe, scene
        local function fight(frame) frame:print(0, 0, "fight " .. foe:look()) end
        function update(ctx) if ctx:pressed("x") then foe, scene = Foe.new(), fight foe.hits = 4 end end
        function draw(frame) if scene then scene(frame) end end"#;
    let mut played = Played::with_files(&[("main.lua", main), ("foe.lua", foe)], true);
    played.game.tap(Key::X);
    assert_eq!(played.save("foe.lua", &foe.replace("old", "new")).first_line(), "fight new4");
    assert_eq!(
        played.save("main.lua", &main.replace("\"fight ", "\"duel ")).first_line(),
        "duel new4"
    );
}

#[test]
fn an_object_stays_unless_it_would_be_made_differently() {
    let script = r#"local clock, body = Timer.new(10), Body.new(0, 0, 1, 1)
        function update(ctx)
          if ctx:pressed("x") then
            for _ = 1, 60 do clock:update() end
            body.velocity.x = 60 body:step(function() end)
          end
        end
        function draw(frame) frame:print(0, 0, ("%.0f %.0f"):format(clock:remaining(), body.position.x)) end"#;
    let mut played = Played::live(script);
    played.game.tap(Key::X);
    assert_eq!(played.save("main.lua", &format!("{script} ")).first_line(), "9 1");
    assert_eq!(
        played
            .save("main.lua", &script.replace("new(10)", "new(20)").replace("new(0,", "new(5,"))
            .first_line(),
        "20 1"
    );
}

#[test]
fn sprites_and_maps_change_wherever_they_were_read() {
    let sprite = |glyph: char| format!("glyphic-sprite 1\nframe\n|{glyph}\n");
    let main = r#"local top, stage = Sprite.read("a.sprite"), Stage.new()
        local element = stage:add(Element.new(top):at(9, 9))
        local first, later, second
        function setup() first = Map.read("1.txt") end
        function update(ctx)
          if ctx:pressed("x") then
            later, second = { Sprite.read("b.sprite") }, Map.read("2.txt")
            first:set(0, 0, "!") second:set(0, 0, "!") element:set_position(2, 0)
          end
        end
        function draw(frame)
          frame:sprite(0, 0, top) frame:sprite(1, 0, later[1]) stage:draw(frame)
          frame:print(3, 0, tostring(first)) frame:print(8, 0, tostring(second))
        end"#;
    let (a, b) = (sprite('a'), sprite('b'));
    let files = [
        ("main.lua", main),
        ("a.sprite", &a),
        ("b.sprite", &b),
        ("1.txt", "..."),
        ("2.txt", ",,,"),
    ];
    let mut played = Played::with_files(&files, true);
    played.game.tap(Key::X);
    assert_eq!(played.first_line(), "aba!..  !,,");

    assert_eq!(played.save("a.sprite", &sprite('A')).first_line(), "AbA!..  !,,");
    assert_eq!(played.save("b.sprite", &sprite('B')).first_line(), "ABA!..  !,,");
    assert_eq!(played.save("1.txt", "..#").first_line(), "ABA!.#  !,,");
    assert_eq!(played.save("2.txt", ",#,").first_line(), "ABA!.#  !#,");
    assert_eq!(played.save("2.txt", "wide").first_line(), "ABA!.#  wide");
    assert!(played.save("b.sprite", "oops").game.text().contains("b.sprite: line 1"));
    assert_eq!(played.first_line(), "ABA!.#  wide");
}

#[test]
fn a_song_starts_again_only_when_it_has_changed() {
    let main = r#"function setup(ctx) ctx:play_song(Song.read("a.song")) end"#;
    let song = |note: &str| format!("glyphic-song 1\npattern a\nsquare {note}:16\nplay a\n");
    let mut played = Played::with_files(&[("main.lua", main), ("a.song", &song("c4"))], true);
    let is_heard =
        |played: &mut Played| played.game.listen(30).iter().any(|sample| sample.abs() > 0.01);
    assert_eq!(played.error(), "");
    assert!(is_heard(&mut played));
    played.game.listen(300);

    assert!(!is_heard(played.save("main.lua", &format!("{main} "))));
    assert!(is_heard(played.save("a.song", &song("g4"))));
}

#[test]
fn what_was_saved_or_resized_since_the_start_is_not_taken_for_an_edit() {
    let script = r#"function setup(ctx)
          list, coins, started, width = ctx:load("list", {}), ctx:load("coins", 0), ctx:tick(), ctx:size().width
        end
        function update(ctx)
          if ctx:pressed("x") then list[#list + 1] = 9 ctx:store("list", list) ctx:store("coins", 2) end
        end
        function reloaded() word = "!" end
        function draw(frame) frame:print(0, 0, table.concat({ #list, coins, started, width, word }, " ")) end"#;
    let mut played = Played::live(script);
    played.game.tap(Key::X).resize((50, 20));
    assert_eq!(played.save("main.lua", &format!("{script} ")).first_line(), "1 0 0 80 !");
}

#[test]
fn a_mark_that_is_moved_in_a_levels_file_doesnt_become_a_tile() {
    let main = r#"function update() if not map then map = Map.read("a.txt") map:take("@", ".") end end
        function draw(frame) frame:print(0, 0, tostring(map)) end"#;
    let mut played = Played::with_files(&[("main.lua", main), ("a.txt", "@.x")], true);
    played.game.run(1);
    assert_eq!(played.save("a.txt", "#@x").first_line(), "#.x");
    assert!(played.save("a.txt", "..\n...").game.text().contains("a.txt: line 2"));
}
