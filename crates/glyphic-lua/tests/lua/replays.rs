//! One seed gives one result. `checks/e2e/web/lua.test.js` holds a page to the same script.

use crate::{Played, printed_by};

const SCRIPT: &str = include_str!("same_everywhere.lua");

#[test]
fn a_run_doesnt_depend_on_addresses_drawing_live_reload_or_the_collector() {
    let screen = |script: &str, is_live, draws| {
        let mut played = Played::with_files(&[("main.lua", script)], is_live);
        for tick in 0..60 {
            if played.game.run(1).has_quit() || tick % draws == 0 {
                played.game.draw();
            }
        }
        assert_eq!(played.error(), "");
        played.game.text()
    };
    let first = screen(SCRIPT, false, 1000);
    assert_eq!(screen(SCRIPT, false, 1), first);
    assert_eq!(screen(SCRIPT, true, 7), first);
    assert_eq!(screen(&SCRIPT.replace("-- collect here", "collectgarbage()"), false, 3), first);
    assert_eq!(first, include_str!("same_everywhere.txt"));
}

#[test]
fn no_script_sees_the_collector_at_work() {
    let script = r#"local weak = setmetatable({ {} }, { __mode = "v" })
        setmetatable({}, { __gc = function() print "finalized" end })
        collectgarbage() collectgarbage()
        print(#weak, collectgarbage("count"))"#;
    assert_eq!(printed_by(script), "1\t0");
}

/// A call for one result takes a short cut, and one through `pcall` doesn't.
#[test]
fn the_short_cut_through_maths_changes_no_result() {
    let script = r#"local differ = 0
        for _, name in ipairs({ "sin", "cos", "sqrt", "abs", "floor", "ceil" }) do
          for _, x in ipairs({ 0.0, -0.0, 2.5, -2.5, 3, 1e300, -2^63, 2^63, 1 / 0, 0 / 0, "1.5" }) do
            local quick, _, usual = math[name](x), pcall(math[name], x)
            if ("%q"):format(quick) ~= ("%q"):format(usual) then differ = differ + 1 end
          end
        end
        print(differ)"#;
    assert_eq!(printed_by(script), "0");
}
