//! Saves of whole tables, and of whole games.

use crate::{Played, error_of, printed_by};
use glyphic::Key;

#[test]
fn a_table_comes_back_whole() {
    let mut played = Played::new(
        r#"function setup(ctx)
          local old = ctx:load("all")
          if not old then
            local shared, chain = { 1 }, {}
            for _ = 1, 1000 do chain = { chain } end
            local all = { 3, 3.0, 0.1 + 0.2, math.mininteger, 1 / 0, "a\n\0\255é", [9] = false, [shared] = shared, at = vec2(1, 2), chain = chain }
            all.all = all
            return print(ctx:store("all", all))
          end
          local key, value
          for k, v in pairs(old) do if type(k) == "table" then key, value = k, v end end
          print(old[1], old[2], old[3] == 0.1 + 0.2, old[4], old[5], old[6] == "a\n\0\255é", old[9])
          print(key == value, old.all == old, old.at + 1, ctx:load("none", 5))
        end"#,
    );
    assert_eq!(played.printed(), "true\tnil");
    assert_eq!(
        played.restart().printed(),
        "3\t3.0\ttrue\t-9223372036854775808\tinf\ttrue\tfalse\ntrue\ttrue\t(2, 3)\t5"
    );
}

/// This is the first release of the format, which every later one must read.
#[test]
fn version_one_opens() {
    let mut played = Played::new(
        r#"function update(ctx) local a = ctx:load("a") print(a[1], a.name, a.at, ctx:load("b"), ctx:load("c")) end"#,
    );
    let saved = "{version=1,\n{{7,[\"name\"]=\"Ana\",[\"at\"]={2}}},\n{{[\"x\"]=1,[\"y\"]=2.5},class=\"Point\"}}";
    for (key, text) in [("a", saved), ("b", "12"), ("c", "\"hi\"\r\n")] {
        played.game.context().store(key, text).unwrap();
    }
    assert_eq!(played.printed(), "7\tAna\t(1, 2.5)\t12\thi");
}

#[test]
fn a_value_that_doesnt_parse_is_set_aside() {
    for damaged in [
        "{version=1,",
        "oops",
        "{version=2,{{}}}",
        "{version=1,{{{9}}}}",
        "{version=1,{{},class=\"Timer\"}}",
    ] {
        let mut played = Played::new(
            r#"function update(ctx) print(ctx:load("a", "fresh")) ctx:store("a", 1) end"#,
        );
        played.game.context().store("a", damaged).unwrap();
        assert_eq!(played.printed(), "fresh");
        assert_eq!(played.game.context().load::<String>("a-unread-1").unwrap(), damaged);
    }
}

#[test]
fn a_best_score_never_falls_and_a_failed_change_keeps_the_value() {
    let script = r#"function setup(ctx)
          print(ctx:store_best("best", 5), ctx:store_best("best", 3), ctx:store_best("best", 5.5))
          local function count(old) return (old or 0) + 1 end
          print(ctx:store_with("n", count), (pcall(ctx.store_with, ctx, "n", error)), ctx:store_with("n", count))
        end"#;
    assert_eq!(printed_by(script), "5\t5\t5.5\n1\tfalse\t2");
}

#[test]
fn what_cant_be_saved_is_named() {
    let error =
        error_of("function setup(ctx) ctx:store('a', { foes = { { clock = Timer.new(1) } } }) end");
    assert!(
        error.contains("value.foes[1].clock is an object of the class Timer")
            && error.contains("store_game"),
        "{error}"
    );
}

#[test]
fn a_resumed_game_goes_on_as_one_that_never_stopped() {
    let script = r##"local Foe = {}
        Foe.__index = Foe
        function Foe:step() self.at = self.at + math.random(3) end
        local function chase(game) game.foe:step() end
        local game
        function setup(ctx)
          game = ctx:load_game("run")
          if not game then
            game = { foe = setmetatable({ at = 0 }, Foe), mode = chase, clock = Timer.repeating(0.1), turns = Turns.new() }
            game.map, game.body = Caves.new():generate(20, 9):to_map(".", "#"), Body.new(1, 1, 1, 1)
            game.body.velocity.x = 1
            game.turns:add(game.foe, 1)
          end
        end
        function update(ctx)
          if game.clock:update() then game.mode(game) end
          game.turns:add(game.turns:pop(), 1)
          game.body:step(function() end)
          assert(game.turns:peek() == game.foe and ctx:store_game("run", game))
        end
        function draw(frame) frame:print(0, 0, game.foe.at .. tostring(game.body.position) .. game.turns:now() .. "\n" .. tostring(game.map)) end"##;
    let (mut unbroken, mut broken) = (Played::new(script), Played::new(script));
    unbroken.game.run(50);
    broken.game.run(23);
    broken.restart().game.run(27);
    assert_eq!((unbroken.error(), broken.error()), Default::default());
    assert_eq!(broken.game.text(), unbroken.game.text());
    assert!(!broken.game.tap(Key::F5).text().contains("Error"));
}
