//! From cells to a canvas in Chromium. `web/noise.js` does the timing.

use crate::bench::Bench;
use crate::frames::{self, SIZE};
use glyphic::{Color, Font, Grid, cp437};
use serde_json::{Value, json};
use std::process::{Command, Stdio};

pub(super) fn run(bench: &mut Bench) {
    if !bench.wants("web/noise") {
        return;
    }
    let font = Font::vga();
    let masks: Vec<_> =
        (0..=255).flat_map(|byte| font.mask(cp437::to_char(byte)).unwrap()).collect();
    let colors = (0..16)
        .map(|index| Color::indexed(index).to_rgb())
        .map(|[red, green, blue]| u32::from_le_bytes([red, green, blue, 255]));
    let cells = |frame: &Grid| {
        frame
            .cells()
            .iter()
            .map(|cell| u16::from_be_bytes(cell.to_cp437().unwrap().into()))
            .collect()
    };
    let frames: Vec<Vec<u16>> = frames::noise().iter().map(cells).collect();
    let data = json!({ "columns": SIZE.width, "rows": SIZE.height, "masks": masks, "colors": colors.collect::<Vec<_>>(), "frames": frames });

    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/web/noise.js");
    let mut node = Command::new("node")
        .arg(script)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("node is installed");
    serde_json::to_writer(std::io::BufWriter::new(node.stdin.take().unwrap()), &data).unwrap();
    let medians: Value = serde_json::from_slice(&node.wait_with_output().unwrap().stdout)
        .expect("the page was measured");
    for peer in ["putImageData", "baked-bank"] {
        bench.report(
            "web/noise",
            peer,
            medians["ours"].as_f64().unwrap(),
            medians[peer].as_f64().unwrap(),
        );
    }
}
