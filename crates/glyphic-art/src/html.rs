//! A web page that shows art as selectable text.

use crate::{Art, colors};
use glyphic_core::Cell;

const STYLE: &str = "\
body{margin:2em;background:#000;color:#aaa;font-family:\"DejaVu Sans Mono\",Menlo,Consolas,monospace}
pre{font:inherit;font-size:16px;line-height:18px;font-variant-ligatures:none}
.wide{display:inline-block;width:2ch;height:18px;vertical-align:top;text-align:center;text-decoration:inherit}
.underline{text-decoration:underline}
@keyframes blink{50%{color:transparent}}
@media(prefers-reduced-motion:no-preference){.blink{animation:blink 1s step-end infinite}}";

/// Writes the first frame as a page with one `<pre>`, in the browser's monospace font, and the
/// credit under it. The page has no script and loads nothing.
pub fn write(art: &Art) -> String {
    let credit = art.sauce().map(ToString::to_string).unwrap_or_default();
    let mut page = String::from("<!DOCTYPE html>\n<html>\n<meta charset=\"utf-8\">\n<title>");
    escape(&mut page, if credit.is_empty() { "Text art" } else { &credit }.chars());
    page += &format!("</title>\n<style>\n{STYLE}\n</style>\n<pre>");

    let ink = |cell: &Cell| cell.with_glyph(' ');
    for row in art.still().rows() {
        let row: Vec<Cell> = colors::printable(row, art.palette()).collect();
        for run in row.chunk_by(|a, b| ink(a) == ink(b)) {
            page += &opening_tag(ink(&run[0]));
            for cell in run {
                if cell.is_left_half() {
                    page += &format!("<span class=\"wide\">{}</span>", cell.glyph());
                } else {
                    escape(&mut page, [cell.glyph()].into_iter());
                }
            }
            page += "</span>";
        }
        page.push('\n');
    }
    page += "</pre>\n";
    if !credit.is_empty() {
        page += "<p>";
        escape(&mut page, credit.chars());
        page += "</p>\n";
    }
    page + "</html>\n"
}

fn opening_tag(ink: Cell) -> String {
    let class = match (ink.blinks(), ink.is_underlined()) {
        (false, false) => "",
        (true, false) => " class=\"blink\"",
        (false, true) => " class=\"underline\"",
        (true, true) => " class=\"blink underline\"",
    };
    let [fg, bg] = [ink.fg(), ink.bg()].map(|color| glyphic_core::Palette::VGA.hex(color));
    format!("<span{class} style=\"color:#{fg:06x};background:#{bg:06x}\">")
}

fn escape(page: &mut String, text: impl Iterator<Item = char>) {
    for glyph in text {
        match glyph {
            '&' => page.push_str("&amp;"),
            '<' => page.push_str("&lt;"),
            '>' => page.push_str("&gt;"),
            _ => page.push(glyph),
        }
    }
}
