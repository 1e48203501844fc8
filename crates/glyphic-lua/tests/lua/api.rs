//! Bindings that do more than pass their arguments on.

use crate::{Played, error_of, printed_by};
use glyphic::prelude::*;

#[test]
fn the_contracts_game_plays() {
    let mut played = Played::new(
        r##"local x = 2
        function update(ctx) if ctx:held("right") then x = x + 1 end end
        function draw(frame)
          frame:print(x, 2, "¡Hola!", "yellow")
          frame:put(0, 0, "@", "#ff8800", "blue")
          frame:put(1, 0, "#", 200)
        end"##,
    );
    let grid = played.game.hold(Key::Right, 3).draw().grid();
    assert_eq!(grid.lines()[2].trim_end(), "     ¡Hola!");
    assert_eq!(grid.get((5, 2)).unwrap().fg(), Color::YELLOW);
    assert_eq!(grid.get((0, 0)), Some(Cell::new('@', Color::hex(0xFF8800), Color::BLUE)));
    assert_eq!(grid.get((1, 0)).unwrap().fg(), Color::indexed(200));
}

#[test]
fn an_empty_script_is_a_game() {
    assert_eq!(printed_by(""), "");
}

#[test]
fn a_name_that_is_a_number_needs_no_quotes() {
    let mut played = Played::new(
        r#"local matcher = Matcher.new("blocks")
        local function takes(depth) return tostring((pcall(matcher.with_colors, matcher, depth))) end
        function draw(frame) frame:print(0, 0, takes(256) .. " " .. takes(255)) end"#,
    );
    assert_eq!(played.first_line(), "true false");
}

#[test]
fn a_place_or_a_cell_can_be_typed_in_any_of_its_forms() {
    let mut played = Played::new(
        r#"function draw(frame)
          frame:put({ x = 0, y = 0 }, "a")
          frame:put({ 1, 0 }, { "b", "red" })
          frame:put(2.9, 0.5, Cell.new("c", "red", "blue"))
          frame:put(-0.5, 0, "!")
          frame:fill(Rect.new(3, 0, 2, 1), "d", Style.new("red"))
          frame:region(5, 0, 3, 1):view(-1, 0, 9, 9):print(0, 0, "xefgh")
        end"#,
    );
    assert_eq!(played.first_line(), "abcddefg");
}

#[test]
fn a_players_text_is_never_markup() {
    let script = r#"function draw(frame) frame:print(0, 0, markup("[red]{}[/]!", "[blue]x") .. "?", "white") end"#;
    let mut played = Played::new(script);
    assert_eq!(played.first_line(), "[blue]x!?");
    let color_at = |x| played.game.draw().grid().get((x, 0)).unwrap().fg();
    assert_eq!([6, 7].map(color_at), [Color::RED, Color::WHITE]);
}

#[test]
fn options_are_read_before_the_game_starts() {
    let mut played = Played::new(
        r#"options = Options.new("Tiny"):with_size(12, 3)
        print("once")"#,
    );
    assert_eq!(played.script.title(), "Tiny");
    assert_eq!(played.game.draw().grid().size(), Size::new(12, 3));
    assert_eq!(played.printed(), "once");
    assert!(error_of("options = { title = 'Tiny' }").contains("Options.new"));
}

#[test]
fn modules_load_once_and_files_read_alike_however_they_were_saved() {
    let files = [
        (
            "main.lua",
            "\u{FEFF}#!/usr/bin/env glyphic\r\nprint(require'foes.bat' == require'foes/bat', require'pack', Map.read'a.txt':size(), #read_text'./a.txt')",
        ),
        ("foes/bat.lua", "return {}"),
        ("pack/init.lua", "return 7"),
        ("a.txt", "\u{FEFF}##\r\n..\r\n"),
    ];
    assert_eq!(Played::with_files(&files, false).printed(), "true\t7\t(2, 2)\t6");
}

