//! The built-in fonts.

use glyphic_core::*;

#[test]
fn every_font_has_cp437_latin_1_blocks_and_braille() {
    let latin_1 = ('\u{A0}'..='ÿ').filter(|&glyph| glyph != '\u{AD}');
    let wanted: Vec<_> =
        (0..=255).map(cp437::to_char).chain(latin_1).chain('▀'..='▟').chain('⠀'..='⣿').collect();
    for name in Font::names() {
        let font = Font::named(&name.to_uppercase()).unwrap();
        assert_eq!(wanted.iter().find(|&&glyph| font.mask(glyph).is_none()), None, "{name}");
        assert_eq!(font.chars().find(|&glyph| !is_drawable(glyph)), None, "{name}");
        let mut patterns: Vec<_> = ('⠀'..='⣿').map(|glyph| font.mask(glyph)).collect();
        patterns.sort();
        patterns.dedup();
        assert_eq!(patterns.len(), 256, "{name}");
    }
}

#[test]
fn every_font_has_the_letters_of_europe() {
    let letters = "ăąćčďđėęěğġħīįıĳķĺľŀłńňņŋőœřśşšșťțŧůűųŵẁỳźżžəǥǧʒ\
                   άέήίόύώϊϋΐΰςґєіїўђјљњћџѓќѕёғқңөүұһәӏ";
    let marks = "ẞİ‚„“”‘’‹›–—…†‡‰€№™";
    let capitals = letters.to_uppercase();
    for name in Font::names() {
        let font = Font::named(name).unwrap();
        let all = glyphs(&capitals).map(|it| it.1).chain(letters.chars()).chain(marks.chars());
        let has_ink = |glyph| font.mask(glyph).is_some_and(|mask| mask.iter().any(|&row| row > 0));
        assert_eq!(all.filter(|&glyph| !has_ink(glyph)).collect::<String>(), "", "{name}");
    }
}

#[test]
fn eighths_and_quadrants_fit_a_font_of_any_size() {
    assert_eq!(computed('▚', (6, 2)), "###... ...###");
    assert_eq!(computed('▎', (12, 1)), "###.........");
    assert_eq!(computed('▆', (1, 4)), ". # # #");
}

#[test]
fn a_basic_font_with_spares_draws_as_the_whole_one() {
    for (mut basic, whole) in Font::basic_ladder().zip(Font::ladder()) {
        let cells: Vec<Cell> = whole.chars().map(|glyph| (glyph, Color::WHITE).into()).collect();
        assert_ne!(basic, whole);
        basic.add_spares(&cells);
        assert_eq!(basic, whole);
    }
}

#[test]
fn the_ladder_climbs_in_one_shape() {
    assert!(
        Font::ladder()
            .map(|font| font.size())
            .eq([6, 8, 10, 12, 14, 16].map(|width| Size::new(width, width * 2)))
    );
}

#[test]
fn computed_blocks_fill_their_share() {
    let mut font = Font::new((8, 8)).unwrap();
    font.add_blocks_and_braille();
    assert_eq!(font.mask('▂').unwrap(), [0, 0, 0, 0, 0, 0, 255, 255]);
    assert_eq!(font.mask('▍').unwrap(), [0xE0; 8]);
    assert_eq!(font.mask('▙').unwrap(), [0xF0, 0xF0, 0xF0, 0xF0, 255, 255, 255, 255]);
}

#[test]
fn glyphs_are_stretched_scaled_and_wide_ones_take_two_cells() {
    let (mut font, picture) = (Font::new((4, 2)).unwrap(), Glyph::from_text("#. .#").unwrap());
    font.set_glyph('x', &picture);
    font.set_glyph('漢', &picture);
    font.set_glyph('\u{301}', &picture);
    assert_eq!(font.glyph('漢'), Glyph::from_text("####.... ....####").ok());
    assert!(font.chars().eq(['x']));
    assert_eq!(font.scaled(2).mask('x').unwrap(), [0xF0, 0xF0, 0x0F, 0x0F]);
}

