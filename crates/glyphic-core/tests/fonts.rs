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
fn glyphs_are_stretched_scaled_and_kept_to_one_cell() {
    let (mut font, picture) = (Font::new((4, 2)).unwrap(), Glyph::from_text("#. .#").unwrap());
    font.set_glyph('x', &picture);
    font.set_glyph('漢', &picture);
    assert!(font.chars().eq(['x']));
    assert_eq!(font.scaled(2).mask('x').unwrap(), [0xF0, 0xF0, 0x0F, 0x0F]);
}
