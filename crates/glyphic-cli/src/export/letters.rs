//! The glyphs that a page carries: those that its game's files spell, and the sets that they ask for.

use super::gzip::gzip;
use base64::Engine;
use glyphic::{Error, Font, Result, Size, glyphs};
use glyphic_core::Spares;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Followed by the names of sets, at the start of a comment.
const ASK: &str = "glyphic: letters";
const ADAPTIVE: &str = "with_adaptive_resolution";
/// How Rust, Lua, JSON and `.sprite` spell a code point in hex.
const ESCAPES: [&str; 3] = ["\\u{", "\\u", "U+"];

const CJK_MARKS: RangeInclusive<char> = '\u{3000}'..='\u{303F}';
const FULL_WIDTH: RangeInclusive<char> = '\u{FF00}'..='\u{FFEF}';
const IDEOGRAPHS: RangeInclusive<char> = '\u{4E00}'..='\u{9FFF}';
const SETS: [(&str, &[RangeInclusive<char>]); 6] = [
    ("europe", &['\u{A0}'..='\u{24F}', '\u{370}'..='\u{4FF}', 'Ẁ'..='ẞ', '‐'..='›']),
    ("chinese", &[CJK_MARKS, IDEOGRAPHS, FULL_WIDTH]),
    ("japanese", &[CJK_MARKS, 'ぁ'..='ヿ', IDEOGRAPHS, FULL_WIDTH]),
    ("korean", &[CJK_MARKS, 'ㄱ'..='ㆎ', '가'..='힣']),
    ("emoji", &['\u{2300}'..='\u{27BF}', '\u{2B00}'..='\u{2B5F}', '\u{1F000}'..='\u{1FAFF}']),
    ("all", &['\u{A0}'..='\u{2FFFF}']),
];

#[derive(Default)]
pub(super) struct Letters {
    wanted: BTreeSet<char>,
    /// Whether the game draws in the ladder's other sizes too.
    is_adaptive: bool,
}

impl Letters {
    /// Takes in one of the game's files. One that is not text spells nothing.
    pub(super) fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result {
        let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let comment_mark = match name.rsplit_once('.') {
            Some((_, "rs")) => Some("//"),
            Some((_, "lua")) => Some("--"),
            _ => None,
        };

        for (line, number) in text.lines().zip(1..) {
            match comment_mark.and_then(|mark| line.trim_start().strip_prefix(mark)) {
                Some(comment) => self
                    .add_sets(comment)
                    .map_err(|cause| Error::in_file(format_args!("{name}:{number}"), cause))?,
                None => self.add_line(line),
            }
        }
        Ok(())
    }

    fn add_line(&mut self, line: &str) {
        self.is_adaptive |= line.contains(ADAPTIVE);
        let escaped =
            ESCAPES.iter().flat_map(|escape| line.split(escape).skip(1)).filter_map(|rest| {
                let digits = rest.split(|glyph: char| !glyph.is_ascii_hexdigit()).next()?;
                char::from_u32(u32::from_str_radix(digits, 16).ok()?)
            });
        for glyph in glyphs(line).map(|(_, glyph)| glyph).chain(escaped).filter(|it| !it.is_ascii())
        {
            self.wanted.insert(glyph);
            self.wanted.extend(glyph.to_uppercase().chain(glyph.to_lowercase()));
        }
    }

    fn add_sets(&mut self, comment: &str) -> Result<(), String> {
        let Some(names) = comment.trim_start().strip_prefix(ASK) else { return Ok(()) };
        for name in names.split([' ', ',', '\t']).filter(|name| !name.is_empty()) {
            let Some((_, runs)) = SETS.iter().find(|set| set.0.eq_ignore_ascii_case(name)) else {
                let known = SETS.map(|set| set.0).join(", ");
                return Err(format!("there are no letters called `{name}`; there are: {known}"));
            };
            self.wanted.extend(runs.iter().cloned().flatten());
        }
        Ok(())
    }

