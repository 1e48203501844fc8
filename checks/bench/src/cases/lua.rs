//! A script that computes and puts every cell, beside `lua5.4` doing the same sums into a table.

use crate::bench::{Bench, medians, time};
use glyphic::prelude::*;
use glyphic_lua::{Folder, LuaGame, Script};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;

const SIZE: Size = Size::new(240, 67);
const FIRST_FRAME_AIM_MICROS: f64 = 50_000.0;
/// `STORE` is what each side does with a cell.
const PLASMA: &str = r#"
local sin, floor = math.sin, math.floor
local glyphs = { " ", ".", ":", "-", "=", "+", "*", "%", "@" }
local function plasma(into, time)
  for y = 0, 66 do
    for x = 0, 239 do
      local wave = sin(x / 16 + time) + sin(y / 8 - time) + sin((x + y) / 24 + time) + sin(x * y / 900)
      local glyph, color = glyphs[floor(wave + 4) + 1], floor(wave * 26 + 124)
      STORE
    end
  end
end
"#;
const OUR_STORE: &str = "into:put(x, y, glyph, color)";
const OUR_LOOP: &str = "function draw(frame) plasma(frame, 1.5) end";
const PEER_STORE: &str = "local at = (y * 240 + x) * 2 into[at + 1], into[at + 2] = glyph, color";
/// It times each frame itself, so the pipe is left out, and then gives a sum of the cells.
const PEER_LOOP: &str = r#"
local cells = {}
for _ in io.lines() do
  local start = os.clock()
  plasma(cells, 1.5)
  local seconds, sum = os.clock() - start, 0
  for at = 1, #cells, 2 do sum = sum + cells[at]:byte() * cells[at + 1] end
  print(seconds * 1e6, sum)
  io.flush()
end
"#;

pub(super) fn run(bench: &mut Bench) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let script = folder.path().join("plasma.lua");
    std::fs::write(&script, PLASMA.replace("STORE", OUR_STORE) + OUR_LOOP)
        .expect("room for a script");

    if bench.wants("lua/plasma") {
        plasma(bench, &script);
    }
    if bench.wants("lua/first-frame") {
        let (ours, aim) = medians(|| time(|| _ = start(&script).draw()), || FIRST_FRAME_AIM_MICROS);
        bench.report("lua/first-frame", "50 ms", ours, aim);
    }
}

/// As `glyphic run` starts it: with the watchdog, and ready for live reload.
fn start(script: &Path) -> Harness<LuaGame> {
    let folder = Rc::new(Folder::open(script).expect("the script is there"));
    folder.set_live(true);
    let script = Script::open(folder.clone(), folder.main(), "plasma");
    Harness::new(script.options().with_size(SIZE), |ctx| script.start(ctx)).expect("it starts")
}

fn plasma(bench: &mut Bench, script: &Path) {
    let mut peer = Command::new("lua5.4");
    peer.arg("-e").arg(PLASMA.replace("STORE", PEER_STORE) + PEER_LOOP);
    let mut peer =
        peer.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("lua5.4 is installed");
    let mut asks = peer.stdin.take().expect("a pipe");
    let mut answers = BufReader::new(peer.stdout.take().expect("a pipe")).lines();

    let mut game = start(script);
    let weight = |cell: &Cell| u64::from(cell.glyph()) * u64::from(cell.fg().index().unwrap_or(0));
    let our_sum: u64 = game.draw().grid().cells().iter().map(weight).sum();
    let (ours, theirs) = medians(
        || time(|| _ = game.draw()),
        || {
            writeln!(asks).expect("lua5.4 is running");
            let answer = answers.next().and_then(Result::ok).expect("lua5.4 answers");
            let (micros, sum) = answer.split_once('\t').expect("two numbers");
            assert_eq!(sum.parse(), Ok(our_sum), "the pictures differ");
            micros.parse().expect("a time")
        },
    );

    drop(asks);
    peer.wait().expect("lua5.4 ends with its input");
    bench.report("lua/plasma", "lua5.4", ours, theirs);
}