/// A computed glyph, as rows of `#` and `.`.
fn computed(glyph: char, size: (i32, i32)) -> String {
    let mut font = Font::new(size).unwrap();
    font.add_blocks_and_braille();
    let picture = font.glyph(glyph).unwrap();
    let row = |y| (0..size.0).map(|x| if picture.is_lit((x, y)) { '#' } else { '.' }).collect();
    (0..size.1).map(row).collect::<Vec<String>>().join(" ")
}

#[test]
fn mosaics_are_what_unicode_names_them() {
    let cases = [
        ('\u{1FB00}', "SEXTANT-1", "#. .. .."),
        ('\u{1FB14}', "SEXTANT-235", ".# #. #."),
        ('\u{1FB28}', "SEXTANT-1246", "## .# .#"),
        ('\u{1FB3B}', "SEXTANT-23456", ".# ## ##"),
        ('\u{1CD00}', "OCTANT-3", ".. #. .. .."),
        ('\u{1CDE5}', "OCTANT-2345678", ".# ## ## ##"),
        ('\u{1FB40}', "UPPER LEFT TO LOWER CENTRE", ".... #... #... ##.."),
        ('\u{1FB56}', "the same, inverted", "#### .### .### ..##"),
        ('\u{1FB6D}', "UPPER TRIANGULAR ONE QUARTER", ".####. ..##.. ...... ......"),
        ('\u{1FB88}', "RIGHT THREE EIGHTHS", ".....###"),
    ];
    for (glyph, name, picture) in cases {
        let rows: Vec<_> = picture.split(' ').collect();
        assert_eq!(computed(glyph, (rows[0].len() as i32, rows.len() as i32)), picture, "{name}");
    }
}

#[test]
fn the_mosaics_hold_every_pattern_of_two_by_three_and_two_by_four() {
    for (rows, mosaics) in [(3, '\u{1FB00}'..='\u{1FB3B}'), (4, '\u{1CD00}'..='\u{1CDE5}')] {
        let mut font = Font::new((2, rows)).unwrap();
        font.add_blocks_and_braille();
        let older = "⠀▌▐█".chars().chain(('▖'..='▟').chain("▀▄▂▆".chars()).filter(|_| rows == 4));
        let rare = "\u{1FB82}\u{1FB85}\u{1FBE6}\u{1FBE7}\u{1CEA0}\u{1CEA3}\u{1CEA8}\u{1CEAB}";
        let all = mosaics.chain(older).chain(rare.chars().filter(|_| rows == 4));
        let patterns: std::collections::BTreeSet<_> = all.map(|glyph| font.mask(glyph)).collect();
        assert_eq!(patterns.len(), 1 << (2 * rows));
    }
}

#[test]
fn computed_box_lines_join() {
    let cases = [
        ('┼', "..#.. ..#.. ##### ..#.. ..#.."),
        ('╔', "..... .#### .#... .#.## .#.#."),
        ('╟', ".#.#. .#.#. .#.## .#.#. .#.#."),
        ('╓', "..... ..... .#### .#.#. .#.#."),
        ('┏', "..... .#### .#### .##.. .##.."),
        ('╭', "..... ..... ...## ..#.. ..#.."),
        ('╱', "....# ...#. ..#.. .#... #...."),
        ('╌', "..... ..... ##.#. ..... ....."),
    ];
    for (glyph, picture) in cases {
        assert_eq!(computed(glyph, (5, 5)), picture, "{glyph}");
    }
}

#[test]
fn every_size_of_font_can_be_computed() {
    for size in [(1, 1), (1, 256), (256, 1), (3, 7), (64, 128)] {
        let mut font = Font::new(size).unwrap();
        font.add_blocks_and_braille();
        assert_eq!(font.chars().filter(|&glyph| is_drawable(glyph)).count(), 792);
    }
}