#[test]
fn a_map_takes_a_rule_in_any_of_its_forms() {
    let script = r#"local map = Map.from_text("..#.\n.~#.\n....")
        for _, rule in ipairs({ ".", { ["."] = 1, ["~"] = 9 }, function(tile) return tile == "." end }) do
          print(#map:route(0, 0, 3, 0, "four", rule), #map:regions("four", rule))
        end
        print(map:take("~", ".")[1], map:get(9, 9), map:sight(0, 0, 9, "."):sees(3, 0))"#;
    assert_eq!(printed_by(script), "7\t1\n7\t1\n7\t1\n(1, 1)\tnil\tfalse");
}

#[test]
fn a_bodys_fields_can_be_set_and_its_spawn_point_stays() {
    let script = r#"local spawn, body = vec2(0, 0), Body.new(9, 9, 1, 1)
        body.position, body.velocity.y = spawn, 600
        body:step(function(x, y) return y == 3 and "solid" or nil end)
        print(body.position, body:touching().bottom, spawn)"#;
    assert_eq!(printed_by(script), "(0.0, 2.0)\ttrue\t(0, 0)");
}

#[test]
fn menus_turns_and_screens_give_the_scripts_own_values_back() {
    let mut played = Played::new(
        r#"local sword = {}
        local menu = Menu.new(""):with("Rope"):with("Sword", sword)
        local turns, screens = Turns.new(), Screens.new("title"):with_transition("cut", 0)
        turns:add(sword, 5) turns:add("rat", 2) turns:add("bat", 1) turns:remove("bat")
        print(turns:pop(), turns:pop() == sword, turns:pop())
        function update(ctx)
          screens:update(ctx)
          local chosen = menu:update(ctx)
          if chosen then screens:push(chosen == sword and "armed" or chosen) end
        end
        function draw(frame) screens:draw(frame, function(_, screen) frame:print(0, 0, screen) end) end"#,
    );
    assert_eq!(played.printed(), "rat\ttrue\tnil");
    played.game.tap(Key::Enter).run(2);
    assert_eq!(played.first_line(), "Rope");
    played.game.tap(Key::Down).tap(Key::Enter).run(2);
    assert_eq!(played.first_line(), "armed");
}

#[test]
fn behaviours_hear_events_and_can_change_the_stage() {
    let mut played = Played::new(
        r#"local stage, dot = Stage.new(), Sprite.from_text("o", "red")
        local bubble = stage:add(Element.new(dot, "bubble"):at(3, 0):on(function(stage, element, event)
          if event == "hold-start" then print(element:data()) stage:remove(element) end
        end))
        stage:add(Element.new(dot):at(0, 5):with(Emit.new(60, function()
          return Element.new(dot):at(1, 0):with_lifetime(0.1)
        end)))
        function update(ctx) stage:update(ctx) end
        function draw(frame) frame:print(0, 0, tostring(stage:get(bubble) ~= nil) .. " " .. stage:len()) end"#,
    );
    played.game.run(60);
    let before = played.first_line();
    let count: usize = before.strip_prefix("true ").unwrap().parse().unwrap();
    assert!((7..=9).contains(&count), "{before}");
    played.game.click((3, 0));
    assert_eq!(played.printed(), "bubble");
    assert_eq!(played.first_line(), format!("false {}", count - 1));
}

#[test]
fn flatland_art_and_tweens_work() {
    let script = r##"local level = Level.parse("glyphic-level 1\nstart 0 0 0\nwall 2 -5 2 5\n")
        local strip = Strip.new()
        strip:look(level:start(), level, 3)
        print(strip:pixels()[2].depth, strip:pixels()[2].wall)
        local file = art.write("a.ans", Art.new(Sprite.from_text("hi", "red")))
        print(art.read("a.ans", file):sprite():frame(1):get(1, 0):glyph())
        local fade = Tween.new("#000000", "#ffffff", DT)
        fade:update()
        print(fade:value() == Color.hex(0xffffff), Tween.new(3, 9, 1):value(), Tween.new({ 1, 2 }, { 3, 4 }, 1):value())"##;
    assert_eq!(printed_by(script), "2.0\t1\ni\ntrue\t3.0\t(1.0, 2.0)");
}

/// No argument, however wrong, may make the engine fail.
#[test]
fn every_binding_survives_odd_arguments() {
    let mut played = Played::new(include_str!("odd_arguments.lua"));
    for _ in 0..400 {
        played.game.run(1).draw();
    }
    assert_eq!(played.printed(), "done");
}

#[test]
fn a_constant_point_stays_as_it_is() {
    assert_eq!(
        printed_by("local at = Point.ZERO at.x = 5 print(Point.ZERO, at)"),
        "(0, 0)\t(5, 0)"
    );
}
