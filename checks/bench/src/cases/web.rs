//! From cells to a canvas in Chromium. The scripts in `web` do the timing.

use crate::bench::Bench;
use crate::frames::{self, SIZE};
use glyphic::{Color, Font, Grid, cp437};
use serde_json::{Value, json};
use std::path::Path;
use std::process::{Command, Stdio};

pub(super) fn run(bench: &mut Bench) {
    if bench.wants("web/noise") {
        noise(bench);
    }
    if bench.wants("web/city") {
        let medians = measure("city.js", &json!({ "replay": frames::WALK }));
        let [ours, theirs] = ["ours", "putImageData"].map(|side| medians[side].as_f64().unwrap());
        bench.report("web/city", "putImageData", ours, theirs);
    }
    for (case, density) in [("web/4k", 1), ("web/4k-dense", 2)] {
        if bench.wants(case) {
            let pace = measure("pace.js", &json!({ "density": density }));
            let tick = f64::from(glyphic::DT) * 1e6;
            bench.report(case, "one tick, its work", pace["work"].as_f64().unwrap(), tick);
            bench.report(case, "one tick, its pace", pace["interval"].as_f64().unwrap(), tick);
            bench.count("cells", pace["cells"].as_u64().unwrap(), SIZE.area() as u64);
        }
    }
}

/// Runs a script, which takes JSON and gives it.
fn measure(script: &str, data: &Value) -> Value {
    let mut node = Command::new("node");
    node.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("web").join(script));
    let mut node =
        node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("node is installed");
    serde_json::to_writer(std::io::BufWriter::new(node.stdin.take().unwrap()), data).unwrap();
    serde_json::from_slice(&node.wait_with_output().unwrap().stdout).expect("the page was measured")
}

fn noise(bench: &mut Bench) {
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

    let medians = measure("noise.js", &data);
    for peer in ["putImageData", "baked-bank"] {
        bench.report(
            "web/noise",
            peer,
            medians["ours"].as_f64().unwrap(),
            medians[peer].as_f64().unwrap(),
        );
    }
}
