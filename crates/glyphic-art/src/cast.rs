//! An animation as an asciinema recording.

use crate::{Art, ansi};
use glyphic_core::Size;

/// Writes asciicast version 2: each frame once, as the rows that differ from the frame before.
pub(crate) fn write(art: &Art) -> String {
    let Size { width, height } = art.sprite().size();
    let mut cast = format!(r#"{{"version": 2, "width": {width}, "height": {height}"#);
    if let Some(credit) = art.sauce().map(ToString::to_string).filter(|text| !text.is_empty()) {
        cast += &format!(r#", "title": {}"#, json_string(&credit));
    }
    cast += "}\n";

    let mut event = |millis: u64, text: &str| {
        cast +=
            &format!("[{}.{:03}, \"o\", {}]\n", millis / 1000, millis % 1000, json_string(text));
    };
    event(0, "\x1b[?25l\x1b[2J");
    let (mut millis, mut shown) = (0, String::new());
    for (index, grid) in art.sprite().frames().enumerate() {
        let picture = ansi::write_utf8(grid, art.palette());
        let mut old_rows = shown.lines();
        let mut changes = String::new();
        for (row, y) in picture.lines().zip(1..) {
            if old_rows.next() != Some(row) {
                changes += &format!("\x1b[{y}H{row}");
            }
        }
        event(millis, &changes);
        millis += u64::from(art.sprite().frame_millis(index));
        shown = picture;
    }
    // A player stops at the last event, so this gives the last frame its time.
    event(millis, "\x1b[?7h\x1b[?25h");
    cast
}

/// Text as a JSON string.
#[doc(hidden)]
pub fn json_string(text: &str) -> String {
    let mut json = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => json.extend(['\\', character]),
            ..' ' => json += &format!("\\u{:04x}", character as u32),
            _ => json.push(character),
        }
    }
    json + "\""
}