    /// Those of the fonts that a page of these glyphs and this wasm has a part of.
    pub(super) fn licenses(&self, wasm: &[u8]) -> &'static str {
        // A game that calls for a whole font links it. The ladder's come all together.
        let has = |font: Option<Font>, glyph| {
            let rows = font.as_ref().and_then(|font| font.mask(glyph));
            rows.is_none_or(|rows| wasm.windows(rows.len()).any(|bytes| bytes == rows))
        };
        let has_more = self.lacking(&Font::basic_vga()).next().is_some()
            || has(Some(Font::vga()), 'Ж')
            || has(Font::ladder().next(), '@');
        if has_more { Font::LICENSES } else { Font::VGA_LICENSE }
    }

    fn lacking(&self, basic: &Font) -> impl Iterator<Item = char> {
        let wanted = self.wanted.iter().copied();
        wanted.filter(|&glyph| basic.mask(glyph).is_none() && Spares::stands_in_for(glyph))
    }

    /// A page with these glyphs in it.
    pub(super) fn add_to(&self, page: String) -> Result<String> {
        let records = self.records();
        if records.is_empty() {
            return Ok(page);
        }
        let text = base64::prelude::BASE64_STANDARD.encode(gzip(&records)?);
        let element = format!("<script id=\"glyphs\" type=\"text/plain\">{text}</script>\n<script");
        Ok(page.replacen("<script", &element, 1))
    }

    /// For each picture: its code point in three bytes from the highest, the height of the cells
    /// that it is for, its own width and height, and its rows. `glyphs.js` reads them.
    fn records(&self) -> Vec<u8> {
        let basic = Font::basic_vga();
        let mut cells = vec![basic.size()];
        if self.is_adaptive {
            cells.extend(Font::basic_ladder().map(|font| font.size()));
        }

        let (mut records, mut spares) = (Vec::new(), Spares::default());
        for glyph in self.lacking(&basic) {
            let mut usual = None;
            for &cell in &cells {
                let found = spares.find(glyph, cell).filter(|found| Some(found) != usual.as_ref());
                let Some(picture) = found else { continue };
                let Size { width, height } = picture.size();
                records.extend((u32::from(glyph) << 8 | cell.height as u32).to_be_bytes());
                records.extend([width as u8, height as u8]);
                records.extend(picture.bits());
                usual.get_or_insert(picture);
            }
        }
        records
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(name: &str, text: &str) -> Result<Letters> {
        let mut letters = Letters::default();
        letters.add_file(name, text.as_bytes())?;
        Ok(letters)
    }

    #[test]
    fn a_page_has_what_its_files_spell_outside_comments() -> Result {
        let code = "// 奥\nprint(\"迷 ґ o\u{30B}\", '\\u{5BAE}')";
        assert_eq!(letters("main.rs", code)?.wanted.iter().collect::<String>(), "ŐőҐґ宮迷");
        assert_eq!(
            letters("a.sprite", "alias _ U+8FF7")?.records()[..6],
            [0, 0x8F, 0xF7, 16, 16, 16]
        );
        assert_eq!(
            letters("main.lua", "print('é ─ ╭ ⣿') -- x")?.add_to("<script>".into())?,
            "<script>"
        );
        Ok(())
    }

    #[test]
    fn a_page_has_the_licence_of_each_font_in_it() -> Result {
        let file = |name| std::fs::read(format!("../glyphic-core/fonts/{name}.bin"));
        let has_all = |letters: &Letters, wasm: &[u8]| letters.licenses(wasm) == Font::LICENSES;

        let none = Letters::default();
        assert!(!has_all(&none, &file("vga")?));
        assert!(has_all(&none, &file("vga-more")?) && has_all(&none, &file("6x12")?));
        assert!(has_all(&letters("a.txt", "迷")?, &[]));
        Ok(())
    }

    #[test]
    fn a_comment_asks_for_sets() -> Result {
        let wanted = letters("main.lua", "-- glyphic: letters Korean, emoji")?.wanted;
        assert_eq!(['한', '🐉', '迷'].map(|glyph| wanted.contains(&glyph)), [true, true, false]);

        let error =
            letters("main.rs", "\n// glyphic: letters klingon").err().map(|it| it.to_string());
        assert!(error.is_some_and(|it| it.starts_with("main.rs:2: there are no letters called")));
        Ok(())
    }
}
