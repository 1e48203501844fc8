//! Every output of one frame shows the same.

use crate::common::{Frames, seeded};
use crate::{emulator, seen};
use glyphic_art::{Art, ansi, html, png};
use glyphic_core::{Color, ColorDepth, Draw, Finish, Font, Glyph, Point, Size};
use glyphic_present::{Encoder, Picture, PixelOrder, Rasterizer, Target};
use proptest::prelude::*;

/// A glyph, its colour if that shows, its background, and whether it blinks.
type Place = (char, Option<[u8; 3]>, [u8; 3], bool);

fn screen(size: Size, bytes: &str) -> Vec<Place> {
    let mut terminal = emulator(Size::new(size.width, size.height + 1));
    terminal.feed_str(bytes);
    let cells = (0..size.height as usize).flat_map(|y| terminal.line(y).cells());
    let shown = |cell: &avt::Cell| {
        let (pen, rgb) = (cell.pen(), |color| seen(color, Color::BLACK).to_rgb());
        let has_ink = cell.char() != ' ' || pen.is_underline();
        (cell.char(), has_ink.then(|| rgb(pen.foreground())), rgb(pen.background()), pen.is_blink())
    };
    cells.map(shown).collect()
}

fn without_tags(page: &str) -> Vec<String> {
    let body = &page[page.find("<pre>").unwrap()..page.find("</pre>").unwrap()];
    let text: String = body.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect();
    text.lines().map(|line| line.trim_end().into()).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_outputs_of_characters_agree(seed: u64, width in 1..70_i32) {
        let (mut frames, size) = (Frames::new(seed, width, 3), Size::new(width, 3));
        let (mut encoder, mut sent) = (Encoder::new(ColorDepth::True), String::new());
        for _ in 0..4 {
            frames.advance();
            let Frames { grid, palette, .. } = &frames;
            sent += str::from_utf8(encoder.encode(grid, palette, Size::new(width, 3))).unwrap();
            prop_assert_eq!(screen(size, &sent), screen(size, &ansi::write_utf8(grid, palette)));

            let mut terminal = emulator(size);
            terminal.feed_str(&sent);
            let lines: Vec<_> = (0..3).map(|y| terminal.line(y).text().trim_end().to_owned()).collect();
            prop_assert_eq!(&lines, &grid.lines());
            prop_assert_eq!(lines, without_tags(&html::write(&grid.clone().into())));
        }
    }

    #[test]
    fn the_outputs_of_pixels_agree(seed: u64, width in 1..70_i32) {
        let (mut frames, mut font) = (Frames::new(seed, width, 2), Font::vga());
        font.set_glyph('漢', &Glyph::from_text("#.## .#..").unwrap());
        let (mut rasterizer, finish) = (Rasterizer::default(), Finish::default());
        let mut pixels = vec![0; (width * 8 * 32) as usize];
        for _ in 0..4 {
            frames.advance();
            let Frames { grid, palette, .. } = &frames;
            font.add_spares(grid.cells());
            let picture = Picture { grid, palette, finish: &finish, blink_lit: true };
            rasterizer.update(&picture);
            let (width, order) = (grid.width() as usize * 8, PixelOrder::Xrgb);
            rasterizer.paint(&picture, &font, Target { pixels: &mut pixels, width, origin: Point::ZERO, order });

            let art = Art::from(grid.clone()).with_palette(palette.clone()).with_font(font.clone());
            let mut file = Vec::new();
            png::write_art(&mut file, &art).unwrap();
            let image = png::read(&file).unwrap();
            let hex = |&[red, green, blue, _]: &[u8; 4]| u32::from_be_bytes([0, red, green, blue]);
            prop_assert!(image.rgba().as_chunks().0.iter().map(hex).eq(pixels.iter().copied()));
        }
    }
}
